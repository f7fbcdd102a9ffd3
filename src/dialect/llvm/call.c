// The llvm dialect's calls: of functions, of intrinsics by name, and of inline assembly.
#include "dialect/func/function_like.h"
#include "dialect/llvm/internal.h"

// Operand bundles: `["align"(%p, %n : !llvm.ptr, i64), "cold"()]`.

typedef struct Bundles {
    Values operands;
    Ints sizes;
    Attrs tags;
} Bundles;

static bool parse_bundle(PlParser *parser, void *data) {
    Bundles *bundles = data;
    uint32_t before = bundles->operands.count;
    Str tag;
    if (!parse_string(parser, &tag) || !parse_expect(parser, '(') ||
        !parse_typed_operands(parser, &bundles->operands))
        return false;
    list_push(&bundles->tags, attr_string(tag));
    list_push(&bundles->sizes, bundles->operands.count - before);
    return parse_expect(parser, ')');
}

static bool parse_bundles(PlParser *parser, PlOpState *state, Values *operands) {
    Bundles bundles = {0};
    if (!parse_list(parser, DELIMITER_OPTIONAL_SQUARE, parse_bundle, &bundles))
        return false;
    state_set_property(state, LLVM_BUNDLE_SIZES, attr_i32s(bundles.sizes));
    if (bundles.tags.count > 0)
        state_set_property(state, LLVM_BUNDLE_TAGS, attr_array(bundles.tags));
    *operands = bundles.operands;
    return true;
}

static uint32_t bundle_count(const PlOp *op) {
    return attr_ints(op_property(op, LLVM_BUNDLE_SIZES)).count;
}

Values llvm_bundle_operands(const PlOp *call, uint32_t bundle) {
    uint32_t group = call->info->signature.operands.count - 1;
    return op_operands_in(call, op_subgroup_range(call, group, bundle));
}

static void print_bundles(PlPrinter *printer, PlOp *op) {
    for (uint32_t i = 0; i < bundle_count(op); i++) {
        Values operands = llvm_bundle_operands(op, i);
        print_text(printer, i == 0 ? " [" : ", ");
        print_attr(printer, op_property(op, LLVM_BUNDLE_TAGS)->elements.items[i]);
        print_char(printer, '(');
        if (operands.count > 0)
            print_typed_values(printer, operands);
        print_text(printer, i + 1 == bundle_count(op) ? ")]" : ")");
    }
}

bool llvm_verify_bundles(PlOp *op) {
    PlAttr *tags = op_property(op, LLVM_BUNDLE_TAGS);
    uint32_t tag_count = tags ? tags->elements.count : 0;
    for (uint32_t i = 0; i < tag_count; i++)
        if (!attr_is(tags->elements.items[i], ATTR_STRING))
            return op_error(op, "the tag of bundle #%u is not a string", i);
    return tag_count == bundle_count(op) ||
           op_error(op, "has %u operand bundles, but %u tags", bundle_count(op), tag_count);
}

bool llvm_parse_assume(PlParser *parser, PlOpState *state) {
    Operand condition;
    Values bundled;
    if (!parse_operand(parser, &condition) || !parse_bundles(parser, state, &bundled))
        return false;
    PlType *type = parse_colon_type(parser);
    if (!type || !resolve_operand(parser, condition, type, &state->operands))
        return false;
    list_append(&state->operands, bundled);
    return parse_attr_dict(parser, state);
}

void llvm_print_assume(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_value(printer, op_operand(op, 0));
    print_bundles(printer, op);
    print_text(printer, " : i1");
    print_attr_dict(printer, op, ELIDE("op_bundle_sizes", "op_bundle_tags"));
}

// Calls

