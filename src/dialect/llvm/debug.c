// Debug information. A row gives a field's name in the dialect, and then its name in LLVM IR.
//
// Attributes cannot form a cycle. A type or a subprogram that refers to itself has a `recId`, and
// inside it one with the same `recId` and with `isRecSelf` stands for it.
#include "dialect/llvm/dwarf.h"
#include "dialect/llvm/internal.h"

// Classes of nodes

static bool is_one_of(PlAttr *attr, const PlKindDef *const *kinds) {
    while (*kinds && !attr_is_custom(attr, *kinds))
        kinds++;
    return *kinds != NULL;
}

#define KINDS(...) PL_LIST(PlKindDef, __VA_ARGS__)

static bool is_type(PlAttr *attr) {
    return is_one_of(attr, KINDS(&llvm_di_derived_type_attr, &llvm_di_composite_type_attr,
                                 &llvm_di_basic_type_attr, &llvm_di_subroutine_type_attr,
                                 &llvm_di_null_type_attr, &llvm_di_string_type_attr));
}

bool llvm_is_local_scope(PlAttr *attr) {
    return is_one_of(attr, KINDS(&llvm_di_subprogram_attr, &llvm_di_lexical_block_attr,
                                 &llvm_di_lexical_block_file_attr));
}

static bool is_scope(PlAttr *attr) {
    return llvm_is_local_scope(attr) ||
           is_one_of(attr, KINDS(&llvm_di_file_attr, &llvm_di_compile_unit_attr,
                                 &llvm_di_composite_type_attr, &llvm_di_derived_type_attr,
                                 &llvm_di_namespace_attr, &llvm_di_module_attr,
                                 &llvm_di_common_block_attr));
}

static bool is_variable(PlAttr *attr) {
    return is_one_of(attr, KINDS(&llvm_di_local_variable_attr, &llvm_di_global_variable_attr));
}

bool llvm_is_debug_node(PlAttr *attr) {
    return attr_is(attr, ATTR_CUSTOM) && attr->custom.def != &llvm_di_expression_attr &&
           str_starts_with(str(attr->custom.def->name), str("llvm.di_"));
}

// Enums

static const PlEnumDef node_flags = {
    "llvm.di_flags",
    CASES({"Zero", 0}, {"Private", 1}, {"Protected", 2}, {"Public", 3}, {"Bit0", 1}, {"Bit1", 2},
          {"FwdDecl", 1 << 2}, {"AppleBlock", 1 << 3}, {"ReservedBit4", 1 << 4},
          {"Virtual", 1 << 5}, {"Artificial", 1 << 6}, {"Explicit", 1 << 7}, {"Prototyped", 1 << 8},
          {"ObjcClassComplete", 1 << 9}, {"ObjectPointer", 1 << 10}, {"Vector", 1 << 11},
          {"StaticMember", 1 << 12}, {"LValueReference", 1 << 13}, {"RValueReference", 1 << 14},
          {"ExportSymbols", 1 << 15}, {"SingleInheritance", 1 << 16},
          {"MultipleInheritance", 1 << 16}, {"VirtualInheritance", 1 << 16},
          {"IntroducedVirtual", 1 << 18}, {"BitField", 1 << 19}, {"NoReturn", 1 << 20},
          {"TypePassByValue", 1 << 22}, {"TypePassByReference", 1 << 23}, {"EnumClass", 1 << 24},
          {"Thunk", 1 << 25}, {"NonTrivial", 1 << 26}, {"BigEndian", 1 << 27},
          {"LittleEndian", 1 << 28}, {"AllCallsDescribed", 1 << 29}),
    PL_ENUM_I32,
    "|",
};

static const PlEnumDef subprogram_flags = {
    "llvm.di_subprogram_flags",
    CASES({"Virtual", 1}, {"PureVirtual", 1 << 1}, {"LocalToUnit", 1 << 2},
          {"Definition", SUBPROGRAM_IS_DEFINITION}, {"Optimized", 1 << 4}, {"Pure", 1 << 5},
          {"Elemental", 1 << 6}, {"Recursive", 1 << 7}, {"MainSubprogram", 1 << 8},
          {"Deleted", 1 << 9}, {"ObjCDirect", 1 << 11}),
    PL_ENUM_I32,
    "|",
};

