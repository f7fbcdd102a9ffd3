// How many threads are worth starting.
#pragma once

#include <stdint.h>

// The processors that this process may run on, or fewer if its container's quota of time is less.
uint64_t usable_processors(void);
// The least quota of a control group and of those above it, in processors, rounded up; UINT64_MAX
// if there is none. `groups` is the path of a file like /proc/self/cgroup, and `root` is where they
// are mounted.
uint64_t processor_quota(const char *groups, const char *root);
