#include "api/check.h"

#include "ir/attr/limits.h"
#include "ir/escape.h"
#include "ir/verify/verify.h"

bool refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *complaint = str_format_list(format, arguments);
    va_end(arguments);
    const Entry *entry = current_entry();
    if (entry->op_name && !strstr(complaint, entry->op_name))
        complaint = str_format("%s (for '%s')", complaint, entry->op_name);
    return error_at(entry->location, "%s: %s", entry->name, complaint);
}

void name_op_in_errors(const char *name, PlLocation location) {
    Entry *entry = current_entry();
    if (entry->op_name)
        return;
    entry->op_name = name;
    entry->location = location;
}

// Each of these gives null for a null handle.

static const PlContext *context_of_value(const PlValue *value) {
    return value ? value->type->context : NULL;
}

// A region that is still being parsed has no op yet, and so shows no context.
static const PlContext *context_of_region(const PlRegion *region) {
    if (!region)
        return NULL;
    return region->owner ? region->owner->info->context : current_context();
}

// The same goes for a block that is in no region yet.
static const PlContext *context_of_block(const PlBlock *block) {
    if (!block)
        return NULL;
    return block->region ? context_of_region(block->region) : current_context();
}

static const PlContext *context_of_type(PlType *type) {
    return type ? type->context : NULL;
}

static const PlContext *context_of_attr(PlAttr *attr) {
    return attr ? attr->context : NULL;
}

static COLD bool refuse_handle(const PlContext *context, const char *what) {
    return refuse(context ? "%s belongs to another context" : "%s is null", what);
}

// `context` is the handle's. `what` is worked out only if it is wrong.
#define CHECK_HANDLE(context, what) \
    (LIKELY((context) == current_context()) || refuse_handle(context, what))

bool check_op(const PlOp *op) {
    if (!CHECK_HANDLE(op ? op->info->context : NULL, "the op"))
        return false;
    name_op_in_errors(op_name(op), op->location);
    return true;
}

bool check_valid_op(PlOp *op) {
    return check_op(op) && check_surroundings(op) &&
           (op->region_count > 0 ? verify_op(op) : verify_op_alone(op));
}

bool check_root(PlOp *op) {
    return check_op(op) && check_surroundings(op) && verify_op_if_changed(op) &&
           require(op_is_noted_valid(op) || !op_has_escaping_values(op),
                   "an op whose inner values and blocks nothing outside it uses, not even an op "
                   "that stands in no block");
}

bool check_value(const PlValue *value) {
    return CHECK_HANDLE(context_of_value(value), "the value");
}

bool check_block(const PlBlock *block) {
    return CHECK_HANDLE(context_of_block(block), "the block");
}

bool check_region(const PlRegion *region) {
    return CHECK_HANDLE(context_of_region(region), "the region");
}

bool check_type(PlType *type) {
    return CHECK_HANDLE(context_of_type(type), "the type");
}

bool check_attr(PlAttr *attr) {
    return CHECK_HANDLE(context_of_attr(attr), "the attribute");
}

bool check_array(const void *items, size_t count) {
    return require(items || count == 0, "items in an array whose count is not zero") &&
           require(count < 1U << 29, "fewer than 2^29 items in an array");
}

#define RETURN_CHECK_OF_EACH(array, context_of, role)                                          \
    bool is_valid = check_array((array).items, (array).count);                                 \
    for (size_t i = 0; is_valid && i < (array).count; i++)                                     \
        is_valid = CHECK_HANDLE(context_of((array).items[i]), str_format("%s #%zu", role, i)); \
    return is_valid

bool check_types(PlTypes types) {
    RETURN_CHECK_OF_EACH(types, context_of_type, "type");
}

bool check_attrs(PlAttrs attrs) {
    RETURN_CHECK_OF_EACH(attrs, context_of_attr, "attribute");
}

bool check_successors(PlBlocks blocks) {
    RETURN_CHECK_OF_EACH(blocks, context_of_block, "successor");
}

bool check_values(PlValues values) {
    RETURN_CHECK_OF_EACH(values, context_of_value, "value");
}

bool check_operands(PlValues values) {
    RETURN_CHECK_OF_EACH(values, context_of_value, "operand");
}

bool check_named_attrs(PlNamedAttrs attrs) {
    bool is_valid = check_array(attrs.items, attrs.count);
    for (size_t i = 0; is_valid && i < attrs.count; i++) {
        PlNamedAttr attr = attrs.items[i];
        is_valid =
            check_name(attr.name) &&
            CHECK_HANDLE(context_of_attr(attr.value), str_format("the attribute '%s'", attr.name));
    }
    return is_valid;
}

bool check_index(size_t index, size_t count, const char *what) {
    return index < count || refuse("there is no %s #%zu, since there are %zu", what, index, count);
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

// In a conversion, an erased block only leaves its region at first.
bool check_builder(PlBuilder *builder) {
    builder->block = builder_block(builder);
    bool is_lost = builder->is_lost || (builder->block && !builder->block->region);
    return !is_lost || refuse("the block of the builder's insertion point has been erased");
}

bool check_place(PlBuilder *builder) {
    return check_builder(builder) &&
           require(block_parent(builder->block), "a builder with an insertion point");
}

bool check_outside_hook(void) {
    return !is_called_from_hook() || refuse("cannot be called from a hook");
}

PlAttr *hand_over(PlAttr *attr) {
    if (is_called_from_hook())
        attr_show_to_hook(attr);
    else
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

bool check_new_nesting(Nesting nesting) {
    const char *fault = nesting_fault(nesting);
    return !fault || refuse("%s", fault);
}

PlType *hand_over_new_type(PlType *type) {
    const char *fault = type_check(type);
    return (!fault || refuse("%s", fault)) && check_new_nesting(type->nesting) ? UNLESS_FAILED(type)
                                                                               : NULL;
}

PlAttr *hand_over_new_attr(PlAttr *attr) {
    return check_new_nesting(attr->nesting) ? UNLESS_FAILED(hand_over(attr)) : NULL;
}
