// Finds the aliases that a file needs, by printing it and dropping the text. The members of a large
// symbol table are rehearsed in runs on several threads, and what those find is noted in order.
#include "ir/attr/counted.h"
#include "ir/parallel.h"
#include "ir/prefetch.h"
#include "ir/walk.h"
#include "support/hash.h"
#include "text/print/state.h"

// Mentions

void mention_list_free(MentionList *list) {
    for (uint32_t i = 0; i < list->count; i++)
        attr_release(attr_in_mention(list->items[i]));
    vec_free(list);
}

// Only the first mention of a thing counts, and the first that cannot be deferred.
static void add_mention(Mentions *mentions, Mention mention) {
    if (mentions->aliases) {
        aliases_note(mentions->aliases, mention);
        return;
    }
    Mention *recent = &mentions->recent[hash_combine(0, mention.subject) % RECENT_MENTIONS];
    if (recent->subject == mention.subject && recent->kind == mention.kind &&
        (mention.can_defer || !recent->can_defer))
        return;
    *recent = mention;
    vec_push(&mentions->list, mention);
    attr_retain(attr_in_mention(mention));
}

void mention_type(Mentions *mentions, PlType *type) {
    if (type->nesting.contents & CONTAINS_ALIASED)
        add_mention(mentions, (Mention){(uintptr_t)type, ALIAS_OF_TYPE});
}

void mention_attr(Mentions *mentions, PlAttr *attr, bool has_type) {
    if (attr->nesting.contents & CONTAINS_ALIASED)
        add_mention(mentions, mention_of_attr(attr, has_type));
}

void mention_location(Mentions *mentions, PlLocation location, bool can_defer) {
    add_mention(mentions, (Mention){location, ALIAS_OF_LOCATION, .can_defer = can_defer});
}

// One op

bool attrs_may_mention_alias(const PlOp *op) {
    uint32_t contents = op->attributes ? op->attributes->nesting.contents : 0;
    for (uint32_t i = 0; i < op->info->property_count; i++)
        contents |= op->properties[i] ? op->properties[i]->nesting.contents : 0;
    return contents & CONTAINS_ALIASED;
}

static bool types_may_mention_alias(PlOp *op) {
    uint32_t contents = 0;
    for (uint32_t i = 0; i < op->result_count; i++)
        contents |= op_result(op, i)->type->nesting.contents;
    for (uint32_t i = 0; i < op->operand_count; i++)
        contents |= op_operand_type(op, i)->nesting.contents;
    return contents & CONTAINS_ALIASED;
}

void rehearse_op(PlPrinter *printer, PlOp *op) {
    op_prefetch_after(op);
    const EarlyText *text = find_early_text(printer, op);
    if (text) {
        for (uint32_t i = 0; i < text->mentions.count; i++)
            add_mention(printer->mentions, text->mentions.items[i]);
        return;
    }
    if (printer->options.debug_info)
        mention_location(printer->mentions, op->location, true);
    if (op->region_count > 0 || attrs_may_mention_alias(op) || types_may_mention_alias(op))
        print_op_without_results(printer, op);
}

// Runs of ops

enum { MOST_RUNS = 256 };

typedef struct Run {
    Ops ops;
    Mentions mentions;
    atomic_bool is_ready;
} Run;

typedef struct Round {
    const PlPrinter *printer;
    Run *runs;
    uint32_t count;
    atomic_bool is_noting; // its holder may change the aliases and the count below
    uint32_t noted_count;
} Round;

static bool drop_text(UNUSED const char *data, UNUSED size_t length, UNUSED void *user_data) {
    return true;
}

static PlPrinter rehearsal_create(const PrintOptions *options, Aliases *aliases,
                                  Mentions *mentions) {
    PlPrinter rehearsal = printer_create(options, drop_text, NULL);
    rehearsal.is_rehearsal = true;
    rehearsal.aliases = aliases;
    rehearsal.mentions = mentions;
    return rehearsal;
}

static void note_ready_runs(Round *round) {
    for (; round->noted_count < round->count; round->noted_count++) {
        const Run *run = &round->runs[round->noted_count];
        if (!atomic_load(&run->is_ready))
            return;
        for (uint32_t i = 0; i < run->mentions.list.count; i++)
            aliases_note(round->printer->aliases, run->mentions.list.items[i]);
    }
}

// One thread at a time notes what has been found, while the others rehearse on.
static bool rehearse_run(void *data, uint32_t index) {
    Round *round = data;
    Run *run = &round->runs[index];
    const PlPrinter *outer = round->printer;
    PlPrinter rehearsal = rehearsal_create(&outer->options, outer->aliases, &run->mentions);
    rehearsal.default_dialect = outer->default_dialect;
    for (uint32_t i = 0; i < run->ops.count; i++)
        rehearse_op(&rehearsal, run->ops.items[i]);
    printer_free(&rehearsal);
    atomic_store(&run->is_ready, true);
    if (!atomic_exchange(&round->is_noting, true)) {
        note_ready_runs(round);
        atomic_store(&round->is_noting, false);
    }
    return !rehearsal.has_failed;
}

static void rehearse_in_runs(PlPrinter *printer, Ops ops) {
    uint32_t length = ops.count / MOST_RUNS + 1;
    Round round = {printer, SCRATCH(Run, MOST_RUNS)};
    for (uint32_t start = 0; start < ops.count; start += length)
        round.runs[round.count++].ops = list_slice(ops, start, MIN(length, ops.count - start));
    printer->has_failed |= !parallel_for(round.count, rehearse_run, &round);
    note_ready_runs(&round);
    for (uint32_t i = 0; i < round.count; i++)
        mention_list_free(&round.runs[i].mentions.list);
}

// Starting threads pays only for a large table, or one with large members.
static bool is_worth_threads(PlOp *first, PlOp *end) {
    enum { MANY_OPS = 2048 };
    uint32_t count = 0;
    for (PlOp *member = first; member != end; member = member->next) {
        for (PlOp *op = member; op; op = preorder_next(op, member)) {
            if (++count == MANY_OPS)
                return first->next != end;
        }
    }
    return false;
}

void rehearse_ops(PlPrinter *printer, PlOp *first, PlOp *end) {
    bool is_shared = first != end && op_has(op_parent(first), PL_SYMBOL_TABLE) &&
                     !printer->has_failed && can_run_in_parallel() && is_worth_threads(first, end);
    Ops shared = {0};
    for (PlOp *op = first; op != end; op = op->next) {
        if (is_shared)
            list_push(&shared, op);
        else
            rehearse_op(printer, op);
    }
    if (is_shared)
        rehearse_in_runs(printer, shared);
}

static bool may_need_aliases(const PrintOptions *options) {
    return options->debug_info || current_context()->has_aliased;
}

bool list_mentions(PlOp *member, const PrintOptions *options, MentionList *list) {
    if (!may_need_aliases(options))
        return true;
    Mentions mentions = {0};
    PlPrinter rehearsal = rehearsal_create(options, &(Aliases){0}, &mentions);
    rehearse_op(&rehearsal, member);
    printer_free(&rehearsal);
    *list = mentions.list;
    return !rehearsal.has_failed;
}

bool collect_aliases(PlOp *root, const PrintOptions *options, Aliases *aliases) {
    if (!may_need_aliases(options))
        return true;
    PlPrinter rehearsal = rehearsal_create(options, aliases, &(Mentions){aliases});
    rehearse_op(&rehearsal, root);
    if (aliases->is_too_deep)
        print_too_deep(&rehearsal);
    printer_free(&rehearsal);
    aliases_finish(aliases);
    return !rehearsal.has_failed;
}
