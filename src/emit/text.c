// The small pieces of LLVM IR text: strings, names, types and values.
#include "emit/emitter.h"
#include "number/hex.h"
#include "support/stack.h"
#include "text/characters.h"

void emit_refuse(Emitter *emitter, const char *what, const char *spelling) {
    if (!emitter->failed)
        op_error(emitter->op, "cannot be written as LLVM IR, which has no %s %s", what, spelling);
    emitter->failed = true;
}

void emit_quoted(Emitter *emitter, Str text) {
    buffer_add_char(&emitter->out, '"');
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
            buffer_add_char(&emitter->out, c);
        } else {
            char escape[] = "\\00";
            hex_encode_portable(&c, 1, escape + 1);
            buffer_add(&emitter->out, escape);
        }
    }
    buffer_add_char(&emitter->out, '"');
}

static bool is_plain_name(Str name) {
    static const char characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$._";
    return strspn(name.data, characters) == name.length && !is_digit(name.data[0]);
}

static void emit_symbol(Emitter *emitter, PlAttr *symbol) {
    Str name = attr_is(symbol, ATTR_STRING) ? symbol->string : attr_symbol_name(symbol);
    if (name.length == 0 || memchr(name.data, '\0', name.length))
        emit_refuse(emitter, "name", attr_text(symbol));
    buffer_add_char(&emitter->out, '@');
    if (is_plain_name(name))
        buffer_add_str(&emitter->out, name);
    else
        emit_quoted(emitter, name);
}

void emit_flag(Emitter *emitter, const PlOp *op, const char *attribute, const char *word) {
    if (op_attr(op, attribute))
        emit(emitter, " $s", word);
}

// Types

static void emit_struct_type(Emitter *emitter, PlType *type) {
    bool is_packed = llvm_struct_form(type) == STRUCT_PACKED;
    PlAttr *name = map_get(&emitter->struct_names, type);
    if (name) {
        emit(emitter, "%$q", name);
        return;
    }
    if (llvm_struct_form(type) == STRUCT_REFERENCE)
        emit_refuse(emitter, "struct that contains itself, as does", type_text(type));
    emit(emitter, is_packed ? "<{" : "{");
    for (int64_t i = 0; i < llvm_member_count(type); i++)
        emit(emitter, "$s$t", separator(i), llvm_member_type(type, i));
    emit(emitter, is_packed ? "}>" : "}");
}

void emit_input_types(Emitter *emitter, PlType *type) {
    Types inputs = llvm_function_inputs(type);
    emit(emitter, "(");
    for (uint32_t i = 0; i < inputs.count; i++)
        emit(emitter, "$s$t", separator(i), inputs.items[i]);
    if (llvm_function_is_variadic(type))
        emit(emitter, "$s...", separator(inputs.count));
    emit(emitter, ")");
}

static void emit_function_type(Emitter *emitter, PlType *type) {
    emit(emitter, "$t ", llvm_function_result(type));
    emit_input_types(emitter, type);
}

static void emit_target_type(Emitter *emitter, PlType *type) {
    Attrs parameters = type->parameters->elements;
    emit(emitter, "target($q", parameters.items[0]);
    for (uint32_t i = 1; i < parameters.count; i++) {
        if (attr_is(parameters.items[i], ATTR_TYPE))
            emit(emitter, ", $t", parameters.items[i]->type_value);
        else
            emit(emitter, ", $d", attr_int64(parameters.items[i]));
    }
    emit(emitter, ")");
}

static void emit_dialect_type(Emitter *emitter, PlType *type) {
    if (llvm_is_pointer(type) && llvm_address_space(type) != 0)
        emit(emitter, "ptr addrspace($d)", (int64_t)llvm_address_space(type));
    else if (type_is_kind(type, &llvm_array_kind))
        emit(emitter, "[$d x $t]", llvm_member_count(type), llvm_member_type(type, 0));
    else if (type_is_kind(type, &llvm_struct_kind))
        emit_struct_type(emitter, type);
    else if (type_is_kind(type, &llvm_function_kind))
        emit_function_type(emitter, type);
    else if (type_is_kind(type, &llvm_target_kind))
        emit_target_type(emitter, type);
    else
        emit(emitter, "$s", type->def->name + strlen("llvm."));
}

// Null is void.
static void emit_type(Emitter *emitter, PlType *type) {
    stack_check();
    enum { WIDEST_LLVM_INTEGER = 1 << 23 };
    static const char *const float_names[FLOAT_FORMAT_COUNT] = {
        [FLOAT_BF16] = "bfloat", [FLOAT_F16] = "half",     [FLOAT_F32] = "float",
        [FLOAT_F64] = "double",  [FLOAT_F80] = "x86_fp80", [FLOAT_F128] = "fp128",
    };
    if (!type)
        emit(emitter, "void");
    else if (!llvm_is_compatible(type) || type_is_integer_of(type, 0) ||
             type->width > WIDEST_LLVM_INTEGER)
        emit_refuse(emitter, "type", type_text(type));
    else if (type->kind == TYPE_INTEGER)
        emit(emitter, "i$d", (int64_t)type->width);
    else if (type->kind == TYPE_FLOAT)
        emit(emitter, float_names[type->format]);
    else if (type->kind == TYPE_VECTOR)
        emit(emitter, "<$s$d x $t>", type_is_scalable(type) ? "vscale x " : "",
             type->shape.items[0], type->element);
    else
        emit_dialect_type(emitter, type);
}

// Values

static void emit_numbered(Emitter *emitter, const char *prefix, const PlValue *value) {
    buffer_add(&emitter->out, prefix);
    buffer_add_unsigned(&emitter->out, mark_get(&emitter->numbers, &value->scratch));
}

static void emit_value(Emitter *emitter, PlValue *value) {
    PlOp *op = value_op(value);
    if (op && (op_is_llvm_constant(op) || !op_is(op_parent(op), &llvm_func)))
        emit_constant_value(emitter, value);
    else
        emit_numbered(emitter, "%v", value);
}

static void emit_argument(Emitter *emitter, char kind, va_list *arguments) {
    switch (kind) {
    case 's':
        buffer_add(&emitter->out, va_arg(*arguments, const char *));
        break;
    case 'd':
        buffer_add_signed(&emitter->out, va_arg(*arguments, int64_t));
        break;
    case 'q':
        emit_quoted(emitter, va_arg(*arguments, PlAttr *)->string);
        break;
    case 'g':
        emit_symbol(emitter, va_arg(*arguments, PlAttr *));
        break;
    case 'b':
        emit_numbered(emitter, "b", &va_arg(*arguments, PlBlock *)->label);
        break;
    case 'm':
        emit_metadata(emitter, va_arg(*arguments, PlAttr *));
        break;
    case 't':
        emit_type(emitter, va_arg(*arguments, PlType *));
        break;
    default: {
        PlValue *value = va_arg(*arguments, PlValue *);
        if (kind == 'V')
            emit(emitter, "$t ", value->type);
        emit_value(emitter, value);
    }
    }
}

void emit(Emitter *emitter, const char *text, ...) {
    va_list arguments;
    va_start(arguments, text);
    for (; *text; text++) {
        if (*text == '$')
            emit_argument(emitter, *++text, &arguments);
        else
            buffer_add_char(&emitter->out, *text);
    }
    va_end(arguments);
}
