// Registering a user's dialect, after checking all that the library will later trust.
#include "api/check.h"
#include "fold/explain.h"
#include "fold/plan.h"
#include "text/format.h"

bool check_fold_hook(const PlFoldHook *hook, const char *owner) {
    int shapes = !!hook->per_result + !!hook->single_result + !!hook->all_or_nothing;
    return shapes == 1 || refuse("the fold '%s' of '%s' needs exactly one shape, but has %d",
                                 rule_name(hook->name), owner, shapes);
}

static bool check_fold_hooks(const PlFoldHook *const *hooks, const char *owner) {
    for (; hooks && *hooks; hooks++) {
        if (!check_fold_hook(*hooks, owner))
            return false;
    }
    return true;
}

bool check_patterns(const PlPattern *const *patterns, const char *owner) {
    for (; patterns && *patterns; patterns++) {
        if (!(*patterns)->rewrite)
            return refuse("the pattern '%s' of '%s' has no 'rewrite' function",
                          rule_name((*patterns)->name), owner);
    }
    return true;
}

// Names

// `taken` holds the names so far that this one must differ from.
static bool check_member_name(const PlDialectDef *dialect, const char *name, Map *taken) {
    Str prefix = str(str_format("%s.", dialect->name));
    if (!name || !str_starts_with(str(name), prefix) || !name[prefix.length])
        return refuse("the name '%s' in the dialect '%s' must start with '%s'", name ? name : "",
                      dialect->name, prefix.data);
    return map_add(taken, attr_string(str(name))) || refuse("'%s' is defined twice", name);
}

static bool check_kinds(const PlDialectDef *dialect, const PlKindDef *const *kinds, Map *taken) {
    for (; kinds && *kinds; kinds++) {
        if (!check_member_name(dialect, (*kinds)->name, taken))
            return false;
        if (!(*kinds)->parse != !(*kinds)->print)
            return refuse("'%s' needs both 'parse' and 'print', or neither", (*kinds)->name);
    }
    return true;
}

static bool check_names(const PlDialectDef *dialect) {
    Map ops = {0};
    Map types = {0};
    Map attrs = {0};
    for (const PlOpDef *const *op = dialect->ops; op && *op; op++) {
        if (!check_member_name(dialect, (*op)->name, &ops))
            return false;
    }
    for (const PlEnumDef *const *def = dialect->enums; def && *def; def++) {
        if (!check_member_name(dialect, (*def)->name, &attrs))
            return false;
        if (!(*def)->cases || !(*def)->cases->name)
            return refuse("the enum '%s' has no cases", (*def)->name);
    }
    return check_kinds(dialect, dialect->types, &types) &&
           check_kinds(dialect, dialect->attributes, &attrs);
}

// Ops

static bool can_be_constant(const OpInfo *info) {
    const Signature *signature = &info->signature;
    return signature->operands.count == 0 && signature->regions.count == 0 &&
           signature->results.count == 1 && signature->varying_results == 0 &&
           (info->def->constant ||
            (signature->properties.count > 0 && !signature->properties.items[0].is_optional));
}

static bool has_operands_for_each_successor(const Signature *signature) {
    for (uint32_t i = 0; i < signature->successors.count; i++) {
        const SuccessorSpec *successor = &signature->successors.items[i];
        if ((successor->operands == NO_SLOT) !=
            (signature->successors.items[0].operands == NO_SLOT))
            return false;
        if (successor->is_variadic && successor->operands != NO_SLOT &&
            signature->operands.items[successor->operands].split_by == NO_SLOT)
            return false;
    }
    return true;
}

// What is wrong with the definition, or null.
static const char *fault_of(const OpInfo *info) {
    const PlOpDef *def = info->def;
    const Signature *signature = &info->signature;
    if (!def->parse != !def->print || (def->parse && def->format))
        return "needs a 'format', or both 'parse' and 'print', or none of them";
    if ((def->traits & PL_CONSTANT_LIKE) && !can_be_constant(info))
        return "is constant-like, so it needs no operands, no regions, one result and a value";
    if ((def->traits & (PL_CALLABLE | PL_SYMBOL_TABLE)) && signature->fixed_regions == 0)
        return "is callable or a symbol table, so it needs a region";
    if (def->implicit_terminator && !op_def_named(str(def->implicit_terminator)))
        return "has an implicit terminator that is no known op";
    if (!has_operands_for_each_successor(signature))
        return "needs an operand group for each successor, split by a property for many, or for "
               "none";
    return NULL;
}

static bool compile_op(const PlOpDef *def) {
    OpInfo *info = op_info_named(str(def->name));
    if (!info->is_registered)
        return false;
    const char *fault = fault_of(info);
    return (!fault || refuse("'%s' %s", def->name, fault)) &&
           check_fold_hooks(def->folds, def->name) &&
           check_fold_hooks(def->fold_traits, def->name) &&
           check_patterns(def->patterns, def->name) && (!def->format || format_compile(info));
}

// The dialect

static bool check_dialect(const PlDialectDef *dialect) {
    if (!require(dialect, "a dialect") || !check_version(dialect->version, "the dialect") ||
        !require(dialect->name && *dialect->name && !strchr(dialect->name, '.'),
                 "a dialect with a name that has no dot"))
        return false;
    if (dialect_named(str(dialect->name)))
        return refuse("there is a dialect named '%s' already", dialect->name);
    return check_names(dialect) && check_fold_hooks(dialect->fallbacks, dialect->name) &&
           check_patterns(dialect->patterns, dialect->name);
}

PlStatus pl_context_add_dialect(PlContext *context, const PlDialectDef *dialect) {
    ENTER(context);
    if (!check_outside_hook() || !check_dialect(dialect))
        return PL_ERROR;
    dialect_add(dialect);
    for (const PlOpDef *const *op = dialect->ops; op && *op; op++) {
        if (!compile_op(*op)) {
            dialect_remove_last();
            return PL_ERROR;
        }
    }
    for (const PlFoldHook *const *hook = dialect->fallbacks; hook && *hook; hook++)
        add_fallback(str(dialect->name), *hook);
    return PL_OK;
}
