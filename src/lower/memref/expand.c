// --expand-realloc and --memref-expand: memref ops in terms of simpler ones.
#include "convert/conversion.h"
#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "pass/pass.h"
#include "transform/deallocate/deallocate.h"

// realloc

static PlValue *build_grown_buffer(PlBuilder *builder, PlOp *op, PlMixed *old_size, bool frees) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    PlValue *grown = BUILD_VALUE(
        builder, memref_alloc, .groups = GROUPS(op_group(op, REALLOC_SIZE)),
        .types = TYPES(op_type(op)), .properties = ATTRS(op_property(op, ALLOC_ALIGNMENT)),
        .attributes = op->attributes);
    Slice slice = slice_of_sizes(MIXEDS(old_size));
    PlType *type = memref_subview_type(grown->type, slice, LIST_OF(Bools, bool, false));
    PlOp *start = build_slicing_op(builder, &memref_subview, VALUES(grown), slice, type);
    BUILD(builder, memref_copy, .operands = VALUES(source, op_value(start)));
    if (frees || op_attr(op, MANUAL_DEALLOCATION))
        BUILD(builder, memref_dealloc, .operands = VALUES(source), .attributes = op->attributes);
    return grown;
}

static PlValue *build_shrunk_buffer(PlBuilder *builder, PlOp *op, PlMixed *size) {
    Metadata metadata = {mixed_index(0), MIXEDS(size), MIXEDS(mixed_index(1))};
    return memref_build_reinterpret_cast(builder, op_operand(op, MEMREF_SOURCE), metadata,
                                         op_type(op));
}

static PlValue *build_resized_buffer(PlBuilder *builder, PlOp *op, bool frees) {
    PlMixed *old_size = build_size(builder, op_operand(op, MEMREF_SOURCE), 0);
    PlMixed *new_size = op_result_sizes(op, REALLOC_SIZE).items[0];
    if (mixed_as_attr(old_size) && mixed_as_attr(new_size) &&
        attr_int64(mixed_as_attr(old_size)) >= attr_int64(mixed_as_attr(new_size)))
        return build_shrunk_buffer(builder, op, new_size);
    Values sizes = build_mixed_indices(builder, MIXEDS(old_size, new_size));
    PlValue *grows = build_cmpi(builder, CMPI_ULT, sizes.items[0], sizes.items[1]);
    PlOp *choice = scf_build_if(builder, TYPES(op_type(op)), grows, true);
    PlBuilder inside = scf_body_builder(choice, SCF_THEN);
    PlValue *grown = build_grown_buffer(&inside, op, old_size, frees);
    scf_build_yield(&inside, VALUES(grown));
    inside = scf_body_builder(choice, SCF_ELSE);
    PlValue *shrunk = build_shrunk_buffer(&inside, op, new_size);
    scf_build_yield(&inside, VALUES(shrunk));
    return op_value(choice);
}

static bool run_expand_realloc(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    Ops reallocs = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &memref_realloc))
            list_push(&reallocs, op);
    }
    for (uint32_t i = 0; i < reallocs.count; i++) {
        PlOp *op = reallocs.items[i];
        PlBuilder builder = builder_before(op);
        op_replace_with(op, build_resized_buffer(&builder, op, pass_number(pass, 0)));
    }
    return true;
}

const PlPassDef expand_realloc_pass = {
    .version = PL_VERSION,
    .name = "expand-realloc",
    .summary = "Turns memref.realloc into an allocation and a copy, if the buffer grows.",
    .options = PASS_OPTIONS({"emit-deallocs", "Frees the old buffer.", "bool", "true"}),
    .is_local = true,
    .run = run_expand_realloc,
};

// reshape

static PlValue *build_loaded_size(PlBuilder *builder, PlValue *shape, uint32_t dim) {
    PlValue *index = build_index_constant(builder, dim);
    PlValue *size = memref_build_load(builder, shape, VALUES(index));
    return size->type == type_index()
               ? size
               : BUILD_VALUE(builder, arith_index_cast, .operands = VALUES(size),
                             .types = TYPES(type_index()));
}

// Takes a null stride for a static one, whose value is `fixed`.
static PlValue *build_outer_stride(PlBuilder *builder, PlValue *stride, int64_t fixed,
                                   PlValue *size) {
    PlValue *inner = stride ? stride : build_index_constant(builder, fixed);
    return BUILD_VALUE(builder, arith_muli, .operands = VALUES(inner, size));
}

// With a known rank, a reshape is a reinterpret_cast to row-major strides.
PATTERN_WITH(expand_reshape, .root = "memref.reshape") {
    PlType *type = op_type(op);
    Ints strides = row_major_strides(type->shape);
    Metadata metadata = {mixed_index(0), mixeds_of_indices(type->shape),
                         mixeds_of_indices(strides)};
    PlValue *stride = NULL;
    for (uint32_t i = type_rank(type); i-- > 0;) {
        if (stride)
            list_set(&metadata.strides, i, mixed_value(stride));
        if (type->shape.items[i] == DYNAMIC)
            list_set(
                &metadata.sizes, i,
                mixed_value(build_loaded_size(builder, op_operand(op, MEMREF_RESHAPE_SHAPE), i)));
        if (i > 0 && strides.items[i - 1] == DYNAMIC)
            stride = build_outer_stride(builder, stride, strides.items[i],
                                        build_mixed_index(builder, metadata.sizes.items[i]));
    }
    return replace_with_value(
        op, memref_build_reinterpret_cast(builder, op_operand(op, MEMREF_SOURCE), metadata, type));
}

static PlLegality reshape_legality(PlConversion *conversion UNUSED, PlOp *op,
                                   void *user_data UNUSED) {
    return type_has_rank(op_type(op)) ? PL_ILLEGAL : PL_LEGAL;
}

static bool run_memref_expand(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    PlConversion *conversion = conversion_create(NULL);
    conversion_mark(conversion, "arith", PL_LEGAL);
    conversion_mark(conversion, "memref", PL_LEGAL);
    conversion_mark_dynamically(conversion, expand_reshape.root, reshape_legality, NULL);
    conversion_add_plain_patterns(conversion, PATTERNS(&expand_reshape));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef memref_expand_pass = {
    .version = PL_VERSION,
    .name = "memref-expand",
    .summary = "Turns memref.reshape to a known rank into memref.reinterpret_cast.",
    .is_local = true,
    .run = run_memref_expand,
};
