#include "rules.h"

#include "evaluator/failure.h"

static const struct {
    uint32_t trait;
    const char *rule;
} fold_traits[] = {
    {PL_COMMUTATIVE, "commutative"},
    {PL_INVOLUTION, "involution"},
    {PL_IDEMPOTENT, "idempotent"},
    {PL_CAST, "cast_to_same_types"},
};

static void add_rule(Rules *rules, const char *op, const char *name) {
    if (rules->count == MOST_RULES)
        fail("there are more than %d rules", MOST_RULES);
    rules->items[rules->count++] = (Rule){op, name};
}

static void add_rules_of(Rules *rules, const PlOpDef *op) {
    for (size_t i = 0; op->folds && op->folds[i]; i++)
        add_rule(rules, op->name, op->folds[i]->name);
    for (size_t i = 0; op->fold_traits && op->fold_traits[i]; i++)
        add_rule(rules, op->name, op->fold_traits[i]->name);
    for (size_t i = 0; op->patterns && op->patterns[i]; i++)
        add_rule(rules, op->name, op->patterns[i]->name);
    for (size_t i = 0; i < sizeof fold_traits / sizeof *fold_traits; i++) {
        if (op->traits & fold_traits[i].trait)
            add_rule(rules, op->name, fold_traits[i].rule);
    }
}

void rules_collect(Rules *rules, PlContext *context) {
    const PlDialectDef *dialect = NULL;
    for (size_t i = 0; (dialect = pl_context_dialect(context, i)); i++) {
        bool is_whole = strcmp(dialect->name, "arith") == 0 || strcmp(dialect->name, "math") == 0 ||
                        strcmp(dialect->name, "index") == 0;
        for (const PlOpDef *const *op = dialect->ops; is_whole && *op; op++)
            add_rules_of(rules, *op);
        for (size_t j = 0; is_whole && dialect->patterns && dialect->patterns[j]; j++)
            add_rule(rules, dialect->patterns[j]->root, dialect->patterns[j]->name);
    }
}

// A remark quotes the rule and then the op: "the pattern 'r' rewrote 'arith.addi'".
void rules_note_remark(Rules *rules, const char *remark) {
    char name[64];
    char op[64];
    const char *quote = strstr(remark, " '");
    if (!quote || strstr(remark, "was dropped") ||
        sscanf(quote, " '%63[^']' %*s '%63[^']'", name, op) != 2)
        return;
    for (Rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (!rule->is_exercised && strcmp(rule->name, name) == 0)
            rule->is_exercised = !rule->op || strcmp(rule->op, op) == 0;
    }
}

bool rules_are_exercised(const Rules *rules) {
    bool all_are = true;
    for (const Rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (!rule->is_exercised)
            fprintf(stderr, "no case exercises the rule '%s' of '%s'\n", rule->name,
                    rule->op ? rule->op : "any op");
        all_are &= rule->is_exercised;
    }
    return all_are;
}
