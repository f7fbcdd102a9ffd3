// Constants in LLVM IR: attributes, and the initializers of globals.
#include "emit/emitter.h"
#include "support/stack.h"

// An initializer is written as one expression, in which a shared operand is repeated.
enum { MOST_OPS_IN_EXPRESSION = 1000 };

// An llvm.insertvalue that has yet to be applied, with what is left of its position.
typedef struct Insertion {
    Ints position;
    PlValue *member;
} Insertion;

typedef LIST(Insertion) Insertions;

// A constant or a member of one: an attribute or a value, and what is inserted into that.
typedef struct Constant {
    PlType *type;
    PlValue *value;
    PlAttr *attr;
    int64_t first;         // in an attribute with many elements, the first of this member's
    Insertions insertions; // the latest first
} Constant;

static void emit_constant(Emitter *emitter, Constant constant);

bool op_is_llvm_constant(const PlOp *op) {
    return op_is(op, &llvm_none) ||
           (op_has(op, PL_CONSTANT_LIKE) && str_starts_with(op->info->name, str("llvm.")));
}

// Aggregates

static int64_t member_count(PlType *type) {
    return type->kind == TYPE_VECTOR ? type->shape.items[0] : llvm_member_count(type);
}

static PlType *member_type(PlType *type, int64_t index) {
    return type->kind == TYPE_VECTOR ? type->element : llvm_member_type(type, index);
}

static bool is_sequence(PlType *type) {
    return type->kind == TYPE_VECTOR || type_is_kind(type, &llvm_array_kind);
}

// How many elements of a dense constant a value of the type takes.
static int64_t element_count(PlType *type) {
    int64_t count = 1;
    for (; is_sequence(type); type = member_type(type, 0))
        count *= member_count(type);
    return count;
}

// A member as the aggregate's attribute gives it, before anything is inserted.
static Constant plain_member(const Constant *whole, int64_t index) {
    Constant member = {.type = member_type(whole->type, index), .attr = whole->attr};
    if (attr_is(whole->attr, ATTR_ARRAY))
        member.attr = whole->attr->elements.items[index];
    else if (attr_is(whole->attr, ATTR_STRING))
        member.attr = attr_int(member.type, whole->attr->string.data[index]);
    else if (!llvm_attr_is_uniform(whole->attr))
        member.first = whole->first + index * element_count(member.type);
    return member;
}

// The members that something is inserted into, by their index as an attribute.
static Map changed_members(const Constant *whole) {
    Map members = {0};
    for (uint32_t i = 0; i < whole->insertions.count; i++) {
        Insertion insertion = whole->insertions.items[i];
        MapEntry *entry = map_entry(&members, attr_i64(insertion.position.items[0]));
        if (!entry->pointer) {
            entry->pointer = SCRATCH(Constant, 1);
            *(Constant *)entry->pointer = plain_member(whole, insertion.position.items[0]);
        }
        Constant *member = entry->pointer;
        if (member->value)
            continue; // a later insertion has replaced all of it
        if (insertion.position.count == 1)
            *member = (Constant){member->type, insertion.member, .insertions = member->insertions};
        else
            list_push(&member->insertions,
                      (Insertion){list_drop(insertion.position, 1), insertion.member});
    }
    return members;
}

static const char *brackets_of(PlType *type) {
    if (type_is_kind(type, &llvm_struct_kind))
        return "{}";
    return type->kind == TYPE_VECTOR ? "<>" : "[]";
}

static void emit_members(Emitter *emitter, const Constant *whole) {
    bool is_packed = type_is_kind(whole->type, &llvm_struct_kind) &&
                     llvm_struct_form(whole->type) == STRUCT_PACKED;
    Map changed = changed_members(whole);
    emit(emitter, is_packed ? "<" : "");
    buffer_add_char(&emitter->out, brackets_of(whole->type)[0]);
    for (int64_t i = 0, count = member_count(whole->type); i < count && !emitter->out.failed; i++) {
        ScratchMark mark = scratch_mark();
        const Constant *member = changed.count > 0 ? map_get(&changed, attr_i64(i)) : NULL;
        emit(emitter, "$s$t ", separator(i), member_type(whole->type, i));
        emit_constant(emitter, member ? *member : plain_member(whole, i));
        scratch_release(mark);
    }
    buffer_add_char(&emitter->out, brackets_of(whole->type)[1]);
    emit(emitter, is_packed ? ">" : "");
}

