#include "observer.h"

#include <time.h>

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

static bool shows_ir(const Flags *flags, PlPassEvent event) {
    if (event == PL_BEFORE_PASS)
        return flag_is_on(flags, FLAG_PRINT_BEFORE_ALL);
    if (flag_is_on(flags, FLAG_PRINT_AFTER_CHANGE))
        return event == PL_AFTER_PASS_CHANGED;
    return flag_is_on(flags, FLAG_PRINT_AFTER_ALL);
}

static void observe(PlPassEvent event, const PlPassDef *pass, PlOp *op, void *data) {
    Observer *observer = data;
    if (event != PL_BEFORE_PASS)
        observer_lap(observer, pass->name);
    if (shows_ir(observer->flags, event)) {
        PlPrintOptions options = observer->print_options;
        options.local_scope |= pl_op_parent(op) != NULL;
        fprintf(messages, "// -----// IR Dump %s %s //----- //\n",
                event == PL_BEFORE_PASS ? "Before" : "After", pass->name);
        pl_op_print(pl_op_context(op), op, &options, write_to_stream, messages);
        fputs("\n\n", messages);
    }
    observer_lap(observer, NULL);
}

void observer_attach(Observer *observer, PlPipeline *pipeline) {
    const Flags *flags = observer->flags;
    if (shows_ir(flags, PL_BEFORE_PASS) || shows_ir(flags, PL_AFTER_PASS_CHANGED) ||
        flag_is_on(flags, FLAG_TIMING))
        pl_pipeline_observe(pipeline, observe, observer);
}

void observer_finish(Observer *observer) {
    double total = 0;
    for (size_t i = 0; i < observer->timer_count; i++)
        total += observer->timers[i].seconds;
    if (flag_is_on(observer->flags, FLAG_TIMING)) {
        fprintf(messages, "Execution time report: %.4f seconds in all\n", total);
        for (size_t i = 0; i < observer->timer_count; i++) {
            Timer timer = observer->timers[i];
            fprintf(messages, "%10.4f (%5.1f%%)  %s\n", timer.seconds, 100 * timer.seconds / total,
                    timer.name);
        }
    }
    free(observer->timers);
}
