// The layout in force at an op, and the sizes and alignments of types. The rules are LLVM's.
#include "dialect/dlti/layout.h"

#include "dialect/dlti/ops.h"
#include "ir/attr/counted.h"
#include "support/hash.h"
#include "support/stack.h"

PlInterfaceKey type_layouts_key = {TYPE_LAYOUTS};

#define DEFAULT_LAYOUT "p:64:64-i8:8-i16:16-i32:32-i64:32:64-a:0:64"

static PlAttr *spec_on(const PlOp *op) {
    PlAttr *spec = dictionary_get(op->attributes, str("dlti.dl_spec"));
    return attr_is_custom(spec, &dlti_spec_kind) ? spec : NULL;
}

uint32_t data_layout_index_width(const PlOp *op) {
    for (; op; op = op_parent(op)) {
        PlAttr *width = spec_on(op) ? dlti_find(spec_on(op), attr_type(type_index())) : NULL;
        if (width)
            return (uint32_t)attr_int64(width);
    }
    return INDEX_WIDTH;
}

// A layout, and what it follows from. The context keeps each.
typedef struct Derived {
    const struct Derived *outer; // null for the default layout
    PlAttr *spec, *string;       // or null
    DataLayout layout;
} Derived;

static bool have_one_origin(const void *object, const void *key) {
    const Derived *a = object;
    const Derived *b = key;
    return a->outer == b->outer && a->spec == b->spec && a->string == b->string;
}

// A fault is the verifier's to report.
static void apply_attributes(DataLayout *layout, PlAttr *spec, PlAttr *string) {
    uint32_t outer_count = layout->rules.count;
    if (spec) {
        Str text;
        data_layout_write(spec, &text);
        data_layout_read(layout, text);
    }
    if (string)
        data_layout_read(layout, string->string);
    layout->is_stated |= layout->rules.count > outer_count;
}

static const void *create_derived(const void *key) {
    Derived *derived = memory_duplicate(key, sizeof *derived);
    attr_retain(derived->spec);
    if (derived->outer) {
        derived->layout = derived->outer->layout;
        apply_attributes(&derived->layout, derived->spec, derived->string);
    } else {
        data_layout_read(&derived->layout, str(DEFAULT_LAYOUT));
    }
    derived->layout.rules = list_keep(derived->layout.rules);
    return derived;
}

static const Derived *derive(Derived key) {
    uint64_t hash = hash_pointer(hash_pointer(hash_pointer(0, key.outer), key.spec), key.string);
    return unique(&current_context()->data_layouts, hash, &key, have_one_origin, create_derived);
}

static const Derived *derived_at(const PlOp *op) {
    if (!op)
        return derive((Derived){0});
    stack_check();
    PlAttr *string = dictionary_get(op->attributes, str("llvm.data_layout"));
    Derived key = {derived_at(op_parent(op)), spec_on(op),
                   attr_is(string, ATTR_STRING) ? string : NULL};
    return key.spec || key.string ? derive(key) : key.outer;
}

DataLayout data_layout_at(const PlOp *op) {
    DataLayout layout = derived_at(op)->layout;
    layout.index_width = data_layout_index_width(op);
    return layout;
}

// Rules

static const LayoutRule *find_rule(const DataLayout *layout, char kind, uint32_t key) {
    for (uint32_t i = layout->rules.count; i-- > 0;) {
        if (layout->rules.items[i].kind == kind && layout->rules.items[i].key == key)
            return &layout->rules.items[i];
    }
    return NULL;
}

// That of the narrowest integer that is at least as wide, or else that of the widest.
static const LayoutRule *integer_rule(const DataLayout *layout, uint32_t width) {
    uint32_t above = UINT32_MAX, widest = 0;
    for (uint32_t i = 0; i < layout->rules.count; i++) {
        const LayoutRule *rule = &layout->rules.items[i];
        if (rule->kind != 'i')
            continue;
        widest = MAX(widest, rule->key);
        if (rule->key >= width)
            above = MIN(above, rule->key);
    }
    return find_rule(layout, 'i', MIN(above, widest));
}

LayoutRule layout_of_pointer(const DataLayout *layout, uint32_t address_space) {
    const LayoutRule *rule = find_rule(layout, 'p', address_space);
    return *(rule ? rule : find_rule(layout, 'p', 0));
}

