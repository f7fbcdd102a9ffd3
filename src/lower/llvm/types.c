#include "lower/llvm/types.h"

#include "dialect/shaped/strides.h"
#include "lower/llvm/descriptor.h"

PlType *llvm_index_type(void) {
    return type_integer(llvm_options()->index_width);
}

PlType *llvm_pointer_into(PlType *memref) {
    int64_t space = 0;
    if (memref->memory_space && !attr_as_int64(memref->memory_space, &space))
        return NULL;
    return space >= 0 && space <= UINT32_MAX ? llvm_pointer_type((uint32_t)space) : NULL;
}

// The type rule

static PlType *convert_float(PlType *type) {
    if (llvm_is_float(type))
        return type;
    return type->width <= 8 ? type_integer(type->width) : NULL;
}

// Only the last dimension can be scalable, since the others become arrays.
static PlType *convert_vector(PlType *type) {
    PlType *element = converted_type(type->element);
    uint32_t rank = type_rank(type);
    if (!element || rank == 0)
        return element ? type_vector(INTS(1), element) : NULL;
    if (bools_count(list_drop_last(type->scalable, 1)) > 0)
        return NULL;
    PlType *converted = type_scalable_vector(list_take_last(type->shape, 1),
                                             list_take_last(type->scalable, 1), element);
    for (uint32_t i = rank - 1; i-- > 0;)
        converted = llvm_array_type(converted, type->shape.items[i]);
    return converted;
}

static PlType *convert_memref(PlType *type) {
    PlType *pointer = llvm_pointer_into(type);
    if (!pointer || !converted_type(type->element))
        return NULL;
    PlType *index = llvm_index_type();
    if (!type_has_rank(type))
        return llvm_struct_type(TYPES(index, llvm_pointer_type(0)));
    if (!memref_is_strided(type))
        return NULL;
    Types fields = TYPES(pointer, pointer, index);
    if (type_rank(type) > 0)
        list_fill(&fields, 2, llvm_array_type(index, type_rank(type)));
    return llvm_struct_type(fields);
}

// An aggregate of the llvm dialect may hold other dialects' types.
static PlType *convert_members(PlType *type) {
    Attrs parameters = type->parameters->elements;
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (!attr_is(parameters.items[i], ATTR_TYPE))
            continue;
        PlType *member = converted_type(parameters.items[i]->type_value);
        if (!member)
            return NULL;
        list_set(&parameters, i, attr_type(member));
    }
    return type_custom(type->def, parameters);
}

static PlType *convert(PlConversion *conversion UNUSED, PlType *type, void *user_data UNUSED) {
    switch (type->kind) {
    case TYPE_INTEGER:
        return type_integer(type->width);
    case TYPE_INDEX:
        return llvm_index_type();
    case TYPE_FLOAT:
        return convert_float(type);
    case TYPE_COMPLEX: {
        PlType *part = converted_type(type->element);
        return part ? llvm_struct_type(TYPES(part, part)) : NULL;
    }
    case TYPE_FUNCTION:
        return llvm_pointer_type(0);
    case TYPE_VECTOR:
        return convert_vector(type);
    case TYPE_MEMREF:
    case TYPE_UNRANKED_MEMREF:
        return convert_memref(type);
    default:
        return llvm_is_compatible(type) ? convert_members(type) : NULL;
    }
}

// The descriptor of a memref that came into a function as its fields, or as a bare pointer; or
// null.
static PlValue *rebuild_descriptor(PlBuilder *builder, PlOp *cast, PlType *memref) {
    if (!type_is_memref(memref) || !converted_type(memref))
        return NULL;
    Types types = op_operand_types(cast);
    Types fields = descriptor_field_types(memref);
    if (list_equal(types, fields))
        return descriptor_pack(builder, memref, op_operands(cast));
    if (types.count == 1 && llvm_is_pointer(types.items[0]) && memref_fits_bare_pointer(memref))
        return build_static_descriptor(builder, memref, op_operand(cast, 0), op_operand(cast, 0));
    return NULL;
}

static bool materialize_source(PlBuilder *builder, PlOp *cast, void *user_data UNUSED) {
    PlValue *descriptor = rebuild_descriptor(builder, cast, op_type(cast));
    if (descriptor)
        op_set_operands(cast, VALUES(descriptor));
    return descriptor != NULL;
}

static bool materialize_target(PlBuilder *builder, PlOp *cast, PlType *original,
                               void *user_data UNUSED) {
    PlValue *descriptor = rebuild_descriptor(builder, cast, original);
    return descriptor && descriptor->type == op_type(cast) && replace_with_value(cast, descriptor);
}

const PlTypeRule llvm_type_rule = {
    .version = PL_VERSION,
    .convert = convert,
    .materialize_source = materialize_source,
    .materialize_target = materialize_target,
};

// Several results

PlType *llvm_packed_type(Types results) {
    if (results.count == 0)
        return NULL;
    return results.count == 1 ? results.items[0] : llvm_struct_type(results);
}

Values build_unpacked(PlBuilder *builder, PlValue *packed, uint32_t count) {
    Values values = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&values, count == 1 ? packed : build_llvm_extractvalue(builder, packed, INTS(i)));
    return values;
}

void replace_with_unpacked(PlBuilder *builder, PlOp *op, PlValue *packed) {
    op_replace(op, build_unpacked(builder, packed, op->result_count));
}
