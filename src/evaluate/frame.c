// Where the values of a running program are kept.
#include "evaluate/run.h"

void frame_free(Frame *frame) {
    data_release(frame->data.items, frame->data.count);
    vec_free(&frame->data);
    map_free(&frame->slots);
}

static Datum *find_slot(const Frame *frame, const PlValue *value) {
    const MapEntry *entry = map_find(&frame->slots, value);
    return entry ? &frame->data.items[entry->number - 1] : NULL;
}

void run_bind(PlRun *run, PlValue *value, Datum datum) {
    Frame *frame = run->interpreter->frame;
    MapEntry *entry = map_entry(&frame->slots, value);
    if (entry->number == 0) {
        vec_push(&frame->data, (Datum){DATUM_UNKNOWN});
        entry->number = frame->data.count;
    }
    Datum *slot = &frame->data.items[entry->number - 1];
    datum_release(slot);
    *slot = datum;
}

Datum run_read_constant(PlRun *run, PlAttr *constant, PlType *type, const OpInfo *maker) {
    Interpreter *interpreter = run->interpreter;
    if (constant_size(constant) > 0 && map_add(&interpreter->inner_constants, constant)) {
        interpreter->inner_bytes += constant_size(constant);
        if (attr_is(constant, ATTR_RESOURCE))
            interpreter->inner_resource = constant;
    }
    return datum_of_constant(run, constant, type, maker);
}

// A constant is read when it is first used, so those of a branch that is not taken cost nothing.
Datum run_value(PlRun *run, PlValue *value) {
    Interpreter *interpreter = run->interpreter;
    const Datum *slot = find_slot(interpreter->frame, value);
    if (slot)
        return *slot;
    Datum datum = {DATUM_UNKNOWN};
    if (interpreter->outer_datum && interpreter->frame == interpreter->outermost)
        datum = interpreter->outer_datum(run, value, interpreter->outer_data);
    PlAttr *constant = datum.kind == DATUM_UNKNOWN ? value_constant(value) : NULL;
    if (constant)
        datum = datum_retain(run_read_constant(run, constant, value->type, value_op(value)->info));
    if (datum.kind != DATUM_UNKNOWN)
        run_bind(run, value, datum);
    return datum;
}

// Whether nothing can read the value after this use, until it is defined anew. A value with many
// uses is simply kept.
static bool is_last_use(const PlUse *use) {
    enum { MOST_USES_EXAMINED = 16 };
    PlOp *op = use->owner, *definer = value_op(use->value);
    if (value_block(use->value) != op->block || (definer && op_has(definer, PL_CONSTANT_LIKE)))
        return false;
    uint32_t count = 0;
    FOR_EACH_USE (other, use->value) {
        if (other == use)
            continue;
        PlOp *user = op_ancestor_in_block(other->owner, op->block);
        if (++count > MOST_USES_EXAMINED || !user || user == op || op_is_before(op, user))
            return false;
    }
    return true;
}

Datum *run_gather_operands(PlRun *run, PlOp *op) {
    Datum *operands = scratch_allocate(op->operand_count * sizeof(Datum));
    for (uint32_t i = 0; i < op->operand_count; i++) {
        operands[i] = datum_retain(run_value(run, op_operand(op, i)));
        if (operands[i].kind == DATUM_ARRAY && is_last_use(&op->operands[i]))
            run_bind(run, op_operand(op, i), (Datum){DATUM_UNKNOWN});
    }
    return operands;
}

RunMark run_mark(const PlRun *run) {
    return (RunMark){scratch_mark(), run->interpreter->temporaries.count, constants_mark()};
}

void run_release(PlRun *run, RunMark mark) {
    while (run->interpreter->temporaries.count > mark.temporaries)
        storage_release(vec_pop(&run->interpreter->temporaries));
    constants_drain(mark.constants);
    scratch_release(mark.scratch);
}
