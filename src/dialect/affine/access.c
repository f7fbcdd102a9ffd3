// The loads, the stores and prefetch: memory accesses at affine subscripts.
#include "dialect/affine/compose.h"
#include "dialect/memref/ops.h"
#include "dialect/shaped/elements.h"

static bool is_store(const PlOpDef *def) {
    return def == &affine_store || def == &affine_vector_store;
}

static bool moves_vector(const PlOpDef *def) {
    return def == &affine_vector_load || def == &affine_vector_store;
}

static PlValue *accessed_memref(const PlOp *op) {
    return op_operand(op, is_store(op->info->def) ? STORE_MEMREF : LOAD_MEMREF);
}

static PlType *moved_type(PlOp *op) {
    return is_store(op->info->def) ? op_operand_type(op, STORE_VALUE) : op_type(op);
}

// Syntax

// `{attributes} : memref<4xf32>`
static PlType *parse_attrs_and_memref_type(PlParser *parser, PlOpState *state) {
    if (!parse_attr_dict(parser, state) || !parse_expect(parser, ':'))
        return NULL;
    return parse_type_of_kind(parser, TYPE_MEMREF);
}

static bool parse_access(PlParser *parser, PlOpState *state) {
    const PlOpDef *def = state->info->def;
    Operand stored;
    Subscripted access;
    if (is_store(def) && !(parse_operand(parser, &stored) && parse_expect(parser, ',')))
        return false;
    if (!parse_subscripted(parser, &access))
        return false;
    state_set_property(state, AFFINE_MAP, attr_affine_map(access.map));
    PlType *memref = parse_attrs_and_memref_type(parser, state);
    if (!memref)
        return false;
    PlType *moved = memref->element;
    if (moves_vector(def))
        moved = parse_expect(parser, ',') ? parse_type_of_kind(parser, TYPE_VECTOR) : NULL;
    if (!moved || (is_store(def) && !resolve_operand(parser, stored, moved, &state->operands)))
        return false;
    if (!is_store(def))
        list_push(&state->types, moved);
    return resolve_subscripted(parser, access, memref, &state->operands);
}

static void print_access(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    if (is_store(op->info->def)) {
        print_value(printer, op_operand(op, STORE_VALUE));
        print_text(printer, ", ");
    }
    print_subscripted(printer, accessed_memref(op), affine_applied_map(op));
    if (op->attributes)
        print_attr_dict(printer, op, ELIDE("map"));
    print_text(printer, " : ");
    print_type(printer, accessed_memref(op)->type);
    if (moves_vector(op->info->def)) {
        print_text(printer, ", ");
        print_type(printer, moved_type(op));
    }
}

static bool parse_prefetch(PlParser *parser, PlOpState *state) {
    Subscripted access;
    if (!parse_subscripted(parser, &access) ||
        !parse_prefetch_hints(parser, state, AFFINE_PREFETCH_IS_WRITE))
        return false;
    state_set_property(state, AFFINE_MAP, attr_affine_map(access.map));
    PlType *memref = parse_attrs_and_memref_type(parser, state);
    return memref && resolve_subscripted(parser, access, memref, &state->operands);
}

static void print_prefetch(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_subscripted(printer, accessed_memref(op), affine_applied_map(op));
    print_prefetch_hints(printer, op, AFFINE_PREFETCH_IS_WRITE);
    print_attr_dict(printer, op, ELIDE("map", "isWrite", "localityHint", "isDataCache"));
    print_text(printer, " : ");
    print_type(printer, accessed_memref(op)->type);
}

// Verifying

static bool verify_subscripts(PlOp *op) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    PlType *memref = accessed_memref(op)->type;
    if (map.results.count != type_rank(memref))
        return op_error(op, "has %u subscripts, but %s has rank %u", map.results.count,
                        type_text(memref), type_rank(memref));
    uint32_t first = is_store(op->info->def) ? STORE_INDICES : LOAD_INDICES;
    return verify_input_count(op, map, op->operand_count - first) &&
           verify_inputs(op, affine_applied_map(op));
}

