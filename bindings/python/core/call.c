#include "call.h"

#include "classes.h"
#include "hook.h"

enum { BUFFER_WORDS = 128 };

_Thread_local Call *current_call;

Context *enter_context_of(PyObject *object, const Shape *shape, const char *what) {
    Context *context = NULL;
    if (PyObject_TypeCheck(object, handle_type))
        context = ((Handle *)object)->context;
    else if (PyObject_TypeCheck(object, context_type))
        context = (Context *)object;
    else
        refuse_type(what, shape->name, object);
    return context && context_enter(context) ? context : NULL;
}

// Errors

typedef struct Errors {
    Context *context;
    PyObject *list; // it is null until there is an error, and after an exception
} Errors;

static void add_error(PlSeverity severity, PlLocation location, const char *message, void *data) {
    Errors *errors = data;
    if (!errors->list && !PyErr_Occurred())
        errors->list = PyList_New(0);
    if (!errors->list)
        return;
    PyObject *error =
        Py_BuildValue("iNN", severity, to_python(errors->context, &shape_of_PlLocation, &location),
                      decode_text(message));
    if (!error || PyList_Append(errors->list, error) != 0)
        Py_CLEAR(errors->list);
    Py_XDECREF(error);
}

bool check_last_call(Context *context) {
    Errors errors = {context};
    if (!pl_context_take_error(context->pointer, add_error, &errors)) {
        if (pl_context_status(context->pointer) == PL_OK)
            return true;
        context->is_closed = true;
        return PyErr_Format(PyExc_MemoryError, "Pleat has run out of memory or of stack, and has "
                                               "closed the context");
    }
    if (!errors.list)
        return false;
    PyObject *class = package_class(CLASS_MLIR_ERROR);
    PyObject *error = PyObject_CallMethod(class, "_from_library", "(N)", errors.list);
    if (error)
        PyErr_SetObject(class, error);
    Py_XDECREF(error);
    return false;
}

static bool may_have_failed(const Function *function, const Frame *frame) {
    const void *result = member_in(&function->result, frame);
    switch (function->result.shape->form) {
    case FORM_STATUS:
        return *(const PlStatus *)result != PL_OK;
    case FORM_BOOL:
        return function->may_fail && !*(const bool *)result;
    case FORM_HANDLE:
        return function->may_fail && !*(void *const *)result;
    default:
        return false;
    }
}

// A hook's exception takes the place of the errors that it has caused.
static bool check_outcome(Call *call, const Function *function, const Frame *frame) {
    Context *context = call->pool.context;
    if (!call->exception.type)
        return !may_have_failed(function, frame) || check_last_call(context);
    check_last_call(context);
    PyErr_Restore(call->exception.type, call->exception.value, call->exception.traceback);
    return false;
}

// Arguments

static Py_ssize_t count_arguments(const Function *function) {
    Py_ssize_t count = 0;
    for (const Member *member = function->members; member->name; member++)
        count += !is_hidden(member);
    return count;
}

static bool read_arguments(Pool *pool, const Function *function, PyObject *const *arguments,
                           Frame *frame) {
    for (const Member *member = function->members; member->name; member++) {
        bool is_read = is_hidden(member) ? hidden_to_c(pool, member, arguments[-1], frame)
                                         : to_c(pool, member->shape, *arguments++,
                                                member_in(member, frame), member->name);
        if (!is_read)
            return false;
    }
    return true;
}

static bool write_outputs(Context *context, const Function *function, PyObject *const *arguments,
                          const Frame *frame) {
    for (const Member *member = function->members; member->name; member++) {
        PyObject *argument = is_hidden(member) ? NULL : *arguments++;
        if (member->shape->form == FORM_OUTPUT && argument != Py_None &&
            !items_to_python(context, member->shape->item, *(void **)member_in(member, frame),
                             argument))
            return false;
    }
    return true;
}

// What is lent to a hook outlasts its handle, but not the call that runs the hook.
static bool hand_pool_to(PyObject *receiver, const Pool *pool) {
    Context *context = pool->context;
    PyObject **kept = &context->kept;
    if (receiver != &context->base) {
        Handle *handle = (Handle *)receiver;
        kept = handle->loan ? &innermost_hook_in(context)->pool->kept : &handle->kept;
    }
    return !pool->kept || append_to_lazy_list(kept, pool->kept);
}

// Calling

static PyObject *make_call(Call *call, const Function *function, PyObject *const *arguments) {
    Context *context = call->pool.context;
    Frame frame = {0};
    if (!read_arguments(&call->pool, function, arguments, &frame) ||
        (function->keeps && !hand_pool_to(arguments[0], &call->pool)))
        return NULL;

    PyThreadState *thread = function->is_long ? PyEval_SaveThread() : NULL;
    current_call = call;
    function->call(&frame);
    current_call = call->outer;
    if (thread)
        PyEval_RestoreThread(thread);

    if (!check_outcome(call, function, &frame) ||
        !write_outputs(context, function, arguments, &frame))
        return NULL;
    return member_to_python(context, &function->result, &frame);
}

PyObject *call_function(PyObject *capsule, PyObject *const *arguments, Py_ssize_t count) {
    const Function *function = PyCapsule_GetPointer(capsule, NULL);
    if (count != count_arguments(function))
        return PyErr_Format(PyExc_TypeError, "%s takes %zd arguments", function->name,
                            count_arguments(function));
    const Member *first = function->members;
    Context *context = enter_context_of(arguments[0], first->shape, first->name);
    if (!context)
        return NULL;
    uint64_t buffer[BUFFER_WORDS];
    Call call = {.pool = {context}, .outer = current_call};
    if (!function->keeps)
        call.pool = (Pool){context, NULL, (char *)buffer, sizeof buffer};
    PyObject *result = make_call(&call, function, arguments);
    Py_XDECREF(call.pool.kept);
    context_leave(context);
    return result;
}
