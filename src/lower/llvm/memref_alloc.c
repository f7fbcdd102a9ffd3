// Lowering the ops that make and end buffers: on the heap, on the stack, and global.
#include "lower/llvm/blocks.h"
#include "lower/llvm/memref.h"
#include "lower/llvm/runtime.h"

enum { LEAST_ALIGNED_ALLOC = 16 };
// The allocated pointer of a global, which is never to be freed.
static const int64_t NOT_ALLOCATED = 0xDEADBEEF;

// A buffer whose elements lie one after another.
typedef struct Extents {
    Values sizes, strides;
    PlValue *element_count;
} Extents;

static bool is_plain_buffer(PlOp *op) {
    return results_are_convertible(op) &&
           (!op_type(op)->layout || decline("the memref has a layout"));
}

static Extents build_extents(PlBuilder *builder, PlType *type, Values dynamic_sizes) {
    Extents extents = {0};
    for (uint32_t i = 0, next = 0; i < type_rank(type); i++) {
        int64_t size = type->shape.items[i];
        list_push(&extents.sizes,
                  size == DYNAMIC ? dynamic_sizes.items[next++] : build_llvm_index(builder, size));
    }
    list_fill(&extents.strides, type_rank(type), NULL);
    int64_t known = 1;
    PlValue *count = build_llvm_index(builder, 1);
    for (uint32_t i = type_rank(type); i-- > 0;) {
        list_set(&extents.strides, i, count);
        bool was_one = known == 1;
        int64_t size = type->shape.items[i];
        known = known == DYNAMIC || size == DYNAMIC ? DYNAMIC : size_mul(known, size);
        if (was_one)
            count = extents.sizes.items[i];
        else if (known == DYNAMIC)
            count = build_llvm_binary(builder, &llvm_mul, count, extents.sizes.items[i]);
        else
            count = build_llvm_index(builder, known);
    }
    extents.element_count = count;
    return extents;
}

static bool replace_with_buffer(PlBuilder *builder, PlOp *op, PlValue *allocated, PlValue *aligned,
                                Extents extents) {
    PlValue *descriptor = build_llvm_poison(builder, converted_type(op_type(op)));
    descriptor_set(builder, &descriptor, FIELD_ALLOCATED, allocated);
    descriptor_set(builder, &descriptor, FIELD_ALIGNED, aligned);
    descriptor_set(builder, &descriptor, FIELD_OFFSET, build_llvm_index(builder, 0));
    for (uint32_t i = 0; i < extents.sizes.count; i++)
        descriptor_set_size(builder, &descriptor, i, extents.sizes.items[i]);
    for (uint32_t i = 0; i < extents.strides.count; i++)
        descriptor_set_stride(builder, &descriptor, i, extents.strides.items[i]);
    return replace_with_value(op, descriptor);
}

// The heap

static PlValue *build_size_constant(PlBuilder *builder, int64_t number) {
    return build_llvm_constant(builder, llvm_size_type(), attr_index(number));
}

static PlValue *build_rounded_up(PlBuilder *builder, PlValue *number, PlValue *multiple) {
    PlValue *slack =
        build_llvm_binary(builder, &llvm_sub, multiple, build_size_constant(builder, 1));
    PlValue *raised = build_llvm_binary(builder, &llvm_add, number, slack);
    PlValue *excess = build_llvm_binary(builder, &llvm_urem, raised, multiple);
    return build_llvm_binary(builder, &llvm_sub, raised, excess);
}

// Null if what malloc gives will do, as it does for numbers.
static PlValue *build_malloc_alignment(PlBuilder *builder, PlOp *op) {
    PlAttr *alignment = op_property(op, ALLOC_ALIGNMENT);
    if (alignment)
        return build_size_constant(builder, attr_int64(alignment));
    PlType *element = op_type(op)->element;
    bool is_plain = type_is_number(element) && element->signedness == SIGNLESS;
    return is_plain ? NULL : build_llvm_size_of(builder, converted_type(element), NULL);
}

// The first address from `pointer` on that is a multiple of the alignment.
static PlValue *build_aligned(PlBuilder *builder, PlValue *pointer, PlValue *alignment) {
    PlValue *address = build_llvm_cast(builder, &llvm_ptrtoint, pointer, alignment->type);
    PlValue *rounded = build_rounded_up(builder, address, alignment);
    uint32_t space = llvm_address_space(pointer->type);
    if (alignment->type->width >= layout_of_pointer(llvm_layout(), space).bits)
        return build_llvm_cast(builder, &llvm_inttoptr, rounded, pointer->type);
    // The integers hold only the low bits of the address.
    PlValue *skipped = build_llvm_binary(builder, &llvm_sub, rounded, address);
    return build_llvm_gep(builder, pointer, type_integer(8), skipped, 0);
}

