// Prints the ops of a block or the blocks of a region, on several threads once their text has
// proved to be long.
//
// The values of the region have their names by then, so any run of its items can be printed apart.
// The threads each print a run into memory, and the first writes the runs in order. A thread gives
// up at an item that is too long or depends on the text before it, and leaves the rest of its run.
#include "ir/parallel.h"
#include "ir/prefetch.h"
#include "text/print/state.h"

enum { RUN_TEXT = 64 << 10, RUNS_PER_THREAD = 16, MOST_RUNS = 128 };

// Ops or blocks.
typedef struct ItemKind {
    void *(*after)(void *item);
    void (*print)(PlPrinter *printer, void *item);
} ItemKind;

typedef struct Run {
    void *first, *end;
    Buffer text; // of the items before `first`, once the run has been printed
} Run;

typedef struct Round {
    const PlPrinter *printer;
    ItemKind kind;
    Run *runs;
} Round;

static size_t text_so_far(const PlPrinter *printer) {
    return printer->out.handed_on + buffer_text(&printer->out).length;
}

static bool print_run(void *data, uint32_t index) {
    const Round *round = data;
    Run *run = &round->runs[index];
    PlPrinter ahead = *round->printer;
    ahead.out = run->text;
    buffer_reserve(&ahead.out, RUN_TEXT + RUN_TEXT / 2);
    ahead.namer = names_fork(&round->printer->namer);
    ahead.is_ahead = true;
    void *item = run->first;
    for (; item != run->end && text_so_far(&ahead) <= MOST_TEXT_AHEAD;
         item = round->kind.after(item)) {
        size_t length = text_so_far(&ahead);
        round->kind.print(&ahead, item);
        if (ahead.has_given_up) {
            ahead.out.next = ahead.out.start + length;
            break;
        }
    }
    run->first = item;
    run->text = ahead.out;
    namer_free(&ahead.namer);
    return !ahead.has_failed;
}

static void write_run(PlPrinter *printer, ItemKind kind, Run *run) {
    print_str(printer, buffer_text(&run->text));
    run->text.next = run->text.start;
    for (void *item = run->first; item != run->end; item = kind.after(item))
        kind.print(printer, item);
}

// `run_length` is the number of items that have lately made a text of about RUN_TEXT.
static void print_in_rounds(PlPrinter *printer, ItemKind kind, void *item, void *end,
                            size_t run_length) {
    uint32_t most_runs = MIN(current_context()->options.thread_count * RUNS_PER_THREAD, MOST_RUNS);
    Round round = {printer, kind, SCRATCH(Run, most_runs)};
    while (item != end && !printer->out.failed) {
        uint32_t count = 0;
        for (; count < most_runs && item != end; count++) {
            round.runs[count].first = item;
            for (size_t i = 0; i < run_length && item != end; i++)
                item = kind.after(item);
            round.runs[count].end = item;
        }
        size_t start = text_so_far(printer);
        printer->has_failed |= !parallel_for(count, print_run, &round);
        for (uint32_t i = 0; i < count; i++)
            write_run(printer, kind, &round.runs[i]);
        run_length = MAX(run_length * count * RUN_TEXT / (text_so_far(printer) - start), 1);
    }
    for (uint32_t i = 0; i < most_runs; i++)
        buffer_free(&round.runs[i].text);
}

static ALWAYS_INLINE void print_items(PlPrinter *printer, ItemKind kind, void *item, void *end) {
    if (printer->is_ahead) {
        for (; item != end && !printer->has_given_up; item = kind.after(item)) {
            kind.print(printer, item);
            printer->has_given_up |= text_so_far(printer) > MOST_TEXT_AHEAD;
        }
        return;
    }
    size_t start = text_so_far(printer);
    size_t count = 0;
    for (; item != end && text_so_far(printer) - start < RUN_TEXT; item = kind.after(item), count++)
        kind.print(printer, item);
    if (item != end && kind.after(item) != end && !printer->namer.uses_side_table &&
        can_run_in_parallel()) {
        print_in_rounds(printer, kind, item, end, count);
        return;
    }
    for (; item != end; item = kind.after(item))
        kind.print(printer, item);
}

static void *op_after(void *op) {
    op_prefetch_after(op);
    return ((PlOp *)op)->next;
}

static void print_op_item(PlPrinter *printer, void *op) {
    print_op_line(printer, op);
}

// Early texts need only be copied.
void print_op_lines(PlPrinter *printer, PlOp *first, PlOp *end) {
    if (first && has_early_members(printer, op_parent(first))) {
        for (PlOp *op = first; op != end; op = op->next)
            print_op_line(printer, op);
        return;
    }
    print_items(printer, (ItemKind){op_after, print_op_item}, first, end);
}

static void *block_after(void *block) {
    return ((PlBlock *)block)->next;
}

static void print_block_item(PlPrinter *printer, void *block) {
    print_labelled_block(printer, block);
}

void print_blocks_from(PlPrinter *printer, PlBlock *first) {
    print_items(printer, (ItemKind){block_after, print_block_item}, first, NULL);
}
