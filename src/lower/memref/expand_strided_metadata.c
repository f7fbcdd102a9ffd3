// --expand-strided-metadata: each view becomes a reinterpret_cast of its source's storage, and what
// extract_strided_metadata asks of an op is computed from that op's operands.
#include "lower/memref/views.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

static bool replace_view(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Parts parts = build_view_parts(builder, op);
    op_replace_with(
        op, memref_build_reinterpret_cast(builder, parts.base, parts.metadata, op_type(op)));
    return true;
}

// A view is the storage of its source, with metadata that is computed from the source's.
static const PlPattern subview_as_cast = {
    .name = "subview_as_cast", .root = "memref.subview", .rewrite = replace_view};
static const PlPattern expand_shape_as_cast = {
    .name = "expand_shape_as_cast", .root = "memref.expand_shape", .rewrite = replace_view};
static const PlPattern collapse_shape_as_cast = {
    .name = "collapse_shape_as_cast", .root = "memref.collapse_shape", .rewrite = replace_view};

#define METADATA_PATTERN(rule) PATTERN_WITH(rule, .root = "memref.extract_strided_metadata")

static bool replace_with_parts(PlBuilder *builder, PlOp *extract, Parts parts) {
    Values results = build_mixed_indices(builder, metadata_items(parts.metadata));
    list_insert(&results, METADATA_BASE, parts.base);
    op_replace(extract, results);
    return true;
}

static PlOp *source_op(PlOp *op) {
    return value_op(op_operand(op, MEMREF_SOURCE));
}

// The metadata of a view follows from that of its source.
METADATA_PATTERN(metadata_of_view) {
    PlOp *view = source_op(op);
    bool is_view = op_is(view, &memref_subview) || op_is(view, &memref_expand_shape) ||
                   op_is(view, &memref_collapse_shape);
    return is_view && replace_with_parts(builder, op, build_view_parts(builder, view));
}

// An allocation or a global that has no layout is its own storage, in row-major order.
METADATA_PATTERN(metadata_of_storage) {
    PlOp *storage = source_op(op);
    bool is_allocation = op_is(storage, &memref_alloc) || op_is(storage, &memref_alloca);
    if ((!is_allocation && !op_is(storage, &memref_get_global)) || op_type(storage)->layout)
        return false;
    Mixeds sizes = mixeds_join(op_type(storage)->shape, op_operands(storage));
    Parts parts = {op_value(storage),
                   {mixed_index(0), sizes, build_row_major_strides(builder, sizes)}};
    if (sizes.count > 0)
        parts.base =
            memref_build_reinterpret_cast(builder, parts.base, (Metadata){.offset = mixed_index(0)},
                                          memref_base_type(op_type(storage)));
    return replace_with_parts(builder, op, parts);
}

// A reinterpret_cast lists its metadata, and has the storage of its source, if that is strided.
METADATA_PATTERN(metadata_of_reinterpret_cast) {
    PlOp *cast = operand_producer(op, MEMREF_SOURCE, &memref_reinterpret_cast);
    PlValue *source = cast ? op_operand(cast, MEMREF_SOURCE) : NULL;
    if (!source || source == op_value(cast) || !memref_is_strided(source->type))
        return false;
    Parts parts = {build_extracted_parts(builder, source).base,
                   memref_reinterpreted_metadata(cast)};
    return replace_with_parts(builder, op, parts);
}

// A change of memory space changes only the storage.
METADATA_PATTERN(metadata_of_memory_space_cast) {
    PlOp *cast = operand_producer(op, MEMREF_SOURCE, &memref_memory_space_cast);
    if (!cast || source_op(cast) == cast)
        return false;
    Parts parts = build_extracted_parts(builder, op_operand(cast, MEMREF_SOURCE));
    parts.base = BUILD_VALUE(builder, memref_memory_space_cast, .operands = VALUES(parts.base),
                             .types = TYPES(memref_base_type(op_type(cast))));
    return replace_with_parts(builder, op, parts);
}

// A promise of alignment changes nothing.
METADATA_PATTERN(metadata_of_assume_alignment) {
    PlOp *promise = operand_producer(op, MEMREF_SOURCE, &memref_assume_alignment);
    return promise && source_op(promise) != promise &&
           replace_with_parts(builder, op,
                              build_extracted_parts(builder, op_operand(promise, MEMREF_SOURCE)));
}

// Storage is its own storage, at offset zero.
METADATA_PATTERN(metadata_of_base) {
    PlOp *extract = operand_producer(op, MEMREF_SOURCE, &memref_extract_strided_metadata);
    return extract &&
           replace_with_parts(
               builder, op, (Parts){op_result(extract, METADATA_BASE), {.offset = mixed_index(0)}});
}

// A subview or a reinterpret_cast has the address of its source.
PATTERN_WITH(pointer_of_view, .root = "memref.extract_aligned_pointer_as_index") {
    PlOp *view = source_op(op);
    if ((!op_is(view, &memref_subview) && !op_is(view, &memref_reinterpret_cast)) ||
        source_op(view) == view)
        return false;
    op_set_operand(op, MEMREF_SOURCE, op_operand(view, MEMREF_SOURCE));
    return true;
}

static bool run_expand_strided_metadata(const PlPass *pass UNUSED, PlOp *root,
                                        void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(PATTERNS(
        &subview_as_cast, &expand_shape_as_cast, &collapse_shape_as_cast, &metadata_of_view,
        &metadata_of_storage, &metadata_of_reinterpret_cast, &metadata_of_memory_space_cast,
        &metadata_of_assume_alignment, &metadata_of_base, &pointer_of_view));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef expand_strided_metadata_pass = {
    .version = PL_VERSION,
    .name = "expand-strided-metadata",
    .summary = "Turns subviews and reshapes of memrefs into arithmetic on their strides.",
    .is_local = true,
    .run = run_expand_strided_metadata,
};
