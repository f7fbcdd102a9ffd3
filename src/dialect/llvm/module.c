// What the llvm dialect tells the linker and the back end about a module: comdats, options and
// flags.
#include "dialect/llvm/internal.h"

// Comdats

static bool verify_comdat(PlOp *op) {
    FOR_EACH_OP (nested, op_body(op, 0)) {
        if (!op_is(nested, &llvm_comdat_selector))
            return op_error(nested, "cannot stand in an llvm.comdat, which holds only selectors");
    }
    return true;
}

LLVM_OP(comdat, "Holds the module's comdat selectors.",
        .signature = "() {sym_name: symbol_name} [body: block]",
        .format = "$sym_name $body attr-dict",
        .traits = PL_SYMBOL | PL_SYMBOL_TABLE | PL_NO_TERMINATOR | PL_NO_REGION_ARGUMENTS,
        .verify_regions = verify_comdat);

LLVM_OP(comdat_selector, "A group of symbols of which the linker keeps one copy.",
        .signature = "() {sym_name: symbol_name, comdat: llvm.comdat_kind}",
        .format = "$sym_name $comdat attr-dict", .traits = PL_SYMBOL);

bool llvm_parse_comdat(PlParser *parser, PlOpState *state) {
    if (!parse_optional_keyword(parser, "comdat"))
        return true;
    PlAttr *name = parse_expect(parser, '(') ? parse_attr_of_kind(parser, ATTR_SYMBOL_REF) : NULL;
    state_set_property(state, LLVM_COMDAT, name);
    return name && parse_expect(parser, ')');
}

void llvm_print_comdat(PlPrinter *printer, PlOp *op) {
    if (!op_property(op, LLVM_COMDAT))
        return;
    print_text(printer, " comdat(");
    print_attr(printer, op_property(op, LLVM_COMDAT));
    print_char(printer, ')');
}

bool llvm_verify_comdat_use(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_COMDAT);
    return !name || op_is(symbol_resolve(op, name), &llvm_comdat_selector) ||
           op_error(op, "%s does not name an llvm.comdat_selector", attr_text(name));
}

// Options and flags

bool llvm_verify_in_module(PlOp *op) {
    return !op_parent(op) || op_has(op_parent(op), PL_SYMBOL_TABLE | PL_ISOLATED) ||
           op_error(op, "must stand directly in a module");
}

static bool verify_linker_options(PlOp *op) {
    Attrs options = op_property(op, 0)->elements;
    for (uint32_t i = 0; i < options.count; i++) {
        if (!attr_is(options.items[i], ATTR_STRING))
            return op_error(op, "the option %s is not a string", attr_text(options.items[i]));
    }
    return llvm_verify_in_module(op);
}

LLVM_OP(linker_options, "Options that the object file passes to the linker.",
        .signature = "() {options: array}", .format = "$options attr-dict",
        .verify = verify_linker_options);

LLVM_OP(module_flags, "Facts about the module, and how linking combines them with another's.",
        .signature = "() {flags: array<llvm.mlir.module_flag>}", .format = "$flags attr-dict",
        .verify = llvm_verify_in_module);

static const PlEnumDef flag_behavior = {
    "llvm.flag_behavior",
    CASES({"error", 1}, {"warning", 2}, {"require", 3}, {"override", 4}, {"append", 5},
          {"append_unique", 6}, {"max", 7}, {"min", 8}),
    PL_ENUM_I32,
};

static const char *check_flag(PlAttr *parameters, const void *fields) {
    enum { BEHAVIOR, KEY, VALUE };
    const char *fault = check_fields(parameters, fields);
    if (fault)
        return fault;
    Str key = parameters->elements.items[KEY]->string;
    PlAttr *value = parameters->elements.items[VALUE];
    bool fits = str_is(key, "CG Profile") ? attr_is_array_of(value, &llvm_cgprofile_entry_attr)
                : str_is(key, "ProfileSummary")
                    ? attr_is_custom(value, &llvm_profile_summary_attr)
                    : attr_is(value, ATTR_INTEGER) || attr_is(value, ATTR_STRING);
    return fits ? NULL : str_format("the flag '%s' cannot be %s", key.data, attr_text(value));
}

const PlKindDef llvm_module_flag_attr = {
    .name = "llvm.mlir.module_flag",
    .summary = "One flag of a module.",
    .parse = parse_fields,
    .print = print_fields,
    .check = check_flag,
    .user_data = FIELD_TABLE({"behavior", PL_FIELD_ENUM, PL_FIELD_UNNAMED, .cases = &flag_behavior},
                             {"key", PL_FIELD_STRING, PL_FIELD_UNNAMED},
                             {"value", .flags = PL_FIELD_UNNAMED}),
};

// Profiles. The `user_data` of a summary's field is its name in LLVM IR.

LLVM_ATTR(cgprofile_entry, "How often one function called another.",
          FIELDS({"from", .flags = PL_FIELD_OPTIONAL, .accepts = llvm_is_flat_reference},
                 {"to", .flags = PL_FIELD_OPTIONAL, .accepts = llvm_is_flat_reference},
                 {"count", PL_FIELD_U64}));

LLVM_ATTR(profile_summary_detailed, "The execution counts at one percentile of a profile.",
          FIELDS({"cut_off", PL_FIELD_U32}, {"min_count", PL_FIELD_U64},
                 {"num_counts", PL_FIELD_U32}));

static bool is_profile_format(PlAttr *name) {
    return str_find_item(str("SampleProfile InstrProf CSInstrProf"), ' ', name->string) !=
           NOT_FOUND;
}

static bool is_float(PlAttr *attr) {
    return attr_is(attr, ATTR_FLOAT);
}

#define COUNT(name, word) {name, PL_FIELD_U64, .user_data = word}

LLVM_ATTR(
    profile_summary, "The totals of the profile that was used to optimize a module.",
    FIELDS({"format", PL_FIELD_KEYWORD, .accepts = is_profile_format, .user_data = "ProfileFormat"},
           COUNT("total_count", "TotalCount"), COUNT("max_count", "MaxCount"),
           COUNT("max_internal_count", "MaxInternalCount"),
           COUNT("max_function_count", "MaxFunctionCount"), COUNT("num_counts", "NumCounts"),
           COUNT("num_functions", "NumFunctions"),
           {"is_partial_profile", PL_FIELD_U64, PL_FIELD_OPTIONAL, .user_data = "IsPartialProfile"},
           {"partial_profile_ratio", .flags = PL_FIELD_OPTIONAL, .accepts = is_float,
            .user_data = "PartialProfileRatio"},
           {"detailed_summary", .flags = PL_FIELD_LIST, .attr = &llvm_profile_summary_detailed_attr,
            .user_data = "DetailedSummary"}));
