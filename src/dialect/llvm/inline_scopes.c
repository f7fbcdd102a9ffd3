// What inlining does to alias scopes, so that LLVM knows as much afterwards and no more.
#include "dialect/llvm/internal.h"

static bool has_scopes(const PlOp *op) {
    return op->info->dialect && op->info->dialect->def == &llvm_dialect &&
           signature_property(&op->info->signature, str("noalias_scopes")) != NOT_FOUND;
}

static void append(PlOp *op, const char *name, Attrs more) {
    if (more.count == 0)
        return;
    Attrs all = op_attr(op, name) ? op_attr(op, name)->elements : NO_ATTRS;
    list_append(&all, more);
    op_set_attr(op, str(name), attr_array(all));
}

// A scope speaks of one run of its function. Two copies of a body must not share one.

static PlAttr *copy_of(Map *copies, PlAttr *old) {
    if (!map_contains(copies, old)) {
        PlAttr *copy = attr_with_field(old, "id", attr_distinct(attr_unit()));
        if (attr_field(old, "domain"))
            copy = attr_with_field(copy, "domain", copy_of(copies, attr_field(old, "domain")));
        map_put(copies, old, copy);
    }
    return map_get(copies, old);
}

static void renew_list(Map *copies, PlOp *op, const char *name) {
    Attrs scopes = op_attr(op, name) ? op_attr(op, name)->elements : NO_ATTRS;
    for (uint32_t i = 0; i < scopes.count; i++)
        list_set(&scopes, i, copy_of(copies, scopes.items[i]));
    if (scopes.count > 0)
        op_set_attr(op, str(name), attr_array(scopes));
}

static void renew_scopes(Ops body, Ops accesses) {
    Map copies = {0};
    for (uint32_t i = 0; i < body.count; i++) {
        if (op_is(body.items[i], &llvm_intr_noalias_scope_decl))
            op_set_property(body.items[i], 0, copy_of(&copies, op_property(body.items[i], 0)));
    }
    for (uint32_t i = 0; i < accesses.count; i++) {
        renew_list(&copies, accesses.items[i], "alias_scopes");
        renew_list(&copies, accesses.items[i], "noalias_scopes");
    }
}

// Where pointers come from: a set of bits, one for each `noalias` argument, and these two.

enum { MOST_SCOPES = 30, FROM_OTHER = 1 << MOST_SCOPES };
#define FROM_ANYWHERE (UINT32_C(1) << 31)

typedef struct Origins {
    Map of_value;
    Values changed;
    uint32_t escaped; // the arguments that a call may reach without being given them
} Origins;

static uint32_t origins_of(const Origins *origins, PlValue *value) {
    const MapEntry *entry = map_find(&origins->of_value, value);
    return entry ? (uint32_t)entry->number : 0;
}

static void add_origins(Origins *origins, PlValue *value, uint32_t bits) {
    if (!llvm_is_pointer(value->type) || (origins_of(origins, value) & bits) == bits)
        return;
    map_entry(&origins->of_value, value)->number |= bits;
    list_push(&origins->changed, value);
}

static bool passes_pointer_on(PlOp *op) {
    return (op_is(op, &llvm_getelementptr) || op_is(op, &llvm_addrspacecast) ||
            op_is(op, &llvm_select)) &&
           llvm_is_pointer(op_type(op));
}

static bool is_address(const PlOp *op, uint32_t operand) {
    if (op_is(op, &llvm_store))
        return operand == 1;
    return operand == 0 || !(op_is(op, &llvm_atomicrmw) || op_is(op, &llvm_cmpxchg));
}

static bool keeps_no_copy(PlUse *use) {
    PlOp *op = use->owner;
    return (has_scopes(op) && !op_is_call(op) && is_address(op, use_index(use))) ||
           op_is(op, &llvm_icmp) || op_is(op, &llvm_return) || op_is(op, &llvm_intr_dbg_value) ||
           op_is(op, &llvm_intr_dbg_declare);
}

static void follow_use(Origins *origins, PlUse *use, uint32_t bits) {
    PlOp *op = use->owner;
    if (passes_pointer_on(op)) {
        add_origins(origins, op_value(op), bits);
        return;
    }
    for (uint32_t i = 0; op_is_branch(op) && i < op->successor_count; i++) {
        Range passed = branch_operand_range(op, i);
        if (use_index(use) - passed.start < passed.count) {
            add_origins(origins, block_argument(op_successor(op, i), use_index(use) - passed.start),
                        bits);
            return;
        }
    }
    if (!keeps_no_copy(use))
        origins->escaped |= bits;
}