// From the bundles on. `operands` start with the callee if the call is indirect. `passed` are the
// operands of its successors.
static bool parse_call_end(PlParser *parser, PlOpState *state, Operands operands, bool is_indirect,
                           ValueGroups passed) {
    Values values = {0}, bundled;
    Types types = {0};
    FunctionSignature signature = {0};
    if (!parse_bundles(parser, state, &bundled) || !parse_attr_dict(parser, state) ||
        !parse_expect(parser, ':'))
        return false;
    if (is_indirect) {
        list_push(&types, parse_type(parser));
        if (!types.items[0] || !parse_expect(parser, ','))
            return false;
    }
    if (!parse_function_signature(parser, state, false, &signature, NULL))
        return false;
    list_append(&types, signature.inputs);
    if (!resolve_operands(parser, operands, types, parse_op_position(parser), &values))
        return false;
    list_push(&state->groups, values);
    list_append(&state->groups, passed);
    list_push(&state->groups, bundled);
    state->types = signature.results;
    return true;
}

static void print_call_end(PlPrinter *printer, PlOp *op, Values arguments) {
    print_bundles(printer, op);
    print_attr_dict(printer, op,
                    ELIDE("callee", "intrin", "var_callee_type", "CConv", "TailCallKind",
                          "arg_attrs", "res_attrs", "op_bundle_sizes", "op_bundle_tags",
                          "operandSegmentSizes"));
    print_text(printer, " : ");
    if (!op_property(op, LLVM_CALLEE)) {
        print_type(printer, op_operand_type(op, 0));
        print_text(printer, ", ");
    }
    print_call_signature(printer, op,
                         (FunctionSignature){value_types(arguments), op_result_types(op)});
}

Values llvm_call_arguments(const PlOp *call) {
    Values operands = op_group(call, LLVM_CALL_OPERANDS);
    return op_property(call, LLVM_CALLEE) ? operands : list_drop(operands, 1);
}

static void print_arguments(PlPrinter *printer, Values arguments) {
    print_char(printer, '(');
    print_values(printer, arguments);
    print_char(printer, ')');
}

static bool parse_callee(PlParser *parser, PlOpState *state, Operands *operands) {
    if (parse_at(parser, TOKEN_VALUE)) {
        Operand pointer;
        if (!parse_operand(parser, &pointer))
            return false;
        list_push(operands, pointer);
        return true;
    }
    PlAttr *name = parse_symbol_name(parser);
    if (name)
        state_set_property(state, LLVM_CALLEE, attr_symbol_ref(ATTRS(name)));
    return name != NULL;
}

// `to ^a(%x : i32)`
static bool parse_destination(PlParser *parser, PlOpState *state, const char *keyword,
                              ValueGroups *passed) {
    Values operands = {0};
    PlBlock *target =
        parse_keyword(parser, keyword) ? parse_successor_and_operands(parser, &operands) : NULL;
    list_push(&state->successors, target);
    list_push(passed, operands);
    return target != NULL;
}

// llvm.call and llvm.invoke.
static bool parse_call(PlParser *parser, PlOpState *state) {
    bool is_invoke = state->info->def == &llvm_invoke;
    state_set_property(state, LLVM_CALL_CONVENTION,
                       llvm_parse_optional_case(parser, &llvm_convention));
    if (!is_invoke)
        state_set_property(state, LLVM_CALL_TAIL,
                           llvm_parse_optional_case(parser, &llvm_tail_call));
    bool is_indirect = parse_at(parser, TOKEN_VALUE);
    Operands operands = {0};
    if (!parse_callee(parser, state, &operands) ||
        !parse_operands(parser, DELIMITER_PAREN, &operands))
        return false;
    ValueGroups passed = {0};
    if (is_invoke && !(parse_destination(parser, state, "to", &passed) &&
                       parse_destination(parser, state, "unwind", &passed)))
        return false;
    if (parse_optional_keyword(parser, "vararg")) {
        PlType *type = parse_expect(parser, '(') ? parse_type(parser) : NULL;
        if (!type || !parse_expect(parser, ')'))
            return false;
        state_set_property(state, LLVM_CALL_VARIADIC_TYPE, attr_type(type));
    }
    return parse_call_end(parser, state, operands, is_indirect, passed);
}

