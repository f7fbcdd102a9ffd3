// The names of values and blocks in printed text.
//
// In custom form a region's names depend only on those of the regions around it, so they are given
// just before its op is printed and forgotten just after. In generic form the numbers run through
// the whole text, so they are all given at the start.
#pragma once

#include "ir/op.h"
#include "support/buffer.h"

typedef struct NameCounters {
    uint32_t value, argument, conflict;
} NameCounters;

// A name that a hook has suggested, made unique.
typedef struct Name {
    size_t offset; // in the namer's `text`
    uint32_t length;
    uint32_t hash;
    uint32_t next_in_bucket;
    bool is_visible;
} Name;

typedef struct RegionNames {
    Range names;
    NameCounters counters; // where the regions inside it start counting
} RegionNames;

// An op whose regions are named. The names of one region at a time are visible.
typedef struct OpenOp {
    struct OpenOp *outer;
    PlOp *op;
    RegionNames *regions;
    const RegionNames *visible;
    NameCounters outer_counters;
    uint32_t outer_name_count;
} OpenOp;

struct PlNamer {
    // The namer of the thread that has handed this one its work. It is only read.
    const PlNamer *outer;
    uint32_t outer_name_count;
    bool is_generic;
    bool uses_side_table; // instead of the scratch fields
    Map side_table;

    NameCounters counters;
    OpenOp *open;
    VEC(Name) names;
    VEC(uint32_t) buckets; // of the visible names
    Buffer text;

    // What a running hook may name: the results of this op, or else the arguments in this region.
    PlOp *hook_op;
    PlRegion *hook_region;
};

// A value's or block's name is one word: a kind in the low bits, and a number above them.
typedef enum NameKind {
    NAME_NONE,
    NAME_NUMBER,   // %4, ^bb4
    NAME_ARGUMENT, // %arg4
    NAME_TEXT,     // the index of a Name
    NAME_MEMBER,   // a result, and its place in a group that an earlier result leads
} NameKind;

enum { NAME_KIND_MASK = 7, NAME_LEADS_GROUP = 8, NAME_NUMBER_SHIFT = 4 };

static inline uint32_t name_of(const PlNamer *namer, const PlValue *value) {
    if (LIKELY(!namer->uses_side_table))
        return value->scratch;
    const MapEntry *entry = map_find(&namer->side_table, value);
    return entry ? (uint32_t)entry->number : NAME_NONE;
}

static inline NameKind name_kind(uint32_t name) {
    return (NameKind)(name & NAME_KIND_MASK);
}

static inline uint32_t name_number(uint32_t name) {
    return name >> NAME_NUMBER_SHIFT;
}

// The text of a NAME_TEXT, or an empty one if there is no such name.
Str name_text(const PlNamer *namer, uint32_t index);

// Names the results of `root`, and in generic form all that is inside it.
void names_start(PlNamer *namer, PlOp *root);
// A namer that goes on from where `outer` is, on another thread.
PlNamer names_fork(const PlNamer *outer);
void namer_free(PlNamer *namer);

// These bracket the printing of an op with regions, within one scratch mark.
void names_open_op(PlNamer *namer, OpenOp *open, PlOp *op);
void names_close_op(PlNamer *namer);
// Comes before the ops in a region of the open op are printed.
void names_enter_region(PlNamer *namer, const PlRegion *region);
