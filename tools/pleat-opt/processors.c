#include "processors.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include "common.h"

enum { LONGEST_TEXT = 4096 };

// The text is empty if there is no such file.
static void read_text(const char *folder, const char *name, char text[LONGEST_TEXT]) {
    char *path = format_text("%s%s", folder, name);
    int file = open(path, O_RDONLY);
    free(path);
    ssize_t length = file >= 0 ? read(file, text, LONGEST_TEXT - 1) : 0;
    text[length > 0 ? length : 0] = '\0';
    if (file >= 0)
        close(file);
}

// Version 2 of control groups has "TIME PERIOD" in one file, and version 1 has a file for each.
// With no quota, the time is "max" or -1.
static uint64_t quota_in(const char *folder, bool is_version_2) {
    char text[LONGEST_TEXT];
    char *period_text = text;
    read_text(folder, is_version_2 ? "/cpu.max" : "/cpu.cfs_quota_us", text);
    long long time = strtoll(text, &period_text, 10);
    if (time <= 0)
        return UINT64_MAX;
    if (!is_version_2)
        read_text(folder, "/cpu.cfs_period_us", period_text = text);
    long long period = strtoll(period_text, NULL, 10);
    return period > 0 ? (uint64_t)((time + period - 1) / period) : UINT64_MAX;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

// In a container, the group's own folder may be mounted as the root, so missing ones are passed.
static uint64_t quota_from(const char *root, const char *group, bool is_version_2) {
    const char *controller = is_version_2 ? "" : "/cpu";
    char *folder = format_text("%s%s%s/", root, controller, strcmp(group, "/") == 0 ? "" : group);
    char *below_top = folder + strlen(root) + strlen(controller);
    uint64_t quota = UINT64_MAX;
    for (char *slash; (slash = strrchr(below_top, '/'));) {
        *slash = '\0';
        quota = least(quota, quota_in(folder, is_version_2));
    }
    free(folder);
    return quota;
}

static bool lists_cpu(char *controllers) {
    for (const char *name; (name = strsep(&controllers, ","));) {
        if (strcmp(name, "cpu") == 0)
            return true;
    }
    return false;
}

// Each line is "NUMBER:CONTROLLERS:GROUP", and that of version 2 names no controllers.
uint64_t processor_quota(const char *groups, const char *root) {
    char text[LONGEST_TEXT];
    read_text(groups, "", text);
    uint64_t quota = UINT64_MAX;
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        strsep(&line, ":");
        char *controllers = strsep(&line, ":");
        bool is_version_2 = line && !*controllers;
        if (is_version_2 || (line && lists_cpu(controllers)))
            quota = least(quota, quota_from(root, line, is_version_2));
    }
    return quota;
}

uint64_t usable_processors(void) {
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return 1;
    return least((uint64_t)CPU_COUNT(&cores),
                 processor_quota("/proc/self/cgroup", "/sys/fs/cgroup"));
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint64_t)count : 1;
#endif
}
