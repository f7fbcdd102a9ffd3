#include "hook.h"

static _Thread_local Hook *current_hook;
static uint64_t hook_count;

Hook *innermost_hook_in(const Context *context) {
    Hook *hook = current_hook;
    while (hook && hook->context != context)
        hook = hook->outer;
    return hook;
}

uint64_t innermost_hook_number(void) {
    return current_hook ? current_hook->number : 0;
}

// A borrowed reference. The user data of a struct is the dict that it was made from.
static PyObject *callable_for(const Context *context, const Shape *shape, const void *frame) {
    const Member *member = user_data_of(shape);
    if (!member)
        return PyDict_GetItemString(context->shared_hooks, shape->name);
    PyObject *user_data = *(PyObject **)member_in(member, frame);
    return PyDict_Check(user_data) ? PyDict_GetItemString(user_data, shape->field) : user_data;
}

static PyObject *argument_to_python(Context *context, const Member *member, const void *frame) {
    if (member->shape->form == FORM_HANDLE)
        return handle_for_hook(context, member->shape, *(void **)member_in(member, frame));
    return member_to_python(context, member, frame);
}

// User data comes last.
static PyObject *arguments_to_python(Context *context, const Shape *shape, const void *frame) {
    Py_ssize_t count = 0;
    while (shape->members[count].name && !is_hidden(&shape->members[count]))
        count++;
    PyObject *arguments = PyTuple_New(count);
    for (Py_ssize_t i = 0; arguments && i < count; i++) {
        PyObject *argument = argument_to_python(context, &shape->members[i], frame);
        if (!argument || PyTuple_SetItem(arguments, i, argument) != 0)
            Py_CLEAR(arguments);
    }
    return arguments;
}

static bool read_outputs(Pool *pool, const Shape *shape, PyObject *arguments, void *frame) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(arguments); i++) {
        const Member *member = &shape->members[i];
        if (member->shape->form == FORM_OUTPUT &&
            !items_to_c(pool, member->shape->item, PyTuple_GetItem(arguments, i),
                        *(void **)member_in(member, frame), member->name))
            return false;
    }
    return true;
}

static bool read_result(Pool *pool, const Member *member, PyObject *result, void *frame) {
    if (member->shape->form == FORM_TEXT && result != Py_None && !pool_keep(pool, result))
        return false;
    return to_c(pool, member->shape, result, member_in(member, frame), member->name);
}

static bool call_python(Pool *pool, const Shape *shape, void *frame) {
    PyObject *arguments = arguments_to_python(pool->context, shape, frame);
    if (!arguments)
        return false;
    PyObject *result = PyObject_CallObject(callable_for(pool->context, shape, frame), arguments);
    bool has_answered = result && read_outputs(pool, shape, arguments, frame) &&
                        read_result(pool, &shape->result, result, frame);
    Py_XDECREF(result);
    Py_DECREF(arguments);
    return has_answered;
}

static void fail(Call *call, const Shape *shape, void *frame) {
    Exception *exception = &call->exception;
    if (!exception->type)
        PyErr_Fetch(&exception->type, &exception->value, &exception->traceback);
    PyErr_Clear();
    memset(member_in(&shape->result, frame), 0, shape->result.shape->size);
    pl_report(call->pool.context->pointer, PL_SEVERITY_ERROR, PL_UNKNOWN_LOCATION,
              "a hook has raised an exception");
}

// What the extension calls for its own sake is no Call, and has nobody to tell.
void run_hook(const Shape *shape, void *frame) {
    Call *call = current_call;
    if (!call)
        return;
    PyGILState_STATE lock = PyGILState_Ensure();
    Hook hook = {call->pool.context, &call->pool, ++hook_count, Py_NewRef(Py_False), current_hook};
    current_hook = &hook;
    current_call = NULL;
    bool has_answered = call_python(&call->pool, shape, frame);
    current_hook = hook.outer;
    Py_DECREF(hook.scope);
    if (!has_answered)
        fail(call, shape, frame);
    current_call = call;
    PyGILState_Release(lock);
}
