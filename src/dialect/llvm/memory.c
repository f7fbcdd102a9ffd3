// The llvm dialect's ops that allocate, read and write memory.
#include "dialect/llvm/internal.h"

#define ACCESS "alignment: i64?, volatile_: unit, syncscope: string?"
#define PLAIN_ACCESS                                                                     \
    ACCESS ", ordering: llvm.ordering = not_atomic, nontemporal: unit, invariantGroup: " \
           "unit, " ALIASING
#define VOLATILE_SYNTAX "(`volatile` $volatile_^)?"
#define SCOPE_SYNTAX "(`syncscope` `(` $syncscope^ `)`)?"
#define ATOMIC_SYNTAX "(`atomic` " SCOPE_SYNTAX " $ordering^)?"
#define GROUP_SYNTAX "(`invariant_group` $invariantGroup^)?"

static uint64_t ordering_of(const PlOp *op, uint32_t slot) {
    return attr_enum_value(op_property(op, slot));
}

static bool verify_ordering(PlOp *op, uint32_t slot, Ints forbidden) {
    return !list_contains(forbidden, (int64_t)ordering_of(op, slot)) ||
           op_error(op, "cannot have the ordering '%s'",
                    llvm_enum_name(&llvm_ordering, op_property(op, slot)));
}

static bool verify_atomic_type(PlOp *op, PlType *type) {
    bool has_whole_bytes = type->width >= 8 && is_power_of_two(type->width);
    return llvm_is_pointer(type) || (type_is_number(type) && has_whole_bytes) ||
           op_error(op, "cannot access %s atomically", type_text(type));
}

static bool verify_storable(PlOp *op, PlType *type) {
    return llvm_is_storable(type) || op_error(op, "cannot keep %s in memory", type_text(type));
}

static bool verify_alloca(PlOp *op) {
    return verify_storable(op, op_property(op, LLVM_ALLOCA_ELEMENT)->type_value);
}

static bool verify_access(PlOp *op, PlType *type, int64_t forbidden) {
    if (!verify_storable(op, type))
        return false;
    if (ordering_of(op, LLVM_ORDERING) == ORDERING_NONE)
        return !op_property(op, LLVM_SYNCSCOPE) ||
               op_error(op, "has a syncscope, but is not atomic");
    if (!op_property(op, LLVM_ALIGNMENT))
        return op_error(op, "is atomic, and so needs an alignment");
    return verify_atomic_type(op, type) &&
           verify_ordering(op, LLVM_ORDERING, INTS(forbidden, ORDERING_ACQ_REL));
}

bool llvm_verify_dereferenceable(PlOp *op) {
    return llvm_is_pointer(op_type(op)) || !op_attr(op, "dereferenceable") ||
           op_error(op, "is dereferenceable, but %s is no pointer", type_text(op_type(op)));
}

static bool verify_load(PlOp *op) {
    return verify_access(op, op_type(op), ORDERING_RELEASE) && llvm_verify_dereferenceable(op);
}

static bool verify_store(PlOp *op) {
    return verify_access(op, op_operand_type(op, 0), ORDERING_ACQUIRE);
}

// A volatile or ordered access may be seen by, and may see, anything.
static void add_ordering_effects(PlEffects *effects, PlOp *op) {
    if (op_property(op, LLVM_VOLATILE) || ordering_of(op, LLVM_ORDERING) > ORDERING_UNORDERED) {
        effects_add(effects, PL_EFFECT_WRITE, NULL);
        effects_add(effects, PL_EFFECT_READ, NULL);
    }
}

// custom<AllocaAttributes>(attr-dict), in which an alignment of 0 is none.
bool llvm_parse_alloca_attrs(PlParser *parser, DirectiveArgument *arguments) {
    PlAttr **attrs = &arguments[0].attr;
    if (!parse_optional_dictionary(parser, attrs))
        return false;
    if (dictionary_get(*attrs, str("alignment")) == attr_i64(0))
        *attrs = dictionary_with(*attrs, str("alignment"), NULL);
    return true;
}

void llvm_print_alloca_attrs(PlPrinter *printer, PlOp *op UNUSED,
                             const DirectiveArgument *arguments) {
    print_named_attrs(printer, dictionary_entries(arguments[0].attr), NULL);
}

LLVM_OP(alloca, "Allocates stack memory that lives until the function returns.",
        .signature = "(arraySize: int) -> (res: llvm.ptr @allocate) "
                     "{elem_type: type, alignment: i64?, inalloca: unit}",
        .format = "(`inalloca` $inalloca^)? $arraySize `x` $elem_type `` "
                  "custom<AllocaAttributes>(attr-dict) `:` "
                  "functional-type(operands, results)",
        .traits = PL_STACK_ALLOCATION, .verify = verify_alloca);