// Asks for more than is needed, and skips to the first address that is aligned.
static bool lower_with_malloc(PlBuilder *builder, PlOp *op, PlOp *function, Extents extents,
                              PlValue *size) {
    PlType *pointer = llvm_pointer_into(op_type(op));
    PlValue *alignment = build_malloc_alignment(builder, op);
    if (alignment)
        size = build_llvm_binary(builder, &llvm_add, size, alignment);
    PlValue *allocated = build_in_space(
        builder, op_value(build_llvm_call(builder, function, VALUES(size))), pointer);
    PlValue *aligned = alignment ? build_aligned(builder, allocated, alignment) : allocated;
    return replace_with_buffer(builder, op, allocated, aligned, extents);
}

// aligned_alloc wants a size that is a multiple of the alignment.
static bool lower_with_aligned_alloc(PlBuilder *builder, PlOp *op, PlOp *function, Extents extents,
                                     PlValue *size) {
    PlType *type = op_type(op);
    int64_t factor = llvm_allocation_size(converted_type(type->element));
    PlAttr *wanted = op_property(op, ALLOC_ALIGNMENT);
    int64_t alignment =
        wanted ? attr_int64(wanted) : round_up_to_power_of_two(MAX(factor, LEAST_ALIGNED_ALLOC));
    for (uint32_t i = 0; i < type_rank(type); i++) {
        if (type->shape.items[i] != DYNAMIC)
            factor = size_mul(factor, type->shape.items[i]);
    }
    PlValue *alignment_value = build_size_constant(builder, alignment);
    if (factor == DYNAMIC || alignment == 0 || factor % alignment != 0)
        size = build_rounded_up(builder, size, alignment_value);
    PlOp *call = build_llvm_call(builder, function, VALUES(alignment_value, size));
    PlValue *pointer = build_in_space(builder, op_value(call), llvm_pointer_into(type));
    return replace_with_buffer(builder, op, pointer, pointer, extents);
}

LOWERING(lower_alloc, "memref.alloc") {
    if (!is_plain_buffer(op))
        return false;
    bool is_aligned = llvm_options()->use_aligned_alloc;
    PlOp *function = is_aligned ? llvm_aligned_alloc_function(op) : llvm_malloc_function(op);
    if (!function)
        return false;
    Extents extents = build_extents(builder, op_type(op), converted_group(op, ALLOC_SIZES));
    PlValue *size =
        build_llvm_size_of(builder, converted_type(op_type(op)->element), extents.element_count);
    return (is_aligned ? lower_with_aligned_alloc : lower_with_malloc)(builder, op, function,
                                                                       extents, size);
}

LOWERING(lower_dealloc, "memref.dealloc") {
    PlOp *function = llvm_free_function(op);
    if (!function)
        return false;
    PlValue *allocated =
        descriptor_head(builder, op_operand_type(op, 0), converted_operand(op, 0), 1).items[0];
    build_llvm_call(builder, function,
                    VALUES(build_in_space(builder, allocated, llvm_pointer_type(0))));
    op_erase(op);
    return true;
}

// The stack

LOWERING(lower_alloca, "memref.alloca") {
    if (!is_plain_buffer(op))
        return false;
    PlType *type = op_type(op);
    PlAttr *alignment = op_property(op, ALLOC_ALIGNMENT);
    Extents extents = build_extents(builder, type, converted_group(op, ALLOC_SIZES));
    PlType *on_stack = type->memory_space ? llvm_pointer_into(type)
                                          : llvm_pointer_type(llvm_layout()->alloca_space);
    PlValue *pointer =
        build_llvm_alloca(builder, on_stack, converted_type(type->element), extents.element_count,
                          alignment ? attr_int64(alignment) : 0);
    pointer = build_in_space(builder, pointer, llvm_pointer_into(type));
    return replace_with_buffer(builder, op, pointer, pointer, extents);
}