// Attributes with many elements

static bool is_zero_splat(const Dense *dense) {
    for (size_t i = 0; dense->stride == 0 && i < dense->element_size; i++) {
        if (dense->bytes[i] != 0)
            return false;
    }
    return dense->stride == 0;
}

static void emit_elements(Emitter *emitter, Constant constant, const Dense *dense) {
    PlType *type = constant.type;
    if (is_zero_splat(dense) && !type_is_number(type)) {
        emit(emitter, "zeroinitializer");
    } else if (type->kind == TYPE_VECTOR && dense->stride == 0) {
        emit(emitter, "splat ($t ", type->element);
        emit_constant(emitter, plain_member(&constant, 0));
        emit(emitter, ")");
    } else if (is_sequence(type)) {
        emit_members(emitter, &constant);
    } else if (dense->element->kind == TYPE_COMPLEX) {
        emit_constant_attr(emitter, dense_element(dense, constant.first), type);
    } else if (dense->element->kind == TYPE_FLOAT) {
        emit_number(emitter, (Number){.real = dense_float(dense, constant.first)}, dense->element,
                    type);
    } else {
        emit_number(emitter, (Number){.integer = dense_int(dense, constant.first)}, dense->element,
                    type);
    }
}

// The dense constant with the same elements, or the sparse one itself if there can be none.
static PlAttr *densify(PlAttr *sparse) {
    Ints shape = sparse->type->shape;
    Dense indices, values;
    if (!dense_can_build(sparse->type) || !dense_read(sparse->elements.items[0], &indices) ||
        !dense_read(sparse->elements.items[1], &values))
        return sparse;
    size_t size = values.element_size * (size_t)type_element_count(sparse->type);
    uint8_t *bytes = scratch_allocate_zeroed(size);
    for (int64_t i = 0; i < values.count; i++) {
        int64_t position = 0;
        for (uint32_t dim = 0; dim < shape.count; dim++)
            position = position * shape.items[dim] +
                       int_to_signed(dense_int(&indices, i * shape.count + dim));
        memcpy(bytes + (size_t)position * values.element_size, dense_at(&values, i),
               values.element_size);
    }
    return dense_from_bytes(sparse->type, bytes, size);
}

// Other attributes

static void emit_custom(Emitter *emitter, PlAttr *attr, PlType *type) {
    if (attr_is_custom(attr, &llvm_zero_attr))
        emit(emitter, llvm_is_pointer(type) ? "null" : "zeroinitializer");
    else if (llvm_attr_is_uniform(attr))
        emit(emitter, attr_is_custom(attr, &llvm_undef_attr) ? "undef" : "poison");
    else if (attr_is_custom(attr, &llvm_dso_local_equivalent_attr))
        emit(emitter, "dso_local_equivalent $g", attr->custom.parameters->elements.items[0]);
    else
        emit_refuse(emitter, "constant", attr_text(attr));
}

static void emit_attr(Emitter *emitter, Constant constant) {
    PlAttr *attr = constant.attr;
    Dense dense;
    if (dense_read(attr, &dense)) {
        emit_elements(emitter, constant, &dense);
    } else if (attr_is(attr, ATTR_INTEGER)) {
        emit_number(emitter, (Number){.integer = attr->integer}, attr->type, constant.type);
    } else if (attr_is(attr, ATTR_FLOAT)) {
        emit_number(emitter, (Number){.real = attr->real}, attr->type, constant.type);
    } else if (attr_is(attr, ATTR_ARRAY)) {
        emit_members(emitter, &constant);
    } else if (attr_is(attr, ATTR_STRING)) {
        emit(emitter, "c$q", attr);
    } else if (attr_is(attr, ATTR_SYMBOL_REF)) {
        emit(emitter, "$g", attr);
    } else {
        emit_custom(emitter, attr, constant.type);
    }
}