// Types

static const TypeLayouts *layouts_of(PlType *type) {
    if (type->kind != TYPE_CUSTOM)
        return NULL;
    const Dialect *dialect = dialect_named(str_before(str(type->def->name), '.'));
    return dialect ? dialect_interface(dialect, &type_layouts_key) : NULL;
}

bool type_is_pointer(PlType *type, uint32_t *address_space) {
    const TypeLayouts *layouts = layouts_of(type);
    return layouts && layouts->is_pointer(type, address_space);
}

static bool round_up(int64_t *size, int64_t alignment) {
    return checked_ceil_div(*size, alignment, size) && checked_mul(*size, alignment, size);
}

// With no rule, a value is aligned to the power of two that holds it.
static bool layout_of_bits(int64_t bits, const LayoutRule *rule, TypeLayout *result) {
    int64_t bytes = bits / 8 + (bits % 8 != 0), natural = 1;
    while (natural < bytes)
        natural *= 2;
    *result = (TypeLayout){bits, bytes, bytes, rule ? rule->alignment : natural,
                           rule ? rule->preferred_alignment : natural};
    return round_up(&result->size, result->alignment);
}

static bool set_size(TypeLayout *layout, int64_t size) {
    layout->size = layout->store_size = size;
    return checked_mul(size, 8, &layout->bits);
}

static bool repeat(TypeLayout *layout, int64_t count) {
    int64_t size;
    return count >= 0 && checked_mul(layout->size, count, &size) && set_size(layout, size);
}

bool layout_of_array(const DataLayout *layout, PlType *element, int64_t count, TypeLayout *result) {
    return layout_of_type(layout, element, result) && repeat(result, count);
}

// The elements of a row are packed, bit to bit.
static bool layout_of_vector(const DataLayout *layout, PlType *type, TypeLayout *result) {
    Ints shape = type_rank(type) > 0 ? type->shape : INTS(1);
    int64_t bits, rows;
    if (type_is_scalable(type) || !layout_of_type(layout, type->element, result) ||
        !checked_mul(result->bits, list_last(shape), &bits) ||
        !ints_product(list_drop_last(shape, 1), &rows))
        return false;
    const LayoutRule *rule = bits <= UINT32_MAX ? find_rule(layout, 'v', (uint32_t)bits) : NULL;
    return layout_of_bits(bits, rule, result) && (shape.count == 1 || repeat(result, rows));
}

bool layout_of_members(const DataLayout *layout, Types members, bool is_packed, TypeLayout *result,
                       Ints *offsets) {
    int64_t size = 0, alignment = 1;
    for (uint32_t i = 0; i < members.count; i++) {
        TypeLayout member;
        if (!layout_of_type(layout, members.items[i], &member) ||
            !round_up(&size, is_packed ? 1 : member.alignment))
            return false;
        if (offsets)
            list_push(offsets, size);
        if (!checked_add(size, member.size, &size))
            return false;
        alignment = is_packed ? 1 : MAX(alignment, member.alignment);
    }
    const LayoutRule *rule = find_rule(layout, 'a', 0);
    result->alignment = is_packed ? 1 : MAX(alignment, rule->alignment);
    result->preferred_alignment = MAX(alignment, rule->preferred_alignment);
    return round_up(&size, alignment) && set_size(result, size) &&
           round_up(&result->size, result->alignment);
}

bool layout_of_type(const DataLayout *layout, PlType *type, TypeLayout *result) {
    stack_check();
    uint32_t space;
    if (type_is_int_or_index(type)) {
        uint32_t width = type->kind == TYPE_INDEX ? layout->index_width : type->width;
        return layout_of_bits(width, integer_rule(layout, width), result);
    }
    if (type->kind == TYPE_FLOAT)
        return layout_of_bits(type->width, find_rule(layout, 'f', type->width), result);
    if (type->kind == TYPE_COMPLEX)
        return layout_of_members(layout, TYPES(type->element, type->element), false, result, NULL);
    if (type->kind == TYPE_VECTOR)
        return layout_of_vector(layout, type, result);
    if (type_is_pointer(type, &space)) {
        LayoutRule rule = layout_of_pointer(layout, space);
        return layout_of_bits(rule.bits, &rule, result);
    }
    return layouts_of(type) && layouts_of(type)->measure(layout, type, result);
}
