// The llvm dialect's constant-like ops, and building them for folds.
#include "dialect/llvm/internal.h"
#include "ir/parallel.h"
#include "support/stack.h"

// The number of scalars in nested arrays that may end in a vector, and their type.
static int64_t count_scalars(PlType **type) {
    int64_t count = 1;
    for (; type_is_kind(*type, &llvm_array_kind); *type = llvm_member_type(*type, 0))
        if (!checked_mul(count, llvm_member_count(*type), &count))
            return DYNAMIC;
    if ((*type)->kind == TYPE_VECTOR && !checked_mul(count, type_element_count(*type), &count))
        return DYNAMIC;
    *type = type_element_or_self(*type);
    return count;
}

// An integer of any width will do, since it is extended or cut. A float may stand for its bits.
static bool scalar_fits(PlType *given, PlType *type) {
    if (type_is_int_or_index(given))
        return type->kind == TYPE_INTEGER;
    if (given->kind == TYPE_COMPLEX)
        return type_is_kind(type, &llvm_struct_kind) && llvm_member_count(type) == 2 &&
               scalar_fits(given->element, llvm_member_type(type, 0)) &&
               scalar_fits(given->element, llvm_member_type(type, 1));
    return given->kind == TYPE_FLOAT && (given == type || type_is_integer_of(type, given->width));
}

static bool elements_fit(PlAttr *value, PlType *type) {
    if (type->kind != TYPE_VECTOR && !type_is_kind(type, &llvm_array_kind))
        return false;
    if (type_is_scalable(type) && !attr_is_splat(value))
        return false;
    return count_scalars(&type) == type_element_count(value->type) &&
           scalar_fits(value->type->element, type);
}

static bool members_fit(Attrs members, PlType *type) {
    if (!llvm_is_aggregate(type) || llvm_member_count(type) != members.count)
        return false;
    for (uint32_t i = 0; i < members.count; i++)
        if (!llvm_constant_fits(members.items[i], llvm_member_type(type, i)))
            return false;
    return true;
}

bool llvm_constant_fits(PlAttr *value, PlType *type) {
    stack_check();
    switch (value->kind) {
    case ATTR_INTEGER:
    case ATTR_FLOAT:
        return scalar_fits(value->type, type);
    case ATTR_STRING:
        return type == llvm_array_type(type_integer(8), (int64_t)value->string.length);
    case ATTR_DENSE:
    case ATTR_RESOURCE:
    case ATTR_SPARSE:
        return elements_fit(value, type);
    case ATTR_ARRAY:
        return members_fit(value->elements, type);
    case ATTR_SYMBOL_REF:
        return llvm_is_pointer(type);
    default:
        return llvm_attr_is_uniform(value);
    }
}

bool llvm_attr_is_uniform(PlAttr *attr) {
    return attr_is_custom(attr, &llvm_zero_attr) || attr_is_custom(attr, &llvm_undef_attr) ||
           attr_is_custom(attr, &llvm_poison_attr);
}

static bool verify_constant(PlOp *op) {
    PlAttr *value = op_property(op, 0);
    if (llvm_attr_is_uniform(value) || attr_is(value, ATTR_SYMBOL_REF))
        return op_error(op, "cannot hold %s, which has an op of its own", attr_text(value));
    return llvm_constant_fits(value, op_type(op)) ||
           op_error(op, "value %s does not fit the result type %s", attr_text(value),
                    type_text(op_type(op)));
}

const PlOpDef llvm_constant = {
    .name = "llvm.mlir.constant",
    .summary = "A number, a string or an aggregate of those.",
    .signature = "() -> (res: llvm_type) {value: any}",
    .format = "`(` $value `)` attr-dict `:` type($res)",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .verify = verify_constant,
};

// The op's `user_data` is the kind of its attribute, whose parameters are the op's properties.
static PlAttr *implied_constant(PlOp *op) {
    return attr_custom(op->info->def->user_data, op_properties(op), NULL);
}

static bool verify_uniform(PlOp *op) {
    return !op_is(op, &llvm_zero) || llvm_is_storable(op_type(op)) ||
           op_error(op, "%s has no zero", type_text(op_type(op)));
}

#define UNIFORM(id, text)                      \
    const PlOpDef llvm_##id = {                \
        .name = "llvm.mlir." #id,              \
        .summary = text,                       \
        .signature = "() -> (res: llvm_type)", \
        .format = "attr-dict `:` type($res)",  \
        .traits = PL_PURE | PL_CONSTANT_LIKE,  \
        .verify = verify_uniform,              \
        .constant = implied_constant,          \
        .user_data = &llvm_##id##_attr,        \
    }

UNIFORM(zero, "A value whose bits are all zero.");
UNIFORM(undef, "A value whose bits may be anything, at each use.");
UNIFORM(poison, "A value that spoils whatever is computed from it.");

