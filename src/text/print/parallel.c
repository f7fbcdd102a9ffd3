// Prints the ops of a block, on several threads once their text has proved to be long.
//
// The values of the block have their names by then, so any run of its ops can be printed apart.
// The threads each print a run into memory, and the first writes the runs in order. A thread gives
// up at an op that is too long or depends on the text before it, and leaves the rest of its run.
#include "ir/parallel.h"
#include "ir/prefetch.h"
#include "text/print/state.h"

enum { RUN_TEXT = 64 << 10, RUNS_PER_THREAD = 16, MOST_RUNS = 128 };

typedef struct Run {
    PlOp *first, *end;
    Buffer text; // of the ops before `first`, once the run has been printed
} Run;

typedef struct Round {
    const PlPrinter *printer;
    Run *runs;
} Round;

static size_t text_so_far(const PlPrinter *printer) {
    return printer->out.handed_on + buffer_text(&printer->out).length;
}

static void print_lines_ahead(PlPrinter *printer, PlOp *first, PlOp *end) {
    for (PlOp *op = first; op != end && !printer->has_given_up; op = op->next) {
        print_op_line(printer, op);
        printer->has_given_up |= text_so_far(printer) > MOST_TEXT_AHEAD;
    }
}

static bool print_run(void *data, uint32_t index) {
    const Round *round = data;
    Run *run = &round->runs[index];
    PlPrinter ahead = *round->printer;
    ahead.out = run->text;
    ahead.namer = names_fork(&round->printer->namer);
    ahead.is_ahead = true;
    PlOp *op = run->first;
    for (; op != run->end && text_so_far(&ahead) <= MOST_TEXT_AHEAD; op = op->next) {
        size_t length = text_so_far(&ahead);
        print_op_line(&ahead, op);
        if (ahead.has_given_up) {
            ahead.out.next = ahead.out.start + length;
            break;
        }
    }
    run->first = op;
    run->text = ahead.out;
    namer_free(&ahead.namer);
    return !ahead.has_failed;
}

static void write_run(PlPrinter *printer, Run *run) {
    print_str(printer, buffer_text(&run->text));
    run->text.next = run->text.start;
    for (PlOp *op = run->first; op != run->end; op = op->next)
        print_op_line(printer, op);
}

// `run_length` is the number of ops that have lately made a text of about RUN_TEXT.
static void print_in_rounds(PlPrinter *printer, PlOp *op, PlOp *end, size_t run_length) {
    uint32_t most_runs = MIN(current_context()->options.thread_count * RUNS_PER_THREAD, MOST_RUNS);
    Round round = {printer, SCRATCH(Run, most_runs)};
    while (op != end && !printer->out.failed) {
        uint32_t count = 0;
        for (; count < most_runs && op != end; count++) {
            round.runs[count].first = op;
            for (size_t i = 0; i < run_length && op != end; i++, op = op->next)
                op_prefetch_after(op);
            round.runs[count].end = op;
        }
        size_t start = text_so_far(printer);
        printer->has_failed |= !parallel_for(count, print_run, &round);
        for (uint32_t i = 0; i < count; i++)
            write_run(printer, &round.runs[i]);
        run_length = MAX(run_length * count * RUN_TEXT / (text_so_far(printer) - start), 1);
    }
    for (uint32_t i = 0; i < most_runs; i++)
        buffer_free(&round.runs[i].text);
}

void print_op_lines(PlPrinter *printer, PlOp *first, PlOp *end) {
    if (printer->is_ahead) {
        print_lines_ahead(printer, first, end);
        return;
    }
    size_t start = text_so_far(printer);
    size_t count = 0;
    PlOp *op = first;
    for (; op != end && text_so_far(printer) - start < RUN_TEXT; op = op->next, count++)
        print_op_line(printer, op);
    if (op != end && op->next != end && !printer->namer.uses_side_table && can_run_in_parallel()) {
        print_in_rounds(printer, op, end, count);
        return;
    }
    for (; op != end; op = op->next)
        print_op_line(printer, op);
}
