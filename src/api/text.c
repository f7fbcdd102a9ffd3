// Reading and writing whole ops, types and attributes.
#include "api/check.h"
#include "bytecode/bytecode.h"
#include "emit/llvm.h"
#include "ir/attr/counted.h"
#include "ir/verify/verify.h"
#include "pass/stream.h"

// Reading

static Str padded_copy(Str text) {
    char *copy = scratch_allocate(text.length + SOURCE_PADDING);
    array_move(copy, text.data, text.length);
    memset(copy + text.length, 0, SOURCE_PADDING);
    return (Str){copy, text.length};
}

static bool check_source(const PlSource *source) {
    return require(source, "a source") && check_version(source->version, "the source") &&
           require(source->text.data, "text");
}

static Source source_of(const PlSource *source) {
    bool needs_padding = !source->is_lasting && !is_bytecode(source->text);
    return (Source){
        .name = str(source->name ? source->name : "<text>"),
        .text = needs_padding ? padded_copy(source->text) : source->text,
        .first_line = source->lines_before + 1,
        .outlives_context = source->is_lasting,
        .is_mapped = source->is_lasting && source->is_mapped,
    };
}

static PlOp *read_module(Source source) {
    PlOp *module = (is_bytecode(source.text) ? bytecode_read : parse_source)(source);
    if (!module)
        return NULL;
    if (verify_op(module) && !call_has_failed()) {
        verify_note_valid(module);
        return module;
    }
    op_erase_silently(module);
    return NULL;
}

PlOp *pl_op_parse(PlContext *context, const PlSource *source) {
    ENTER_OR(context, NULL);
    return check_source(source) ? read_module(source_of(source)) : NULL;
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
    bool is_valid = check_surroundings(op) && verify_op_if_changed(op);
    diagnostics_discard(mark);
    return is_valid;
}

static bool check_printing(const PlPrintOptions *options, PlWriteFn write) {
    return (!options || check_version(options->version, "the options")) &&
           require(write, "a write function");
}

static PrintOptions print_options_of(const PlPrintOptions *options) {
    PlPrintOptions given = options ? *options : (PlPrintOptions){PL_VERSION};
    return (PrintOptions){
        .generic = given.generic,
        .local_scope = given.local_scope,
        .debug_info = given.debug_info,
        .elide_elements_above =
            given.elides_elements ? (int64_t)MIN(given.most_elements, INT64_MAX) : -1,
    };
}

static PlStatus write_op(PlOp *op, PrintOptions options, PlWriteFn write, void *user_data) {
    options.generic = options.generic || !has_custom_form(op, options.local_scope);
    return status_of_writing(print_op_to(op, &options, write, user_data));
}

PlStatus pl_op_print(PlContext *context, PlOp *op, const PlPrintOptions *options, PlWriteFn write,
                     void *user_data) {
    ENTER(context);
    if (!check_op(op) || !check_printing(options, write))
        return PL_ERROR;
    return write_op(op, print_options_of(options), write, user_data);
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

// From text to text

// The module is the pipeline's leftover.
static bool read_and_run(PlPipeline *pipeline, Source source, EarlyTexts *early) {
    Streamed streamed =
        is_bytecode(source.text) ? STREAM_DECLINED : stream_through(pipeline, source, early);
    if (streamed != STREAM_DECLINED)
        return streamed == STREAM_SUCCEEDED;
    uint32_t constants = constants_mark();
    pipeline->leftover = read_module(source);
    // From here on, a weight is freed with the last op that holds it.
    constants_drain(constants);
    return pipeline->leftover && pipeline_run(pipeline, pipeline->leftover);
}

PlStatus pl_pipeline_translate(PlPipeline *pipeline, const PlSource *source,
                               const PlPrintOptions *options, PlWriteFn write, void *user_data) {
    ENTER(pipeline ? pipeline->context : NULL);
    if (!check_outside_hook() || !check_source(source) || !check_printing(options, write))
        return PL_ERROR;
    pipeline_erase_leftover(pipeline);
    EarlyTexts early = early_texts_create(print_options_of(options));
    PlStatus status = status_of(read_and_run(pipeline, source_of(source), &early));
    if (status == PL_OK) {
        diagnostics_deliver();
        if (pipeline->verify_each)
            verify_note_valid(pipeline->leftover);
        PrintOptions chosen = early.options;
        chosen.early_texts = &early;
        status = write_op(pipeline->leftover, chosen, write, user_data);
    }
    early_texts_clear(&early);
    return status;
}