const PlOpDef llvm_none = {
    .name = "llvm.mlir.none",
    .summary = "The empty token.",
    .signature = "() -> (res: llvm.token)",
    .format = "attr-dict `:` qualified(type($res))",
    .traits = PL_PURE,
};

static bool verify_address(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_SYMBOL);
    PlOp *target = symbol_resolve(op, name);
    if (!llvm_is_global_value(target))
        return op_error(op, "%s does not name an llvm.func, or a global, an alias or an ifunc",
                        attr_text(name));
    if (op_is(target, &llvm_func) || op_is(target, &llvm_ifunc))
        return true;
    uint32_t space = llvm_symbol_address_space(target);
    return llvm_address_space(op_type(op)) == space ||
           op_error(op, "gives %s, but %s is in address space %u", type_text(op_type(op)),
                    attr_text(name), space);
}

static bool is_alias_of_function(PlOp *alias) {
    if (!op_is(alias, &llvm_alias))
        return false;
    FOR_EACH_OP (op, op_body(alias, 0)) {
        if (op_is(op, &llvm_addressof) &&
            op_is(symbol_resolve(op, op_property(op, LLVM_SYMBOL)), &llvm_global))
            return false;
    }
    return true;
}

static bool verify_equivalent(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_SYMBOL);
    PlOp *target = symbol_resolve(op, name);
    if (!op_is(target, &llvm_func) && !is_alias_of_function(target))
        return op_error(op, "%s does not name an llvm.func, or an alias of one", attr_text(name));
    return attr_enum_value(op_property(target, LLVM_LINKAGE)) != LINKAGE_EXTERN_WEAK ||
           op_error(op, "%s has 'extern_weak' linkage, so it may not exist", attr_text(name));
}

const PlOpDef llvm_addressof = {
    .name = "llvm.mlir.addressof",
    .summary = "The address of a global or a function.",
    .signature = "() -> (res: llvm.ptr) {global_name: flat_symbol_ref}",
    .format = "$global_name attr-dict `:` qualified(type($res))",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .verify_symbol_uses = verify_address,
};

const PlOpDef llvm_dso_local_equivalent = {
    .name = "llvm.dso_local_equivalent",
    .summary = "The address of a function that does the same, and needs no dynamic linking.",
    .signature = "() -> (res: llvm.ptr) {function_name: flat_symbol_ref}",
    .format = "$function_name attr-dict `:` qualified(type($res))",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .verify_symbol_uses = verify_equivalent,
    .constant = implied_constant,
    .user_data = &llvm_dso_local_equivalent_attr,
};

PlOp *llvm_addressed_tag(PlOp *address) {
    Attrs fields = op_property(address, 0)->custom.parameters->elements;
    PlOp *function = symbol_resolve(address, fields.items[0]);
    if (op_is(function, &llvm_func))
        FOR_EACH_NESTED_OP (op, function)
            if (op_is(op, &llvm_blocktag) && op_property(op, 0) == fields.items[1])
                return op;
    return NULL;
}

static bool verify_blockaddress(PlOp *op) {
    PlOp *function = symbol_resolve(op, op_property(op, 0)->custom.parameters->elements.items[0]);
    if (op_is(function, &llvm_func) && !may_look_inside(function))
        return true;
    return llvm_addressed_tag(op) ||
           op_error(op, "%s names no llvm.blocktag of an llvm.func", attr_text(op_property(op, 0)));
}

const PlOpDef llvm_blockaddress = {
    .name = "llvm.blockaddress",
    .summary = "The address of a tagged block.",
    .signature = "() -> (res: llvm.ptr) {block_addr: llvm.blockaddress}",
    .format = "$block_addr attr-dict `:` qualified(type($res))",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .verify_symbol_uses = verify_blockaddress,
};

const PlOpDef llvm_blocktag = {
    .name = "llvm.blocktag",
    .summary = "Tags its block, so that its address can be taken.",
    .signature = "() {tag: llvm.blocktag}",
    .format = "$tag attr-dict",
};

PlOp *llvm_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *data UNUSED) {
    static const PlOpDef *const uniform_ops[] = {&llvm_zero, &llvm_undef, &llvm_poison};
    if (!llvm_is_compatible(type))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(uniform_ops); i++)
        if (attr_is_custom(constant, uniform_ops[i]->user_data))
            return BUILD(builder, *uniform_ops[i], .types = TYPES(type));
    if (attr_is(constant, ATTR_SYMBOL_REF) && constant->elements.count == 1 &&
        llvm_is_pointer(type))
        return BUILD(builder, llvm_addressof, .types = TYPES(type), .properties = ATTRS(constant));
    if (constant->type != type || !llvm_constant_fits(constant, type))
        return NULL;
    return value_op(build_llvm_constant(builder, type, constant));
}

bool llvm_fold_integer(const PlFold *fold, uint32_t operand, Int *value) {
    PlAttr *constant = fold_constant(fold, operand);
    if (!attr_is(constant, ATTR_INTEGER))
        return false;
    *value = constant->integer;
    return true;
}
