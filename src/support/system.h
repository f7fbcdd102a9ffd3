// All that the library asks of the operating system. A port rewrites this file and system.c.
#pragma once

#include <pthread.h>

#include "support/base.h"

// Memory

PlAllocator system_allocator(void);
// A hint that all of the memory is about to be written.
void system_populate(void *memory, size_t size);
// Gives back the whole pages in this part of a read-only mapping of a file. Returns where the last
// page starts, which is left.
const char *system_release_pages(const char *start, const char *end);

// Threads

typedef pthread_mutex_t Mutex;
typedef pthread_cond_t Condition;
typedef pthread_t Thread;

#define NEW_MUTEX PTHREAD_MUTEX_INITIALIZER
#define NEW_CONDITION PTHREAD_COND_INITIALIZER

void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
void condition_wait(Condition *condition, Mutex *mutex);
void condition_signal(Condition *condition);

// The thread leaves the program's signals to the program's own threads. Returns false if the
// system refuses.
bool thread_start(Thread *thread, size_t stack_size, void *(*run)(void *data), void *data);
void thread_join(Thread thread);
// How many such threads leave half of the address space that the process may use to the work.
uint32_t system_affordable_threads(size_t stack_size);
// A number that changes in the child of a `fork`, where the parent's other threads are gone.
uint32_t system_fork_count(void);
// The lowest address of this thread's stack, or 0 if that is not known.
//
// A thread calls this before it touches any thread-local variable. The first such touch may have to
// allocate, and glibc before 2.40 then overwrites vector registers, which only a true call allows.
uintptr_t system_stack_end(void);
