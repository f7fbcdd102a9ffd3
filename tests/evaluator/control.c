// Constants, casts, branches and calls.
#include "machine.h"
#include "world.h"

static void constant(Run *run) {
    if (is_memref_type(result_type(run)))
        stop(UNKNOWN, "a constant is a memref");
    give(run, constant_data(pl_op_attr(run->op, "value"), result_type(run)));
}

static void index_size(Run *run) {
    give(run, new_index(index_type.width));
}

static void poison(Run *run) {
    PlType *type = result_type(run);
    bool has_lanes = !is_memref_type(type) && pl_type_kind(type) != PL_TYPE_UNRANKED_TENSOR &&
                     pl_type_kind(type) != PL_TYPE_CUSTOM &&
                     dims_find(shape_of(type), PL_DYNAMIC) < 0;
    give(run, has_lanes ? new_result(run) : view_of(&(Data){POISON}));
}

static bool undoes(PlOp *cast, const Data *input) {
    if (input->kind != RECORD || !input->op ||
        pl_op_operand_count(input->op) != pl_op_result_count(cast))
        return false;
    for (size_t i = 0; i < pl_op_result_count(cast); i++) {
        if (pl_value_type(pl_op_operand(input->op, i)) != pl_value_type(pl_op_result(cast, i)))
            return false;
    }
    return true;
}

// Between `index` and `i64`, or vectors of them.
static bool keeps_lanes(PlOp *cast) {
    PlType *from = pl_value_type(pl_op_operand(cast, 0)),
           *to = pl_value_type(pl_op_result(cast, 0));
    Type a, b;
    return !is_tensor_type(from) && !is_tensor_type(to) && !is_memref_type(to) &&
           find_type(from, index_type.width, &a) && find_type(to, index_type.width, &b) &&
           !a.format && !b.format && a.width == index_type.width && b.width == a.width &&
           dims_equal(shape_of(from), shape_of(to));
}

// Other results are opaque until another cast brings back the types of the operands.
static void unrealized_cast(Run *run) {
    Datas inputs = take_rest(run);
    Data *wrapped = view_of(&(Data){RECORD, .op = run->op, .members = inputs});
    if (inputs.count == 1 && pl_op_result_count(run->op) == 1 && inputs.items[0]->kind == ARRAY &&
        keeps_lanes(run->op))
        wrapped = inputs.items[0];
    const Data *source = wrapped;
    while (!undoes(run->op, source) && source->op && source->members.count > 0)
        source = source->members.items[0];
    if (undoes(run->op, source))
        give_all(run, source->members);
    while (run->given < pl_op_result_count(run->op))
        give(run, wrapped);
}

// Branches

// The operands that are left go to the successors in order.
static void branch_to(Run *run, size_t successor) {
    for (size_t i = 0; i <= successor; i++) {
        run->successor = pl_op_successor(run->op, i);
        run->forwarded = take_datas(run, (int)pl_block_argument_count(run->successor));
    }
}

static void branch(Run *run) {
    branch_to(run, 0);
}

static void conditional_branch(Run *run) {
    branch_to(run, take_number(run) ? 0 : 1);
}

static void multiway_branch(Run *run) {
    int64_t flag = take_number(run);
    int successor = dims_find(numbers_attr(run, "case_values"), flag) + 1;
    branch_to(run, (size_t)successor);
}

static void assertion(Run *run) {
    if (!take_number(run))
        stop(ASSERTION_FAILED, "an assertion fails");
}

static void unreachable(Run *run) {
    stop(UNDEFINED, "it is reached");
}

// Calls

static PlOp *symbol_in(const Run *run, const char *name) {
    PlAttr *reference = pl_op_attr(run->op, name);
    PlOp *symbol = reference ? pl_op_find_symbol(pl_op_context(run->op), run->op, reference) : NULL;
    if (!symbol)
        stop(UNKNOWN, "a symbol is missing");
    return symbol;
}

// A lowering may bring in such calls, or pass the outside world a memref in pieces.
static bool is_library_call(const Run *run, PlOp *function, const char *name) {
    bool has_record =
        pl_op_result_count(run->op) > 0 && pl_type_is(result_type(run), "llvm.struct");
    // What llvm.readnone becomes on the private declarations that a lowering adds.
    bool was_readnone =
        pl_op_attr(function, "memory_effects") && pl_op_attr(function, "sym_visibility");
    return name[0] == '_' || strncmp(name, "print", strlen("print")) == 0 || has_record ||
           pl_op_attr(function, "llvm.readnone") || was_readnone ||
           is_among(name, " malloc aligned_alloc free puts abort memrefCopy ");
}

static void call_with_rest(Run *run, PlOp *function) {
    const char *name = pl_attr_as_string(pl_op_attr(function, "sym_name")).data;
    if (pl_region_first_block(pl_op_region(function, 0)) && !is_replaceable(function))
        give_all(run, call_function(function, take_rest(run)));
    else if (is_library_call(run, function, name))
        stop(UNKNOWN, "a function of a library");
    else
        give_all(run, meet_world(name, take_rest(run), result_types(run->op)));
}

static void call(Run *run) {
    call_with_rest(run, symbol_in(run, "callee"));
}

static void function_constant(Run *run) {
    give(run, view_of(&(Data){FUNCTION, .op = symbol_in(run, "value")}));
}

static void indirect_call(Run *run) {
    const Data *callee = take_any(run);
    if (callee->kind != FUNCTION)
        stop(UNKNOWN, "the callee is opaque");
    call_with_rest(run, callee->op);
}

static void get_global(Run *run) {
    give(run, global_memref(symbol_in(run, "name")));
}

// What is printed of an integer is its number, whatever its width.
static void print(Run *run) {
    if (operands_left(run) == 0)
        return;
    PlType *type = pl_value_type(pl_op_operand(run->op, 0));
    const Data *data = take(run);
    bool is_signed =
        data->type.width > 1 &&
        pl_type_signedness(pl_type_element(type) ? pl_type_element(type) : type) != PL_UNSIGNED;
    for (int64_t i = 0; i < element_count(data->shape); i++) {
        Value lane = data->lanes[i];
        if (!lane.type.format) {
            lane.bits = is_signed ? (uint64_t)as_signed(lane) : lane.bits;
            lane.type = index_type;
        }
        observe(lane);
    }
}

const Semantics control_ops[] = {
    {" arith.constant index.constant index.bool.constant complex.constant ", constant},
    {" index.sizeof ", index_size},
    {" ub.poison ", poison},
    {" builtin.unrealized_conversion_cast ", unrealized_cast},
    {" cf.br llvm.br ", branch},
    {" cf.cond_br llvm.cond_br ", conditional_branch},
    {" cf.switch llvm.switch ", multiway_branch},
    {" cf.assert ", assertion},
    {" ub.unreachable llvm.unreachable ", unreachable},
    {" func.call llvm.call ", call},
    {" func.constant ", function_constant},
    {" func.call_indirect ", indirect_call},
    {" memref.get_global ", get_global},
    {" vector.print ", print},
    {0},
};
