#include "analysis/numbering.h"

Numbering *numbering_acquire(void) {
    Worker *worker = current_worker();
    if (!worker->numbering) {
        Numbering *numbering = NEW(Numbering);
        numbering->marks = marks_begin();
        vec_push(&numbering->values, NULL);
        vec_push(&numbering->ops, NULL);
        worker->numbering = numbering;
    }
    worker->numbering->user_count++;
    return worker->numbering;
}

void numbering_release(Numbering *numbering) {
    if (--numbering->user_count > 0)
        return;
    marks_end(&numbering->marks);
    vec_free(&numbering->values);
    vec_free(&numbering->ops);
    DELETE(numbering);
    current_worker()->numbering = NULL;
}

static inline void cover(Numbering *numbering, Owners *owners, uint32_t *field, Range *range) {
    uint32_t number = number_of(numbering, owners, field);
    if (number == 0) {
        number = owners->count;
        vec_push(owners, field);
        mark_set(&numbering->marks, field, number);
    }
    uint32_t start = range->count > 0 ? MIN(range->start, number) : number;
    *range = (Range){start, MAX(range->start + range->count, number + 1) - start};
}

void numbering_cover_blocks(Numbering *numbering, PlOp *op, Extent *extent) {
    Range *range = &extent->values;
    for (uint32_t region = 0; region < op->region_count; region++) {
        FOR_EACH_BLOCK (block, op_region(op, region)) {
            cover(numbering, &numbering->values, &block->label.scratch, range);
            for (uint32_t i = 0; i < block->arguments.count; i++)
                cover(numbering, &numbering->values, &block_argument(block, i)->scratch, range);
        }
    }
}

void numbering_cover_op(Numbering *numbering, PlOp *op, Extent *extent) {
    cover(numbering, &numbering->ops, &op->scratch, &extent->ops);
    for (uint32_t i = 0; i < op->result_count; i++)
        cover(numbering, &numbering->values, &op_result(op, i)->scratch, &extent->values);
    numbering_cover_blocks(numbering, op, extent);
}
