// Counts the ops of each name. The library never prints, so the table is a remark.
#include <stdlib.h>

#include "ir/walk.h"
#include "pass/pass.h"
#include "support/buffer.h"

enum { OPTION_JSON };

typedef struct OpCount {
    Str name;
    uint64_t count;
} OpCount;

typedef LIST(OpCount) Tallies;

static int compare_tallies(const void *a, const void *b) {
    return str_compare(((const OpCount *)a)->name, ((const OpCount *)b)->name);
}

static Tallies count_ops(PlOp *root) {
    Tallies tallies = {0};
    Map places = {0};
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        MapEntry *place = map_entry(&places, op->info);
        if (place->number == 0) {
            list_push(&tallies, (OpCount){op->info->name});
            place->number = tallies.count;
        }
        LIST_SLOTS(tallies)[place->number - 1].count++;
    }
    qsort(LIST_SLOTS(tallies), tallies.count, sizeof(OpCount), compare_tallies);
    return tallies;
}

// The length of the dialect's name with its dot, or 0.
static int prefix_length(Str name) {
    size_t length = str_before(name, '.').length;
    return length < name.length ? (int)length + 1 : 0;
}

// The dots stand in one column.
static void write_table(Buffer *text, Tallies tallies) {
    int prefix_width = 1;
    int rest_width = 0;
    for (uint32_t i = 0; i < tallies.count; i++) {
        Str name = tallies.items[i].name;
        prefix_width = MAX(prefix_width, prefix_length(name));
        rest_width = MAX(rest_width, (int)name.length - prefix_length(name));
    }
    buffer_add(text, "Operations encountered:\n-----------------------");
    for (uint32_t i = 0; i < tallies.count; i++) {
        OpCount tally = tallies.items[i];
        int prefix = prefix_length(tally.name);
        buffer_format(text, "\n  %*.*s%-*s , %" PRIu64, prefix_width, prefix, tally.name.data,
                      rest_width, tally.name.data + prefix, tally.count);
    }
}

static void write_json_string(Buffer *text, Str string) {
    buffer_add_char(text, '"');
    for (size_t i = 0; i < string.length; i++) {
        unsigned char c = (unsigned char)string.data[i];
        buffer_format(text, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
    }
    buffer_add_char(text, '"');
}

static void write_json(Buffer *text, Tallies tallies) {
    for (uint32_t i = 0; i < tallies.count; i++) {
        buffer_add(text, i == 0 ? "{\n  " : ",\n  ");
        write_json_string(text, tallies.items[i].name);
        buffer_format(text, " : %" PRIu64, tallies.items[i].count);
    }
    buffer_add(text, "\n}");
}

static bool run_op_stats(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    Buffer text = {0};
    (pass_number(pass, OPTION_JSON) ? write_json : write_table)(&text, count_ops(root));
    remark_at(PL_UNKNOWN_LOCATION, "%s", buffer_finish(&text).data);
    return true;
}

const PlPassDef op_stats_pass = {
    .version = PL_VERSION,
    .name = "print-op-stats",
    .summary = "Reports how many ops of each name there are.",
    .options = PASS_OPTIONS([OPTION_JSON] = {"json", "Write JSON, not a table.", "bool", "false"}),
    .run = run_op_stats,
};
