// llvm.func and llvm.return.
#include "dialect/func/function_like.h"
#include "dialect/llvm/internal.h"

static FunctionSignature signature_of(const PlOp *function) {
    PlType *type = llvm_symbol_type(function);
    FunctionSignature signature = {llvm_function_inputs(type),
                                   .is_variadic = llvm_function_is_variadic(type)};
    if (llvm_function_result(type))
        list_push(&signature.results, llvm_function_result(type));
    return signature;
}

static bool check_signature(PlParser *parser, Position position, FunctionSignature signature) {
    if (signature.results.count > 1)
        return parse_error(parser, position, "an LLVM function has at most one result, not %u",
                           signature.results.count);
    Types types = list_copy(signature.inputs);
    list_append(&types, signature.results);
    for (uint32_t i = 0; i < types.count; i++)
        if (!llvm_is_compatible(types.items[i]))
            return parse_error(parser, position, "%s is not a type that LLVM has",
                               type_text(types.items[i]));
    return true;
}

// `vscale_range(1, 16)`, or nothing.
static bool parse_vscale_range(PlParser *parser, PlOpState *state) {
    Ints bounds = {0};
    Position position = parse_position(parser);
    if (!parse_optional_keyword(parser, "vscale_range"))
        return true;
    if (!parse_integer_list(parser, DELIMITER_PAREN, &bounds))
        return false;
    if (bounds.count != 2)
        return parse_error(parser, position, "a range has two bounds, not %u", bounds.count);
    Attrs fields = ATTRS(attr_i32(bounds.items[0]), attr_i32(bounds.items[1]));
    state_set_attr(state, str("vscale_range"), attr_custom(&llvm_vscale_range_attr, fields, NULL));
    return true;
}

static bool parse_func(PlParser *parser, PlOpState *state) {
    state_set_property(state, LLVM_LINKAGE, llvm_parse_optional_case(parser, &llvm_linkage));
    state_set_property(state, LLVM_VISIBILITY, llvm_parse_optional_case(parser, &llvm_visibility));
    state_set_property(state, LLVM_UNNAMED_ADDR,
                       llvm_parse_optional_case(parser, &llvm_unnamed_addr));
    state_set_property(state, LLVM_FUNC_CONVENTION,
                       llvm_parse_optional_case(parser, &llvm_convention));
    Position position = parse_position(parser);
    PlAttr *name = parse_symbol_name(parser);
    FunctionSignature signature = {0};
    Arguments arguments = {0};
    if (!name || !parse_function_signature(parser, state, true, &signature, &arguments) ||
        !check_signature(parser, position, signature))
        return false;
    PlType *type = llvm_function_type(signature.results.count ? signature.results.items[0] : NULL,
                                      signature.inputs, signature.is_variadic);
    state_set_property(state, LLVM_NAME, name);
    state_set_property(state, LLVM_SYMBOL_TYPE, attr_type(type));
    return parse_vscale_range(parser, state) && llvm_parse_comdat(parser, state) &&
           parse_attr_dict_with_keyword(parser, state) &&
           parse_function_body(parser, state, arguments);
}

static void print_func(PlPrinter *printer, PlOp *op) {
    llvm_print_optional_case(printer, &llvm_linkage, op_property(op, LLVM_LINKAGE));
    llvm_print_optional_case(printer, &llvm_visibility, op_property(op, LLVM_VISIBILITY));
    llvm_print_optional_case(printer, &llvm_unnamed_addr, op_property(op, LLVM_UNNAMED_ADDR));
    llvm_print_optional_case(printer, &llvm_convention, op_property(op, LLVM_FUNC_CONVENTION));
    print_char(printer, ' ');
    print_symbol_name(printer, op_property(op, LLVM_NAME)->string);
    print_function_signature(printer, op, signature_of(op));
    PlAttr *range = op_attr(op, "vscale_range");
    if (range)
        print_formatted(printer, " vscale_range(%" PRId64 ", %" PRId64 ")",
                        attr_int64(attr_field(range, "minRange")),
                        attr_int64(attr_field(range, "maxRange")));
    llvm_print_comdat(printer, op);
    print_attr_dict_with_keyword(printer, op,
                                 ELIDE("sym_name", "function_type", "arg_attrs", "res_attrs",
                                       "linkage", "visibility_", "unnamed_addr", "CConv",
                                       "vscale_range", "comdat"));
    print_function_body(printer, op);
}

static bool verify_func(PlOp *op) {
    if (!type_is_kind(llvm_symbol_type(op), &llvm_function_kind))
        return op_error(op, "needs an !llvm.func type, but has %s",
                        type_text(llvm_symbol_type(op)));
    uint64_t linkage = attr_enum_value(op_property(op, LLVM_LINKAGE));
    bool is_external = linkage == LINKAGE_EXTERNAL || linkage == LINKAGE_EXTERN_WEAK;
    if (linkage == LINKAGE_COMMON || (!op_body(op, 0) && !is_external))
        return op_error(op, "%s cannot have '%s' linkage",
                        op_body(op, 0) ? "a definition" : "a declaration",
                        enum_case_of(&llvm_linkage, linkage)->name);
    if (op_attr(op, "no_inline") && op_attr(op, "always_inline"))
        return op_error(op, "cannot be both no_inline and always_inline");
    if (op_attr(op, "optimize_none") && !op_attr(op, "no_inline"))
        return op_error(op, "is optimize_none, and so must be no_inline");
    return verify_function_signature(op, signature_of(op));
}

