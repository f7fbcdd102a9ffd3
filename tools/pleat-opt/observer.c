#include "observer.h"

#include <inttypes.h>
#include <time.h>

// Times

struct Timer {
    const char *name;
    double seconds;
};

static Timer *timer_named(Observer *observer, const char *name) {
    for (size_t i = 0; i < observer->timer_count; i++) {
        if (strcmp(observer->timers[i].name, name) == 0)
            return &observer->timers[i];
    }
    observer->timers = resize_array(observer->timers, observer->timer_count + 1, sizeof(Timer));
    observer->timers[observer->timer_count] = (Timer){name};
    return &observer->timers[observer->timer_count++];
}

void observer_lap(Observer *observer, const char *name) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    if (name)
        timer_named(observer, name)->seconds += now - observer->lap_start;
    observer->lap_start = now;
}

static void show_times(const Observer *observer) {
    double total = 0;
    for (size_t i = 0; i < observer->timer_count; i++)
        total += observer->timers[i].seconds;
    fprintf(messages, "Execution time report: %.4f seconds in all\n", total);
    for (size_t i = 0; i < observer->timer_count; i++) {
        Timer timer = observer->timers[i];
        fprintf(messages, "%10.4f (%5.1f%%)  %s\n", timer.seconds, 100 * timer.seconds / total,
                timer.name);
    }
}

// The IR

static bool names_pass(const Flags *flags, Flag all, Flag list, const PlPassDef *pass) {
    return flag_is_on(flags, all) || list_has(flags->values[list].text, ',', whole(pass->name));
}

// By itself, --mlir-print-ir-after-change is for all passes.
static bool shows_ir(const Flags *flags, PlPassEvent event, const PlPassDef *pass) {
    if (event == PL_BEFORE_PASS)
        return names_pass(flags, FLAG_PRINT_BEFORE_ALL, FLAG_PRINT_BEFORE, pass);
    bool is_named = names_pass(flags, FLAG_PRINT_AFTER_ALL, FLAG_PRINT_AFTER, pass);
    if (flag_is_on(flags, FLAG_PRINT_AFTER_CHANGE))
        return event == PL_AFTER_PASS_CHANGED &&
               (is_named || !flags->values[FLAG_PRINT_AFTER].text);
    return is_named;
}

static void show_ir(const Observer *observer, const char *when, const PlPassDef *pass,
                    const char *outcome, PlOp *op) {
    fprintf(messages, "// -----// IR Dump %s %s%s", when, pass->name, outcome);
    if (flag_is_on(observer->flags, FLAG_PRINT_MODULE_SCOPE)) {
        fprintf(messages, " ('%s' operation)", pl_op_name(op));
        while (pl_op_parent(op))
            op = pl_op_parent(op);
    }
    fputs(" //----- //\n", messages);
    PlPrintOptions options = observer->print_options;
    options.local_scope |= pl_op_parent(op) != NULL;
    pl_op_print(pl_op_context(op), op, &options, write_to_stream, messages);
    fputs("\n\n", messages);
}

void observer_note_failure(Observer *observer) {
    const Flags *flags = observer->flags;
    const PlPassDef *pass = observer->running_pass;
    if (pass && (flag_is_on(flags, FLAG_PRINT_AFTER_FAILURE) ||
                 names_pass(flags, FLAG_PRINT_AFTER_ALL, FLAG_PRINT_AFTER, pass)))
        show_ir(observer, "After", pass, " Failed", observer->running_on);
    observer->running_pass = NULL;
}

// Observing

static void observe_pass(PlPassEvent event, const PlPassDef *pass, PlOp *op, void *data) {
    Observer *observer = data;
    if (event != PL_BEFORE_PASS)
        observer_lap(observer, pass->name);
    observer->running_pass = event == PL_BEFORE_PASS ? pass : NULL;
    observer->running_on = op;
    if (flag_is_on(observer->flags, FLAG_STATISTICS))
        statistics_note_pass(&observer->statistics, event, pass, op);
    if (shows_ir(observer->flags, event, pass))
        show_ir(observer, event == PL_BEFORE_PASS ? "Before" : "After", pass, "", op);
    observer_lap(observer, NULL);
}

static void observe_rule(uint64_t number, const char *rule, const char *op_name,
                         PlLocation location, void *data) {
    Observer *observer = data;
    statistics_note_rule(&observer->statistics, rule, op_name);
    if (number > 0)
        observer->last_rewrite = (Rewrite){number, rule, op_name, location};
}

static bool check_pass_names(PlContext *context, const Flags *flags, Flag flag) {
    for (const char *next = flags->values[flag].text; next;) {
        PlString name = {next, strcspn(next, ",")};
        if (!pass_named(context, name))
            return complain("--%s names '%.*s', which is none of the passes of --list-passes",
                            flag_name(flag), (int)name.length, name.data);
        next = next[name.length] ? next + name.length + 1 : NULL;
    }
    return true;
}

bool observer_attach(Observer *observer, PlContext *context, PlPipeline *pipeline) {
    static const Flag watching[] = {
        FLAG_PRINT_BEFORE,       FLAG_PRINT_AFTER,
        FLAG_PRINT_BEFORE_ALL,   FLAG_PRINT_AFTER_ALL,
        FLAG_PRINT_AFTER_CHANGE, FLAG_PRINT_AFTER_FAILURE,
        FLAG_STATISTICS,         FLAG_TIMING,
    };
    const Flags *flags = observer->flags;
    for (size_t i = 0; i < sizeof watching / sizeof *watching; i++)
        observer->watches_passes |=
            flag_is_on(flags, watching[i]) || flags->values[watching[i]].text;
    if (observer->watches_passes)
        pl_pipeline_observe(pipeline, observe_pass, observer);
    if (flag_is_on(flags, FLAG_STATISTICS) || flags->values[FLAG_MAX_REWRITES].text)
        pl_context_observe_rules(context, observe_rule, observer);
    return check_pass_names(context, flags, FLAG_PRINT_BEFORE) &&
           check_pass_names(context, flags, FLAG_PRINT_AFTER);
}

static void show_last_rewrite(Rewrite last, Reporter *reporter) {
    char *message = last.number == 0
                        ? format_text("%s", "no fold or pattern was applied")
                        : format_text("the last rewrite was number %" PRIu64 ": '%s' on '%s'",
                                      last.number, last.rule, last.op_name);
    report_at(reporter, PL_SEVERITY_REMARK, place_of(reporter, last.location), message);
    free(message);
}

void observer_finish(Observer *observer, Reporter *reporter) {
    if (observer->flags->values[FLAG_MAX_REWRITES].text)
        show_last_rewrite(observer->last_rewrite, reporter);
    if (flag_is_on(observer->flags, FLAG_STATISTICS))
        statistics_finish(&observer->statistics);
    if (flag_is_on(observer->flags, FLAG_TIMING))
        show_times(observer);
    free(observer->timers);
}
