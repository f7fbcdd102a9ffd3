// LLVM's layout strings: reading one, and writing a #dlti.dl_spec as one.
#include "dialect/dlti/layout.h"
#include "dialect/dlti/ops.h"
#include "support/buffer.h"
#include "text/characters.h"

// Reading. A string is a list of items such as `p1:32:32`, with `-` between them.

enum { LARGEST_NUMBER = (1 << 24) - 1, LARGEST_ALIGNMENT_BITS = 1 << 15 };

// Numbers with `:` between them. An empty first one is 0.
static bool read_numbers(Str text, Ints *numbers) {
    int64_t number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (is_digit(text.data[i])) {
            number = number * 10 + (text.data[i] - '0');
        } else if (text.data[i] == ':' && i + 1 < text.length && text.data[i + 1] != ':') {
            list_push(numbers, number);
            number = 0;
        } else {
            return false;
        }
        if (number > LARGEST_NUMBER)
            return false;
    }
    list_push(numbers, number);
    return true;
}

static bool is_alignment(int64_t bits) {
    return bits >= 8 && bits <= LARGEST_ALIGNMENT_BITS && is_power_of_two(bits);
}

// An alignment in bits, and perhaps a preferred one.
static bool add_rule(DataLayout *layout, LayoutRule rule, Ints alignments) {
    if (alignments.count != 1 && alignments.count != 2)
        return false;
    int64_t least = alignments.items[0] == 0 && rule.kind == 'a' ? 8 : alignments.items[0];
    int64_t preferred = alignments.count == 2 ? alignments.items[1] : least;
    if (!is_alignment(least) || !is_alignment(preferred) || preferred < least ||
        (rule.kind == 'i' && rule.key == 8 && least != 8))
        return false;
    rule.alignment = (uint32_t)least / 8;
    rule.preferred_alignment = (uint32_t)preferred / 8;
    list_push(&layout->rules, rule);
    return true;
}

static bool read_pointer(DataLayout *layout, Str text) {
    enum { SPACE, BITS, ALIGNMENT, PREFERRED, OFFSET_BITS };
    // These flags say that a pointer is more than its address.
    while (text.length > 0 && (text.data[0] == 'u' || text.data[0] == 'e'))
        text = str_drop(text, 1);
    Ints numbers = {0};
    if (!read_numbers(text, &numbers) || numbers.count <= ALIGNMENT ||
        numbers.count > OFFSET_BITS + 1)
        return false;
    LayoutRule rule = {'p', (uint32_t)numbers.items[SPACE], (uint32_t)numbers.items[BITS],
                       (uint32_t)numbers.items[numbers.count > OFFSET_BITS ? OFFSET_BITS : BITS]};
    return rule.offset_bits > 0 && rule.offset_bits <= rule.bits &&
           add_rule(layout, rule, list_slice(numbers, ALIGNMENT, MIN(numbers.count - 2, 2)));
}

static bool read_one_number(Str text, uint32_t *number) {
    Ints numbers = {0};
    if (text.length == 0 || !read_numbers(text, &numbers) || numbers.count != 1)
        return false;
    *number = (uint32_t)numbers.items[0];
    return true;
}

static bool read_alignment(Str text, uint32_t *bytes) {
    uint32_t bits;
    if (!read_one_number(text, &bits) || !is_alignment(bits))
        return false;
    *bytes = bits / 8;
    return true;
}

static bool read_item(DataLayout *layout, char kind, Str rest) {
    Ints numbers = {0};
    uint32_t unused;
    switch (kind) {
    case 'e':
    case 'E':
        layout->is_big_endian = kind == 'E';
        return rest.length == 0;
    case 'A':
        return read_one_number(rest, &layout->alloca_space);
    case 'P':
        return read_one_number(rest, &layout->program_space);
    case 'G':
        return read_one_number(rest, &layout->global_space);
    case 'S':
        return read_alignment(rest, &layout->stack_alignment);
    case 'p':
        return read_pointer(layout, rest);
    case 'i':
    case 'f':
    case 'v':
    case 'a':
        return read_numbers(rest, &numbers) && (numbers.items[0] == 0) == (kind == 'a') &&
               add_rule(layout, (LayoutRule){kind, (uint32_t)numbers.items[0]},
                        list_drop(numbers, 1));
    case 'F': // the alignment of function pointers
        return rest.length > 0 && (rest.data[0] == 'i' || rest.data[0] == 'n') &&
               read_alignment(str_drop(rest, 1), &unused);
    case 'm': // name mangling
        return str_find_item(str(":e,:l,:o,:m,:x,:w,:a"), ',', rest) != NOT_FOUND;
    case 'n': // native integer widths, or after `ni:` non-integral address spaces
        return read_numbers(str_drop(rest, str_starts_with(rest, str("i:")) ? 2 : 0), &numbers) &&
               ints_count(numbers, 0) == 0;
    default:
        return kind == 's';
    }
}

