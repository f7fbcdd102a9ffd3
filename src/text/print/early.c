#include "text/print/early.h"

#include "ir/attr/counted.h"
#include "text/print/state.h"

// In generic form the numbers of values run through the whole text, and in any form they go on
// from those that the module defines.
static bool can_print_apart(const PrintOptions *options, PlOp *module) {
    if (options->generic || options->local_scope ||
        module->info != op_info_named(str("builtin.module")))
        return false;
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (op->result_count > 0)
            return false;
    }
    return true;
}

void early_texts_expect(EarlyTexts *texts, PlOp *module, Ops functions) {
    if (functions.count == 0 || !can_print_apart(&texts->options, module))
        return;
    texts->module = module;
    vec_reserve(&texts->all, functions.count);
    for (uint32_t i = 0; i < functions.count; i++) {
        vec_push(&texts->all, (EarlyText){0});
        map_put(&texts->by_function, functions.items[i], &texts->all.items[i]);
    }
}

static void early_text_free(EarlyText *text) {
    for (uint32_t i = 0; i < text->gaps.count; i++)
        attr_release(attr_in_mention(text->gaps.items[i].mention));
    vec_free(&text->gaps);
    mention_list_free(&text->mentions);
    vec_free(&text->characters);
    *text = (EarlyText){0};
}

void early_texts_clear(EarlyTexts *texts) {
    for (uint32_t i = 0; i < texts->all.count; i++)
        early_text_free(&texts->all.items[i]);
    vec_free(&texts->all);
    map_free(&texts->by_function);
    *texts = early_texts_create(texts->options);
}

// Printing early

void leave_gap(PlPrinter *printer, Mention mention, TypeElision elision) {
    Gap gap = {mention, (uint32_t)buffer_text(&printer->out).length, elision};
    vec_push(&printer->early_text->gaps, gap);
    attr_retain(attr_in_mention(mention));
}

static bool print_with_gaps(EarlyText *text, const PrintOptions *options, PlOp *function) {
    enum { USUAL_LENGTH = 8 << 10 };
    PlPrinter printer = printer_create(options, NULL, NULL);
    printer.aliases = &(Aliases){0};
    printer.is_ahead = true;
    printer.early_text = text;
    buffer_reserve(&printer.out, USUAL_LENGTH);
    print_indent(&printer);
    print_whole_op(&printer, function);
    Str characters = buffer_text(&printer.out);
    bool is_whole = !printer.has_given_up && !printer.has_failed;
    if (is_whole) {
        vec_reserve(&text->characters, (uint32_t)characters.length);
        array_move(text->characters.items, characters.data, characters.length);
        text->characters.count = (uint32_t)characters.length;
    }
    printer_free(&printer);
    return is_whole;
}

// What goes wrong here goes wrong again when the file is printed, and is reported then.
bool print_early(EarlyTexts *texts, PlOp *function) {
    EarlyText *text = map_get(&texts->by_function, function);
    if (!text)
        return false;
    uint32_t mark = diagnostics_mark();
    bool is_printed = print_with_gaps(text, &texts->options, function) &&
                      list_mentions(function, &texts->options, &text->mentions);
    diagnostics_discard(mark);
    if (is_printed)
        texts->has_any = true;
    else
        early_text_free(text);
    return is_printed;
}

// Printing the file

static void fill_gap(PlPrinter *printer, Gap gap) {
    if (gap.mention.kind == ALIAS_OF_TYPE)
        print_type(printer, (PlType *)(uintptr_t)gap.mention.subject);
    else if (gap.mention.kind == ALIAS_OF_ATTR)
        print_attr_eliding(printer, attr_in_mention(gap.mention), gap.elision);
    else
        print_location_or_alias(printer, gap.mention.subject);
}

void print_early_text(PlPrinter *printer, const EarlyText *text) {
    const char *characters = text->characters.items;
    uint32_t done = 0;
    for (uint32_t i = 0; i < text->gaps.count; i++) {
        Gap gap = text->gaps.items[i];
        print_str(printer, str_between(characters + done, characters + gap.offset));
        fill_gap(printer, gap);
        done = gap.offset;
    }
    print_str(printer, str_between(characters + done, characters + text->characters.count));
}