static void print_call(PlPrinter *printer, PlOp *op) {
    llvm_print_optional_case(printer, &llvm_convention, op_property(op, LLVM_CALL_CONVENTION));
    if (op_is(op, &llvm_call))
        llvm_print_optional_case(printer, &llvm_tail_call, op_property(op, LLVM_CALL_TAIL));
    print_char(printer, ' ');
    if (op_property(op, LLVM_CALLEE))
        print_attr(printer, op_property(op, LLVM_CALLEE));
    else
        print_value(printer, op_operand(op, 0));
    Values arguments = llvm_call_arguments(op);
    print_arguments(printer, arguments);
    for (uint32_t i = 0; i < op->successor_count; i++) {
        print_text(printer, i == LLVM_INVOKE_NORMAL ? " to " : " unwind ");
        print_successor_and_operands(printer, op_successor(op, i), branch_operands(op, i));
    }
    if (op_property(op, LLVM_CALL_VARIADIC_TYPE)) {
        print_text(printer, " vararg(");
        print_attr(printer, op_property(op, LLVM_CALL_VARIADIC_TYPE));
        print_char(printer, ')');
    }
    print_call_end(printer, op, arguments);
}

static bool verify_call_against(PlOp *op, PlType *type) {
    Types inputs = llvm_function_inputs(type);
    Types given = value_types(llvm_call_arguments(op));
    if (llvm_function_is_variadic(type) && given.count > inputs.count)
        given.count = inputs.count;
    PlType *result = llvm_function_result(type);
    return verify_same_types(op, "the arguments", given, "the callee's inputs", inputs) &&
           verify_same_types(op, "the results", op_result_types(op), "the callee's",
                             result ? TYPES(result) : NO_TYPES);
}

static bool verify_call(PlOp *op) {
    if (!op_property(op, LLVM_CALLEE) && (op_group_range(op, LLVM_CALL_OPERANDS).count == 0 ||
                                          !llvm_is_pointer(op_operand_type(op, 0))))
        return op_error(op, "needs a callee, or a pointer as its first operand");
    PlAttr *variadic = op_property(op, LLVM_CALL_VARIADIC_TYPE);
    if (variadic && !(type_is_kind(variadic->type_value, &llvm_function_kind) &&
                      llvm_function_is_variadic(variadic->type_value)))
        return op_error(op, "vararg needs a variadic function type, not %s", attr_text(variadic));
    return llvm_verify_bundles(op) && (!variadic || verify_call_against(op, variadic->type_value));
}

static bool verify_callee(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_CALLEE);
    if (!name)
        return true;
    PlOp *callee = symbol_resolve(op, name);
    if (!op_is(callee, &llvm_func) && !op_is(callee, &llvm_ifunc))
        return op_error(op, "%s does not name an llvm.func or an llvm.mlir.ifunc", attr_text(name));
    PlType *type = llvm_symbol_type(callee);
    if (llvm_function_is_variadic(type) && !op_property(op, LLVM_CALL_VARIADIC_TYPE))
        return op_error(op, "calls variadic %s, and so needs vararg(%s)", attr_text(name),
                        type_text(type));
    return verify_call_against(op, type);
}

static PlMixed *callee_of(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_CALLEE);
    return name ? mixed_attr(name) : mixed_value(op_operand(op, 0));
}

#define CALL_SIGNATURE(passed, callee, properties)                                                 \
    "(callee_operands: llvm_type*, " passed BUNDLE_OPERANDS                                        \
    ") -> (result: llvm_type?) {" BUNDLE_PROPERTIES ", " callee ", arg_attrs: dictionary_array?, " \
    "res_attrs: dictionary_array?, " properties "}"
#define FUNCTION_CALL_SIGNATURE(passed, properties)    \
    CALL_SIGNATURE(passed, "callee: flat_symbol_ref?", \
                   "var_callee_type: type?, CConv: llvm.cconv = ccc, " properties)
#define FUNCTION_CALL                                                              \
    .parse = parse_call, .print = print_call, .verify_symbol_uses = verify_callee, \
    .callee = callee_of

