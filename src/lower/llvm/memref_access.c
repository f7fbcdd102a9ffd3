// Lowering the ops that read and write the elements of a memref, or promise something about them.
#include "dialect/arith/ops.h"
#include "lower/llvm/blocks.h"
#include "lower/llvm/memref.h"
#include "lower/llvm/runtime.h"

// A load or a store stays within its memref.
enum { IN_BOUNDS = GEP_INBOUNDS | GEP_NUW };

// The indices are the operand group after the memref.
static PlValue *build_address(PlBuilder *builder, PlOp *op, uint32_t memref, uint64_t flags) {
    return build_element_address(builder, op_operand_type(op, memref),
                                 converted_operand(op, memref), converted_group(op, memref + 1),
                                 flags);
}

static Attrs access_properties(const PlOp *op) {
    PlAttr *nontemporal = attr_is_true(op_property(op, ACCESS_NONTEMPORAL)) ? attr_unit() : NULL;
    return list_copy(
        ATTRS([LLVM_ALIGNMENT] = op_property(op, ACCESS_ALIGNMENT), [LLVM_NONTEMPORAL] =
                                                                        nontemporal));
}

LOWERING(lower_load, "memref.load") {
    PlValue *address = build_address(builder, op, LOAD_MEMREF, IN_BOUNDS);
    return REPLACE(builder, op, llvm_load, .operands = VALUES(address),
                   .types = TYPES(converted_type(op_type(op))),
                   .properties = access_properties(op));
}

LOWERING(lower_store, "memref.store") {
    PlValue *address = build_address(builder, op, STORE_MEMREF, IN_BOUNDS);
    return REPLACE(builder, op, llvm_store,
                   .operands = VALUES(converted_operand(op, STORE_VALUE), address),
                   .properties = access_properties(op));
}

LOWERING(lower_prefetch, "memref.prefetch") {
    PlValue *address = build_address(builder, op, LOAD_MEMREF, 0);
    return REPLACE(builder, op, llvm_intr_prefetch, .operands = VALUES(address),
                   .properties = ATTRS(attr_i32(attr_is_true(op_property(op, PREFETCH_IS_WRITE))),
                                       op_property(op, PREFETCH_LOCALITY),
                                       attr_i32(attr_is_true(op_property(op, PREFETCH_IS_DATA)))));
}

// Atomics

LOWERING(lower_atomic_rmw, "memref.atomic_rmw") {
    static const char *const kinds[ATOMIC_XORI + 1] = {
        [ATOMIC_ADDF] = "fadd",    [ATOMIC_ADDI] = "add",          [ATOMIC_ANDI] = "_and",
        [ATOMIC_ASSIGN] = "xchg",  [ATOMIC_MAXIMUMF] = "fmaximum", [ATOMIC_MAXNUMF] = "fmax",
        [ATOMIC_MAXS] = "max",     [ATOMIC_MAXU] = "umax",         [ATOMIC_MINIMUMF] = "fminimum",
        [ATOMIC_MINNUMF] = "fmin", [ATOMIC_MINS] = "min",          [ATOMIC_MINU] = "umin",
        [ATOMIC_ORI] = "_or",      [ATOMIC_XORI] = "_xor",
    };
    const char *kind = kinds[attr_enum_value(op_property(op, ATOMIC_RMW_KIND))];
    if (!kind)
        return decline("LLVM has no atomic multiplication");
    PlValue *address = build_address(builder, op, STORE_MEMREF, 0);
    return REPLACE(builder, op, llvm_atomicrmw,
                   .operands = VALUES(address, converted_operand(op, STORE_VALUE)),
                   .properties =
                       ATTRS([LLVM_ORDERING] = attr_enum(&llvm_ordering, ORDERING_ACQ_REL),
                             [LLVM_RMW_KIND] = llvm_enum_named(&llvm_atomic_kind, kind)));
}

static PlValue *build_reinterpreted(PlBuilder *builder, PlValue *value, PlType *type) {
    return value->type == type ? value : build_llvm_cast(builder, &llvm_bitcast, value, type);
}

// Runs the body, and again until nobody has changed the element meanwhile. cmpxchg takes no
// floats, so those go through it as their bits.
LOWERING(lower_generic_atomic_rmw, "memref.generic_atomic_rmw") {
    if (!can_split_at(op))
        return false;
    PlType *type = converted_type(op_type(op));
    PlType *bits = type_integer(type->width);
    PlBuilder head = builder_at_end(split_before(op), op->location);
    PlBlock *loop = add_block_before(op->block, TYPES(type), op->location);
    PlValue *address = build_address(&head, op, LOAD_MEMREF, 0);
    build_llvm_br(&head, loop, VALUES(build_llvm_load(&head, type, address, 0)));

    PlOp *yield = op_body(op, 0)->last_op;
    block_inline(op_body(op, 0), loop, NULL, block_arguments(loop));
    PlBuilder tail = {loop, yield, op->location};
    PlValue *expected = build_reinterpreted(&tail, block_argument(loop, 0), bits);
    PlValue *wanted = build_reinterpreted(&tail, converted_operand(yield, 0), bits);
    PlValue *exchange = BUILD_VALUE(
        &tail, llvm_cmpxchg, .operands = VALUES(address, expected, wanted),
        .properties =
            ATTRS([LLVM_ORDERING] = attr_enum(&llvm_ordering, ORDERING_ACQ_REL),
                  [LLVM_FAILURE_ORDERING] = attr_enum(&llvm_ordering, ORDERING_MONOTONIC)));
    Values outcome = build_unpacked(&tail, exchange, 2);
    PlValue *found = build_reinterpreted(&tail, outcome.items[0], type);
    build_llvm_cond_br(&tail, outcome.items[1], op->block, loop, VALUES(found));
    op_erase(yield);
    return replace_with_value(op, found);
}