LLVM_OP(load, "Reads from memory.",
        .signature = "(addr: llvm.ptr @read) -> (res: llvm_value) {" PLAIN_ACCESS
                     ", invariant: unit, " DEREFERENCEABLE "}",
        .format = VOLATILE_SYNTAX
        " $addr " ATOMIC_SYNTAX " (`invariant` $invariant^)? " GROUP_SYNTAX
        " " DEREFERENCEABLE_SYNTAX " attr-dict `:` qualified(type($addr)) `->` type($res)",
        .verify = verify_load, .effects = add_ordering_effects);

LLVM_OP(store, "Writes to memory.",
        .signature = "(value: llvm_value, addr: llvm.ptr @write) {" PLAIN_ACCESS "}",
        .format = VOLATILE_SYNTAX " $value `,` $addr " ATOMIC_SYNTAX " " GROUP_SYNTAX
                                  " attr-dict `:` type($value) `,` qualified(type($addr))",
        .verify = verify_store, .effects = add_ordering_effects);

static bool verify_atomicrmw(PlOp *op) {
    const char *kind = llvm_enum_name(&llvm_atomic_kind, op_property(op, LLVM_RMW_KIND));
    PlType *type = op_type(op);
    bool takes_floats = kind[0] == 'f';
    bool fits = takes_floats ? llvm_is_float(type_element_or_self(type)) && !type_is_scalable(type)
                             : type->kind == TYPE_INTEGER || strcmp(kind, "xchg") == 0;
    if (!fits)
        return op_error(op, "'%s' does not apply to %s", kind, type_text(type));
    return (takes_floats || verify_atomic_type(op, type)) &&
           verify_ordering(op, LLVM_ORDERING, INTS(ORDERING_NONE, ORDERING_UNORDERED));
}

LLVM_OP(atomicrmw, "Combines a value into memory atomically, and gives what was there.",
        .signature = "(ptr: llvm.ptr, val: T) -> (res: T) {" ACCESS
                     ", ordering: llvm.ordering, bin_op: llvm.atomic_kind, " ALIASING
                     "} where T: llvm_value",
        .format = VOLATILE_SYNTAX " $bin_op $ptr `,` $val " SCOPE_SYNTAX
                                  " $ordering attr-dict `:` qualified(type($ptr)) `,` type($val)",
        .verify = verify_atomicrmw);

static PlType *with_success_flag(PlType *type) {
    return llvm_struct_type(TYPES(type, type_bool()));
}

static bool infer_cmpxchg(PlOpState *state) {
    if (state->operands.count < 2)
        return error_at(state->location, "'llvm.cmpxchg' needs three operands");
    list_push(&state->types, with_success_flag(state->operands.items[1]->type));
    return true;
}

static bool verify_cmpxchg(PlOp *op) {
    PlType *type = op_operand_type(op, 1);
    if (op_type(op) != with_success_flag(type))
        return op_error(op, "must give %s, but gives %s", type_text(with_success_flag(type)),
                        type_text(op_type(op)));
    return verify_atomic_type(op, type) &&
           verify_ordering(op, LLVM_ORDERING, INTS(ORDERING_NONE, ORDERING_UNORDERED)) &&
           verify_ordering(
               op, LLVM_FAILURE_ORDERING,
               INTS(ORDERING_NONE, ORDERING_UNORDERED, ORDERING_RELEASE, ORDERING_ACQ_REL));
}

LLVM_OP(cmpxchg, "Replaces a value in memory atomically, if it is the expected one.",
        .signature = "(ptr: llvm.ptr, cmp: T, val: T) -> (res: llvm.struct) {" ACCESS
                     ", success_ordering: llvm.ordering, failure_ordering: llvm.ordering, "
                     "weak: unit, " ALIASING "} where T: int|llvm.ptr",
        .format = "(`weak` $weak^)? " VOLATILE_SYNTAX " $ptr `,` $cmp `,` $val " SCOPE_SYNTAX
                  " $success_ordering $failure_ordering attr-dict `:` qualified(type($ptr)) `,` "
                  "type($val)",
        .infer_types = infer_cmpxchg, .verify = verify_cmpxchg);

static bool verify_fence(PlOp *op) {
    return verify_ordering(op, LLVM_FENCE_ORDERING,
                           INTS(ORDERING_NONE, ORDERING_UNORDERED, ORDERING_MONOTONIC));
}

LLVM_OP(fence, "Orders the accesses before and after it.",
        .signature = "() {ordering: llvm.ordering, syncscope: string?}",
        .format = SCOPE_SYNTAX " $ordering attr-dict", .verify = verify_fence);

LLVM_OP(va_arg, "Takes the next argument of a variadic function.",
        .signature = "(arg: llvm.ptr) -> (res: llvm_type)",
        .format = "$arg attr-dict `:` functional-type(operands, results)");
