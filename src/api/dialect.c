// Registering a user's dialect, after checking all that the library will later trust.
#include "api/check.h"
#include "fold/explain.h"
#include "fold/plan.h"
#include "text/format/format.h"

bool check_fold_hook(const PlFoldHook *hook, const char *owner) {
    if (!check_version(hook->version, str_format("a fold of '%s'", owner)))
        return false;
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
        if (!check_version((*patterns)->version, str_format("a pattern of '%s'", owner)))
            return false;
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

static bool is_variable_bound(const Signature *signature, uint8_t variable) {
    const Groups sides[] = {signature->operands, signature->results};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        for (uint32_t i = 0; i < sides[side].count; i++) {
            const TypeSpec *type = &sides[side].items[i].type;
            if (type->variable == variable && !type->derive)
                return true;
        }
    }
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        if (signature->properties.items[i].type.variable == variable)
            return true;
    }
    return false;
}

// `taken` holds the names of the groups so far.
static bool check_groups(const OpInfo *info, Groups groups, Map *taken) {
    for (uint32_t i = 0; i < groups.count; i++) {
        const Group *group = &groups.items[i];
        if (!map_add(taken, attr_string(group->name)))
            return refuse("the signature of '%s' names '%.*s' twice", info->name.data,
                          STR_ARGS(group->name));
        if (group->type.derive && !is_variable_bound(&info->signature, group->type.variable))
            return refuse("the signature of '%s' derives the type of '%.*s' from a variable that "
                          "nothing has as its type",
                          info->name.data, STR_ARGS(group->name));
    }
    return true;
}

static bool check_signature(const OpInfo *info) {
    Map names = {0};
    return check_groups(info, info->signature.operands, &names) &&
           check_groups(info, info->signature.results, &names);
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
    if (def->taken_successor &&
        (signature->successors.count == 0 || signature->successors.items[0].operands == NO_SLOT))
        return "has 'taken_successor', so it needs successors that each name an operand group";
    return NULL;
}

static bool compile_op(const PlOpDef *def) {
    OpInfo *info = op_info_named(str(def->name));
    if (!info->is_registered)
        return false;
    const char *fault = fault_of(info);
    return (!fault || refuse("'%s' %s", def->name, fault)) && check_signature(info) &&
           check_listed_interfaces(&info->subject) && check_fold_hooks(def->folds, def->name) &&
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
    Subject subject = {PL_SUBJECT_DIALECT, dialect->name, dialect, dialect->interfaces};
    return check_names(dialect) && check_listed_interfaces(&subject) &&
           check_fold_hooks(dialect->fallbacks, dialect->name) &&
           check_patterns(dialect->patterns, dialect->name);
}

PlStatus pl_context_add_dialect(PlContext *context, const PlDialectDef *dialect) {
    ENTER(context);
    if (!check_outside_hook() || !check_dialect(dialect))
        return PL_ERROR;
    dialect_add(dialect, false);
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

static bool check_added_op(const PlOpDef *op) {
    if (!require(op && op->name, "an op with a name"))
        return false;
    const Dialect *dialect = dialect_named(str_before(str(op->name), '.'));
    if (!dialect)
        return refuse("no dialect is registered for '%s'", op->name);
    if (op_def_named(str(op->name)))
        return refuse("'%s' is defined twice", op->name);
    return check_member_name(dialect->def, op->name, &(Map){0});
}

PlStatus pl_context_add_op(PlContext *context, const PlOpDef *op) {
    ENTER(context);
    if (!check_outside_hook() || !check_added_op(op))
        return PL_ERROR;
    dialect_add_op(op);
    if (compile_op(op))
        return PL_OK;
    dialect_remove_op(op);
    return PL_ERROR;
}
