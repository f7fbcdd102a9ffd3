// Taking a memref apart into its storage, offset, sizes and strides, and putting one together.
#include "dialect/memref/ops.h"
#include "pass/interfaces.h"

PlType *memref_base_type(PlType *type) {
    return memref_with_identity_layout(type, NO_INTS);
}

Metadata metadata_with_statics(Metadata metadata, PlType *type) {
    Layout layout = strided_layout(type);
    return (Metadata){
        .offset = layout.offset == DYNAMIC ? metadata.offset : mixed_index(layout.offset),
        .sizes = mixeds_with_statics(metadata.sizes, type->shape),
        .strides = mixeds_with_statics(metadata.strides, layout.strides),
    };
}

Mixeds metadata_items(Metadata metadata) {
    Mixeds items = {0};
    list_push(&items, metadata.offset);
    list_append(&items, metadata.sizes);
    list_append(&items, metadata.strides);
    return items;
}

// extract_strided_metadata

static Types metadata_types(PlType *source) {
    Types types = {0};
    list_push(&types, memref_base_type(source));
    list_fill(&types, 1 + 2 * (size_t)type_rank(source), type_index());
    return types;
}

PlOp *memref_build_extract_metadata(PlBuilder *builder, PlValue *memref) {
    return BUILD(builder, memref_extract_strided_metadata, .operands = VALUES(memref),
                 .types = metadata_types(memref->type));
}

Metadata memref_extracted_metadata(PlOp *extract) {
    PlType *type = op_operand_type(extract, MEMREF_SOURCE);
    Mixeds results = mixeds_of_values(op_results(extract));
    uint32_t rank = type_rank(type);
    Metadata metadata = {results.items[METADATA_OFFSET], list_slice(results, METADATA_SIZES, rank),
                         list_take_last(results, rank)};
    return metadata_with_statics(metadata, type);
}

static void name_metadata(PlNamer *namer, PlOp *op) {
    uint32_t rank = type_rank(op_operand_type(op, MEMREF_SOURCE));
    name_value(namer, op_result(op, METADATA_BASE), "base_buffer");
    name_value(namer, op_result(op, METADATA_OFFSET), "offset");
    if (rank > 0) {
        name_value(namer, op_result(op, METADATA_SIZES), "sizes");
        name_value(namer, op_result(op, METADATA_SIZES + rank), "strides");
    }
}

static bool verify_extract_metadata(PlOp *op) {
    return verify_same_types(op, "the results", op_result_types(op), "the source's metadata",
                             metadata_types(op_operand_type(op, MEMREF_SOURCE)));
}

// What the source's type tells is a constant, and the rest is that of the memref before a cast.
// One rule does both, since the cast may know more than its source.
FOLD_EACH(metadata_from_type) {
    Mixeds items = metadata_items(memref_extracted_metadata(op));
    for (uint32_t i = 0; i < items.count; i++) {
        if (mixed_as_attr(items.items[i]) && !value_is_unused(op_result(op, METADATA_OFFSET + i)))
            fold_set_result(fold, METADATA_OFFSET + i, items.items[i]);
    }
    fold_memref_casts_from(fold, MEMREF_SOURCE);
}

#define EXTRACT_FORMAT "$source `:` type($source) `->` type(results) attr-dict"

const PlOpDef memref_extract_strided_metadata = {
    .name = "memref.extract_strided_metadata",
    .summary = "The storage, offset, sizes and strides of a memref.",
    .signature = "(source: strided_memref)"
                 " -> (base_buffer: memref, offset: index, sizes: index*, strides: index*)",
    .format = EXTRACT_FORMAT,
    .traits = PL_PURE,
    .name_values = name_metadata,
    .verify = verify_extract_metadata,
    .folds = FOLDS(&metadata_from_type),
    .interfaces = INTERFACES(INTERFACE(PL_CONSTANTS_STAY_BESIDE, "")),
};

const PlOpDef memref_extract_aligned_pointer_as_index = {
    .name = "memref.extract_aligned_pointer_as_index",
    .summary = "The address of a memref's storage.",
    .signature = "(source: any_memref) -> (intptr: index)",
    .format = EXTRACT_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
};

// reinterpret_cast

Metadata memref_reinterpreted_metadata(PlOp *cast) {
    Slice slice = op_slice(cast);
    return (Metadata){slice.offsets.items[0], slice.sizes, slice.strides};
}

// The op may never run, so a negative offset or size is valid, but only as an operand.
static Mixeds with_negatives_built(PlBuilder *builder, Mixeds numbers) {
    for (uint32_t i = 0; i < numbers.count; i++) {
        int64_t number;
        if (attr_as_int64(mixed_as_attr(numbers.items[i]), &number) && number < 0)
            list_set(&numbers, i,
                     mixed_value(build_mixed_indices(builder, MIXEDS(numbers.items[i])).items[0]));
    }
    return numbers;
}