static const PlEnumDef emission_kind = {
    "llvm.di_emission_kind",
    CASES({"None", 0}, {"Full", 1}, {"LineTablesOnly", 2}, {"DebugDirectivesOnly", 3}),
    PL_ENUM_I64,
};

static const PlEnumDef name_table_kind = {
    "llvm.di_name_table_kind",
    CASES({"Default", 0}, {"GNU", 1}, {"None", 2}, {"Apple", 3}),
    PL_ENUM_I64,
};

// Expressions: <[DW_OP_deref, DW_OP_plus_uconst(8)]>

static bool parse_operation_argument(PlParser *parser, void *data) {
    Str word;
    PlAttr *argument = !parse_at(parser, TOKEN_WORD)
                           ? parse_attr_with_type(parser, type_integer(64))
                       : parse_any_keyword(parser, &word) ? attr_string(word)
                                                          : NULL;
    list_push((Attrs *)data, argument);
    return argument != NULL;
}

static bool parse_operation(PlParser *parser, void *operations) {
    Attrs parts = {0};
    if (!parse_operation_argument(parser, &parts) ||
        !parse_list(parser, DELIMITER_OPTIONAL_PAREN, parse_operation_argument, &parts))
        return false;
    list_push((Attrs *)operations, attr_array(parts));
    return true;
}

static PlAttr *parse_expression(PlParser *parser, const void *data UNUSED) {
    Attrs operations = {0};
    return parse_expect(parser, '<') &&
                   parse_list(parser, DELIMITER_OPTIONAL_SQUARE, parse_operation, &operations) &&
                   parse_expect(parser, '>')
               ? attr_array(operations)
               : NULL;
}

static void print_operation(PlPrinter *printer, Attrs parts) {
    for (uint32_t i = 0; i < parts.count; i++) {
        print_text(printer, i == 0 ? "" : i == 1 ? "(" : ", ");
        if (attr_is(parts.items[i], ATTR_STRING))
            print_str(printer, parts.items[i]->string);
        else
            print_formatted(printer, "%" PRIu64, int_to_unsigned(parts.items[i]->integer));
    }
    print_text(printer, parts.count > 1 ? ")" : "");
}

static void print_expression(PlPrinter *printer, PlAttr *operations, const void *data UNUSED) {
    print_char(printer, '<');
    for (uint32_t i = 0; i < operations->elements.count; i++) {
        print_text(printer, i == 0 ? "[" : ", ");
        print_operation(printer, operations->elements.items[i]->elements);
    }
    print_text(printer, operations->elements.count > 0 ? "]>" : ">");
}

static bool is_operation(PlAttr *operation) {
    Attrs parts = attr_is(operation, ATTR_ARRAY) ? operation->elements : NO_ATTRS;
    for (uint32_t i = 1; i < parts.count; i++) {
        if (!attr_meets(parts.items[i], PROPERTY_I64) && !dwarf_is_encoding(parts.items[i]))
            return false;
    }
    return parts.count > 0 && dwarf_is_operation(parts.items[0]);
}

static const char *check_expression(PlAttr *operations, const void *data UNUSED) {
    for (uint32_t i = 0; i < operations->elements.count; i++) {
        if (!is_operation(operations->elements.items[i]))
            return str_format("%s is no operation of DWARF",
                              attr_text(operations->elements.items[i]));
    }
    return NULL;
}

LLVM_ATTR(di_expression, "How a debugger computes a value.", .parse = parse_expression,
          .print = print_expression, .check = check_expression);

// Files: <"a.c" in "/src">

static PlAttr *parse_file(PlParser *parser, const void *data UNUSED) {
    PlAttr *name = parse_expect(parser, '<') ? parse_attr(parser) : NULL;
    PlAttr *directory = name && parse_keyword(parser, "in") ? parse_attr(parser) : NULL;
    return directory && parse_expect(parser, '>') ? attr_array(ATTRS(name, directory)) : NULL;
}

static void print_file(PlPrinter *printer, PlAttr *parts, const void *data UNUSED) {
    print_char(printer, '<');
    print_attr(printer, parts->elements.items[0]);
    print_text(printer, " in ");
    print_attr(printer, parts->elements.items[1]);
    print_char(printer, '>');
}

// The other nodes

enum { NEEDED = 0, MAYBE = PL_FIELD_OPTIONAL, ZERO = PL_FIELD_ZERO_BY_DEFAULT };

