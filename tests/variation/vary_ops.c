// The ops "check.any", "check.see" and "check.trip" are of no dialect, so they are the outside
// world: one gives arbitrary values, one observes its operands, and one marks the end of a trip.
#include "evaluator/meaning.h"
#include "vary.h"

enum { MOST_ITEMS = 256, MOST_OPERANDS_MOVED = 64 };

typedef struct Site {
    uint64_t *random;
    PlContext *context;
    PlBuilder *builder;
    PlOp *module, *entry;
    size_t op_count, value_count;
    PlOp *ops[MOST_ITEMS];
    PlValue *values[MOST_ITEMS];
} Site;

static void add_value(Site *site, PlValue *value) {
    if (site->value_count < MOST_ITEMS)
        site->values[site->value_count++] = value;
}

static void survey(Site *site) {
    for (PlOp *op = site->entry; (op = pl_op_next_nested(op, site->entry));) {
        if (site->op_count < MOST_ITEMS)
            site->ops[site->op_count++] = op;
        for (size_t i = 0; !pl_op_previous(op) && i < pl_block_argument_count(pl_op_block(op)); i++)
            add_value(site, pl_block_argument(pl_op_block(op), i));
        for (size_t i = 0; i < pl_op_result_count(op); i++)
            add_value(site, pl_op_result(op, i));
    }
}

static PlOp *any_op(const Site *site) {
    return site->ops[draw(site->random, site->op_count)];
}

// Null if there is none.
static PlValue *any_value(const Site *site) {
    return site->value_count > 0 ? site->values[draw(site->random, site->value_count)] : NULL;
}

static PlBuilder *before(const Site *site, PlOp *op) {
    pl_builder_move(site->builder, pl_op_block(op), op);
    return site->builder;
}

static PlBuilder *at_start(const Site *site) {
    return before(site, pl_block_first_op(first_block(site->entry)));
}

static PlValue *build_any(PlBuilder *builder, PlType *type) {
    return pl_op_result(pl_build(builder, PL_OP("check.any", .types = PL_TYPES(type))), 0);
}

static void build_see(PlBuilder *builder, PlValues values) {
    pl_build(builder, PL_OP("check.see", .operands = values));
}

// Moves the ops of the text to the builder, and gives the "check.trip" among them, or null.
static PlOp *build_text(PlBuilder *builder, const char *text) {
    PlOp *module = read_module(pl_builder_context(builder), text), *mark = module;
    while ((mark = pl_op_next_nested(mark, module)) && !op_is(mark, "check.trip"))
        continue;
    for (PlOp *op; (op = pl_block_first_op(first_block(module)));)
        pl_builder_insert(builder, op);
    pl_op_erase(pl_builder_context(builder), module);
    return mark;
}

// Values

static void rewire(const Site *site) {
    PlOp *op = any_op(site);
    size_t index = draw(site->random, pl_op_operand_count(op) + !pl_op_operand_count(op));
    for (size_t tries = 0; pl_op_operand(op, index) && tries < site->value_count; tries++) {
        PlValue *value = any_value(site);
        if (pl_value_type(value) == pl_value_type(pl_op_operand(op, index)) &&
            pl_value_dominates(site->context, value, op))
            pl_op_set_operand(site->context, op, index, value);
    }
}

static PlAttr *draw_constant(const Site *site, PlType *type) {
    enum { MOST_BYTES = 1024 };
    Type scalar;
    if (!find_type(type, 64, &scalar) || scalar.is_complex || scalar.width == 0)
        return NULL;
    PlInts shape = pl_type_shape(type);
    size_t size = (size_t)(scalar.width + 7) / 8, length = size;
    bool is_splat = draw(site->random, 2);
    for (size_t i = 0; i < shape.count && !is_splat && length <= MOST_BYTES; i++)
        length *=
            shape.items[i] < 0 || shape.items[i] > MOST_BYTES ? MOST_BYTES : (size_t)shape.items[i];
    char bytes[MOST_BYTES];
    for (size_t place = 0; place < length && length <= MOST_BYTES; place += size) {
        Value value =
            draw_value(site->random, scalar, pl_type_kind(type) == PL_TYPE_INDEX, (PlInts){0});
        memcpy(bytes + place, &value.bits, size);
    }
    return pl_attr_from_bytes(site->context, type,
                              (PlString){bytes, length <= MOST_BYTES ? length : 0});
}

