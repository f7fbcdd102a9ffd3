#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

// A smaller file is copied, which is as fast.
enum { SMALLEST_MAPPED = 256 << 10 };

// Copying

enum { FIRST_CAPACITY = 16 << 10 };

static ssize_t read_some(int file, char *room, size_t size) {
    ssize_t count = read(file, room, size);
    while (count < 0 && wait_until_ready(file, POLLIN))
        count = read(file, room, size);
    return count;
}

static bool read_stream(Input *input) {
    size_t capacity = 0;
    size_t size = 0;
    char *text = NULL;
    ssize_t count;
    do {
        if (size == capacity) {
            capacity = capacity ? 2 * capacity : FIRST_CAPACITY;
            text = resize_array(text, capacity + PL_SOURCE_PADDING, 1);
        }
        count = read_some(input->file, text + size, capacity - size);
        size += count > 0 ? (size_t)count : 0;
    } while (count > 0);
    memset(text + size, 0, PL_SOURCE_PADDING);
    input->text = (PlString){text, size};
    return count == 0;
}

// Mapping

static const Input *mapped_input;

// Reading past the end of a file that was cut short raises SIGBUS.
static void end_if_cut_short(int number, siginfo_t *info, void *unused) {
    (void)unused;
    PlString text = mapped_input->text;
    if ((uintptr_t)info->si_addr - (uintptr_t)text.data >= text.length) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    const char *parts[] = {"pleat-opt: error: '", mapped_input->name,
                           "' was cut short while it was being read\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        write_all(STDERR_FILENO, parts[i], strlen(parts[i]));
    _exit(EXIT_FAILURE);
}

static int64_t nanoseconds(struct timespec time) {
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

// Linux stamps files by a clock that ticks every few milliseconds, so a write in the same tick as
// the last one would not show.
static void wait_for_tick_after(struct timespec stamp) {
#ifdef __linux__
    struct timespec now;
    while (clock_gettime(CLOCK_REALTIME_COARSE, &now) == 0 &&
           nanoseconds(now) == nanoseconds(stamp))
        nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
#else
    (void)stamp;
#endif
}

// The file lies over the start of a larger mapping of zeros. Neither is writable, so neither counts
// against a limit on memory.
static bool map_file(Input *input) {
    size_t size = (size_t)input->status.st_size;
    char *text =
        mmap(NULL, size + PL_SOURCE_PADDING, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    input->text = (PlString){text, size};
    input->is_mapped = true;
    mapped_input = input;
    struct sigaction action = {.sa_sigaction = end_if_cut_short, .sa_flags = SA_SIGINFO};
    sigaction(SIGBUS, &action, NULL);
    wait_for_tick_after(input->status.st_mtim);
    return text != MAP_FAILED &&
           mmap(text, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, input->file, 0) != MAP_FAILED;
}

static bool is_worth_mapping(const Input *input) {
    return S_ISREG(input->status.st_mode) && input->status.st_size >= SMALLEST_MAPPED &&
           lseek(input->file, 0, SEEK_CUR) == 0;
}

bool input_open(Input *input, const char *path) {
    bool is_standard = is_standard_stream(path);
    input->name = is_standard ? "<stdin>" : path;
    input->file = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    bool is_read = input->file >= 0 && fstat(input->file, &input->status) == 0 &&
                   (is_worth_mapping(input) ? map_file(input) : read_stream(input));
    input->is_bytecode = is_read && strncmp(input->text.data, "ML\xEF", 3) == 0;
    return is_read || complain("cannot read '%s': %s", input->name, strerror(errno));
}

bool input_check_unchanged(const Input *input) {
    struct stat now;
    return !input->is_mapped ||
           (fstat(input->file, &now) == 0 && now.st_size == input->status.st_size &&
            nanoseconds(now.st_mtim) == nanoseconds(input->status.st_mtim)) ||
           complain("'%s' was changed while it was being read", input->name);
}
