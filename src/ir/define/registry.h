// The dialects of a context, and what it knows about each op name.
#pragma once

#include "ir/define/interface.h"
#include "ir/define/signature.h"

typedef struct Format Format;
typedef struct PrintPlan PrintPlan;
typedef struct FoldPlan FoldPlan;
typedef struct PatternPlan PatternPlan;

struct Dialect {
    const PlDialectDef *def;
    Str name;
    bool is_built_in;
    Subject subject;
    VEC(const PlOpDef *) added_ops; // those that its definition does not list
};

// One for each op name, made on first use. An op that nobody has defined has an empty definition,
// and one property slot for whatever its `<...>` held.
typedef struct OpInfo {
    const PlOpDef *def;
    uint32_t traits;
    uint32_t property_count;
    bool is_registered;
    bool has_user_methods;  // for some interface, so the verifier checks what they answer
    bool is_retired;        // its dialect has since come or gone, so its name has another info
    Str name;               // zero-terminated
    const Dialect *dialect; // null if no dialect has its prefix
    PlContext *context;
    Signature signature;
    Subject subject;

    // Caches of later layers, each published once it is complete.
    _Atomic(const Format *) format;
    _Atomic(const PrintPlan *) print_plan;
    _Atomic(const FoldPlan *) fold_plan;
    _Atomic(const PatternPlan *) pattern_plan;
} OpInfo;

// Trusts the definition: each op is compiled when it is first used.
bool kind_is_built_in(const PlKindDef *def);
void dialect_add(const PlDialectDef *def, bool is_built_in);
// Takes back the last dialect_add, of which no op may have been used.
void dialect_remove_last(void);
const Dialect *dialect_named(Str name);
// The same two for one more op of the registered dialect whose prefix it has.
void dialect_add_op(const PlOpDef *def);
void dialect_remove_op(const PlOpDef *def);

static inline const void *dialect_interface(const Dialect *dialect, const PlInterfaceKey *key) {
    return subject_methods(&dialect->subject, key);
}

// Never null: see `is_registered`.
OpInfo *op_info_named(Str name);
OpInfo *op_info_of(const PlOpDef *def);
// False if the context has never had such an op, so that a search for one can be left out.
bool op_may_exist(const PlOpDef *def);

// These take full names, and give null for unknown ones.
const PlOpDef *op_def_named(Str name);
const PlKindDef *type_def_named(Str name);
const PlKindDef *attr_def_named(Str name);
const PlEnumDef *enum_def_named(Str name);
