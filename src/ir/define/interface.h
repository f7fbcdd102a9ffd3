// Interfaces. An interface is a key and a struct of methods, and belongs to whoever asks the
// questions. A subject (an op name, a kind of type or attribute, or a dialect) gets its methods in
// one of three ways: its definition lists them, a user attaches them, or the key's own tables do.
// The last is how a pass teaches itself the built-in dialects without editing them:
//
//     const Attachment tensor_costs[] = {{&tensor_pad, &(const Cost){pad_cost}}, {0}};
//     PlInterfaceKey cost_key = {"pleat.cost", ATTACHMENTS(tensor_costs, linalg_costs)};
//
// Each key of Pleat's own is listed in api/builtins.c. Nothing is resolved until it is asked for.
#pragma once

#include "ir/context.h"

// A table of these ends with an empty one.
typedef struct Attachment {
    const void *def; // a PlOpDef, PlKindDef or PlDialectDef
    const void *methods;
} Attachment;

#define ATTACHMENTS(...) PL_LIST(Attachment, __VA_ARGS__)

struct PlInterfaceKey {
    const char *name;
    const Attachment *const *attachments;
    // Null, or checks the methods that a user has given an op, and what they answer for this one,
    // once all else about it is verified. Passes then trust them.
    bool (*verify)(PlOp *op, const void *methods);
    // Its slot in method tables, or 0 until it is first used. Pleat's own keys have the same slot
    // in every context.
    atomic_uint slot;
};

// The `interfaces` of a definition.
#define INTERFACES(...) PL_LIST(PlInterface, __VA_ARGS__)
#define INTERFACE(name, methods) (&(const PlInterface){name, methods})

typedef struct MethodTable {
    uint32_t count;
    // Null until resolved, and the table's own address if the subject lacks the interface.
    _Atomic(const void *) slots[];
} MethodTable;

struct Subject {
    PlSubjectKind kind;
    const char *name;
    const void *def;
    const PlInterface *const *listed; // by its definition
    _Atomic(MethodTable *) table;     // or null
};

// Gives false if the answer is not yet known. It needs no current context.
static inline bool subject_recall(const Subject *subject, const PlInterfaceKey *key,
                                  const void **methods) {
    const MethodTable *table = atomic_load_explicit(&subject->table, memory_order_acquire);
    uint32_t slot = atomic_load_explicit(&key->slot, memory_order_relaxed);
    if (UNLIKELY(!table || slot >= table->count))
        return false;
    const void *known = atomic_load_explicit(&table->slots[slot], memory_order_relaxed);
    *methods = known == table ? NULL : known;
    return known != NULL;
}

const void *subject_resolve(const Subject *subject, const PlInterfaceKey *key) COLD;

// Null if the subject lacks the interface.
static inline const void *subject_methods(const Subject *subject, const PlInterfaceKey *key) {
    const void *methods;
    return LIKELY(subject_recall(subject, key, &methods)) ? methods : subject_resolve(subject, key);
}

// The subject for all types or attributes of the same kind as this one.
const Subject *subject_of_type(PlType *type);
const Subject *subject_of_attr(PlAttr *attr);
// Null if nobody has defined a kind of this name.
const Subject *subject_of_kind_named(PlSubjectKind kind, Str name);

static inline const void *type_interface(PlType *type, const PlInterfaceKey *key) {
    return subject_methods(subject_of_type(type), key);
}

static inline const void *attr_interface(PlAttr *attr, const PlInterfaceKey *key) {
    return subject_methods(subject_of_attr(attr), key);
}

// For the `verify` hook of a key. Gives false.
bool report_missing_method(PlOp *op, const char *interface);

// The one key of this name in the context.
const PlInterfaceKey *interface_key_named(Str name);
// What a user has attached to the subject of this name, or null.
const void *interface_attached(PlSubjectKind kind, Str name, const PlInterfaceKey *key);
// Whether a user has attached anything to a subject of this name.
bool interface_has_attachments(Str name);
// The subject must not have the interface yet. No pass may be running.
void interface_attach(PlSubjectKind kind, Str name, const PlInterfaceKey *key, const void *methods);
