#include "transform/bufferize/intervals.h"

static void update_reach(Interval *node) {
    node->reach = node->last;
    if (node->left)
        node->reach = MAX(node->reach, node->left->reach);
    if (node->right)
        node->reach = MAX(node->reach, node->right->reach);
}

// Equal starts are ordered by the low bits of the priority, so that they make no chain.
static bool comes_before(const Interval *a, const Interval *b) {
    return a->first != b->first ? a->first < b->first : (a->priority << 16) < (b->priority << 16);
}

static void split(Interval *node, const Interval *at, Interval **before, Interval **after) {
    if (!node) {
        *before = *after = NULL;
        return;
    }
    if (comes_before(node, at)) {
        *before = node;
        split(node->right, at, &node->right, after);
    } else {
        *after = node;
        split(node->left, at, before, &node->left);
    }
    update_reach(node);
}

void intervals_insert(Interval **set, Interval *interval) {
    while (*set && (*set)->priority > interval->priority) {
        (*set)->reach = MAX((*set)->reach, interval->last);
        set = comes_before(*set, interval) ? &(*set)->right : &(*set)->left;
    }
    split(*set, interval, &interval->left, &interval->right);
    update_reach(interval);
    *set = interval;
}

void intervals_merge(Interval **set, Interval *from) {
    while (from) {
        Interval *right = from->right;
        intervals_merge(set, from->left);
        intervals_insert(set, from);
        from = right;
    }
}

Interval *intervals_find(Interval *set, uint32_t first, uint32_t last, IntervalTest *test,
                         void *data) {
    for (; set && set->reach >= first; set = set->right) {
        Interval *found = intervals_find(set->left, first, last, test, data);
        if (found || set->first > last)
            return found;
        if (set->last >= first && test(set, data))
            return set;
    }
    return NULL;
}