LLVM_OP(call, "Calls a function, by name or through a pointer.", FUNCTION_CALL,
        .signature =
            FUNCTION_CALL_SIGNATURE("", "TailCallKind: llvm.tailcallkind = none, " FASTMATH ", "
                                        "memory_effects: llvm.memory_effects?, convergent: unit, "
                                        "no_unwind: unit, will_return: unit, no_inline: unit, "
                                        "always_inline: unit, inline_hint: unit, " ALIASING),
        .verify = verify_call);

static bool verify_invoke(PlOp *op) {
    return verify_call(op) && llvm_verify_weights(op) &&
           (op_is(op_successor(op, LLVM_INVOKE_UNWIND)->first_op, &llvm_landingpad) ||
            op_error(op, "unwinds to a block that does not start with an llvm.landingpad"));
}

LLVM_OP(invoke, "Calls a function, and branches to another block if that throws.", FUNCTION_CALL,
        .signature = FUNCTION_CALL_SIGNATURE(
            "normalDestOperands: llvm_type*, unwindDestOperands: llvm_type*, ",
            "branch_weights: i32s?") " ^(normalDest: normalDestOperands, unwindDest: "
                                     "unwindDestOperands)",
        .traits = PL_TERMINATOR, .verify = verify_invoke);

static bool parse_call_intrinsic(PlParser *parser, PlOpState *state) {
    Str name;
    Operands operands = {0};
    if (!parse_string(parser, &name) || !parse_operands(parser, DELIMITER_PAREN, &operands))
        return false;
    state_set_property(state, LLVM_CALLEE, attr_string(name));
    return parse_call_end(parser, state, operands, false, (ValueGroups){0});
}

static void print_call_intrinsic(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_attr(printer, op_property(op, LLVM_CALLEE));
    Values arguments = llvm_call_arguments(op);
    print_arguments(printer, arguments);
    print_call_end(printer, op, arguments);
}

static bool verify_call_intrinsic(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_CALLEE);
    if (!str_starts_with(name->string, str("llvm.")))
        return op_error(op, "names %s, but intrinsics start with 'llvm.'", attr_text(name));
    return llvm_verify_bundles(op);
}

LLVM_OP(call_intrinsic, "Calls an intrinsic that has no op of its own.",
        .signature = CALL_SIGNATURE("", "intrin: string", FASTMATH), .parse = parse_call_intrinsic,
        .print = print_call_intrinsic, .verify = verify_call_intrinsic, HAS_FIXED_OPERANDS);

// Assembly reaches memory through an operand that is marked `*`, or if it says that it clobbers it.
static void add_assembly_effects(PlEffects *effects, PlOp *op) {
    const char *constraints = op_property(op, LLVM_ASM_CONSTRAINTS)->string.data;
    if (op_property(op, LLVM_ASM_SIDE_EFFECTS) || strchr(constraints, '*') ||
        strstr(constraints, "~{memory}")) {
        effects_add(effects, PL_EFFECT_WRITE, NULL);
        effects_add(effects, PL_EFFECT_READ, NULL);
    }
}

static bool verify_assembly(PlOp *op) {
    return attr_enum_value(op_attr(op, "tail_call_kind")) != TAIL_REQUIRED ||
           op_error(op, "cannot be a 'musttail' call");
}

LLVM_OP(inline_asm, "Runs a piece of assembly.",
        .signature = "(arguments: llvm_type*) -> (res: llvm_type?) {asm_string: string, "
                     "constraints: string, has_side_effects: unit, is_align_stack: unit, "
                     "asm_dialect: llvm.asm_dialect?, tail_call_kind: llvm.tailcallkind = none, "
                     "operand_attrs: array?}",
        .format = "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? "
                  "(`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? "
                  "(`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints "
                  "operands `:` functional-type(operands, results)",
        .verify = verify_assembly, .effects = add_assembly_effects, HAS_FIXED_OPERANDS);