static void make_constant(const Site *site, PlValue *argument) {
    PlAttr *constant = argument ? draw_constant(site, pl_value_type(argument)) : NULL;
    PlOp *op = constant
                   ? pl_build(at_start(site),
                              PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", constant})))
                   : NULL;
    if (op)
        pl_value_replace_uses(site->context, argument, pl_op_result(op, 0));
}

static void make_argument_constant(const Site *site) {
    PlBlock *body = first_block(site->entry);
    make_constant(site,
                  pl_block_argument(body, draw(site->random, pl_block_argument_count(body) + 1)));
}

static void make_all_arguments_constant(const Site *site) {
    PlBlock *body = first_block(site->entry);
    for (size_t i = 0; i < pl_block_argument_count(body); i++) {
        if (pl_type_kind(pl_value_type(pl_block_argument(body, i))) != PL_TYPE_MEMREF)
            make_constant(site, pl_block_argument(body, i));
    }
}

static void make_constant_unknown(const Site *site) {
    for (size_t tries = 0; tries < site->value_count; tries++) {
        PlValue *value = any_value(site);
        if (!pl_value_constant(value))
            continue;
        pl_value_replace_uses(site->context, value,
                              build_any(at_start(site), pl_value_type(value)));
        return;
    }
}

// An operand passes through a cast that forgets one of its sizes.
static void forget_size(const Site *site) {
    PlOp *op = any_op(site);
    size_t index = draw(site->random, pl_op_operand_count(op) + !pl_op_operand_count(op));
    PlValue *operand = pl_op_operand(op, index);
    PlTypeParts parts = operand ? pl_type_parts(pl_value_type(operand)) : (PlTypeParts){0};
    int64_t shape[MOST_ITEMS];
    if ((parts.kind != PL_TYPE_TENSOR && parts.kind != PL_TYPE_MEMREF) || parts.shape.count == 0)
        return;
    parts.shape.items = memcpy(shape, parts.shape.items, parts.shape.count * sizeof *shape);
    shape[draw(site->random, parts.shape.count)] = PL_DYNAMIC;
    PlOp *cast = pl_build(before(site, op),
                          PL_OP(parts.kind == PL_TYPE_TENSOR ? "tensor.cast" : "memref.cast",
                                .operands = PL_VALUES(operand),
                                .types = PL_TYPES(pl_type_from_parts(site->context, &parts))));
    pl_op_set_operand(site->context, op, index, pl_op_result(cast, 0));
}

// Ops

static void watch_value(const Site *site) {
    PlValue *value = any_value(site);
    if (value)
        build_see(before(site, any_op(site)), PL_VALUES(value));
}

static void repeat_op(const Site *site) {
    PlOp *copy = pl_build_copy(before(site, any_op(site)), any_op(site));
    for (size_t i = 0; i < pl_op_result_count(copy); i++)
        build_see(site->builder, PL_VALUES(pl_op_result(copy, i)));
}

static void swap_ops(const Site *site) {
    PlOp *op = any_op(site);
    if (pl_op_previous(op) && pl_op_next(op))
        pl_builder_insert(before(site, pl_op_previous(op)), op);
}

static void add_stack_slot(const Site *site) {
    char *slot = pick_choice(
        site->random,
        "memref.alloca() : memref<2xi8>\n%view = memref.cast %slot : memref<2xi8>|"
        "memref.alloca(%size) : memref<?xi8>\n%view = memref.cast %slot : memref<?xi8>");
    char *text = formatted("%%size = \"check.any\"() : () -> index\n%%slot = %s to memref<?xi8>\n"
                           "\"check.see\"(%%view) : (memref<?xi8>) -> ()",
                           slot);
    build_text(before(site, any_op(site)), text);
    free(slot);
    free(text);
}

static PlType *any_vector_type(const Site *site, PlOp *op) {
    PlValue *value = draw(site->random, 2) ? pl_op_operand(op, 0) : pl_op_result(op, 0);
    return value && pl_type_kind(pl_value_type(value)) == PL_TYPE_VECTOR ? pl_value_type(value)
                                                                         : NULL;
}

// The mask has the shape of a vector of the op, with one more size for a contraction.
static void put_under_mask(const Site *site) {
    PlOp *op = any_op(site);
    PlType *vector = any_vector_type(site, op);
    if (!vector || pl_op_result_count(op) > 1 ||
        !is_among(pl_op_name(op), " vector.transfer_read vector.transfer_write vector.reduction "
                                  "vector.multi_reduction vector.contract vector.outerproduct "))
        return;
    PlTypeParts parts = pl_type_parts(vector);
    parts.element = pl_type_integer(site->context, 1);
    int64_t shape[3];
    if (op_is(op, "vector.contract") && parts.shape.count == 2) {
        for (int i = 0; i < 3; i++)
            shape[i] = pl_type_shape(pl_value_type(pl_op_operand(op, i % 2))).items[i > 0];
        parts = (PlTypeParts){PL_TYPE_VECTOR, .element = parts.element, .shape = {shape, 3}};
    }
    PlValue *mask = build_any(at_start(site), pl_type_from_parts(site->context, &parts)),
            *result = pl_op_result(op, 0);
    PlType *type = result ? pl_value_type(result) : NULL;
    PlOp *masked = pl_build(before(site, op), PL_OP("vector.mask", .operands = PL_VALUES(mask),
                                                    .types = {&type, result != NULL}));
    if (result)
        pl_value_replace_uses(site->context, result, pl_op_result(masked, 0));
    pl_builder_move(site->builder,
                    pl_region_add_block(site->context, pl_op_region(masked, 0), (PlTypes){0}),
                    NULL);
    pl_builder_insert(site->builder, op);
    pl_build(site->builder, PL_OP("vector.yield", .operands = {&result, result != NULL}));
}

// The whole function

static PlValues operands_in(PlValue **items, PlOp *op) {
    for (size_t i = 0; i < pl_op_operand_count(op); i++)
        items[i] = pl_op_operand(op, i);
    return (PlValues){items, pl_op_operand_count(op)};
}

static PlType *entry_type(const Site *site) {
    return pl_attr_as_type(pl_op_attr(site->entry, "function_type"));
}

static bool can_be_wrapped(const Site *site) {
    return op_is(site->entry, "func.func") &&
           pl_type_inputs(entry_type(site)).count <= MOST_OPERANDS_MOVED &&
           pl_type_results(entry_type(site)).count <= MOST_OPERANDS_MOVED;
}

// The body becomes a private function, which the linker may sometimes replace.
static void move_into_call(const Site *site) {
    if (!can_be_wrapped(site))
        return;
    PlContext *context = site->context;
    PlTypes inputs = pl_type_inputs(entry_type(site)), outputs = pl_type_results(entry_type(site));
    PlBuilder *nowhere = pl_builder_create(context);
    PlOp *callee = pl_build(
        nowhere,
        PL_OP("func.func", .attrs = PL_NAMED_ATTRS(
                               {"sym_name", pl_attr_string(context, pl_string("callee"))},
                               {"sym_visibility", pl_attr_string(context, pl_string("private"))},
                               {"function_type", pl_attr_of_type(context, entry_type(site))})));
    pl_builder_destroy(nowhere);
    if (draw(site->random, 8) == 0)
        pl_op_set_attr(context, callee, "llvm.linkage",
                       pl_attr_parse(context, "#llvm.linkage<weak>"));
    PlAttr *name = pl_builder_insert_symbol(before(site, site->entry), callee);
    pl_region_move_blocks(context, pl_op_region(site->entry, 0), pl_op_region(callee, 0));
    PlBlock *body = pl_region_add_block(context, pl_op_region(site->entry, 0), inputs);
    PlValue *values[MOST_OPERANDS_MOVED];
    for (size_t i = 0; i < inputs.count; i++)
        values[i] = pl_block_argument(body, i);
    pl_builder_move(site->builder, body, NULL);
    PlOp *call =
        pl_build(site->builder, PL_OP("func.call", .operands = {values, inputs.count},
                                      .types = outputs, .attrs = PL_NAMED_ATTRS({"callee", name})));
    for (size_t i = 0; i < outputs.count; i++)
        values[i] = pl_op_result(call, i);
    pl_build(site->builder, PL_OP("func.return", .operands = {values, outputs.count}));
}

static char *loop_text(uint64_t *random) {
    char *count = pick_choice(
        random,
        "arith.constant 0 : index|arith.constant 1 : index|arith.constant 5 : index|"
        "arith.constant 5 : index|\"check.any\"() : () -> index|\"check.any\"() : () -> index");
    char *loop = pick_choice(
        random, "scf.for %i = %zero to %count step %one|scf.for %i = %zero to %count step %one|"
                "affine.for %i = 0 to %count|scf.parallel (%i) = (%zero) to (%count) step (%one)|"
                "scf.forall (%i) in (%count)|scf.if %runs");
    char *text = formatted("func.func @loop() { %%zero = arith.constant 0 : index %%one = "
                           "arith.constant 1 : index %%count = %s\n"
                           "%%runs = arith.cmpi sgt, %%count, %%zero : index\n"
                           "%s { \"check.trip\"() : () -> () } return }",
                           count, loop);
    free(count);
    free(loop);
    return text;
}

// The results are then observed in each trip, and the function has none.
static void put_in_loop(const Site *site) {
    if (pl_block_next(first_block(site->entry)))
        move_into_call(site);
    PlBlock *body = first_block(site->entry);
    if (!can_be_wrapped(site) || !op_is(pl_block_last_op(body), "func.return"))
        return;
    PlOp *first = pl_block_first_op(body), *end = pl_block_last_op(body);
    char *text = loop_text(site->random);
    PlOp *mark = build_text(before(site, site->entry), text), *holder = pl_op_previous(site->entry);
    free(text);
    for (PlOp *op = first, *next; op != end; op = next) {
        next = pl_op_next(op);
        pl_builder_insert(before(site, mark), op);
    }
    build_see(before(site, mark), operands_in((PlValue *[MOST_OPERANDS_MOVED]){0}, end));
    pl_op_erase(site->context, end);
    pl_builder_move(site->builder, body, NULL);
    pl_builder_inline(site->builder, first_block(holder), (PlValues){0});
    pl_op_erase(site->context, holder);
    PlType *type = pl_type_function(site->context, pl_type_inputs(entry_type(site)), (PlTypes){0});
    pl_op_set_attr(site->context, site->entry, "function_type",
                   pl_attr_of_type(site->context, type));
}

void vary_ops(uint64_t *random, PlOp *module) {
    static void (*const changes[])(const Site *site) = {
        rewire,
        rewire,
        make_argument_constant,
        make_argument_constant,
        make_all_arguments_constant,
        make_all_arguments_constant,
        make_constant_unknown,
        forget_size,
        watch_value,
        repeat_op,
        swap_ops,
        add_stack_slot,
        add_stack_slot,
        put_under_mask,
        put_under_mask,
        move_into_call,
        put_in_loop,
        put_in_loop,
    };
    PlContext *context = pl_op_context(module);
    Site site = {random, context, pl_builder_create(context), module, find_symbol(module, ENTRY)};
    survey(&site);
    changes[draw(random, sizeof changes / sizeof *changes)](&site);
    pl_builder_destroy(site.builder);
}
