// The nodes of debug information. Their fields follow from the dialect's tables.
#include "emit/emitter.h"

typedef struct DebugNode {
    const PlKindDef *kind;
    const char *name;
    const char *needed; // the fields that LLVM wants even if they are empty
} DebugNode;

static const DebugNode nodes[] = {
    {&llvm_di_local_variable_attr, "DILocalVariable", ""},
    {&llvm_di_derived_type_attr, "DIDerivedType", "tag baseType"},
    {&llvm_di_lexical_block_attr, "DILexicalBlock", ""},
    {&llvm_di_subprogram_attr, "DISubprogram", "spFlags"},
    {&llvm_di_composite_type_attr, "DICompositeType", "tag"},
    {&llvm_di_subroutine_type_attr, "DISubroutineType", "types"},
    {&llvm_di_basic_type_attr, "DIBasicType", ""},
    {&llvm_di_common_block_attr, "DICommonBlock", ""},
    {&llvm_di_compile_unit_attr, "DICompileUnit", ""},
    {&llvm_di_file_attr, "DIFile", "filename directory"},
    {&llvm_di_generic_subrange_attr, "DIGenericSubrange", ""},
    {&llvm_di_global_variable_attr, "DIGlobalVariable", "isDefinition"},
    {&llvm_di_global_variable_expression_attr, "DIGlobalVariableExpression", "expr"},
    {&llvm_di_imported_entity_attr, "DIImportedEntity", "tag"},
    {&llvm_di_label_attr, "DILabel", "name file line"},
    {&llvm_di_lexical_block_file_attr, "DILexicalBlockFile", ""},
    {&llvm_di_module_attr, "DIModule", "scope name"},
    {&llvm_di_namespace_attr, "DINamespace", "scope"},
    {&llvm_di_string_type_attr, "DIStringType", ""},
    {&llvm_di_subrange_attr, "DISubrange", ""},
};

// Expressions

static bool is_fragment(Attrs operation) {
    return operation.count == 3 && str_is(operation.items[0]->string, "DW_OP_LLVM_fragment") &&
           attr_is(operation.items[1], ATTR_INTEGER);
}

static void emit_unsigned(Emitter *emitter, PlAttr *number) {
    buffer_add_unsigned(&emitter->out, int_to_unsigned(number->integer));
}

// LLVM allows one fragment. A fragment of a fragment has its own size, and the sum of the offsets.
void emit_debug_expression(Emitter *emitter, PlAttr *expression) {
    Attrs operations = expression->custom.parameters->elements;
    emit(emitter, "!DIExpression(");
    for (uint32_t i = 0; i < operations.count; i++) {
        Attrs parts = operations.items[i]->elements;
        emit(emitter, separator(i));
        while (is_fragment(parts) && i + 1 < operations.count &&
               is_fragment(operations.items[i + 1]->elements)) {
            Int offset = operations.items[++i]->elements.items[1]->integer;
            list_set(&parts, 1,
                     attr_integer(type_integer(64), int_add(parts.items[1]->integer, offset)));
        }
        for (uint32_t j = 0; j < parts.count; j++) {
            emit(emitter, separator(j));
            if (attr_is(parts.items[j], ATTR_STRING))
                emit(emitter, "$s", parts.items[j]->string.data);
            else
                emit_unsigned(emitter, parts.items[j]);
        }
    }
    emit(emitter, ")");
}

// Fields

static const char *text_of_empty(const PlField *field) {
    if (field->attr == &llvm_di_expression_attr)
        return "!DIExpression()";
    if (field->kind != PL_FIELD_ATTR)
        return field->kind == PL_FIELD_STRING ? "\"\"" : "0";
    return "null";
}

// These have 16 bits in LLVM. Zero says that one is not known.
static bool is_too_large(const PlField *field, PlAttr *value) {
    return (strcmp(field->name, "column") == 0 || strcmp(field->name, "arg") == 0) &&
           attr_int64(value) > UINT16_MAX;
}

