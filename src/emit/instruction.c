// Instructions. Most have their op's name, and one of a few layouts.
#include "dialect/arith/ops.h"
#include "emit/emitter.h"

// Flags

void emit_fastmath(Emitter *emitter, const PlOp *op) {
    uint64_t flags = attr_enum_value(op_attr(op, "fastmathFlags"));
    for (const PlEnumCase *flag = llvm_fastmath.cases; flags && flag->name; flag++) {
        if (__builtin_popcountll(flag->value) == 1 && (flags & flag->value))
            emit(emitter, " $s", flag->name);
    }
}

bool type_takes_fastmath(PlType *type) {
    return type && llvm_is_float(type_element_or_self(type));
}

static void emit_wrap_flags(Emitter *emitter, const PlOp *op) {
    uint64_t overflow = attr_enum_value(op_attr(op, "overflowFlags"));
    uint64_t address = attr_enum_value(op_attr(op, "noWrapFlags"));
    if ((address & GEP_INBOUNDS) == GEP_INBOUNDS)
        emit(emitter, " inbounds");
    else if (address & GEP_NUSW)
        emit(emitter, " nusw");
    if ((overflow & OVERFLOW_NUW) || (address & GEP_NUW))
        emit(emitter, " nuw");
    if (overflow & OVERFLOW_NSW)
        emit(emitter, " nsw");
}

void emit_opcode(Emitter *emitter, PlOp *op) {
    emit(emitter, "$s", op_name(op) + strlen("llvm."));
    if (op->info->property_count == 0)
        return;
    emit_wrap_flags(emitter, op);
    emit_flag(emitter, op, "isExact", "exact");
    emit_flag(emitter, op, "isDisjoint", "disjoint");
    emit_flag(emitter, op, "nonNeg", "nneg");
    if (!op_is(op, &llvm_select) || type_takes_fastmath(op_type(op)))
        emit_fastmath(emitter, op);
}

// A case that is a keyword in C++ has an underscore before it in the dialect.
static const char *case_name(const PlEnumDef *def, PlAttr *value) {
    const char *name = llvm_enum_name(def, value);
    return name[0] == '_' ? name + 1 : name;
}

// Computing

// Each operand with its type.
static void emit_plain(Emitter *emitter, PlOp *op) {
    emit_opcode(emitter, op);
    for (uint32_t i = 0; i < op->operand_count; i++)
        emit(emitter, "$s$V", i > 0 ? ", " : " ", op_operand(op, i));
}

static void emit_binary(Emitter *emitter, PlOp *op) {
    emit_opcode(emitter, op);
    emit(emitter, " $V, $v", op_operand(op, LHS), op_operand(op, RHS));
}

static void emit_comparison(Emitter *emitter, PlOp *op) {
    const PlEnumDef *def = op_is(op, &llvm_icmp) ? &llvm_int_predicate : &llvm_float_predicate;
    emit_opcode(emitter, op);
    emit(emitter, " $s $V, $v", case_name(def, op_property(op, LLVM_CMP_PREDICATE)),
         op_operand(op, LHS), op_operand(op, RHS));
}

// The dialect allows more than LLVM does.
static bool is_valid_cast(const Emitter *emitter, PlOp *op) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    TypeLayout before, after;
    bool is_measured = layout_of_type(&emitter->layout, from, &before) &&
                       layout_of_type(&emitter->layout, to, &after);
    if (op_is(op, &llvm_bitcast))
        return type_is_scalable(from) == type_is_scalable(to) &&
               (!is_measured || before.bits == after.bits);
    if (type_with_element(from, type_element_or_self(to)) != to)
        return false;
    if (op_is(op, &llvm_trunc) || op_is(op, &llvm_fptrunc))
        return !is_measured || before.bits > after.bits;
    return !op_is(op, &llvm_fpext) || !is_measured || before.bits < after.bits;
}

void emit_cast_opcode(Emitter *emitter, PlOp *op) {
    if (op_operand_type(op, 0) == op_type(op))
        emit(emitter, "bitcast");
    else if (is_valid_cast(emitter, op))
        emit_opcode(emitter, op);
    else
        emit_refuse(
            emitter, "such cast from",
            str_format("%s to %s", type_text(op_operand_type(op, 0)), type_text(op_type(op))));
}

static void emit_cast(Emitter *emitter, PlOp *op) {
    emit_cast_opcode(emitter, op);
    emit(emitter, " $V to $t", op_operand(op, 0), op_type(op));
}