// Ops

static bool is_one_of(const PlOp *op, const PlOpDef *const *defs) {
    while (*defs && !op_is(op, *defs))
        defs++;
    return *defs != NULL;
}

static void emit_operator(Emitter *emitter, PlOp *op) {
    bool is_cast = op->operand_count == 1 && !op_is(op, &llvm_getelementptr);
    (is_cast ? emit_cast_opcode : emit_opcode)(emitter, op);
    emit(emitter, " (");
    if (op_is(op, &llvm_getelementptr))
        emit_address_operands(emitter, op);
    else if (is_cast)
        emit(emitter, "$V to $t", op_operand(op, 0), op_type(op));
    else
        emit(emitter, "$V, $V", op_operand(op, LHS), op_operand(op, RHS));
    emit(emitter, ")");
}

static void emit_expression(Emitter *emitter, PlOp *op) {
    static const PlOpDef *const operators[] = {
        &llvm_getelementptr, &llvm_trunc, &llvm_ptrtoint, &llvm_inttoptr, &llvm_bitcast,
        &llvm_addrspacecast, &llvm_add,   &llvm_sub,      &llvm_xor,      NULL,
    };
    if (op_is(op, &llvm_none)) {
        emit(emitter, "none");
    } else if (op_is(op, &llvm_blockaddress)) {
        PlBlock *block = llvm_addressed_tag(op)->block;
        emit(emitter, "blockaddress($g, %$b)", op_symbol_name(block_parent(block)), block);
    } else if (!is_one_of(op, operators)) {
        emit_refuse(emitter, "constant expression for", op_name(op));
    } else if (emitter->expression_size >= MOST_OPS_IN_EXPRESSION) {
        emit_refuse(emitter, "way to share the parts of a constant expression of more than",
                    str_format("%d ops", MOST_OPS_IN_EXPRESSION));
    } else {
        bool is_outermost = emitter->expression_size++ == 0;
        emit_operator(emitter, op);
        if (is_outermost)
            emitter->expression_size = 0;
    }
}

// Follows a chain of llvm.insertvalue to its start, and finds the attribute there if there is one.
static void resolve_value(Constant *constant) {
    for (PlOp *op; (op = defining_op(constant->value, &llvm_insertvalue));) {
        Ints position = attr_ints(op_property(op, LLVM_POSITION));
        if (position.count > 0)
            list_push(&constant->insertions, (Insertion){position, op_operand(op, 1)});
        constant->value = op_operand(op, position.count > 0 ? 0 : 1);
    }
    PlOp *source = value_op(constant->value);
    if (source && op_has(source, PL_CONSTANT_LIKE) && !op_is(source, &llvm_blockaddress))
        constant->attr = op_constant(source);
}

static void emit_constant(Emitter *emitter, Constant constant) {
    if (stack_is_low()) {
        if (!emitter->failed)
            op_error(emitter->op, "cannot be written as LLVM IR: " STACK_IS_TOO_SMALL);
        emitter->failed = true;
        return;
    }
    if (constant.value)
        resolve_value(&constant);
    if (attr_is(constant.attr, ATTR_SPARSE))
        constant.attr = densify(constant.attr);
    if (!constant.attr)
        emit_expression(emitter, value_op(constant.value));
    else if (constant.insertions.count > 0)
        emit_members(emitter, &constant);
    else
        emit_attr(emitter, constant);
}

void emit_constant_value(Emitter *emitter, PlValue *value) {
    emit_constant(emitter, (Constant){.type = value->type, .value = value});
}

void emit_constant_attr(Emitter *emitter, PlAttr *value, PlType *type) {
    emit_constant(emitter, (Constant){.type = type, .attr = value});
}
