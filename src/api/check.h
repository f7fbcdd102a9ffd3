// What every public call is written with: entering its context, and checking its arguments. A check
// that fails reports an error that names the call, and gives false.
#pragma once

#include "ir/builder.h"
#include "ir/entry.h"
#include "pleat/pleat.h"

bool refuse(const char *format, ...) PRINTF_LIKE(1) COLD;
// From here on, the call's errors name this op and stand at its location. The first op that a call
// checks is named so.
void name_op_in_errors(const char *name, PlLocation location);

// `what` completes "it needs ...".
static inline bool require(bool condition, const char *what) {
    return LIKELY(condition) || refuse("needs %s", what);
}

// Each handle must not be null, and must belong to the current context.
bool check_op(const PlOp *op);
bool check_value(const PlValue *value);
bool check_block(const PlBlock *block);
bool check_region(const PlRegion *region);
bool check_type(PlType *type);
bool check_attr(PlAttr *attr);
bool check_types(PlTypes types);
bool check_attrs(PlAttrs attrs);
bool check_named_attrs(PlNamedAttrs attrs);
bool check_successors(PlBlocks blocks);
bool check_values(PlValues values);
bool check_operands(PlValues values);
bool check_array(const void *items, size_t count);
bool check_index(size_t index, size_t count, const char *what);
bool check_version(uint32_t version, const char *what);
bool check_name(const char *name);
// That the op around it has the properties and operands that this one's verifier may read.
bool check_parent(const PlOp *op);
// The same, and for the symbols that it and the ops in it refer to.
bool check_surroundings(PlOp *root);
// Also verifies the op, since its hooks trust what the verifier checks.
bool check_valid_op(PlOp *op);
// The same for the op that a driver is to work in, which must also hold all uses of its values.
bool check_root(PlOp *op);
// That the builder's insertion point, if it has one, is still there. It brings `block` up to date.
bool check_builder(PlBuilder *builder);
// The same for a builder that must have one.
bool check_place(PlBuilder *builder);
bool check_outside_hook(void);

// A checked public array as a list, and a list as a public array.
#define AS_LIST(List, array) ((List){.items = (array).items, .count = (uint32_t)(array).count})
#define AS_ARRAY(Array, list) ((Array){(list).items, (list).count})

// Whether an error has been reported under this call. It then fails, whatever a callback that
// reported it went on to return.
static inline bool call_has_failed(void) {
    return diagnostics_have_error_since(current_entry()->diagnostics);
}

// For a call that has done its work, and may have run callbacks.
static inline PlStatus call_status(void) {
    return call_has_failed() ? PL_ERROR : PL_OK;
}

#define UNLESS_FAILED(handle) (call_has_failed() ? NULL : (handle))

static inline PlStatus status_of(bool succeeded) {
    return succeeded ? call_status() : PL_ERROR;
}

static inline PlContext *context_of_builder(const PlBuilder *builder) {
    return builder && builder->context ? builder->context : context_of_hook(builder);
}

// For each attribute that a user is given: outside a hook, a large constant then lasts for good.
// The first is for a call that has entered its context, and the second for one that has not.
PlAttr *hand_over(PlAttr *attr);
PlAttr *hand_over_from_reader(PlAttr *attr);
// That something new is within the limits.
bool check_new_nesting(Nesting nesting);
// These hand over a new type or attribute, which is refused with null if it is not valid.
PlType *hand_over_new_type(PlType *type);
PlAttr *hand_over_new_attr(PlAttr *attr);

// Its index, or NOT_FOUND.
uint32_t group_named(Groups groups, const char *name);
// Whether op_group_range may be asked about an op that has not been verified.
bool operands_fit_groups(const PlOp *op);

// Checks the spec, and makes a complete state of it.
bool state_from_spec(const PlBuilder *builder, const PlOpSpec *spec, PlOpState *state);
// Whether a fold hook has exactly one shape. `owner` is for the message.
bool check_fold_hook(const PlFoldHook *hook, const char *owner);
// That the subject gets no interface twice.
bool check_listed_interfaces(const Subject *subject);
bool check_patterns(const PlPattern *const *patterns, const char *owner);