static void emit_member_access(Emitter *emitter, PlOp *op) {
    Ints position = attr_ints(op_property(op, LLVM_POSITION));
    if (position.count == 0) { // the whole aggregate, which LLVM has no position for
        PlValue *whole = op_operand(op, op->operand_count - 1);
        emit(emitter, "select i1 true, $V, $V", whole, whole);
        return;
    }
    emit_plain(emitter, op);
    for (uint32_t i = 0; i < position.count; i++)
        emit(emitter, ", $d", position.items[i]);
}

static void emit_shuffle(Emitter *emitter, PlOp *op) {
    Ints mask = attr_ints(op_property(op, LLVM_SHUFFLE_MASK));
    emit_plain(emitter, op);
    emit(emitter, ", $t ", type_with_element(op_type(op), type_integer(32)));
    if (ints_all_equal(mask, 0) || ints_all_equal(mask, -1)) {
        emit(emitter, ints_all_equal(mask, 0) ? "zeroinitializer" : "poison");
        return;
    }
    for (uint32_t i = 0; i < mask.count; i++)
        emit(emitter, mask.items[i] < 0 ? "$si32 poison" : "$si32 $d", i > 0 ? ", " : "<",
             mask.items[i]);
    emit(emitter, ">");
}

static void emit_return(Emitter *emitter, PlOp *op) {
    if (op->operand_count > 0)
        emit(emitter, "ret $V", op_operand(op, 0));
    else
        emit(emitter, "ret void");
}

// Memory

void emit_address_operands(Emitter *emitter, PlOp *op) {
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    emit(emitter, "$t, $V", op_property(op, LLVM_GEP_ELEMENT)->type_value, op_operand(op, 0));
    for (uint32_t i = 0, next_operand = 1; i < indices.count; i++) {
        if (indices.items[i] == GEP_DYNAMIC)
            emit(emitter, ", $V", op_operand(op, next_operand++));
        else
            emit(emitter, ", i32 $d", indices.items[i]);
    }
}

static void emit_address(Emitter *emitter, PlOp *op) {
    emit_opcode(emitter, op);
    emit(emitter, " ");
    emit_address_operands(emitter, op);
}

void emit_alignment(Emitter *emitter, const char *before, const PlOp *op) {
    int64_t alignment = 0;
    if (!attr_as_int64(op_attr(op, "alignment"), &alignment) || alignment == 0)
        return;
    if (!is_alignment(alignment))
        emit_refuse(emitter, "alignment", attr_text(op_attr(op, "alignment")));
    emit(emitter, "$s align $d", before, alignment);
}

static void emit_alloca(Emitter *emitter, PlOp *op) {
    emit(emitter, "alloca");
    emit_flag(emitter, op, "inalloca", "inalloca");
    emit(emitter, " $t, $V", op_property(op, LLVM_ALLOCA_ELEMENT)->type_value, op_operand(op, 0));
    emit_alignment(emitter, ",", op);
    if (llvm_address_space(op_type(op)) != 0)
        emit(emitter, ", addrspace($d)", (int64_t)llvm_address_space(op_type(op)));
}

static void emit_ordering(Emitter *emitter, const PlOp *op, PlAttr *ordering) {
    if (attr_enum_value(ordering) == ORDERING_NONE)
        return;
    if (op_attr(op, "syncscope"))
        emit(emitter, " syncscope($q)", op_attr(op, "syncscope"));
    emit(emitter, " $s", llvm_enum_name(&llvm_ordering, ordering));
}

// load, store, atomicrmw and cmpxchg.
static void emit_access(Emitter *emitter, PlOp *op) {
    PlAttr *ordering = op_property(op, LLVM_ORDERING);
    emit(emitter, "$s", op_name(op) + strlen("llvm."));
    if ((op_is(op, &llvm_load) || op_is(op, &llvm_store)) &&
        attr_enum_value(ordering) != ORDERING_NONE)
        emit(emitter, " atomic");
    emit_flag(emitter, op, "weak", "weak");
    emit_flag(emitter, op, "volatile_", "volatile");
    if (op_is(op, &llvm_atomicrmw))
        emit(emitter, " $s", case_name(&llvm_atomic_kind, op_property(op, LLVM_RMW_KIND)));
    if (op_is(op, &llvm_load))
        emit(emitter, " $t,", op_type(op));
    for (uint32_t i = 0; i < op->operand_count; i++)
        emit(emitter, "$s$V", i > 0 ? ", " : " ", op_operand(op, i));
    emit_ordering(emitter, op, ordering);
    if (op_is(op, &llvm_cmpxchg))
        emit(emitter, " $s",
             llvm_enum_name(&llvm_ordering, op_property(op, LLVM_FAILURE_ORDERING)));
    emit_alignment(emitter, ",", op);
}