static bool verify_block_tags(PlOp *function) {
    Map tags = {0};
    FOR_EACH_BLOCK (block, op_region(function, 0)) {
        FOR_EACH_OP (op, block) {
            if (op_is(op, &llvm_blocktag) && !map_add(&tags, op_property(op, 0)))
                return op_error(op, "repeats the tag %s", attr_text(op_property(op, 0)));
        }
    }
    return true;
}

static bool verify_exception_types(PlOp *function) {
    PlType *exception = NULL;
    FOR_EACH_BLOCK (block, op_region(function, 0)) {
        if (!llvm_verify_exception_type(block->first_op, &exception) ||
            !llvm_verify_exception_type(block->last_op, &exception))
            return false;
    }
    return true;
}

// A lowered model is one large function, and has none of these ops.
static bool verify_body(PlOp *function) {
    bool may_throw = op_may_exist(&llvm_landingpad) || op_may_exist(&llvm_resume);
    return (!may_throw || verify_exception_types(function)) &&
           (!op_may_exist(&llvm_blocktag) || verify_block_tags(function));
}

bool llvm_passes_through(const PlOp *function, const char *name) {
    PlAttr *entries = op_attr(function, "passthrough");
    for (uint32_t i = 0; attr_is(entries, ATTR_ARRAY) && i < entries->elements.count; i++) {
        PlAttr *entry = entries->elements.items[i];
        if (attr_is(entry, ATTR_ARRAY) && entry->elements.count > 0)
            entry = entry->elements.items[0];
        if (attr_is(entry, ATTR_STRING) && str_is(entry->string, name))
            return true;
    }
    return false;
}

// An `odr` definition can only be replaced by one that does the same.
static bool may_be_replaced(PlOp *symbol) {
    PlAttr *linkage = llvm_is_global_value(symbol)
                          ? op_property(symbol, LLVM_LINKAGE)
                          : dictionary_get(symbol->attributes, str("llvm.linkage"));
    Ints replaceable = INTS(LINKAGE_LINKONCE, LINKAGE_WEAK, LINKAGE_APPENDING, LINKAGE_EXTERN_WEAK,
                            LINKAGE_COMMON);
    return attr_is(linkage, ATTR_ENUM) &&
           list_contains(replaceable, (int64_t)attr_enum_value(linkage));
}

// A function of another dialect can carry these attributes too, for its lowering. The inliner makes
// the copy only for an llvm.func.
static bool copies_argument(PlOp *function) {
    PlAttr *attrs = op_attr(function, "arg_attrs");
    for (uint32_t i = 0; attr_is(attrs, ATTR_ARRAY) && i < attrs->elements.count; i++) {
        if (llvm_argument_attr(function, i, "llvm.inalloca") ||
            (llvm_argument_attr(function, i, "llvm.byval") && !op_is(function, &llvm_func)))
            return true;
    }
    return false;
}

const PlLinkage llvm_linkage_rules = {may_be_replaced, copies_argument};

// LLVM's attributes of a function.
#define FUNCTION_ATTRIBUTES                                                                      \
    "no_inline: unit, always_inline: unit, inline_hint: unit, optimize_none: unit, "             \
    "no_unwind: unit, will_return: unit, convergent: unit, passthrough: array?, "                \
    "personality: flat_symbol_ref?, garbageCollector: string?, function_entry_count: i64?, "     \
    "frame_pointer: llvm.framePointerKind?, uwtable_kind: llvm.uwtableKind?, "                   \
    "target_cpu: string?, tune_cpu: string?, no_infs_fp_math: bool?, no_nans_fp_math: bool?, "   \
    "no_signed_zeros_fp_math: bool?, denormal_fp_math: string?, denormal_fp_math_f32: string?, " \
    "fp_contract: string?, reciprocal_estimates: string?, prefer_vector_width: string?, "        \
    "instrument_function_entry: string?, instrument_function_exit: string?, "                    \
    "arm_streaming: unit, arm_locally_streaming: unit, arm_streaming_compatible: unit, "         \
    "arm_new_za: unit, arm_in_za: unit, arm_out_za: unit, arm_inout_za: unit, "                  \
    "arm_preserves_za: unit, work_group_size_hint: i32s?, reqd_work_group_size: i32s?, "         \
    "intel_reqd_sub_group_size: i32?, vec_type_hint: llvm.vec_type_hint?, "                      \
    "vscale_range: llvm.vscale_range?, target_features: llvm.target_features?"
#define FUNCTION_PROPERTIES                                                                   \
    SYMBOL_PROPERTIES("function_type")                                                        \
    ", " PLACEMENT_PROPERTIES                                                                 \
    ", CConv: llvm.cconv = ccc, arg_attrs: dictionary_array?, res_attrs: dictionary_array?, " \
    "memory_effects: llvm.memory_effects?, sym_visibility: string?, " FUNCTION_ATTRIBUTES

LLVM_OP(func, "A function, or the declaration of one.",
        .signature = "() {" FUNCTION_PROPERTIES "} [body: any]",
        .traits = PL_SYMBOL | PL_CALLABLE | PL_ISOLATED | PL_ALLOCATION_SCOPE | PL_AFFINE_SCOPE,
        .parse = parse_func, .print = print_func, .verify = verify_func,
        .verify_regions = verify_body, .verify_symbol_uses = llvm_verify_comdat_use);

static bool verify_return(PlOp *op) {
    PlOp *function = op_enclosing(op, &llvm_func);
    return !function || verify_types_match_function(op, "operand", op_operand_types(op),
                                                    signature_of(function).results, function);
}

LLVM_OP(return, "Leaves a function, or ends the initializer of a global.",
              .signature = "(arg: llvm_type?)", .format = "attr-dict ($arg^ `:` type($arg))?",
              .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE, .verify = verify_return);
