// A set of intervals that finds those which overlap a given one, in logarithmic time for each.
#pragma once

#include "support/base.h"

// The user embeds it in a struct, and sets the two ends, which are both included, and a priority
// that is as good as random. A set is the pointer to the root of a treap, and starts as null.
typedef struct Interval {
    uint32_t first, last;
    uint32_t reach; // the greatest `last` in the subtree
    uint32_t priority;
    struct Interval *left, *right;
} Interval;

typedef bool IntervalTest(Interval *interval, void *data);

void intervals_insert(Interval **set, Interval *interval);
// Moves all of `from` into `set`.
void intervals_merge(Interval **set, Interval *from);
// One that overlaps [first, last] and passes the test, or null.
Interval *intervals_find(Interval *set, uint32_t first, uint32_t last, IntervalTest *test,
                         void *data);
