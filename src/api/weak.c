// Weak handles, and the counts of attributes.
#include "api/check.h"
#include "ir/attr/counted.h"
#include "ir/watch.h"

struct PlWeak {
    Watch watch;
    PlContext *context;
};

static PlWeak *weak_create(void) {
    PlWeak *weak = NEW(PlWeak);
    weak->context = current_context();
    return weak;
}

PlWeak *pl_op_weak(PlContext *context, PlOp *op) {
    ENTER_OR(context, NULL);
    PlWeak *weak = check_op(op) ? weak_create() : NULL;
    if (weak)
        watch_op(&weak->watch, op);
    return weak;
}

PlWeak *pl_block_weak(PlContext *context, PlBlock *block) {
    ENTER_OR(context, NULL);
    PlWeak *weak = check_block(block) ? weak_create() : NULL;
    if (weak)
        watch_block(&weak->watch, block);
    return weak;
}

PlWeak *pl_value_weak(PlContext *context, PlValue *value) {
    ENTER_OR(context, NULL);
    PlWeak *weak = check_value(value) ? weak_create() : NULL;
    if (weak)
        watch_value(&weak->watch, value);
    return weak;
}

bool pl_weak_is_alive(const PlWeak *weak) {
    return weak && weak->watch.target;
}

void pl_weak_destroy(PlWeak *weak) {
    ENTER_OR(weak ? weak->context : NULL, );
    watch_stop(&weak->watch);
    DELETE(weak);
}

void pl_attr_retain(PlAttr *attr) {
    attr_retain(attr);
}

void pl_attr_release(PlAttr *attr) {
    ENTER_OR(attr && attr->is_counted ? attr->context : NULL, );
    counted_release(attr);
}
