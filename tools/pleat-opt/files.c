#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

// Input

static char *map_zeros(size_t size, int protection) {
    return mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

// The file lies over the start of a larger mapping of zeros. Neither is writable, so neither counts
// against a limit on memory.
static bool map_file(Input *input, int file, size_t size) {
    char *text = map_zeros(size + PL_SOURCE_PADDING, PROT_READ);
    input->text = (PlString){text, size};
    input->is_mapped = true;
    return text != MAP_FAILED &&
           mmap(text, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, file, 0) != MAP_FAILED;
}

static bool read_stream(Input *input, int file) {
    size_t capacity = 1 << 20;
    size_t size = 0;
    for (char *text = map_zeros(capacity, PROT_READ | PROT_WRITE); text != MAP_FAILED;) {
        ssize_t count = read(file, text + size, capacity - PL_SOURCE_PADDING - size);
        input->text = (PlString){text, size};
        if (count <= 0)
            return count == 0;
        size += (size_t)count;
        if (size + PL_SOURCE_PADDING == capacity) {
            text = mremap(text, capacity, 2 * capacity, MREMAP_MAYMOVE);
            capacity *= 2;
        }
    }
    return false;
}

bool input_open(Input *input, const char *path) {
    bool is_standard = is_standard_stream(path);
    input->name = is_standard ? "<stdin>" : path;
    int file = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    struct stat status;
    bool is_read = file >= 0 && fstat(file, &status) == 0;
    if (is_read && S_ISREG(status.st_mode) && status.st_size > 0 && lseek(file, 0, SEEK_CUR) == 0)
        is_read = map_file(input, file, (size_t)status.st_size);
    else if (is_read)
        is_read = read_stream(input, file);
    return is_read || complain("cannot read '%s': %s", input->name, strerror(errno));
}

// Output

static FILE *open_draft(Output *output, const struct stat *old) {
    output->draft = format_text("%s.%ld.part", output->path, (long)getpid());
    FILE *stream = fopen(output->draft, "wx");
    if (stream && old)
        fchmod(fileno(stream), old->st_mode & ALLPERMS);
    return stream;
}

bool output_open(Output *output, const char *path) {
    *output = (Output){stdout};
    if (is_standard_stream(path))
        return true;
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool is_replaced = !exists || S_ISREG(status.st_mode);
    // A symbolic link stays, and what it points to is replaced.
    output->path = exists && is_replaced ? realpath(path, NULL) : format_text("%s", path);
    if (!output->path || (exists && access(path, W_OK) != 0))
        output->stream = NULL;
    else
        output->stream =
            is_replaced ? open_draft(output, exists ? &status : NULL) : fopen(path, "w");
    return output->stream || complain("cannot write '%s': %s", path, strerror(errno));
}

bool output_write(const char *data, size_t length, void *user_data) {
    Output *output = user_data;
    if (!output->error && !write_to_stream(data, length, output->stream))
        output->error = errno;
    return !output->error;
}

bool output_close(Output *output, bool keep) {
    if (fclose(output->stream) != 0 && !output->error)
        output->error = errno;
    if (keep && !output->error && output->draft && rename(output->draft, output->path) != 0)
        output->error = errno;
    if (output->error)
        keep = complain("cannot write '%s': %s", output->path ? output->path : "<stdout>",
                        strerror(output->error));
    if (!keep && output->draft)
        unlink(output->draft);
    free(output->draft);
    free(output->path);
    return keep;
}
