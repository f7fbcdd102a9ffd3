// Reading and writing memory: load, store, copy and prefetch.
#include "dialect/memref/ops.h"

PlValue *memref_build_load(PlBuilder *builder, PlValue *memref, Values indices) {
    return BUILD_VALUE(builder, memref_load, .groups = GROUPS(VALUES(memref), indices),
                       .properties = PLAIN_ACCESS);
}

PlOp *memref_build_store(PlBuilder *builder, PlValue *value, PlValue *memref, Values indices) {
    return BUILD(builder, memref_store, .groups = GROUPS(VALUES(value), VALUES(memref), indices),
                 .properties = PLAIN_ACCESS);
}

#define ACCESS_PROPERTIES "{nontemporal: bool? = false, alignment: i64?}"

static bool verify_load(PlOp *op) {
    return verify_alignment(op, ACCESS_ALIGNMENT) &&
           verify_index_count(op, op_operand_type(op, LOAD_MEMREF), LOAD_INDICES);
}

const PlOpDef memref_load = {
    .name = "memref.load",
    .summary = "Reads an element.",
    .signature = "(memref: M @read, indices: index*) -> (result: element(M)) " ACCESS_PROPERTIES
                 " where M: memref",
    .format = "$memref `[` $indices `]` attr-dict `:` type($memref)",
    .verify = verify_load,
    .folds = FOLDS(&absorb_memref_casts),
};

static bool verify_store(PlOp *op) {
    return verify_alignment(op, ACCESS_ALIGNMENT) &&
           verify_index_count(op, op_operand_type(op, STORE_MEMREF), STORE_INDICES);
}

const PlOpDef memref_store = {
    .name = "memref.store",
    .summary = "Writes an element.",
    .signature = "(value: element(M), memref: M @write, indices: index*) " ACCESS_PROPERTIES
                 " where M: memref",
    .format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
    .verify = verify_store,
    .folds = FOLDS(&absorb_memref_casts_after_value),
};

// copy

static bool verify_copy(PlOp *op) {
    PlType *source = op_operand_type(op, COPY_SOURCE), *target = op_operand_type(op, COPY_TARGET);
    return (source->element == target->element && type_shapes_are_compatible(source, target)) ||
           op_error(op, "copies %s to %s, but their shapes or elements differ", type_text(source),
                    type_text(target));
}

// copy(cast(a), b) = copy(a, b), and so for b, unless that shows the shapes to differ.
FOLD_EACH(copy_of_cast) {
    for (uint32_t side = COPY_SOURCE; side <= COPY_TARGET; side++) {
        PlValue *source = source_of_forgetful_cast(op_operand(op, side));
        PlType *other = op_operand_type(op, side == COPY_SOURCE ? COPY_TARGET : COPY_SOURCE);
        if (source && type_shapes_are_compatible(source->type, other))
            fold_set_operand(fold, side, source);
    }
}

// A copy onto itself, or of no elements, does nothing.
PATTERN(copy_of_nothing) {
    PlValue *source = op_operand(op, COPY_SOURCE), *target = op_operand(op, COPY_TARGET);
    if (source != target && !list_contains(source->type->shape, 0) &&
        !list_contains(target->type->shape, 0))
        return false;
    op_erase(op);
    return true;
}

const PlOpDef memref_copy = {
    .name = "memref.copy",
    .summary = "Copies all the elements of one memref to another.",
    .signature = "(source: any_memref @read, target: any_memref @write)",
    .format = "$source `,` $target attr-dict `:` type($source) `to` type($target)",
    .verify = verify_copy,
    .folds = FOLDS(&copy_of_cast),
    .patterns = PATTERNS(&copy_of_nothing),
};

// prefetch

enum { MOST_LOCAL = 3 };

// One of two keywords, as a bool property.
static bool parse_choice(PlParser *parser, PlOpState *state, uint32_t property, const char *if_true,
                         const char *if_false) {
    bool is_true = parse_optional_keyword(parser, if_true);
    if (!is_true && !parse_optional_keyword(parser, if_false))
        return parse_expected(parser, str_format("'%s' or '%s'", if_true, if_false));
    state_set_property(state, property, attr_bool(is_true));
    return true;
}

bool parse_prefetch_hints(PlParser *parser, PlOpState *state, uint32_t first) {
    if (!parse_expect(parser, ',') ||
        !parse_choice(parser, state, first + PREFETCH_IS_WRITE, "write", "read") ||
        !parse_expect(parser, ',') || !parse_keyword(parser, "locality") ||
        !parse_expect(parser, '<'))
        return false;
    PlAttr *locality = parse_attr_with_type(parser, type_integer(32));
    if (!locality)
        return false;
    state_set_property(state, first + PREFETCH_LOCALITY, locality);
    return parse_expect(parser, '>') && parse_expect(parser, ',') &&
           parse_choice(parser, state, first + PREFETCH_IS_DATA, "data", "instr");
}

void print_prefetch_hints(PlPrinter *printer, PlOp *op, uint32_t first) {
    print_formatted(printer, ", %s, locality<%" PRId64 ">, %s",
                    attr_is_true(op_property(op, first + PREFETCH_IS_WRITE)) ? "write" : "read",
                    attr_int64(op_property(op, first + PREFETCH_LOCALITY)),
                    attr_is_true(op_property(op, first + PREFETCH_IS_DATA)) ? "data" : "instr");
}

bool verify_prefetch_hints(PlOp *op, uint32_t first) {
    int64_t locality = attr_int64(op_property(op, first + PREFETCH_LOCALITY));
    return (locality >= 0 && locality <= MOST_LOCAL) ||
           op_error(op, "has the locality %" PRId64 ", but that must be from 0 to %d", locality,
                    MOST_LOCAL);
}

// memref.prefetch %m[%i], read, locality<3>, data : memref<4xf32>
static bool parse_prefetch(PlParser *parser, PlOpState *state) {
    Operand memref;
    Operands indices = {0};
    if (!parse_operand(parser, &memref) || !parse_operands(parser, DELIMITER_SQUARE, &indices) ||
        !parse_prefetch_hints(parser, state, 0) || !parse_attr_dict(parser, state))
        return false;
    PlType *type = parse_colon_type(parser);
    return type && resolve_operand(parser, memref, type, &state->operands) &&
           resolve_operands_as(parser, indices, type_index(), &state->operands);
}

static void print_prefetch(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_value(printer, op_operand(op, LOAD_MEMREF));
    print_char(printer, '[');
    print_values(printer, op_group(op, LOAD_INDICES));
    print_char(printer, ']');
    print_prefetch_hints(printer, op, 0);
    print_attr_dict(printer, op, ELIDE("isWrite", "localityHint", "isDataCache"));
    print_text(printer, " : ");
    print_type(printer, op_operand_type(op, LOAD_MEMREF));
}

static bool verify_prefetch(PlOp *op) {
    return verify_prefetch_hints(op, 0) &&
           verify_index_count(op, op_operand_type(op, LOAD_MEMREF), LOAD_INDICES);
}

const PlOpDef memref_prefetch = {
    .name = "memref.prefetch",
    .summary = "Hints that an element will soon be used.",
    .signature = "(memref: memref @write, indices: index*)"
                 " {isWrite: bool, localityHint: i32, isDataCache: bool}",
    .parse = parse_prefetch,
    .print = print_prefetch,
    .verify = verify_prefetch,
    .folds = FOLDS(&absorb_memref_casts),
};
