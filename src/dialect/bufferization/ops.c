// The bufferization dialect, and its ops that say where a tensor is to live.
#include "dialect/bufferization/ops.h"

#include "dialect/tensor/ops.h"
#include "ir/verify/dialect_attrs.h"

static const char *check_on_op(PlOp *op, Str name, PlAttr *value UNUSED) {
    if (!str_is(name, "bufferization.manual_deallocation"))
        return "the bufferization dialect does not have for an op";
    uint32_t effects = op_own_effect_kinds(op);
    return effects != EFFECT_UNKNOWN && (effects & (PL_EFFECT_ALLOCATE | PL_EFFECT_FREE))
               ? NULL
               : "is for an op that allocates or frees";
}

static const char *check_access(PlAttr *value) {
    static const char *const kinds[] = {"none", "read", "write", "read-write"};
    for (size_t i = 0; value->kind == ATTR_STRING && i < COUNT_OF(kinds); i++) {
        if (str_is(value->string, kinds[i]))
            return NULL;
    }
    return "must be \"none\", \"read\", \"write\" or \"read-write\"";
}

static const char *check_on_argument(PlOp *function, Str name, PlAttr *value, PlType *type UNUSED) {
    if (str_is(name, "bufferization.access"))
        return check_access(value);
    if (str_is(name, "bufferization.buffer_layout"))
        return value->kind == ATTR_AFFINE_MAP || value->kind == ATTR_STRIDED
                   ? NULL
                   : "must be the layout of a memref";
    if (!str_is(name, "bufferization.writable"))
        return "the bufferization dialect does not have for an argument";
    if (!attr_meets(value, PROPERTY_BOOL))
        return "must be true or false";
    return op_body(function, 0) ? NULL : "is for a function with a body";
}

static const PlAttributeRules attribute_rules = {check_on_op, check_on_argument};

const PlDialectDef bufferization_dialect = {
    .version = PL_VERSION,
    .name = "bufferization",
    .summary = "Ops that convert between tensors and the buffers that hold them.",
    .ops = OP_LIST(BUFFERIZATION_OPS),
    .patterns =
        PATTERNS(&dim_of_alloc_tensor, &dim_of_to_tensor, &dim_of_to_buffer, &load_of_to_buffer),
    .is_inlinable = true,
    .interfaces = INTERFACES(INTERFACE(PL_ATTRIBUTE_RULES, &attribute_rules)),
};

// alloc_tensor

// (%n) copy(%t) size_hint=%h {attributes} : tensor<?xf32>
static bool parse_alloc_tensor(PlParser *parser, PlOpState *state) {
    Operands operands[ALLOC_TENSOR_SIZE_HINT + 1] = {0};
    if (!parse_operands(parser, DELIMITER_PAREN, &operands[ALLOC_TENSOR_SIZES]))
        return false;
    if (parse_optional_keyword(parser, "copy") &&
        !parse_operands(parser, DELIMITER_PAREN, &operands[ALLOC_TENSOR_COPY]))
        return false;
    if (parse_optional_keyword(parser, "size_hint")) {
        Operand hint;
        if (!parse_expect(parser, '=') || !parse_operand(parser, &hint))
            return false;
        list_push(&operands[ALLOC_TENSOR_SIZE_HINT], hint);
    }
    PlType *type = parse_attr_dict(parser, state) ? parse_colon_type(parser) : NULL;
    if (!type)
        return false;
    list_push(&state->types, type);
    for (uint32_t group = 0; group < COUNT_OF(operands); group++) {
        Values values = {0};
        if (!resolve_operands_as(parser, operands[group],
                                 group == ALLOC_TENSOR_COPY ? type : type_index(), &values))
            return false;
        list_push(&state->groups, values);
    }
    return true;
}

static void print_alloc_tensor(PlPrinter *printer, PlOp *op) {
    print_char(printer, '(');
    print_values(printer, op_group(op, ALLOC_TENSOR_SIZES));
    if (op_group_value(op, ALLOC_TENSOR_COPY)) {
        print_text(printer, ") copy(");
        print_values(printer, op_group(op, ALLOC_TENSOR_COPY));
    }
    print_text(printer, op_group_value(op, ALLOC_TENSOR_SIZE_HINT) ? ") size_hint=" : ")");
    print_values(printer, op_group(op, ALLOC_TENSOR_SIZE_HINT));
    print_attr_dict(printer, op, ELIDE("operandSegmentSizes"));
    print_text(printer, " : ");
    print_type(printer, op_type(op));
}

static bool verify_alloc_tensor(PlOp *op) {
    PlValue *copy = op_group_value(op, ALLOC_TENSOR_COPY);
    if (!copy)
        return verify_dynamic_sizes(op, ALLOC_TENSOR_SIZES);
    if (op_group_range(op, ALLOC_TENSOR_SIZES).count > 0)
        return op_error(op,
                        "takes its sizes from the tensor that it copies, so it needs no others");
    return copy->type == op_type(op) ||
           op_error(op, "copies %s, but gives %s", type_text(copy->type), type_text(op_type(op)));
}

