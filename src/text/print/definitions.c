// Prints the definitions of aliases, on several threads if there are many.
//
// The threads each print a run of them into memory, and the first writes the runs in order. It also
// prints each definition that another thread has given up on, such as one that numbers a distinct
// attribute.
#include "ir/parallel.h"
#include "text/print/state.h"

enum { RUN_LENGTH = 512, MOST_RUNS = 32 };

typedef LIST(const Alias *) Definitions;

// A definition that is missing from the text of a run.
typedef struct Omission {
    size_t offset;
    const Alias *alias;
} Omission;

typedef struct Run {
    Definitions definitions;
    Buffer text;
    VEC(Omission) omissions;
} Run;

typedef struct Round {
    const PlPrinter *printer;
    Run runs[MOST_RUNS];
} Round;

static void print_definition(PlPrinter *printer, const Alias *alias) {
    ScratchMark mark = scratch_mark();
    print_alias(printer, alias);
    print_str(printer, str(" = "));
    if (alias->kind == ALIAS_OF_TYPE)
        spell_type(printer, (PlType *)(uintptr_t)alias->subject);
    else if (alias->kind == ALIAS_OF_ATTR)
        spell_attr(printer, (PlAttr *)(uintptr_t)alias->subject, KEEP_TYPE);
    else
        spell_location(printer, alias->subject);
    print_char(printer, '\n');
    scratch_release(mark);
}

static bool print_run(void *data, uint32_t index) {
    Round *round = data;
    Run *run = &round->runs[index];
    PlPrinter ahead = *round->printer;
    ahead.out = run->text;
    ahead.is_ahead = true;
    for (uint32_t i = 0; i < run->definitions.count; i++) {
        size_t length = buffer_text(&ahead.out).length;
        ahead.has_given_up = length > MOST_TEXT_AHEAD;
        if (!ahead.has_given_up)
            print_definition(&ahead, run->definitions.items[i]);
        if (ahead.has_given_up) {
            ahead.out.next = ahead.out.start + length;
            vec_push(&run->omissions, (Omission){length, run->definitions.items[i]});
        }
    }
    run->text = ahead.out;
    return !ahead.has_failed;
}

static void write_run(PlPrinter *printer, Run *run) {
    Str text = buffer_text(&run->text);
    size_t written = 0;
    for (uint32_t i = 0; i < run->omissions.count; i++) {
        Omission omission = run->omissions.items[i];
        if (omission.offset > written)
            print_str(printer, (Str){text.data + written, omission.offset - written});
        written = omission.offset;
        print_definition(printer, omission.alias);
    }
    if (text.length > written)
        print_str(printer, str_drop(text, written));
    run->text.next = run->text.start;
    run->omissions.count = 0;
}

static void print_in_rounds(PlPrinter *printer, Definitions rest) {
    Round *round = SCRATCH(Round, 1);
    round->printer = printer;
    while (rest.count > 0 && !printer->out.failed) {
        uint32_t count = 0;
        for (; count < MOST_RUNS && rest.count > 0; count++) {
            uint32_t length = MIN(rest.count, RUN_LENGTH);
            round->runs[count].definitions = list_take(rest, length);
            rest = list_drop(rest, length);
        }
        printer->has_failed |= !parallel_for(count, print_run, round);
        for (uint32_t i = 0; i < count; i++)
            write_run(printer, &round->runs[i]);
    }
    for (uint32_t i = 0; i < MOST_RUNS; i++) {
        buffer_free(&round->runs[i].text);
        vec_free(&round->runs[i].omissions);
    }
}

void print_alias_definitions(PlPrinter *printer, bool wants_deferred) {
    const Aliases *aliases = printer->aliases;
    ScratchMark mark = scratch_mark();
    Definitions definitions = {0};
    for (uint32_t i = 0; i < aliases->defined.count; i++) {
        const Alias *alias = &aliases->all.items[aliases->defined.items[i]];
        if (alias->is_deferred == wants_deferred)
            list_push(&definitions, alias);
    }
    if (definitions.count > 2 * RUN_LENGTH && can_run_in_parallel()) {
        print_in_rounds(printer, definitions);
    } else {
        for (uint32_t i = 0; i < definitions.count; i++)
            print_definition(printer, definitions.items[i]);
    }
    scratch_release(mark);
}
