#include "api/check.h"
#include "convert/state.h"
#include "lower/llvm/lowering.h"

static PlContext *context_of_conversion(const PlConversion *conversion) {
    return conversion ? conversion->context : NULL;
}

static bool check_idle(const PlConversion *conversion) {
    return require(!conversion->is_running, "a conversion that is not being applied");
}

// Setting up

PlConversion *pl_conversion_create(PlContext *context) {
    ENTER_OR(context, NULL);
    return conversion_create(NULL);
}

void pl_conversion_destroy(PlConversion *conversion) {
    ENTER_OR(context_of_conversion(conversion), );
    if (check_idle(conversion))
        conversion_destroy(conversion);
}

PlStatus pl_conversion_mark(PlConversion *conversion, const char *name, PlLegality legality) {
    ENTER(context_of_conversion(conversion));
    if (!check_idle(conversion) || !require(name, "a name") ||
        !require(legality <= PL_RECURSIVELY_LEGAL, "a PlLegality"))
        return PL_ERROR;
    conversion_mark(conversion, name, legality);
    return PL_OK;
}

PlStatus pl_conversion_mark_dynamically(PlConversion *conversion, const char *name,
                                        PlLegalityFn decide, void *user_data) {
    ENTER(context_of_conversion(conversion));
    if (!check_idle(conversion) || !require(name, "a name") || !require(decide, "a hook"))
        return PL_ERROR;
    conversion_mark_dynamically(conversion, name, decide, user_data);
    return PL_OK;
}

PlStatus pl_conversion_add_type_rule(PlConversion *conversion, const PlTypeRule *rule) {
    ENTER(context_of_conversion(conversion));
    if (!check_idle(conversion) || !require(rule, "a rule") ||
        !check_version(rule->version, "the rule"))
        return PL_ERROR;
    conversion_add_type_rule(conversion, rule);
    return PL_OK;
}

PlStatus pl_conversion_add_patterns(PlConversion *conversion, const PlPattern *const *patterns,
                                    bool are_typed) {
    ENTER(context_of_conversion(conversion));
    if (!check_idle(conversion) || !check_patterns(patterns, "the list"))
        return PL_ERROR;
    for (; patterns && *patterns; patterns++) {
        conversion_add_pattern(conversion, *patterns, are_typed);
        conversion->patterns.items[conversion->patterns.count - 1].is_from_user = true;
    }
    return PL_OK;
}

PlStatus pl_conversion_add_signatures(PlConversion *conversion, const char *name) {
    ENTER(context_of_conversion(conversion));
    if (!check_idle(conversion) || !check_name(name) ||
        !require(strchr(name, '.') || dialect_named(str(name)), "an op or a registered dialect"))
        return PL_ERROR;
    conversion_add_signatures(conversion, name);
    return PL_OK;
}

PlStatus pl_conversion_add_llvm_lowering(PlConversion *conversion, const char *dialects) {
    ENTER(context_of_conversion(conversion));
    LlvmParts parts = {0};
    return status_of(check_idle(conversion) && require(dialects, "the names of dialects") &&
                     require(!conversion->driver && !conversion->data,
                             "a conversion that has no such lowering") &&
                     find_llvm_parts(str(dialects), __func__, PL_UNKNOWN_LOCATION, &parts) &&
                     conversion_add_llvm_parts(conversion, parts));
}

PlStatus pl_conversion_apply(PlConversion *conversion, PlOp *root, PlConversionMode mode) {
    ENTER(context_of_conversion(conversion));
    return status_of(
        check_idle(conversion) && check_op(root) &&
        require(mode <= PL_CONVERT_ANALYSIS, "a PlConversionMode") && check_root(root) &&
        (conversion->driver ? conversion->driver : conversion_apply)(conversion, root, mode));
}

// In any hook

static bool check_in_conversion(void) {
    return current_conversion() || refuse("can only be called from a hook of a conversion");
}

PlType *pl_converted_type(PlContext *context, PlType *type) {
    ENTER_OR(context, NULL);
    return check_in_conversion() && check_type(type) ? converted_type(type) : NULL;
}

PlType *pl_converted_tuple(PlContext *context, PlType *type) {
    ENTER_OR(context, NULL);
    return check_in_conversion() && check_type(type) ? converted_tuple(type) : NULL;
}

bool pl_op_types_are_converted(PlContext *context, PlOp *op) {
    ENTER_OR(context, false);
    return check_in_conversion() && check_op(op) && op_types_are_converted(op);
}

// In a pattern

static bool check_in_pattern(void) {
    return current_worker()->deferral ||
           refuse("can only be called from a pattern of a conversion");
}

// A cast may have to stand after it.
static bool check_placed_value(PlValue *value) {
    return check_value(value) && require(value_block(value), "a value that is defined in a block");
}

PlValue *pl_converted_value(PlContext *context, PlValue *value) {
    ENTER_OR(context, NULL);
    return check_in_pattern() && check_placed_value(value) ? converted_value(value) : NULL;
}

PlStatus pl_converted_parts(PlContext *context, PlValue *value, PlValues *parts) {
    ENTER_WITH(context, is_in_context(context), PL_ERROR, PL_OUT_OF_MEMORY);
    Values converted;
    if (!check_in_pattern() || !check_placed_value(value) ||
        !require(parts, "room for the parts") ||
        !require(converted_parts(value, &converted), "a value whose type can be converted"))
        return PL_ERROR;
    *parts = AS_ARRAY(PlValues, converted);
    return PL_OK;
}

PlStatus pl_value_replace_with_parts(PlContext *context, PlValue *value, PlValues parts) {
    ENTER(context);
    if (!check_in_pattern() || !check_placed_value(value) || !check_array(parts.items, parts.count))
        return PL_ERROR;
    for (size_t i = 0; i < parts.count; i++) {
        if (!check_placed_value(parts.items[i]))
            return PL_ERROR;
    }
    value_replace_with_parts(value, AS_LIST(Values, parts));
    return PL_OK;
}

bool pl_block_convert(PlContext *context, PlBlock *block) {
    ENTER_OR(context, false);
    return check_in_pattern() && check_block(block) && convert_block(block);
}

bool pl_decline(PlContext *context, const char *reason) {
    ENTER_OR(context, false);
    return check_in_pattern() && require(reason, "a reason") && decline(reason);
}