#define PLAIN(name, word, kind, flags) {name, PL_FIELD_##kind, flags, .user_data = word}
#define NODE(name, word, test, given) {name, .flags = given, .accepts = test, .user_data = word}
#define OF_KIND(name, word, id, given) \
    {name, .flags = given, .attr = &llvm_di_##id##_attr, .user_data = word}
#define DWARF(name, word, test, flags) \
    {name, PL_FIELD_KEYWORD, flags, .accepts = dwarf_is_##test, .user_data = word}
#define CASE(name, word, def, flags) {name, PL_FIELD_ENUM, flags, .cases = &def, .user_data = word}

#define NAME(flags) PLAIN("name", "name", STRING, flags)
#define SCOPE(flags) NODE("scope", "scope", is_scope, flags)
#define FILE_NODE(flags) OF_KIND("file", "file", file, flags)
#define TYPE(flags) NODE("type", "type", is_type, flags)
#define NODES(name) NODE(name, name, llvm_is_debug_node, PL_FIELD_LIST)
#define EXPRESSION(name, word) OF_KIND(name, word, expression, MAYBE)
#define BOUND(name, flags) NODE(name, name, NULL, flags)
#define TAG DWARF("tag", "tag", tag, MAYBE)
#define LINE PLAIN("line", "line", U32, ZERO)
#define SIZE PLAIN("sizeInBits", "size", U64, ZERO)
#define ALIGNMENT PLAIN("alignInBits", "align", U32, ZERO)
#define ENCODING DWARF("encoding", "encoding", encoding, MAYBE)
#define FLAGS CASE("flags", "flags", node_flags, ZERO)
#define BASE_TYPE NODE("baseType", "baseType", is_type, MAYBE)
#define LINKAGE_NAME PLAIN("linkageName", "linkageName", STRING, MAYBE)
#define RECURSION NODE("recId", NULL, llvm_is_distinct, MAYBE), PLAIN("isRecSelf", NULL, BOOL, ZERO)
#define DEBUG_ATTR(id, text, ...) LLVM_ATTR(di_##id, text, PL_ALIASED, FIELDS(__VA_ARGS__))

LLVM_ATTR(di_file, "A source file.", PL_ALIASED, parse_file, print_file, check_fields,
          .user_data = FIELD_TABLE(PLAIN("name", "filename", STRING, NEEDED),
                                   PLAIN("directory", "directory", STRING, NEEDED)));

DEBUG_ATTR(compile_unit, "A compilation unit.", NODE("id", NULL, llvm_is_distinct, NEEDED),
           DWARF("sourceLanguage", "language", language, NEEDED), FILE_NODE(NEEDED),
           PLAIN("producer", "producer", STRING, MAYBE),
           PLAIN("isOptimized", "isOptimized", BOOL, NEEDED),
           CASE("emissionKind", "emissionKind", emission_kind, NEEDED),
           CASE("nameTableKind", "nameTableKind", name_table_kind, ZERO),
           PLAIN("splitDebugFilename", "splitDebugFilename", STRING, MAYBE));

// Types

LLVM_ATTR(di_null_type, "The type void.", PL_ALIASED);

DEBUG_ATTR(basic_type, "A type that the language has built in.", TAG, NAME(NEEDED), SIZE, ENCODING);

DEBUG_ATTR(derived_type, "A pointer, a member, a typedef or a qualified type.", TAG, NAME(MAYBE),
           BASE_TYPE, SIZE, ALIGNMENT, PLAIN("offsetInBits", "offset", U64, ZERO),
           PLAIN("dwarfAddressSpace", "dwarfAddressSpace", U32, MAYBE),
           NODE("extraData", "extraData", llvm_is_debug_node, MAYBE));

DEBUG_ATTR(composite_type, "A struct, a union, an array or an enum.", RECURSION, TAG, NAME(MAYBE),
           FILE_NODE(MAYBE), LINE, SCOPE(MAYBE), BASE_TYPE, FLAGS, SIZE, ALIGNMENT,
           EXPRESSION("dataLocation", "dataLocation"), EXPRESSION("rank", "rank"),
           EXPRESSION("allocated", "allocated"), EXPRESSION("associated", "associated"),
           NODES("elements"));

DEBUG_ATTR(subroutine_type, "The result and the parameters of a function.",
           DWARF("callingConvention", "cc", convention, MAYBE),
           NODE("types", "types", is_type, PL_FIELD_LIST));

DEBUG_ATTR(string_type, "A string of Fortran.", TAG, NAME(NEEDED), SIZE, ALIGNMENT,
           NODE("stringLength", "stringLength", is_variable, MAYBE),
           EXPRESSION("stringLengthExp", "stringLengthExpression"),
           EXPRESSION("stringLocationExp", "stringLocationExpression"), ENCODING);

LLVM_ATTR(di_subrange, "The bounds of a dimension of an array.",
          FIELDS(BOUND("count", MAYBE), BOUND("lowerBound", MAYBE), BOUND("upperBound", MAYBE),
                 BOUND("stride", MAYBE)));

LLVM_ATTR(di_generic_subrange, "The bounds of each dimension of an array of any rank.",
          FIELDS(BOUND("count", MAYBE), BOUND("lowerBound", NEEDED), BOUND("upperBound", MAYBE),
                 BOUND("stride", NEEDED)));

// Scopes

DEBUG_ATTR(subprogram, "A function of the source.", RECURSION,
           NODE("id", NULL, llvm_is_distinct, MAYBE),
           OF_KIND("compileUnit", "unit", compile_unit, MAYBE), SCOPE(MAYBE), NAME(MAYBE),
           LINKAGE_NAME, FILE_NODE(MAYBE), LINE, PLAIN("scopeLine", "scopeLine", U32, ZERO),
           CASE("subprogramFlags", "spFlags", subprogram_flags, ZERO),
           OF_KIND("type", "type", subroutine_type, MAYBE), NODES("retainedNodes"),
           NODES("annotations"));

DEBUG_ATTR(lexical_block, "A block of the source.", SCOPE(NEEDED), FILE_NODE(MAYBE), LINE,
           PLAIN("column", "column", U32, ZERO));

DEBUG_ATTR(lexical_block_file, "A part of a block that lies in another file.", SCOPE(NEEDED),
           FILE_NODE(MAYBE), PLAIN("discriminator", "discriminator", U32, NEEDED));

DEBUG_ATTR(module, "A module of the source language.", FILE_NODE(MAYBE), SCOPE(MAYBE), NAME(MAYBE),
           PLAIN("configMacros", "configMacros", STRING, MAYBE),
           PLAIN("includePath", "includePath", STRING, MAYBE),
           PLAIN("apinotes", "apinotes", STRING, MAYBE), LINE,
           PLAIN("isDecl", "isDecl", BOOL, ZERO));

DEBUG_ATTR(namespace, "A namespace.", NAME(MAYBE), SCOPE(MAYBE),
           PLAIN("exportSymbols", "exportSymbols", BOOL, NEEDED));

DEBUG_ATTR(common_block, "A common block of Fortran.", SCOPE(NEEDED),
           OF_KIND("decl", "declaration", global_variable, MAYBE), NAME(NEEDED), FILE_NODE(MAYBE),
           LINE);

// What scopes hold

DEBUG_ATTR(local_variable, "A variable or a parameter of a function.", SCOPE(NEEDED), NAME(MAYBE),
           FILE_NODE(MAYBE), LINE, PLAIN("arg", "arg", U32, ZERO), ALIGNMENT, TYPE(MAYBE), FLAGS);

DEBUG_ATTR(global_variable, "A variable that lasts as long as the program.", SCOPE(MAYBE),
           NAME(MAYBE), LINKAGE_NAME, FILE_NODE(NEEDED), PLAIN("line", "line", U32, NEEDED),
           TYPE(NEEDED), PLAIN("isLocalToUnit", "isLocal", BOOL, ZERO),
           PLAIN("isDefined", "isDefinition", BOOL, ZERO), ALIGNMENT);

DEBUG_ATTR(global_variable_expression, "Where a variable lies in a global.",
           OF_KIND("var", "var", global_variable, NEEDED), EXPRESSION("expr", "expr"));

DEBUG_ATTR(label, "A label of the source.", SCOPE(NEEDED), NAME(MAYBE), FILE_NODE(MAYBE), LINE);

DEBUG_ATTR(imported_entity, "What a `using` or a `use` makes visible.", TAG, SCOPE(NEEDED),
           NODE("entity", "entity", llvm_is_debug_node, NEEDED), FILE_NODE(MAYBE), LINE,
           NAME(MAYBE), NODES("elements"));

LLVM_ATTR(di_annotation, "A name and a value that the source attaches to something.",
          FIELDS(NAME(NEEDED), PLAIN("value", "value", STRING, NEEDED)));