static void add_own_origins(Origins *origins, PlOp *op) {
    bool is_object = op_is(op, &llvm_alloca) || op_is(op, &llvm_addressof);
    if (is_object || !(passes_pointer_on(op) || op_has(op, PL_CONSTANT_LIKE))) {
        for (uint32_t i = 0; i < op->result_count; i++)
            add_origins(origins, op_result(op, i), is_object ? FROM_OTHER : FROM_ANYWHERE);
    }
    Blocks entered = op_is_branch(op) ? (Blocks){0} : op_successors(op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_body(op, i))
            list_push(&entered, op_body(op, i));
    }
    for (uint32_t i = 0; i < entered.count; i++) {
        for (uint32_t j = 0; j < entered.items[i]->arguments.count; j++)
            add_origins(origins, block_argument(entered.items[i], j), FROM_ANYWHERE);
    }
}

static void find_origins(Origins *origins, Ops body) {
    for (uint32_t i = 0; i < body.count; i++)
        add_own_origins(origins, body.items[i]);
    while (origins->changed.count > 0) {
        PlValue *value = origins->changed.items[--origins->changed.count];
        FOR_EACH_USE (use, value)
            follow_use(origins, use, origins_of(origins, value));
    }
}

// Each `noalias` argument becomes a scope.

static Attrs scopes_among(Attrs scopes, uint32_t bits) {
    Attrs chosen = {0};
    for (uint32_t i = 0; i < scopes.count; i++) {
        if (bits >> i & 1)
            list_push(&chosen, scopes.items[i]);
    }
    return chosen;
}

static void put_in_scopes(PlOp *op, const Origins *origins, Attrs scopes) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < op->operand_count; i++)
        bits |= is_address(op, i) ? origins_of(origins, op_operand(op, i)) : 0;
    if (bits & FROM_ANYWHERE)
        return;
    uint32_t reachable = op_is_call(op) ? bits | origins->escaped : bits;
    append(op, "noalias_scopes", scopes_among(scopes, ~reachable));
    if (!op_is_call(op) && !(bits & FROM_OTHER))
        append(op, "alias_scopes", scopes_among(scopes, bits));
}

static PlAttr *new_identity(const PlKindDef *kind, Attrs other_fields) {
    Attrs fields = ATTRS(attr_distinct(attr_unit()));
    list_append(&fields, other_fields);
    return attr_custom(kind, fields, NULL);
}

static void add_argument_scopes(PlOp *call, PlOp *callee, PlBlock *entry, Ops body, Ops accesses) {
    Origins origins = {0};
    Attrs scopes = {0};
    PlAttr *domain = NULL;
    PlBuilder builder = builder_at_start(entry, call->location);
    for (uint32_t i = 0; i < entry->arguments.count; i++) {
        bool is_alone = llvm_argument_attr(callee, i, "llvm.noalias") &&
                        !llvm_argument_attr(callee, i, "llvm.byval") && scopes.count < MOST_SCOPES;
        add_origins(&origins, block_argument(entry, i), is_alone ? 1 << scopes.count : FROM_OTHER);
        if (!is_alone)
            continue;
        if (!domain)
            domain = new_identity(&llvm_alias_scope_domain_attr, ATTRS(op_symbol_name(callee)));
        list_push(&scopes, new_identity(&llvm_alias_scope_attr, ATTRS(domain, attr_unit())));
        BUILD(&builder, llvm_intr_noalias_scope_decl, .properties = ATTRS(list_last(scopes)));
    }
    if (scopes.count == 0)
        return;
    find_origins(&origins, body);
    for (uint32_t i = 0; i < accesses.count; i++)
        put_in_scopes(accesses.items[i], &origins, scopes);
}

void llvm_adjust_scopes(PlOp *call, PlOp *callee, PlBlock *entry, Ops body) {
    static const char *const inherited[] = {"alias_scopes", "noalias_scopes", "access_groups"};
    Ops accesses = {0};
    for (uint32_t i = 0; i < body.count; i++) {
        if (has_scopes(body.items[i]))
            list_push(&accesses, body.items[i]);
    }
    renew_scopes(body, accesses);
    add_argument_scopes(call, callee, entry, body, accesses);
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        PlAttr *list = op_attr(call, inherited[i]);
        for (uint32_t j = 0; list && j < accesses.count; j++)
            append(accesses.items[j], inherited[i], list->elements);
    }
}
