// What becomes of the variables of the source that a debugger finds in a slot.
#include "transform/promote/llvm.h"

static const char fragment_name[] = "DW_OP_LLVM_fragment";

static void build_debug_op(PlBuilder *builder, const PlOpDef *def, PlOp *old, PlValue *value,
                           PlAttr *expression) {
    BUILD(builder, *def, .operands = VALUES(value),
          .properties = ATTRS(op_property(old, LLVM_DEBUG_VARIABLE), expression));
}

// dbg.value of the slot's address. There is none any more.

static void describe_value(const PlSlot *slot UNUSED, PlSlotUse *use) {
    use->role = PL_SLOT_MARK;
}

static PlValue *forget_address(PlBuilder *builder, const PlSlot *slot UNUSED, const PlSlotUse *use,
                               PlValue *content UNUSED) {
    PlValue *unknown =
        BUILD_VALUE(builder, llvm_undef, .types = TYPES(op_operand_type(use->op, 0)));
    build_debug_op(builder, &llvm_intr_dbg_value, use->op, unknown,
                   op_property(use->op, LLVM_DEBUG_EXPRESSION));
    return NULL;
}

const PlSlotUser llvm_debug_value_user = {describe_value, forget_address};

// dbg.declare. The slot holds the variable or a fragment of it, or else the variable is lost.

// In bits. A size of 0 stands for the whole.
typedef struct Fragment {
    int64_t offset, size;
} Fragment;

static bool read_fragment(const PlOp *op, Fragment *fragment) {
    Attrs operations = op_property(op, LLVM_DEBUG_EXPRESSION)->custom.parameters->elements;
    Attrs parts = operations.count == 1 ? operations.items[0]->elements : NO_ATTRS;
    *fragment = (Fragment){0};
    return operations.count == 0 ||
           (parts.count == 3 && str_is(parts.items[0]->string, fragment_name) &&
            attr_as_int64(parts.items[1], &fragment->offset) &&
            attr_as_int64(parts.items[2], &fragment->size) && fragment->offset >= 0 &&
            fragment->offset <= INT32_MAX && fragment->size > 0);
}

static void describe_declare(const PlSlot *slot UNUSED, PlSlotUse *use) {
    use->role =
        use->offset == 0 && read_fragment(use->op, &(Fragment){0}) ? PL_SLOT_WATCH : PL_SLOT_MARK;
}

static PlValue *show_content(PlBuilder *builder, const PlSlot *slot UNUSED, const PlSlotUse *use,
                             PlValue *content) {
    if (!content)
        return NULL;
    if (op_is(builder->before, &llvm_landingpad))
        builder->before = builder->before->next;
    build_debug_op(builder, &llvm_intr_dbg_value, use->op, content,
                   op_property(use->op, LLVM_DEBUG_EXPRESSION));
    return NULL;
}

// In bits, or 0 if it is not known. A typedef or a qualified type has the size of its base.
static int64_t variable_size(const PlOp *op) {
    int64_t size = 0;
    PlAttr *type = attr_field(op_property(op, LLVM_DEBUG_VARIABLE), "type");
    for (; type && size == 0; type = attr_field(type, "baseType")) {
        attr_as_int64(attr_field(type, "sizeInBits"), &size);
        if (!attr_is_custom(type, &llvm_di_derived_type_attr))
            break;
    }
    return size;
}

// LLVM wants a fragment to lie within its variable, and not to be all of it.
static PlValue *declare_part(PlBuilder *builder, const PlSlot *slot UNUSED, const PlSlotUse *use,
                             const PlSlotPart *part, PlValue *address) {
    Fragment outer;
    read_fragment(use->op, &outer);
    int64_t room = outer.size > 0 ? outer.size : variable_size(use->op);
    if (part->index < 0 || part->offset + part->size > room / 8)
        return NULL;
    PlAttr *expression = op_property(use->op, LLVM_DEBUG_EXPRESSION);
    if (part->size * 8 < room) {
        Attrs parts = ATTRS(attr_string(str(fragment_name)),
                            attr_i64(outer.offset + part->offset * 8), attr_i64(part->size * 8));
        expression = attr_custom(&llvm_di_expression_attr, ATTRS(attr_array(parts)), NULL);
    }
    build_debug_op(builder, &llvm_intr_dbg_declare, use->op, address, expression);
    return NULL;
}

const PlSlotUser llvm_declare_user = {describe_declare, show_content, declare_part};
