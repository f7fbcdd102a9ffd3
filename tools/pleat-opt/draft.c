#include "draft.h"

#include <fcntl.h>
#include <libgen.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/mman.h>
#include <sys/sendfile.h>

// The draft is on the file's own disk, or in memory if its folder takes none.
static int open_for(const char *folder) {
    int draft = open(folder, O_TMPFILE | O_RDWR, NEW_FILE_MODE);
    return draft < 0 && access(folder, F_OK) == 0 ? memfd_create("draft", 0) : draft;
}

bool draft_give_name(int draft, const char *path) {
    char *draft_path = format_text("/proc/self/fd/%d", draft);
    bool is_named = linkat(AT_FDCWD, draft_path, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    free(draft_path);
    return is_named;
}

bool draft_copy_some(int draft, int file, off_t *start, size_t size) {
    return sendfile(file, draft, start, size) > 0;
}

#else

// The stream stays open until the program ends.
static int open_for(const char *folder) {
    FILE *stream = access(folder, F_OK) == 0 ? tmpfile() : NULL;
    return stream ? fileno(stream) : -1;
}

bool draft_give_name(int draft, const char *path) {
    (void)draft;
    (void)path;
    return false;
}

bool draft_copy_some(int draft, int file, off_t *start, size_t size) {
    char piece[32 << 10];
    ssize_t count = pread(draft, piece, size < sizeof piece ? size : sizeof piece, *start);
    if (count <= 0)
        return false;
    *start += count;
    return write_all(file, piece, (size_t)count);
}

#endif

int draft_open(const char *path) {
    char *copy = format_text("%s", path);
    int draft = open_for(dirname(copy));
    free(copy);
    return draft;
}
