// Interfaces: how a pass asks questions of ops, types, attributes and dialects that it does not
// know. An interface is a name and a struct of methods, and whoever names it says what the struct
// is. Names that start with "pleat." are Pleat's. docs/interfaces.md lists them.
#ifndef PLEAT_INTERFACE_H
#define PLEAT_INTERFACE_H

#include "pleat/definition.h"

/// Stands for an interface's name in one context, and makes looking the interface up cheap.
typedef struct PlInterfaceKey PlInterfaceKey;

/// What an interface can be attached to.
typedef enum PlSubjectKind {
    /// All ops of one name, which need not be registered.
    PL_SUBJECT_OP,
    /// All types of one kind, such as "fixed.q" or "builtin.tensor".
    PL_SUBJECT_TYPE,
    /// All attributes of one kind, such as "ub.poison" or "builtin.dense".
    PL_SUBJECT_ATTR,
    PL_SUBJECT_DIALECT,
} PlSubjectKind;

/// Gives an interface to the subject of this name, whoever defines it, and whether or not it is in
/// use yet. It is an error if the subject has the interface already. The methods must outlive the
/// context. Not for use in a hook.
PL_API PlStatus pl_context_attach(PlContext *context, PlSubjectKind kind, const char *name,
                                  const PlInterface *interface);

/// The key for the interface of this name. It lasts as long as the context.
PL_API const PlInterfaceKey *pl_interface_key(PlContext *context, const char *name);

/// The methods that an op, a type, an attribute or the named dialect has for an interface, or null.
/// Methods that Pleat itself has attached may be called only from a hook or a pass.
PL_API const void *pl_op_methods(PlOp *op, const PlInterfaceKey *key);
PL_API const void *pl_type_methods(PlType *type, const PlInterfaceKey *key);
PL_API const void *pl_attr_methods(PlAttr *attr, const PlInterfaceKey *key);
PL_API const void *pl_dialect_methods(PlContext *context, const char *dialect,
                                      const PlInterfaceKey *key);

#endif
