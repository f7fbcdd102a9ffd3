#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "draft.h"

// Opening

// `/dev/stdout` is written where the stream stands, since opening it again would lose what is in
// it.
static bool is_standard_output(const struct stat *status) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == status->st_dev &&
           standard.st_ino == status->st_ino;
}

// The system takes whole, aligned blocks a third faster than pieces of any length.
static bool open_draft(Output *output) {
    static char block[128 << 10];
    output->file = draft_open(output->name);
    output->draft = output->file >= 0 ? fdopen(output->file, "w") : NULL;
    return output->draft && setvbuf(output->draft, block, _IOFBF, sizeof block) == 0;
}

static bool open_named(Output *output) {
    struct stat status;
    if (stat(output->name, &status) != 0)
        return errno == ENOENT && open_draft(output);
    if (is_standard_output(&status))
        return true;
    int file = open(output->name, O_WRONLY);
    *(S_ISREG(status.st_mode) ? &output->target : &output->file) = file;
    return file >= 0 && (!S_ISREG(status.st_mode) || open_draft(output));
}

bool output_open(Output *output, const char *path) {
    bool is_standard = is_standard_stream(path);
    *output = (Output){is_standard ? "<stdout>" : path, .file = STDOUT_FILENO, .target = -1};
    if (!is_standard && !open_named(output))
        return complain("cannot write '%s': %s", path, strerror(errno));
    return true;
}

bool output_write(const char *data, size_t length, void *user_data) {
    Output *output = user_data;
    if (output->error)
        return false;
    bool is_written = output->draft ? fwrite(data, 1, length, output->draft) == length
                                    : write_all(output->file, data, length);
    output->error = is_written ? 0 : errno;
    return is_written;
}

// From the draft to the file

static bool copy_part(int draft, int file, off_t start, off_t end) {
    bool is_copied = lseek(file, start, SEEK_SET) == start;
    while (is_copied && start < end)
        is_copied = draft_copy_some(draft, file, &start, (size_t)(end - start));
    return is_copied;
}

// The part past the old end goes first. If the disk is full that is what fails, and is taken back.
static bool overwrite(int file, int draft) {
    off_t size = lseek(draft, 0, SEEK_END);
    off_t old_size = lseek(file, 0, SEEK_END);
    if (!copy_part(draft, file, old_size, size)) {
        int error = errno;
        errno = ftruncate(file, old_size) == 0 ? error : errno;
        return false;
    }
    return copy_part(draft, file, 0, size < old_size ? size : old_size) &&
           ftruncate(file, size) == 0 && close(file) == 0;
}

// The path may be a symbolic link, which stays.
static void remove_created(const char *path) {
    int error = errno;
    char *created = realpath(path, NULL);
    if (created)
        unlink(created);
    free(created);
    errno = error;
}

static bool create(const char *path, int draft) {
    if (draft_give_name(draft, path))
        return true;
    int file = open(path, O_WRONLY | O_CREAT, NEW_FILE_MODE);
    if (file < 0 || overwrite(file, draft))
        return file >= 0;
    remove_created(path);
    return false;
}

// Signals wait until the program ends, so that none leaves the file half written.
static bool publish(const Output *output) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    return output->target >= 0 ? overwrite(output->target, output->file)
                               : create(output->name, output->file);
}

bool output_close(Output *output, bool keep) {
    if (keep && !output->error && output->draft && (fflush(output->draft) != 0 || !publish(output)))
        output->error = errno;
    return output->error ? complain("cannot write '%s': %s", output->name, strerror(output->error))
                         : keep;
}
