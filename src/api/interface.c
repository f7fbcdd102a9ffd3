// Attaching interfaces, and looking them up.
#include "api/check.h"
#include "ir/verify/verify.h"

static const char *const subject_words[] = {
    [PL_SUBJECT_OP] = "op",
    [PL_SUBJECT_TYPE] = "type",
    [PL_SUBJECT_ATTR] = "attribute",
    [PL_SUBJECT_DIALECT] = "dialect",
};

static bool refuse_second(PlSubjectKind kind, const char *name, const PlInterface *interface) {
    return refuse("the %s '%s' has the interface '%s' already", subject_words[kind], name,
                  interface->name);
}

static bool check_interface(const PlInterface *interface) {
    return require(interface && interface->name && interface->methods,
                   "an interface with a name and methods");
}

bool check_listed_interfaces(const Subject *subject) {
    Map keys = {0};
    for (const PlInterface *const *listed = subject->listed; listed && *listed; listed++) {
        if (!require((*listed)->name, "a name for each interface"))
            return false;
        const PlInterfaceKey *key = interface_key_named(str((*listed)->name));
        if (!map_add(&keys, key) || interface_attached(subject->kind, str(subject->name), key))
            return refuse_second(subject->kind, subject->name, *listed);
    }
    return true;
}

// Null if nobody has defined it yet.
static const Subject *subject_named(PlSubjectKind kind, Str name) {
    if (kind == PL_SUBJECT_OP)
        return &op_info_named(name)->subject;
    if (kind != PL_SUBJECT_DIALECT)
        return subject_of_kind_named(kind, name);
    const Dialect *dialect = dialect_named(name);
    return dialect ? &dialect->subject : NULL;
}

PlStatus pl_context_attach(PlContext *context, PlSubjectKind kind, const char *name,
                           const PlInterface *interface) {
    ENTER(context);
    if (!check_outside_hook() || !check_name(name) || !check_interface(interface) ||
        !require((unsigned)kind < COUNT_OF(subject_words), "a PlSubjectKind"))
        return PL_ERROR;
    const Subject *subject = subject_named(kind, str(name));
    // A dialect that is registered gets no more types or attributes, so the name is a mistake.
    if (!subject && dialect_named(str_before(str(name), '.')))
        return status_of(refuse("there is no %s '%s'", subject_words[kind], name));
    const PlInterfaceKey *key = interface_key_named(str(interface->name));
    if (subject ? subject_methods(subject, key) : interface_attached(kind, str(name), key))
        return status_of(refuse_second(kind, name, interface));
    interface_attach(kind, str(name), key, interface->methods);
    if (kind == PL_SUBJECT_OP)
        op_info_named(str(name))->has_user_methods = true;
    verify_note_valid(NULL);
    return PL_OK;
}

const PlInterfaceKey *pl_interface_key(PlContext *context, const char *name) {
    ENTER_OR(context, NULL);
    return check_name(name) ? interface_key_named(str(name)) : NULL;
}

static NOINLINE const void *resolve_for_op(PlOp *op, const PlInterfaceKey *key) {
    ENTER_OR(op->info->context, NULL);
    return op_interface(op, key);
}

const void *pl_op_methods(PlOp *op, const PlInterfaceKey *key) {
    const void *methods;
    if (!op || !key)
        return NULL;
    return subject_recall(&op->info->subject, key, &methods) ? methods : resolve_for_op(op, key);
}

const void *pl_op_interface(PlOp *op, const char *name) {
    ENTER_OR(op && name ? op->info->context : NULL, NULL);
    return op_interface(op, interface_key_named(str(name)));
}

const void *pl_type_methods(PlType *type, const PlInterfaceKey *key) {
    ENTER_OR(type && key ? type->context : NULL, NULL);
    return type_interface(type, key);
}

const void *pl_attr_methods(PlAttr *attr, const PlInterfaceKey *key) {
    ENTER_OR(attr && key ? attr->context : NULL, NULL);
    return attr_interface(attr, key);
}

const void *pl_dialect_methods(PlContext *context, const char *dialect, const PlInterfaceKey *key) {
    ENTER_OR(context, NULL);
    if (!check_name(dialect) || !require(key, "a key"))
        return NULL;
    const Dialect *registered = dialect_named(str(dialect));
    return registered ? dialect_interface(registered, key)
                      : interface_attached(PL_SUBJECT_DIALECT, str(dialect), key);
}