// Constant sizes move into the type.
PATTERN(alloc_tensor_constant_sizes) {
    SplitList sizes;
    if (op_group_value(op, ALLOC_TENSOR_COPY) ||
        !fold_dynamic_sizes(op, ALLOC_TENSOR_SIZES, &sizes))
        return false;
    PlValue *tensor = BUILD_VALUE(
        builder, bufferization_alloc_tensor,
        .groups = GROUPS(sizes.dynamics, NO_VALUES, op_group(op, ALLOC_TENSOR_SIZE_HINT)),
        .types = TYPES(type_with_shape(op_type(op), sizes.statics)),
        .properties = ATTRS(op_property(op, ALLOC_TENSOR_MEMORY_SPACE)));
    return op_replace_with_cast(builder, op, tensor);
}

// An unknown size is an operand, or the size of the tensor that is copied.
SHARED_PATTERN_WITH(dim_of_alloc_tensor, .root = "tensor.dim") {
    PlOp *alloc = defining_op(op_operand(op, DIM_SOURCE), &bufferization_alloc_tensor);
    uint32_t dim = 0;
    if (!alloc || !dim_constant_index(op, &dim) || op_type(alloc)->shape.items[dim] != DYNAMIC)
        return false;
    PlValue *copy = op_group_value(alloc, ALLOC_TENSOR_COPY);
    PlValue *size =
        copy ? NULL
             : dynamic_size_operand(op_type(alloc), op_group(alloc, ALLOC_TENSOR_SIZES), dim);
    if (copy == op_value(alloc) || size == op_value(op))
        return false;
    op_replace_with(op, size ? size : build_dim(builder, copy, dim));
    return true;
}

const PlOpDef bufferization_alloc_tensor = {
    .name = "bufferization.alloc_tensor",
    .summary = "A tensor that gets memory of its own, empty or a copy of another.",
    .signature = "(dynamic_sizes: index*, copy: any_tensor?, size_hint: index?) "
                 "-> (result: any_tensor) {memory_space: any?}",
    .parse = parse_alloc_tensor,
    .print = print_alloc_tensor,
    .verify = verify_alloc_tensor,
    .patterns = PATTERNS(&alloc_tensor_constant_sizes),
};

const PlOpDef bufferization_dealloc_tensor = {
    .name = "bufferization.dealloc_tensor",
    .summary = "Frees the memory that holds a tensor.",
    .signature = "(tensor: any_tensor)",
    .format = "$tensor attr-dict `:` type($tensor)",
};

// materialize_in_destination

static bool writes_memref(const PlOp *op) {
    return type_is_memref(op_operand_type(op, MATERIALIZE_DEST));
}

static bool verify_materialize(PlOp *op) {
    PlType *source = op_operand_type(op, MATERIALIZE_SOURCE);
    PlType *dest = op_operand_type(op, MATERIALIZE_DEST);
    if (source->element != dest->element || type_has_rank(source) != type_has_rank(dest) ||
        !type_shapes_are_compatible(source, dest))
        return op_error(op, "cannot put %s into %s", type_text(source), type_text(dest));
    if (writes_memref(op) != (op_property(op, MATERIALIZE_WRITABLE) != NULL))
        return op_error(op, "must say 'writable' for a memref, and only for a memref");
    if (!writes_memref(op) && op_property(op, MATERIALIZE_RESTRICT))
        return op_error(op, "may say 'restrict' only for a memref");
    return verify_same_types(op, "the results", op_result_types(op), "the tensor destinations",
                             writes_memref(op) ? NO_TYPES : TYPES(dest));
}

static void add_materialize_effects(PlEffects *effects, PlOp *op) {
    if (writes_memref(op))
        effects_add(effects, PL_EFFECT_WRITE, op_operand(op, MATERIALIZE_DEST));
}

static Range materialize_inits(PlOp *op UNUSED) {
    return (Range){MATERIALIZE_DEST, 1};
}

const PlOpDef bufferization_materialize_in_destination = {
    .name = "bufferization.materialize_in_destination",
    .summary = "Makes sure that a tensor's elements end up in the memory of a destination.",
    .signature = "(source: any_tensor, dest: any_tensor|any_memref) -> (result: any_tensor?) "
                 "{restrict: unit, writable: unit}",
    .format = "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` "
              "functional-type(operands, results)",
    .verify = verify_materialize,
    .patterns = PATTERNS(&absorb_tensor_casts_and_retype),
    .effects = add_materialize_effects,
    .interfaces =
        INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &(const PlDestinationStyle){materialize_inits})),
};
