// Reading and writing whole ops, types and attributes.
#include "api/check.h"
#include "bytecode/bytecode.h"
#include "emit/llvm.h"
#include "ir/verify/verify.h"
#include "text/parse/parser.h"
#include "text/print/printer.h"

// Reading

static Str padded_copy(Str text) {
    char *copy = scratch_allocate(text.length + SOURCE_PADDING);
    array_move(copy, text.data, text.length);
    memset(copy + text.length, 0, SOURCE_PADDING);
    return (Str){copy, text.length};
}

PlOp *pl_op_parse(PlContext *context, const PlSource *source) {
    ENTER_OR(context, NULL);
    if (!require(source, "a source") || !check_version(source->version, "the source") ||
        !require(source->text.data, "text"))
        return NULL;
    bool is_text = !is_bytecode(source->text);
    PlOp *module = (is_text ? parse_source : bytecode_read)((Source){
        .name = str(source->name ? source->name : "<text>"),
        .text = is_text && !source->is_lasting ? padded_copy(source->text) : source->text,
        .first_line = source->lines_before + 1,
        .outlives_context = source->is_lasting,
        .is_mapped = source->is_lasting && source->is_mapped,
    });
    if (!module)
        return NULL;
    if (verify_op(module) && !call_has_failed()) {
        verify_note_valid(module);
        return module;
    }
    Listener *listener = listeners_mute();
    op_erase(module);
    listeners_restore(listener);
    return NULL;
}

PlType *pl_type_parse(PlContext *context, const char *text) {
    ENTER_OR(context, NULL);
    PlType *type = require(text, "text") ? parse_type_text(str(text)) : NULL;
    return UNLESS_FAILED(type);
}

PlAttr *pl_attr_parse(PlContext *context, const char *text) {
    ENTER_OR(context, NULL);
    PlAttr *attr = require(text, "text") ? parse_attr_text(str(text)) : NULL;
    return UNLESS_FAILED(hand_over(attr));
}

// Writing

static PlStatus status_of_writing(bool succeeded) {
    unwind_if_exhausted();
    return status_of(succeeded || call_has_failed() || refuse("the output was refused"));
}

// Values are named as they are in the outermost op, so all of that must be valid.
static bool has_custom_form(PlOp *op, bool is_local) {
    while (op_parent(op) && !(is_local && op_has(op, PL_ISOLATED)))
        op = op_parent(op);
    uint32_t mark = diagnostics_mark();
    bool is_valid = verify_op_if_changed(op);
    diagnostics_discard(mark);
    return is_valid;
}

PlStatus pl_op_print(PlContext *context, PlOp *op, const PlPrintOptions *options, PlWriteFn write,
                     void *user_data) {
    static const PlPrintOptions defaults = {PL_VERSION};
    ENTER(context);
    const PlPrintOptions *given = options ? options : &defaults;
    if (!check_op(op) || !check_version(given->version, "the options") ||
        !require(write, "a write function"))
        return PL_ERROR;
    PrintOptions chosen = {
        .generic = given->generic || !has_custom_form(op, given->local_scope),
        .local_scope = given->local_scope,
        .debug_info = given->debug_info,
        .elide_elements_above =
            given->elides_elements ? (int64_t)MIN(given->most_elements, INT64_MAX) : -1,
    };
    return status_of_writing(print_op_to(op, &chosen, write, user_data));
}

static PlStatus write_text(Str text, PlWriteFn write, void *user_data) {
    return status_of_writing(require(write, "a write function") &&
                             write(text.data, text.length, user_data));
}

PlStatus pl_type_print(PlContext *context, PlType *type, PlWriteFn write, void *user_data) {
    ENTER(context);
    return check_type(type) ? write_text(context->speller.type(type), write, user_data) : PL_ERROR;
}

PlStatus pl_attr_print(PlContext *context, PlAttr *attr, PlWriteFn write, void *user_data) {
    ENTER(context);
    return check_attr(attr) ? write_text(context->speller.attr(attr), write, user_data) : PL_ERROR;
}

PlStatus pl_op_emit_bytecode(PlContext *context, PlOp *op, PlWriteFn write, void *user_data) {
    ENTER(context);
    if (!require(write, "a write function") || !check_root(op))
        return PL_ERROR;
    return status_of_writing(bytecode_write(op, write, user_data));
}

PlStatus pl_op_emit_llvm(PlContext *context, PlOp *module, PlWriteFn write, void *user_data) {
    ENTER(context);
    if (!check_op(module) || !require(op_has(module, PL_SYMBOL_TABLE), "a module") ||
        !require(write, "a write function") || !check_root(module))
        return PL_ERROR;
    return status_of_writing(emit_llvm_to(module, write, user_data));
}