// The body runs between saving the stack pointer and restoring it.
LOWERING(lower_alloca_scope, "memref.alloca_scope") {
    Types types = {0};
    if (!can_split_at(op) || !results_are_convertible(op))
        return false;
    convert_types_into(op_result_types(op), &types);
    PlBuilder head = builder_at_end(split_before(op), op->location);
    PlBlock *exit = op->block;
    if (types.count > 0) {
        exit = add_block_before(op->block, types, op->location);
        build_llvm_br(&(PlBuilder){exit, .location = op->location}, op->block, NO_VALUES);
    }
    PlOp *terminator = op_region(op, 0)->last_block->last_op;
    PlValue *saved = build_stack_save(&head);
    build_llvm_br(&head, op_body(op, 0), NO_VALUES);
    region_move_blocks(op_region(op, 0), exit->region, exit);
    PlBuilder tail = {terminator->block, terminator, op->location};
    BUILD(&tail, llvm_intr_stackrestore, .operands = VALUES(saved));
    build_llvm_br(&tail, exit, converted_operands(terminator));
    op_erase(terminator);
    op_replace(op, block_arguments(exit));
    return true;
}

// Globals

// An array for each dimension, or null.
static PlType *storage_type(PlType *memref) {
    PlType *type = converted_type(memref) ? converted_type(memref->element) : NULL;
    for (uint32_t i = type_rank(memref); type && i-- > 0;)
        type = llvm_array_type(type, memref->shape.items[i]);
    return type;
}

// The constant of a global of rank 0 is its one element. Null for no constant.
static PlAttr *stored_value(PlType *memref, PlAttr *value) {
    Dense dense;
    if (!value || attr_is(value, ATTR_UNIT))
        return NULL;
    return type_rank(memref) == 0 && dense_read(value, &dense) ? dense_element(&dense, 0) : value;
}

LOWERING(lower_global, "memref.global") {
    PlType *memref = op_property(op, GLOBAL_TYPE)->type_value;
    PlType *type = storage_type(memref);
    if (!type || memref->layout)
        return decline("the memref has a layout, or cannot be converted");
    PlAttr *value = op_property(op, GLOBAL_INITIAL_VALUE);
    // A global without a value is defined elsewhere, whatever its visibility.
    bool is_public = op_visibility(op) == VISIBILITY_PUBLIC || !value;
    Attrs properties =
        ATTRS([LLVM_NAME] = op_property(op, GLOBAL_NAME), [LLVM_SYMBOL_TYPE] = attr_type(type),
              [LLVM_LINKAGE] =
                  attr_enum(&llvm_linkage, is_public ? LINKAGE_EXTERNAL : LINKAGE_PRIVATE),
              [LLVM_SYMBOL_ALIGNMENT] = op_property(op, GLOBAL_ALIGNMENT),
              [LLVM_GLOBAL_VALUE] = stored_value(memref, value),
              [LLVM_GLOBAL_CONSTANT] = op_property(op, GLOBAL_IS_CONSTANT),
              [LLVM_GLOBAL_ADDRESS_SPACE] =
                  attr_i32(llvm_address_space(llvm_pointer_into(memref))));
    PlOp *global = BUILD(builder, llvm_global, .properties = properties);
    if (attr_is(value, ATTR_UNIT)) {
        PlBlock *block = region_add_block(op_region(global, 0), NO_TYPES, op->location);
        PlBuilder initializer = builder_at_end(block, op->location);
        PlValue *undefined = BUILD_VALUE(&initializer, llvm_undef, .types = TYPES(type));
        BUILD(&initializer, llvm_return, .operands = VALUES(undefined));
    }
    op_erase(op);
    return true;
}

LOWERING(lower_get_global, "memref.get_global") {
    if (!is_plain_buffer(op))
        return false;
    PlType *memref = op_type(op);
    PlType *pointer = llvm_pointer_into(memref);
    Extents extents = build_extents(builder, memref, NO_VALUES);
    build_llvm_size_of(builder, converted_type(memref->element),
                       extents.element_count); // as mlir-opt does
    PlValue *address = BUILD_VALUE(builder, llvm_addressof, .types = TYPES(pointer),
                                   .properties = ATTRS(op_property(op, GET_GLOBAL_NAME)));
    PlValue *first = build_llvm_constant_gep(builder, address, storage_type(memref),
                                             ints_repeat(0, type_rank(memref) + 1));
    PlValue *allocated =
        build_llvm_cast(builder, &llvm_inttoptr, build_llvm_index(builder, NOT_ALLOCATED), pointer);
    return replace_with_buffer(builder, op, allocated, first, extents);
}

const LlvmPatterns allocations_to_llvm = {
    .patterns = PATTERNS(&lower_alloc, &lower_dealloc, &lower_alloca, &lower_alloca_scope,
                         &lower_global, &lower_get_global),
};