static void emit_fence(Emitter *emitter, PlOp *op) {
    emit(emitter, "fence");
    emit_ordering(emitter, op, op_property(op, LLVM_FENCE_ORDERING));
}

static void emit_va_arg(Emitter *emitter, PlOp *op) {
    emit(emitter, "va_arg $V, $t", op_operand(op, 0), op_type(op));
}

static void emit_landingpad(Emitter *emitter, PlOp *op) {
    emit(emitter, "landingpad $t", op_type(op));
    emit_flag(emitter, op, "cleanup", "cleanup");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *clause = op_operand(op, i);
        emit(emitter, " $s $t ", llvm_clause_kind(clause), clause->type);
        emit_constant_value(emitter, clause);
    }
}

// The table

typedef struct Layout {
    void (*write)(Emitter *emitter, PlOp *op);
    const PlOpDef *const *ops;
} Layout;

#define DEFS(...) PL_LIST(PlOpDef, __VA_ARGS__)

static const Layout layouts[] = {
    {emit_binary, DEFS(&llvm_add, &llvm_sub, &llvm_mul, &llvm_udiv, &llvm_sdiv, &llvm_urem,
                       &llvm_srem, &llvm_and, &llvm_or, &llvm_xor, &llvm_shl, &llvm_lshr,
                       &llvm_ashr, &llvm_fadd, &llvm_fsub, &llvm_fmul, &llvm_fdiv, &llvm_frem)},
    {emit_plain, DEFS(&llvm_fneg, &llvm_select, &llvm_freeze, &llvm_extractelement,
                      &llvm_insertelement, &llvm_unreachable, &llvm_resume)},
    {emit_comparison, DEFS(&llvm_icmp, &llvm_fcmp)},
    {emit_cast, DEFS(&llvm_trunc, &llvm_zext, &llvm_sext, &llvm_fptrunc, &llvm_fpext, &llvm_fptoui,
                     &llvm_fptosi, &llvm_uitofp, &llvm_sitofp, &llvm_ptrtoint, &llvm_inttoptr,
                     &llvm_bitcast, &llvm_addrspacecast)},
    {emit_member_access, DEFS(&llvm_extractvalue, &llvm_insertvalue)},
    {emit_shuffle, DEFS(&llvm_shufflevector)},
    {emit_address, DEFS(&llvm_getelementptr)},
    {emit_alloca, DEFS(&llvm_alloca)},
    {emit_access, DEFS(&llvm_load, &llvm_store, &llvm_atomicrmw, &llvm_cmpxchg)},
    {emit_fence, DEFS(&llvm_fence)},
    {emit_va_arg, DEFS(&llvm_va_arg)},
    {emit_call, DEFS(&llvm_call)},
    {emit_call_intrinsic, DEFS(&llvm_call_intrinsic)},
    {emit_inline_asm, DEFS(&llvm_inline_asm)},
    {emit_br, DEFS(&llvm_br)},
    {emit_cond_br, DEFS(&llvm_cond_br)},
    {emit_switch, DEFS(&llvm_switch)},
    {emit_indirectbr, DEFS(&llvm_indirectbr)},
    {emit_invoke, DEFS(&llvm_invoke)},
    {emit_landingpad, DEFS(&llvm_landingpad)},
    {emit_return, DEFS(&llvm_return)},
};

void add_instruction_layouts(Emitter *emitter) {
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        for (const PlOpDef *const *def = layouts[i].ops; *def; def++)
            map_put(&emitter->layouts, *def, &layouts[i]);
    }
}

bool is_instruction(const Emitter *emitter, const PlOp *op) {
    return map_contains(&emitter->layouts, op->info->def) || llvm_is_intrinsic(op);
}

void emit_instruction(Emitter *emitter, PlOp *op) {
    const Layout *layout = map_get(&emitter->layouts, op->info->def);
    if (llvm_is_debug_intrinsic(op) && !debug_intrinsic_has_place(emitter, op))
        return;
    emit(emitter, "  ");
    if (written_type(op))
        emit(emitter, "$v = ", op_value(op));
    else if (!op_is_unused(op))
        emit_refuse(emitter, "result for", op_name(op));
    (layout ? layout->write : emit_intrinsic_op)(emitter, op);
    emit_place(emitter, op->location, op_is_call(op));
    emit_attachments(emitter, ",", op);
    emit(emitter, "\n");
}