static bool verify_vector_access(PlOp *op) {
    PlType *memref = accessed_memref(op)->type;
    if (!verify_subscripts(op))
        return false;
    if (moved_type(op)->element == memref->element)
        return true;
    return op_error(op, "moves %s, whose elements are not those of %s", type_text(moved_type(op)),
                    type_text(memref));
}

static bool verify_prefetch(PlOp *op) {
    return verify_prefetch_hints(op, AFFINE_PREFETCH_IS_WRITE) && verify_subscripts(op);
}

// The initial value of the constant global that the memref is, or null.
static PlAttr *constant_contents(PlValue *memref) {
    PlOp *address = defining_op(memref, &memref_get_global);
    PlOp *global = address ? symbol_resolve(address, op_property(address, GET_GLOBAL_NAME)) : NULL;
    if (!op_is(global, &memref_global) || !op_property(global, GLOBAL_IS_CONSTANT))
        return NULL;
    return op_property(global, GLOBAL_INITIAL_VALUE);
}

// A load from a constant global is its element, if that is a splat or the subscripts are constants.
FOLD(affine_load_of_constant_global) {
    PlAttr *contents = constant_contents(accessed_memref(op));
    if (!contents)
        return NULL;
    if (attr_is_splat(contents))
        return mixed_attr(attr_splat_element(contents));
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    Ints indices = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (!expr_is_constant(map.results.items[i]))
            return NULL;
        list_push(&indices, map.results.items[i]->value);
    }
    return mixed_attr(constant_element(contents, indices));
}

const PlOpDef affine_load = {
    .name = "affine.load",
    .summary = "Reads an element at affine subscripts.",
    .signature = "(memref: M @read, indices: index*) -> (result: element(M)) {map: affine_map}"
                 " where M: memref",
    .parse = parse_access,
    .print = print_access,
    .verify = verify_subscripts,
    .folds = FOLDS(&absorb_memref_casts, &affine_load_of_constant_global),
    .patterns = PATTERNS(&simplify_affine_map),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};

const PlOpDef affine_store = {
    .name = "affine.store",
    .summary = "Writes an element at affine subscripts.",
    .signature = "(value: element(M), memref: M @write, indices: index*) {map: affine_map}"
                 " where M: memref",
    .parse = parse_access,
    .print = print_access,
    .verify = verify_subscripts,
    .folds = FOLDS(&absorb_memref_casts_after_value),
    .patterns = PATTERNS(&simplify_affine_map),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};

const PlOpDef affine_vector_load = {
    .name = "affine.vector_load",
    .summary = "Reads a vector that starts at affine subscripts.",
    .signature = "(memref: memref @read, indices: index*) -> (result: nd_vector) {map: affine_map}",
    .parse = parse_access,
    .print = print_access,
    .verify = verify_vector_access,
    .patterns = PATTERNS(&simplify_affine_map),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};

const PlOpDef affine_vector_store = {
    .name = "affine.vector_store",
    .summary = "Writes a vector that starts at affine subscripts.",
    .signature = "(value: nd_vector, memref: memref @write, indices: index*) {map: affine_map}",
    .parse = parse_access,
    .print = print_access,
    .verify = verify_vector_access,
    .patterns = PATTERNS(&simplify_affine_map),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};

const PlOpDef affine_prefetch = {
    .name = "affine.prefetch",
    .summary = "Hints that the element at affine subscripts will be needed.",
    .signature = "(memref: memref, indices: index*)"
                 " {map: affine_map, isWrite: bool, localityHint: i32, isDataCache: bool}",
    .parse = parse_prefetch,
    .print = print_prefetch,
    .verify = verify_prefetch,
    .folds = FOLDS(&absorb_memref_casts),
    .patterns = PATTERNS(&simplify_affine_map),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};