const char *data_layout_read(DataLayout *layout, Str text) {
    for (bool has_more = text.length > 0; has_more;) {
        Str item = str_before(text, '-');
        if (item.length == 0 || !read_item(layout, item.data[0], str_drop(item, 1)))
            return str_format("has the malformed item '%.*s'", STR_ARGS(item));
        has_more = item.length < text.length;
        text = str_drop(text, item.length + has_more);
    }
    return NULL;
}

// Writing. Each function gives an item, which may be empty, or null if LLVM has no such item.

static const char *with_numbers(const char *start, Ints numbers) {
    Buffer text = {0};
    buffer_add(&text, start);
    for (uint32_t i = 0; i < numbers.count; i++)
        buffer_format(&text, "%s%" PRId64, i > 0 ? ":" : "", numbers.items[i]);
    return buffer_finish(&text).data;
}

static const char *type_item(PlType *type, PlAttr *value) {
    Ints numbers = dlti_numbers(value);
    uint32_t space;
    if (type->kind == TYPE_INDEX)
        return "";
    if (type_is_pointer(type, &space)) {
        if (numbers.count == 3) // offsets are as wide as the pointer
            list_push(&numbers, numbers.items[0]);
        return with_numbers(str_format("p%u:", space), numbers);
    }
    if (numbers.count == 2 && numbers.items[0] == numbers.items[1])
        numbers.count = 1;
    if (type_is_signless(type))
        return with_numbers(str_format("i%u:", type->width), numbers);
    if (type->kind == TYPE_FLOAT && type->format >= FLOAT_BF16 && type->format != FLOAT_TF32)
        return with_numbers(str_format("f%u:", type->width), numbers);
    return NULL;
}

static const char *named_item(Str name, PlAttr *value) {
    static const struct {
        const char *name, *letter;
    } numbered[] = {{"dlti.program_memory_space", "P"},
                    {"dlti.global_memory_space", "G"},
                    {"dlti.alloca_memory_space", "A"},
                    {"dlti.stack_alignment", "S"}};
    int64_t number;
    for (size_t i = 0; i < COUNT_OF(numbered); i++) {
        if (str_is(name, numbered[i].name) && attr_as_int64(value, &number))
            return number == 0 ? "" : with_numbers(numbered[i].letter, INTS(number));
    }
    if (str_is(name, "dlti.default_memory_space") && attr_as_int64(value, &number) && number == 0)
        return "";
    if (str_is(name, "dlti.endianness"))
        return str_is(value->string, "big") ? "E" : "e";
    if (str_is(name, "dlti.mangling_mode") && attr_is(value, ATTR_STRING))
        return str_format("m:%s", value->string.data);
    if (str_is(name, "dlti.legal_int_widths") && attr_is(value, ATTR_DENSE_ARRAY))
        return value->array.ints.count > 0 ? with_numbers("n", value->array.ints) : "";
    if (str_is(name, "dlti.function_pointer_alignment") &&
        attr_is_custom(value, &dlti_function_alignment_kind)) {
        Attrs fields = value->custom.parameters->elements;
        number = attr_int64(fields.items[0]);
        return number == 0
                   ? ""
                   : with_numbers(attr_is_true(fields.items[1]) ? "Fn" : "Fi", INTS(number));
    }
    return NULL;
}

const char *data_layout_write(PlAttr *spec, Str *text) {
    const char *fault = NULL;
    Buffer items = {0};
    Attrs entries = spec->custom.parameters->elements;
    for (uint32_t i = 0; i < entries.count; i++) {
        PlAttr *key = dlti_key(entries.items[i]), *value = dlti_value(entries.items[i]);
        const char *item = attr_is(key, ATTR_TYPE) ? type_item(key->type_value, value)
                                                   : named_item(key->string, value);
        if (!item || data_layout_read(&(DataLayout){0}, str(item)))
            fault = str_format("%s = %s", attr_text(key), attr_text(value));
        else if (*item)
            buffer_format(&items, "%s%s", buffer_text(&items).length > 0 ? "-" : "", item);
    }
    *text = buffer_finish(&items);
    return fault;
}