PlValue *memref_build_reinterpret_cast(PlBuilder *builder, PlValue *source, Metadata metadata,
                                       PlType *type) {
    Slice slice = {with_negatives_built(builder, MIXEDS(metadata.offset)),
                   with_negatives_built(builder, metadata.sizes), metadata.strides};
    if (!type) {
        Layout layout = {mixeds_split(slice.strides).statics,
                         mixeds_split(slice.offsets).statics.items[0]};
        type = memref_with_layout(source->type, mixeds_split(slice.sizes).statics, layout);
    }
    return op_value(
        build_slicing_op(builder, &memref_reinterpret_cast, VALUES(source), slice, type));
}

static bool verify_reinterpret_cast(PlOp *op) {
    PlType *type = op_type(op);
    if (!verify_slice_lists(op, 1, type_rank(type)) || !verify_same_memory_space(op))
        return false;
    if (op_operand_type(op, MEMREF_SOURCE)->element != type->element)
        return report_bad_cast(op);
    Layout layout = strided_layout(type);
    return verify_states_all_of(op, "sizes", op_slice_statics(op, SLICE_SIZES), type->shape) &&
           verify_states_all_of(op, "offset", op_slice_statics(op, SLICE_OFFSETS),
                                INTS(layout.offset)) &&
           verify_states_all_of(op, "strides", op_slice_statics(op, SLICE_STRIDES), layout.strides);
}

// Only the storage of the source counts, so a cast or a subview from the origin before it does not.
FOLD(reinterpret_cast_of_view) {
    PlOp *view = value_op(op_operand(op, MEMREF_SOURCE));
    if (op_is(view, &memref_reinterpret_cast) || op_is(view, &memref_cast) ||
        (op_is(view, &memref_subview) && mixeds_all_equal(op_slice_list(view, SLICE_OFFSETS), 0)))
        fold_set_operand(fold, MEMREF_SOURCE, op_operand(view, MEMREF_SOURCE));
    return NULL;
}

// reinterpret_cast(m) = m, if they have one type, which starts at zero and leaves nothing open.
FOLD(reinterpret_cast_to_same_type) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    if (source->type != op_type(op) || !type_has_static_shape(source->type))
        return NULL;
    Layout layout = strided_layout(source->type);
    return layout.offset == 0 && layout_is_static(layout) ? mixed_value(source) : NULL;
}

// Putting together what was taken from m gives m. With other metadata, m is still the storage.
PATTERN(reinterpret_cast_of_metadata) {
    PlOp *extract = operand_producer(op, MEMREF_SOURCE, &memref_extract_strided_metadata);
    if (!extract || op_operand(extract, MEMREF_SOURCE) == op_value(op))
        return false;
    PlValue *memref = op_operand(extract, MEMREF_SOURCE);
    if (mixeds_are_same(metadata_items(memref_extracted_metadata(extract)),
                        metadata_items(memref_reinterpreted_metadata(op))))
        return op_replace_with_cast(builder, op, memref);
    op_set_operand(op, MEMREF_SOURCE, memref);
    return true;
}

// Constants move into the lists and the type, but for a negative size or offset.
PATTERN(reinterpret_cast_of_constants) {
    if (!op_has_constant_index(op))
        return false;
    Slice slice = op_slice(op);
    bool changed = mixeds_fold_constants(&slice.offsets, 0);
    changed |= mixeds_fold_constants(&slice.sizes, 0);
    changed |= mixeds_fold_constants(&slice.strides, ANY_STATIC);
    if (!changed)
        return false;
    Metadata metadata = {slice.offsets.items[0], slice.sizes, slice.strides};
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    return op_replace_with_cast(builder, op,
                                memref_build_reinterpret_cast(builder, source, metadata, NULL));
}

const PlOpDef memref_reinterpret_cast = {
    .name = "memref.reinterpret_cast",
    .summary = "The storage of a memref, with a new offset, sizes and strides.",
    .signature = "(source: any_memref, " SLICE_OPERANDS ")"
                 " -> (reinterpret_cast: strided_memref) " SLICE_PROPERTIES,
    .format = "$source `to` `offset` `` `:` custom<MixedList>($offsets, $static_offsets)"
              " `` `,` `sizes` `` `:` custom<MixedList>($sizes, $static_sizes)"
              " `` `,` `strides` `` `:` custom<MixedList>($strides, $static_strides)"
              " attr-dict `:` type($source) `to` type(results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_reinterpret_cast,
    .folds = FOLDS(&reinterpret_cast_of_view, &reinterpret_cast_to_same_type),
    .patterns = PATTERNS(&reinterpret_cast_of_metadata, &reinterpret_cast_of_constants),
};
