#include "api/check.h"

bool refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *complaint = str_format_list(format, arguments);
    va_end(arguments);
    return error_at(PL_UNKNOWN_LOCATION, "%s: %s", current_entry()->name, complaint);
}

// `context` is the handle's, or null if the handle is.
static bool check_handle(const PlContext *context, const char *what) {
    if (LIKELY(context == current_context()))
        return true;
    return refuse(context ? "the %s belongs to another context" : "the %s is null", what);
}

bool check_op(const PlOp *op) {
    return check_handle(op ? op->info->context : NULL, "op");
}

bool check_value(const PlValue *value) {
    return check_handle(value ? value->type->context : NULL, "value");
}

// A region that is still being parsed has no op yet, and so shows no context.
static PlContext *context_of_region(const PlRegion *region) {
    return region && region->owner ? region->owner->info->context : current_context();
}

bool check_block(const PlBlock *block) {
    return check_handle(block ? context_of_region(block->region) : NULL, "block");
}

bool check_region(const PlRegion *region) {
    return check_handle(region ? context_of_region(region) : NULL, "region");
}

bool check_type(PlType *type) {
    return check_handle(type ? type->context : NULL, "type");
}

bool check_attr(PlAttr *attr) {
    return check_handle(attr ? attr->context : NULL, "attribute");
}

bool check_array(const void *items, size_t count) {
    return require(items || count == 0, "items in an array whose count is not zero") &&
           require(count < 1U << 30, "fewer than 2^30 items in an array");
}

#define RETURN_CHECK_OF_EACH(array, check_item)                \
    bool is_valid = check_array((array).items, (array).count); \
    for (size_t i = 0; is_valid && i < (array).count; i++)     \
        is_valid = check_item((array).items[i]);               \
    return is_valid

bool check_types(PlTypes types) {
    RETURN_CHECK_OF_EACH(types, check_type);
}

bool check_attrs(PlAttrs attrs) {
    RETURN_CHECK_OF_EACH(attrs, check_attr);
}

static bool check_named_attr(PlNamedAttr attr) {
    return check_name(attr.name) && check_attr(attr.value);
}

bool check_named_attrs(PlNamedAttrs attrs) {
    RETURN_CHECK_OF_EACH(attrs, check_named_attr);
}

bool check_blocks(PlBlocks blocks) {
    RETURN_CHECK_OF_EACH(blocks, check_block);
}

bool check_values(PlValues values) {
    RETURN_CHECK_OF_EACH(values, check_value);
}

bool check_index(size_t index, size_t count, const char *what) {
    return index < count || refuse("there is no %s #%zu, since the op has %zu", what, index, count);
}

bool check_version(uint32_t version, const char *what) {
    if (version > PL_VERSION)
        return refuse("%s has version %u, which is newer than this library's %d", what, version,
                      PL_VERSION);
    return version > 0 || refuse("%s needs PL_VERSION in its 'version'", what);
}

bool check_name(const char *name) {
    return require(name && *name, "a name");
}

bool check_place(const PlBuilder *builder) {
    return require(block_parent(builder->block), "a builder with an insertion point");
}

bool check_outside_hook(void) {
    return !is_called_from_hook() || refuse("cannot be called from a hook");
}

PlAttr *hand_over(PlAttr *attr) {
    if (!is_called_from_hook())
        attr_retain(attr);
    return attr;
}

static PlAttr *pin(PlAttr *attr) {
    ENTER_OR(attr->context, NULL);
    return hand_over(attr);
}

PlAttr *hand_over_from_reader(PlAttr *attr) {
    return attr && UNLIKELY(attr->is_counted) ? pin(attr) : attr;
}

static bool check_nesting(Nesting nesting) {
    return (nesting.depth <= DEEPEST_NESTING ||
            refuse("the result is nested deeper than the limit of %d", DEEPEST_NESTING)) &&
           (nesting.size <= LARGEST_EXPANSION ||
            refuse("the result has more parts than the limit of %d", LARGEST_EXPANSION));
}

PlType *hand_over_new_type(PlType *type) {
    const char *fault = type_check(type);
    return (!fault || refuse("%s", fault)) && check_nesting(type->nesting) ? UNLESS_FAILED(type)
                                                                           : NULL;
}

PlAttr *hand_over_new_attr(PlAttr *attr) {
    return check_nesting(attr->nesting) ? UNLESS_FAILED(hand_over(attr)) : NULL;
}
