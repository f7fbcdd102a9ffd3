// Interfaces, through which a pass queries ops, types, attributes and dialects that it knows
// nothing else about. An interface is a name and a struct of methods, and whoever chooses the name
// defines the struct. Names that start with "pleat." are reserved for Pleat. docs/interfaces.md
// lists them.
#ifndef PLEAT_INTERFACE_H
#define PLEAT_INTERFACE_H

#include "pleat/definition.h"

/// Identifies an interface in one context. A look-up by key is faster than one by name.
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

/// Attaches an interface to the op, type, attribute or dialect with this name. The subject may be
/// defined by anyone, and may already be in use. It is an error if the subject already has the
/// interface. The methods must outlive the context. Do not call this from a hook.
PL_API PlStatus pl_context_attach(PlContext *context, PlSubjectKind kind, const char *name,
                                  const PlInterface *interface);

/// Returns the key for the interface with this name. The key lives as long as the context.
PL_API const PlInterfaceKey *pl_interface_key(PlContext *context, const char *name);

/// These return the methods that an op, a type, an attribute or the named dialect has for an
/// interface, or null if it has none. Methods that Pleat itself attached may be called only from a
/// hook or a pass.
PL_API const void *pl_op_methods(PlOp *op, const PlInterfaceKey *key);
PL_API const void *pl_type_methods(PlType *type, const PlInterfaceKey *key);
PL_API const void *pl_attr_methods(PlAttr *attr, const PlInterfaceKey *key);
PL_API const void *pl_dialect_methods(PlContext *context, const char *dialect,
                                      const PlInterfaceKey *key);

#endif
