// A verifier may read the op around its own and the symbols that it names, since the verifier of a
// whole module comes to those first. When a user starts in the middle, nobody has looked at them.
// They may still lack blocks or terminators, so they are held only to their signatures.
#include "api/check.h"
#include "ir/symbol.h"
#include "ir/walk.h"

static bool fits_signature(const PlOp *op) {
    const Signature *signature = &op->info->signature;
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        const Property *property = &signature->properties.items[i];
        PlAttr *value = op_property(op, i);
        if (value ? !property_accepts(property, value) : !property->is_optional)
            return false;
    }
    return operands_fit_groups(op);
}

static bool check_neighbour(const PlOp *op, const char *relation) {
    return !op || fits_signature(op) ||
           refuse("the '%s' %s does not fit its signature", op_name(op), relation);
}

bool check_parent(const PlOp *op) {
    return check_neighbour(op_parent(op), "around the op");
}

static bool check_named_symbols(PlOp *op) {
    Attrs references = op_symbol_references(op);
    for (uint32_t i = 0; i < references.count; i++) {
        if (!check_neighbour(symbol_resolve(op, references.items[i]), "that is referred to"))
            return false;
    }
    return true;
}

bool check_surroundings(PlOp *root) {
    if (!op_parent(root))
        return true;
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        if (op->info->def->verify_symbol_uses && !check_named_symbols(op))
            return false;
    }
    return check_parent(root);
}