static void emit_field_value(Emitter *emitter, const PlField *field, PlAttr *value) {
    int64_t bound;
    if (attr_is(value, ATTR_UNIT))
        emit(emitter, text_of_empty(field));
    else if (field->kind == PL_FIELD_STRING)
        emit(emitter, "$q", value);
    else if (field->kind == PL_FIELD_KEYWORD)
        emit(emitter, "$s", value->string.data);
    else if (field->kind == PL_FIELD_BOOL)
        emit(emitter, attr_is_true(value) ? "true" : "false");
    else if (field->kind != PL_FIELD_ATTR)
        emit_unsigned(emitter, is_too_large(field, value) ? attr_i64(0) : value);
    else if (attr_as_int64(value, &bound))
        emit(emitter, "$d", bound);
    else if (value == attr_array(NO_ATTRS)) // the types of a function, which start with its result
        emit(emitter, "!{null}");
    else
        emit(emitter, "$m", value);
}

static void emit_fields(Emitter *emitter, const DebugNode *row, PlAttr *node) {
    Attrs values = node->custom.parameters->elements;
    for (uint32_t i = 0, shown = 0; i < values.count; i++) {
        const PlField *field = &attr_fields(node)[i];
        PlAttr *value = values.items[i];
        bool is_empty = field_is_default(field, value) ||
                        (attr_is(value, ATTR_STRING) && value->string.length == 0);
        if (!field->user_data ||
            (is_empty && str_find_item(str(row->needed), ' ', str(field->user_data)) == NOT_FOUND))
            continue;
        emit(emitter, "$s$s: ", separator(shown++), field->user_data);
        emit_field_value(emitter, field, value);
    }
}

// Compile units list their global variables.

static PlAttr *unit_of(PlAttr *scope) {
    while (scope && !attr_is_custom(scope, &llvm_di_compile_unit_attr)) {
        PlAttr *unit = attr_field(scope, "compileUnit");
        scope = unit ? unit : attr_field(scope, "scope");
    }
    return scope;
}

void emit_debug_variables(Emitter *emitter, PlAttr *expressions) {
    for (uint32_t i = 0; expressions && i < expressions->elements.count; i++) {
        PlAttr *expression = expressions->elements.items[i];
        PlAttr *unit = unit_of(attr_field(expression, "var"));
        vec_push(&emitter->metadata.variables, (UnitVariable){unit, expression});
        if (unit)
            metadata_number(emitter, unit);
        emit(emitter, ", !dbg $m", expression);
    }
}

// A variable whose scope leads to no unit goes to the first, where a debugger finds it.
static void emit_unit_variables(Emitter *emitter, PlAttr *unit) {
    Metadata *metadata = &emitter->metadata;
    Attrs own = {0};
    for (uint32_t i = 0; i < metadata->variables.count; i++) {
        UnitVariable variable = metadata->variables.items[i];
        if (variable.unit ? debug_identity(variable.unit) == debug_identity(unit)
                          : metadata->units.count == 0)
            list_push(&own, variable.expression);
    }
    if (own.count > 0)
        emit(emitter, ", globals: $m", attr_array(own));
    vec_push(&metadata->units, unit);
}

// Nodes

PlAttr *debug_identity(PlAttr *node) {
    PlAttr *id = attr_field(node, "id");
    id = id ? id : attr_field(node, "recId");
    return id ? id : node;
}

bool subprogram_is_definition(PlAttr *subprogram) {
    return attr_enum_value(attr_field(subprogram, "subprogramFlags")) & SUBPROGRAM_IS_DEFINITION;
}

static bool is_distinct(PlAttr *node) {
    if (attr_is_custom(node, &llvm_di_subprogram_attr))
        return subprogram_is_definition(node);
    if (attr_is_custom(node, &llvm_di_composite_type_attr))
        return attr_field(node, "tag") != attr_string(str("DW_TAG_array_type"));
    return attr_is_custom(node, &llvm_di_compile_unit_attr) ||
           attr_is_custom(node, &llvm_di_global_variable_attr);
}

void emit_debug_node(Emitter *emitter, PlAttr *node) {
    const DebugNode *row = nodes;
    while (row->kind != node->custom.def)
        row++;
    if (attr_is_true(attr_field(node, "isRecSelf")))
        emit_refuse(emitter, "reference to a type from outside it, as is", attr_text(node));
    emit(emitter, "$s!$s(", is_distinct(node) ? "distinct " : "", row->name);
    emit_fields(emitter, row, node);
    // The dialect has no field for the flag without which LLVM allows no such member.
    if (row->kind == &llvm_di_derived_type_attr &&
        attr_field(node, "tag") == attr_string(str("DW_TAG_variable")))
        emit(emitter, ", flags: DIFlagStaticMember");
    if (row->kind == &llvm_di_compile_unit_attr)
        emit_unit_variables(emitter, node);
    emit(emitter, ")");
}