// Copies

static bool is_one_run(PlType *type) {
    if (!type_has_rank(type))
        return false;
    return !type->layout ||
           (type_element_count(type) > 0 && memref_contiguous_rank(type) == type_rank(type));
}

static PlValue *build_first_address(PlBuilder *builder, PlValue *descriptor, PlType *element) {
    PlValue *aligned = descriptor_get(builder, descriptor, FIELD_ALIGNED);
    return build_llvm_gep(builder, aligned, element,
                          descriptor_get(builder, descriptor, FIELD_OFFSET), 0);
}

static void build_copy_of_run(PlBuilder *builder, PlOp *op, PlType *element) {
    PlValue *source = converted_operand(op, COPY_SOURCE);
    PlValue *count = build_llvm_index(builder, 1);
    for (uint32_t i = 0; i < type_rank(op_operand_type(op, COPY_SOURCE)); i++)
        count = build_llvm_binary(builder, &llvm_mul, count, descriptor_size(builder, source, i));
    count = build_llvm_size(builder, count);
    PlValue *size =
        build_llvm_binary(builder, &llvm_mul, count, build_llvm_size_of(builder, element, NULL));
    PlValue *from = build_first_address(builder, source, element);
    build_memcpy(builder, build_first_address(builder, converted_operand(op, COPY_TARGET), element),
                 from, size);
}

static PlValue *build_as_unranked(PlBuilder *builder, PlOp *op, uint32_t operand) {
    PlType *type = op_operand_type(op, operand);
    PlValue *descriptor = converted_operand(op, operand);
    if (!type_has_rank(type))
        return descriptor;
    PlValue *rank = build_llvm_int(builder, llvm_index_type(), type_rank(type));
    return build_unranked_descriptor(builder, rank, build_stack_copy(builder, descriptor));
}

// The runtime's memrefCopy takes the addresses of two unranked descriptors.
static bool build_copy_by_runtime(PlBuilder *builder, PlOp *op, PlType *element) {
    PlType *pointer = llvm_pointer_type(0);
    PlOp *function =
        llvm_runtime_function(op, "memrefCopy", NULL, TYPES(llvm_index_type(), pointer, pointer));
    if (!function)
        return false;
    PlValue *saved = build_stack_save(builder);
    PlValue *source = build_as_unranked(builder, op, COPY_SOURCE);
    PlValue *target = build_as_unranked(builder, op, COPY_TARGET);
    PlValue *one = build_llvm_index(builder, 1);
    PlValue *from = build_stack_array(builder, source->type, one);
    build_llvm_store(builder, source, from, 0);
    PlValue *to = build_stack_array(builder, target->type, one);
    build_llvm_store(builder, target, to, 0);
    PlValue *size = build_llvm_size_of(builder, element, NULL);
    size = build_llvm_resize(builder, &llvm_zext, size, llvm_index_type());
    build_llvm_call(builder, function, VALUES(size, from, to));
    BUILD(builder, llvm_intr_stackrestore, .operands = VALUES(saved));
    return true;
}

LOWERING(lower_copy, "memref.copy") {
    PlType *source = op_operand_type(op, COPY_SOURCE);
    PlType *element = converted_type(source->element);
    if (is_one_run(source) && is_one_run(op_operand_type(op, COPY_TARGET)))
        build_copy_of_run(builder, op, element);
    else if (!build_copy_by_runtime(builder, op, element))
        return false;
    op_erase(op);
    return true;
}

// Promises

static PlValue *build_true(PlBuilder *builder) {
    return build_llvm_constant(builder, type_bool(), attr_bool(true));
}

static void build_assume(PlBuilder *builder, PlValue *condition, const char *tag, Values operands) {
    BUILD(builder, llvm_intr_assume, .groups = GROUPS(VALUES(condition), operands),
          .properties =
              ATTRS([LLVM_BUNDLE_SIZES] = attr_i32s(INTS(operands.count)), [LLVM_BUNDLE_TAGS] =
                                                                               attr_array(ATTRS(
                                                                                   attr_string(str(
                                                                                       tag))))));
}

static PlValue *build_start(PlBuilder *builder, PlOp *op, uint32_t operand) {
    return build_buffer_address(builder, op_operand_type(op, operand),
                                converted_operand(op, operand));
}

LOWERING(lower_assume_alignment, "memref.assume_alignment") {
    PlValue *start = build_start(builder, op, 0);
    PlValue *condition = build_true(builder);
    PlValue *alignment = build_llvm_index(builder, attr_int64(op_property(op, ALLOC_ALIGNMENT)));
    build_assume(builder, condition, "align", VALUES(start, alignment));
    return replace_with_value(op, converted_operand(op, 0));
}

LOWERING(lower_distinct_objects, "memref.distinct_objects") {
    Values starts = {0};
    for (uint32_t i = 0; op->operand_count > 1 && i < op->operand_count; i++)
        list_push(&starts, build_start(builder, op, i));
    PlValue *condition = starts.count > 0 ? build_true(builder) : NULL;
    for (uint32_t i = 0; i < starts.count; i++) {
        for (uint32_t j = i + 1; j < starts.count; j++)
            build_assume(builder, condition, "separate_storage",
                         VALUES(starts.items[i], starts.items[j]));
    }
    op_replace(op, converted_operands(op));
    return true;
}

const LlvmPatterns accesses_to_llvm = {
    .patterns = PATTERNS(&lower_load, &lower_store, &lower_prefetch, &lower_atomic_rmw,
                         &lower_generic_atomic_rmw, &lower_copy, &lower_assume_alignment,
                         &lower_distinct_objects),
};
