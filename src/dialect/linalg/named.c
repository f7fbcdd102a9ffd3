// Makes an op of each row of named_ops.h.
#include "dialect/linalg/named.h"

// MLIR keeps the maps of an op with subscripts in this attribute, and its generic form shows them.
#define MEMOIZED_MAPS "linalg.memoized_indexing_maps"

enum { WINDOW_STRIDES, WINDOW_DILATIONS };

// Subscripts

// A stride and a dilation for each capital among the loops.
typedef struct Window {
    Ints strides, dilations;
} Window;

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static uint32_t count_capitals(const char *subscripts) {
    uint32_t count = 0;
    for (const char *letter = subscripts; *letter != ':'; letter++)
        count += is_capital(*letter);
    return count;
}

static uint32_t count_operands(const char *subscripts) {
    uint32_t count = 0;
    for (const char *letter = subscripts; *letter; letter++)
        count += *letter == ' ';
    return count;
}

static AffineExpr *loop_named(Str loops, char letter) {
    const char *found = memchr(loops.data, letter, loops.length);
    return found ? expr_dim((uint32_t)(found - loops.data)) : NULL;
}

// The index that a letter stands for in the first operand. Takes a stride and a dilation if need
// be.
static AffineExpr *sliding_index(Str loops, char letter, Window *window) {
    AffineExpr *position = loop_named(loops, letter);
    AffineExpr *offset = loop_named(loops, (char)(letter - 'a' + 'A'));
    if (!offset)
        return position;
    if (window->strides.count == 0)
        return expr_add(position, offset);
    position = expr_mul(position, expr_constant(window->strides.items[0]));
    offset = expr_mul(offset, expr_constant(window->dilations.items[0]));
    *window = (Window){list_drop(window->strides, 1), list_drop(window->dilations, 1)};
    return expr_add(position, offset);
}

static AffineMaps windowed_maps(const char *subscripts, Window window) {
    Str loops = str_before(str(subscripts), ':');
    AffineMaps maps = {0};
    for (const char *letter = subscripts + loops.length + 1; *letter;) {
        AffineMap map = {.dim_count = (uint32_t)loops.length};
        for (letter++; *letter && *letter != ' '; letter++) {
            if (*letter != '.')
                list_push(&map.results, maps.count == 0 ? sliding_index(loops, *letter, &window)
                                                        : loop_named(loops, *letter));
        }
        list_push(&maps, map);
    }
    return maps;
}

AffineMaps maps_of_subscripts(const char *subscripts) {
    return windowed_maps(subscripts, (Window){0});
}

// An absent property is all ones. False unless it is a tensor of `count` numbers of type i64.
static bool read_steps(PlAttr *property, uint32_t count, Ints *steps) {
    if (!property) {
        *steps = ints_repeat(1, count);
        return true;
    }
    Dense dense;
    if (!attr_is(property, ATTR_DENSE) || !list_equal(property->type->shape, INTS(count)) ||
        !type_is_integer_of(property->type->element, 64) || !dense_read(property, &dense))
        return false;
    for (uint32_t i = 0; i < count; i++)
        list_push(steps, attr_int64(dense_element(&dense, i)));
    return true;
}

// Null if the strides or the dilations are wrong.
static PlAttr *derive_maps(const char *subscripts, PlAttr *strides, PlAttr *dilations) {
    uint32_t rank = count_capitals(subscripts);
    Window window = {0};
    if (!read_steps(strides, rank, &window.strides) ||
        !read_steps(dilations, rank, &window.dilations))
        return NULL;
    return attr_map_array(windowed_maps(subscripts, window));
}

static PlAttr *derive_op_maps(PlOp *op) {
    const char *subscripts = named_op(op->info)->subscripts;
    if (op->info->property_count <= WINDOW_DILATIONS)
        return derive_maps(subscripts, NULL, NULL);
    return derive_maps(subscripts, op_property(op, WINDOW_STRIDES),
                       op_property(op, WINDOW_DILATIONS));
}

// A scalar is the same at every point.
static AffineMaps pointwise_maps(PlOp *op) {
    AffineMap identity = affine_map_identity(indexed_shape(last_init(op)->type).count);
    AffineMaps maps = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        bool is_scalar = indexed_shape(op_operand_type(op, i)).count == 0;
        list_push(&maps, is_scalar ? (AffineMap){.dim_count = identity.dim_count} : identity);
    }
    return maps;
}

static AffineMaps named_maps(PlOp *op) {
    if (!named_op(op->info)->subscripts)
        return pointwise_maps(op);
    PlAttr *memoized = op_attr(op, MEMOIZED_MAPS);
    return attr_maps(memoized ? memoized : derive_op_maps(op));
}

// Syntax

static uint32_t input_count(const NamedOp *named, ScalarFn fn) {
    if (named->subscripts)
        return count_operands(named->subscripts) - 1;
    return named->body == build_pointwise_body ? scalar_arity(fn) : 1;
}

static bool add_body(PlOpState *state, ScalarFn fn) {
    PlBlock *body = region_add_block(state_add_region(state), body_types(state_operands(state)),
                                     state->location);
    PlBuilder builder = builder_at_end(body, state->location);
    PlAttr *cast = state_attr(state, "cast");
    BodySpec spec = {fn, cast == attr_enum(&linalg_type_fn, CAST_UNSIGNED)};
    PlValue *element = named_op(state->info)->body(&builder, block_arguments(body), spec);
    if (element)
        BUILD(&builder, linalg_yield, .operands = VALUES(element));
    return element != NULL;
}

