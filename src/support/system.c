#include "support/system.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif

// Memory

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    SHORTEST_POPULATED = 128 << 10,
    MAPPING_UNIT = 64 << 10, // a multiple of any page size
};

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

// Large blocks are mapped, so that freeing one shrinks the process. They ask for huge pages, since
// faulting them in 4 KiB at a time costs more than filling them.
static void *map_block(size_t size) {
    char *start = mmap(NULL, size + HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    size_t before = -(uintptr_t)start % HUGE_PAGE_SIZE;
    if (before > 0)
        munmap(start, before);
    munmap(start + before + size, HUGE_PAGE_SIZE - before);
#ifdef MADV_HUGEPAGE
    madvise(start + before, size, MADV_HUGEPAGE);
#endif
    return start + before;
}

static size_t mapped_size(size_t size) {
    return (size + MAPPING_UNIT - 1) / MAPPING_UNIT * MAPPING_UNIT;
}

static void *system_allocate(size_t size, void *user_data UNUSED) {
    return size < HUGE_PAGE_SIZE ? malloc(size) : map_block(mapped_size(size));
}

static void system_release(void *memory, size_t size, void *user_data UNUSED) {
    if (size < HUGE_PAGE_SIZE)
        free(memory);
    else
        munmap(memory, mapped_size(size));
}

PlAllocator system_allocator(void) {
    return (PlAllocator){.allocate = system_allocate, .release = system_release};
}

// One call brings in the pages of a block for less than a fault on each would cost.
void system_populate(void *memory UNUSED, size_t size UNUSED) {
#ifdef MADV_POPULATE_WRITE
    if (size < SHORTEST_POPULATED || size >= HUGE_PAGE_SIZE)
        return;
    size_t page = page_size();
    size_t before = -(uintptr_t)memory % page;
    madvise((char *)memory + before, (size - before) / page * page, MADV_POPULATE_WRITE);
#endif
}

const char *system_release_pages(const char *start, const char *end) {
    start += -(uintptr_t)start % page_size();
    end -= (uintptr_t)end % page_size();
    if (start < end)
        madvise((void *)start, (size_t)(end - start), MADV_DONTNEED);
    return end;
}

// Threads

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    pthread_cond_wait(condition, mutex);
}

void condition_signal(Condition *condition) {
    pthread_cond_signal(condition);
}

// A fault goes to the thread that caused it, and blocking it would only bypass its handler.
static sigset_t all_signals_but_faults(void) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    sigset_t signals;
    sigfillset(&signals);
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        sigdelset(&signals, faults[i]);
    return signals;
}

// A new thread inherits the mask of signals, so it has none unblocked even for a moment.
bool thread_start(Thread *thread, size_t stack_size, void *(*run)(void *data), void *data) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    sigset_t blocked = all_signals_but_faults();
    sigset_t earlier;
    pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
    bool has_started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

void thread_join(Thread thread) {
    pthread_join(thread, NULL);
}

uint32_t system_affordable_threads(size_t stack_size) {
    enum { MALLOC_ARENA_SIZE = 64 << 20 }; // what glibc reserves for a thread that allocates
    struct rlimit limit = {RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return (uint32_t)MIN(limit.rlim_cur / 2 / (stack_size + MALLOC_ARENA_SIZE), UINT32_MAX);
}

// It is written only in a new child, which has one thread.
static uint32_t fork_count;

static void count_fork(void) {
    fork_count++;
}

static void watch_forks(void) {
    pthread_atfork(NULL, NULL, count_fork);
}

uint32_t system_fork_count(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_forks);
    return fork_count;
}

// Stacks

#ifdef __linux__

// The first thread's stack starts with the program's path, and grows up to its limit. Asked about
// that thread, glibc would read /proc and musl would tell only how far it has grown.
static uintptr_t first_stack_end(void) {
    const char *path = (const char *)getauxval(AT_EXECFN);
    struct rlimit limit;
    if (!path || gettid() != getpid() || getrlimit(RLIMIT_STACK, &limit) != 0)
        return 0;
    uintptr_t start = (uintptr_t)path + strlen(path) + page_size();
    uintptr_t used = start - (uintptr_t)__builtin_frame_address(0);
    return used < limit.rlim_cur && limit.rlim_cur < start ? start - limit.rlim_cur : 0;
}

static uintptr_t other_stack_end(void) {
    pthread_attr_t attributes;
    void *end = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        return 0;
    pthread_attr_getstack(&attributes, &end, &size);
    pthread_attr_destroy(&attributes);
    return (uintptr_t)end;
}

static uintptr_t find_stack_end(void) {
    uintptr_t end = first_stack_end();
    return end ? end : other_stack_end();
}

#else

// POSIX has no way to ask.
static uintptr_t find_stack_end(void) {
    return 0;
}

#endif

#if __has_attribute(noipa)
#define TRUE_CALL __attribute__((noipa))
#else
#define TRUE_CALL NOINLINE
#endif

TRUE_CALL uintptr_t system_stack_end(void) {
    static _Thread_local bool is_known;
    static _Thread_local uintptr_t end;
    if (UNLIKELY(!is_known)) {
        end = find_stack_end();
        is_known = true;
    }
    return end;
}
