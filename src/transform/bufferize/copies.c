// Giving a buffer of its own to each operand that is not in place, and saying why.
#include "dialect/bufferization/ops.h"
#include "dialect/tensor/ops.h"
#include "transform/bufferize/analysis.h"

// Explaining

static const char *const reasons[] = {
    [COPY_OF_READ_ONLY] = "a buffer that is read-only would be written",
    [COPY_FOR_LATER_READ] = "elements would be overwritten before they are read",
    [COPY_FOR_TWO_WRITES] = "two writes would use one buffer at the same time",
    [COPY_FOR_EACH_THREAD] = "the trips of a parallel loop would all write to one buffer",
    [COPY_FOR_NEXT_TRIP] = "the next trip may write to it, and it is not the loop's own",
    [COPY_BY_OPTION] = "the options ask for one before each write",
};

static void note_use(const TensorUse *use, const char *verb) {
    if (use)
        note_at(use->site->op->location, "'%s' %s its operand %u here", op_name(use->site->op),
                verb, use->index);
}

void note_conflict(const Conflict *conflict) {
    if (conflict->read_only)
        note_at(value_location(conflict->read_only), "this tensor is read-only");
    note_use(conflict->write, "writes");
    note_use(conflict->other, conflict->reason == COPY_FOR_TWO_WRITES ? "writes" : "reads");
}

static void explain_copy(const TensorUse *use, bool copies) {
    PlOp *op = use->site->op;
    remark_at(op->location, "operand %u of '%s' gets %s: %s", use->index, op_name(op),
              copies ? "a copy" : "a new buffer", reasons[use->conflict.reason]);
    note_conflict(&use->conflict);
}

// Copying

static Values build_sizes_like(const Bufferizer *bufferizer, PlBuilder *builder, PlValue *tensor) {
    PlOp *op = value_op(tensor);
    const BufferMethods *methods = op ? buffer_methods(&bufferizer->options, op) : NULL;
    if (methods && methods->sizes)
        return build_dynamic_sizes_among(builder, tensor->type, methods->sizes(builder, tensor));
    return build_dynamic_sizes(builder, tensor);
}

static PlValue *build_tensor_like(Bufferizer *bufferizer, PlBuilder *builder, PlValue *tensor,
                                  bool copies) {
    Values sizes = copies ? NO_VALUES : build_sizes_like(bufferizer, builder, tensor);
    PlOp *alloc = BUILD(builder, bufferization_alloc_tensor,
                        .groups = GROUPS(sizes, copies ? VALUES(tensor) : NO_VALUES),
                        .types = TYPES(tensor->type));
    map_put(&bufferizer->models, alloc, tensor);
    return op_value(alloc);
}

// A view may be smaller than its source, so it is the view that is copied. Null if it is no view.
static PlValue *view_to_copy(const Analysis *analysis, const TensorUse *use) {
    if (use->access.writes || use->access.aliases.count != 1)
        return NULL;
    PlValue *view = use->access.aliases.items[0];
    bool is_own = value_op(view) == use->site->op && tensor_of(analysis, view)->sources.count == 1;
    return is_own && type_has_rank(view->type) ? view : NULL;
}

static void copy_view(Bufferizer *bufferizer, PlValue *view, bool copies) {
    PlBuilder builder = builder_after(value_op(view));
    PlValue *copy = build_tensor_like(bufferizer, &builder, view, copies);
    for (PlUse *use = view->first_use, *next; use; use = next) {
        next = use->next;
        if (use->owner != value_op(copy) && !op_is(use->owner, &tensor_dim))
            op_set_operand(use->owner, use_index(use), copy);
    }
}

static bool insert_copy(Bufferizer *bufferizer, const Analysis *analysis, const TensorUse *use) {
    PlOp *op = use->site->op;
    bool copies = use->needs_elements && use->tensor->definitions.count > 0;
    if (is_explaining())
        explain_copy(use, copies);
    PlValue *view = view_to_copy(analysis, use), *operand = op_operand(op, use->index);
    if (view) {
        copy_view(bufferizer, view, copies);
        return true;
    }
    if (!type_has_rank(operand->type)) {
        op_error(op, "needs a copy of operand %u, but a tensor of unknown rank cannot be copied",
                 use->index);
        note_conflict(&use->conflict);
        return false;
    }
    PlBuilder builder = builder_for(op);
    op_set_operand(op, use->index, build_tensor_like(bufferizer, &builder, operand, copies));
    return true;
}

bool insert_copies(Bufferizer *bufferizer, const Analysis *analysis) {
    for (uint32_t i = 0; i < analysis->postorder.count; i++) {
        const Site *site = analysis->postorder.items[i];
        for (uint32_t j = 0; site->methods && j < site->uses.count; j++) {
            const TensorUse *use = site->uses.items[j];
            if (!use_is_in_place(use) && !insert_copy(bufferizer, analysis, use))
                return false;
        }
    }
    return true;
}