bool parse_named_tail(PlParser *parser, PlOpState *state, ScalarFn fn) {
    if (!parse_ins_and_outs(parser, state) || !parse_attr_dict(parser, state) ||
        !parse_optional_arrow_types(parser, &state->types))
        return false;
    uint32_t wanted = input_count(named_op(state->info), fn);
    uint32_t inputs = state->groups.items[LINALG_INPUTS].count;
    uint32_t inits = state->groups.items[LINALG_INITS].count;
    if (inputs != wanted || inits != 1)
        return parse_error(parser, parse_position(parser),
                           "'%s' needs %u ins and 1 outs, but has %u and %u",
                           state->info->name.data, wanted, inputs, inits);
    return add_body(state, fn);
}

void print_named_tail(PlPrinter *printer, PlOp *op) {
    print_attr_dict(printer, op,
                    op_is(op, &linalg_elementwise)
                        ? ELIDE("operandSegmentSizes", "indexing_maps", "kind")
                        : ELIDE("operandSegmentSizes", "indexing_maps", MEMOIZED_MAPS));
    print_ins_and_outs(printer, op);
    print_optional_arrow_types(printer, op_result_types(op));
}

static bool parse_named(PlParser *parser, PlOpState *state) {
    const NamedOp *named = named_op(state->info);
    if (!parse_named_tail(parser, state, named->fn))
        return false;
    if (!named->subscripts || state_attr(state, MEMOIZED_MAPS))
        return true;
    PlAttr *maps = derive_maps(named->subscripts, state_attr(state, "strides"),
                               state_attr(state, "dilations"));
    if (maps)
        state_set_attr(state, str(MEMOIZED_MAPS), maps);
    return true;
}

// Verifying

bool verify_named_operand_count(PlOp *op, ScalarFn fn) {
    return verify_operand_counts(op, input_count(named_op(op->info), fn), 1);
}

static bool verify_subscripts(PlOp *op) {
    PlAttr *maps = derive_op_maps(op);
    if (!maps)
        return op_error(op, "needs its strides and dilations as tensor<%uxi64>",
                        count_capitals(named_op(op->info)->subscripts));
    PlAttr *memoized = op_attr(op, MEMOIZED_MAPS);
    return !memoized || memoized == maps ||
           op_error(op, "has the indexing maps %s, but '" MEMOIZED_MAPS "' says %s",
                    attr_text(maps), attr_text(memoized));
}

static bool verify_fill(PlOp *op) {
    PlType *value = first_input(op)->type;
    PlType *filled = last_init(op)->type;
    return value == filled->element ||
           op_error(op, "cannot fill %s with %s", type_text(filled), type_text(value));
}

static bool verify_named(PlOp *op) {
    const NamedOp *named = named_op(op->info);
    return verify_named_operand_count(op, named->fn) &&
           (!named->subscripts || verify_subscripts(op)) &&
           (!op_is(op, &linalg_fill) || verify_fill(op));
}

// The families. Each gives the fields of a PlOpDef that are not the same for all.

#define FAMILY(what, properties, subscripts, body, fn, ...)                           \
    .summary = what, .signature = STRUCTURED_SIGNATURE properties " [region: block]", \
    .user_data = &(const NamedOp){subscripts, body, fn}, STRUCTURED_OP(named_maps, __VA_ARGS__)
#define WINDOW_PROPERTIES "{strides: int_elements?, dilations: int_elements?}"

#define COPY(unused)                                                                          \
    FAMILY("Copies each element, cast to the type of the output.", "{cast: linalg.type_fn?}", \
           NULL, build_copy_body, 0, &copy_to_itself, &copy_of_fill, &copy_into_fill)
#define FILL(unused) FAMILY("Sets each element to one value.", "", NULL, build_copy_body, 0, NULL)
#define RANDOM(subscripts) \
    FAMILY("Fills a matrix with pseudo-random numbers.", "", subscripts, build_random_body, 0, NULL)
#define POINTWISE(fn)                                                                            \
    FAMILY("Applies the function of this name to each element.", "", NULL, build_pointwise_body, \
           FN_##fn, NULL)
#define PRODUCT(subscripts)                                                            \
    FAMILY("A sum of products, with the subscripts `" subscripts "`.", "", subscripts, \
           build_product_body, 0, NULL)
#define CONVOLUTION(subscripts)                                                                   \
    FAMILY("A convolution, with the subscripts `" subscripts "`.", WINDOW_PROPERTIES, subscripts, \
           build_product_body, 0, NULL)
#define POOLING(fn, subscripts)                                                               \
    FAMILY("A pooling, with the subscripts `" subscripts "`.", WINDOW_PROPERTIES, subscripts, \
           build_pooling_body, FN_##fn, NULL)

#define DEFINE_NAMED_OP(op, family, ...)                               \
    const PlOpDef linalg_##op = {.name = "linalg." #op,                \
                                 .parse = parse_named,                 \
                                 .print = print_named_tail,            \
                                 .verify = verify_named,               \
                                 .folds = FOLDS(&absorb_memref_casts), \
                                 family(__VA_ARGS__)};

LINALG_NAMED_OPS(DEFINE_NAMED_OP)
