// Prints constants with many elements.
#include "ir/attr/elements.h"
#include "number/hex.h"
#include "text/print/state.h"

enum { HEX_PIECE = 16 << 10 };

// Hex

typedef char DigitBlock __attribute__((vector_size(16), aligned(1), may_alias));

// Bit 5 is what makes a letter lower-case.
static void copy_in_upper_case(const char *digits, size_t count, char *copy) {
    size_t done = 0;
    for (; count - done >= sizeof(DigitBlock); done += sizeof(DigitBlock)) {
        prefetch_stream(digits + done);
        DigitBlock block = *(const DigitBlock *)(digits + done);
        *(DigitBlock *)(copy + done) = block & ~((block > '9') & 0x20);
    }
    for (; done < count; done++)
        copy[done] = (char)(digits[done] > '9' ? digits[done] & ~0x20 : digits[done]);
}

void print_hex_bytes(PlPrinter *printer, const uint8_t *bytes, size_t size) {
    for (size_t done = 0; done < size; done += HEX_PIECE) {
        size_t piece = MIN(size - done, HEX_PIECE);
        hex_encode(bytes + done, piece, buffer_reserve(&printer->out, 2 * piece));
        printer->out.next += 2 * piece;
    }
}

// Digits that came from the input go back without being decoded.
void print_hex_storage(PlPrinter *printer, DenseStorage *storage) {
    if (!storage->hex) {
        print_hex_bytes(printer, dense_storage_bytes(storage), storage->size);
        return;
    }
    for (size_t done = 0; done < storage->size; done += HEX_PIECE) {
        size_t count = 2 * MIN(storage->size - done, HEX_PIECE);
        copy_in_upper_case(storage->hex + 2 * done, count, buffer_reserve(&printer->out, count));
        printer->out.next += count;
    }
}

static void print_hex_elements(PlPrinter *printer, PlAttr *attr) {
    print_text(printer, "\"0x");
    if (attr->dense->hex) {
        print_hex_storage(printer, attr->dense);
    } else {
        Str raw = dense_raw(attr);
        print_hex_bytes(printer, (const uint8_t *)raw.data, raw.length);
    }
    print_char(printer, '"');
}

// Elements one by one

static void print_number(PlPrinter *printer, PlType *type, Int bits) {
    if (type->kind == TYPE_FLOAT)
        print_float(printer, float_from_bits(type->format, bits));
    else if (type->width == 1)
        print_integer_of(printer, type_bool(), bits);
    else
        print_integer_of(printer, type, bits);
}

static void print_stored_element(PlPrinter *printer, PlType *type, const uint8_t *bytes) {
    if (type->kind != TYPE_COMPLEX) {
        print_number(printer, type, int_load(type->width, bytes));
        return;
    }
    print_char(printer, '(');
    print_stored_element(printer, type->element, bytes);
    print_char(printer, ',');
    print_stored_element(printer, type->element, bytes + dense_element_size(type->element));
    print_char(printer, ')');
}

static void print_element(PlPrinter *printer, PlAttr *attr, int64_t index) {
    if (attr->kind == ATTR_DENSE_STRINGS) {
        print_string(printer, attr->elements.items[index]->string);
        return;
    }
    PlType *element = attr->type->element;
    size_t offset = (size_t)index * dense_element_size(element);
    print_stored_element(printer, element, dense_storage_bytes(attr->dense) + offset);
}

static void print_repeated(PlPrinter *printer, char c, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        print_char(printer, c);
}

static void print_nested_elements(PlPrinter *printer, PlAttr *attr, int64_t count) {
    Ints shape = attr->type->shape;
    int64_t *position = SCRATCH(int64_t, shape.count);
    uint32_t ended_rows = shape.count;
    for (int64_t i = 0; i < count; i++) {
        print_comma(printer, i > 0);
        print_repeated(printer, '[', ended_rows);
        print_element(printer, attr, i);
        ended_rows = 0;
        for (uint32_t axis = shape.count; axis-- > 0;) {
            if (++position[axis] < shape.items[axis])
                break;
            position[axis] = 0;
            ended_rows++;
        }
        print_repeated(printer, ']', ended_rows);
    }
}

static bool is_splat(PlAttr *attr) {
    return attr->kind == ATTR_DENSE_STRINGS ? attr->elements.count == 1 : attr->dense->is_splat;
}

static void print_dense_body(PlPrinter *printer, PlAttr *attr, bool allows_hex) {
    int64_t count = type_element_count(attr->type);
    if (is_splat(attr))
        print_element(printer, attr, 0);
    else if (printer->is_ahead &&
             attr_is_large_constant(attr)) // it is streamed as fast as it is copied
        printer->has_given_up = true;
    else if (allows_hex && attr->kind == ATTR_DENSE &&
             (uint64_t)count > current_context()->options.most_decimal_elements)
        print_hex_elements(printer, attr);
    else
        print_nested_elements(printer, attr, count);
}

static bool is_elided(const PlPrinter *printer, PlAttr *attr) {
    int64_t limit = printer->options.elide_elements_above;
    if (limit < 0 || attr->kind == ATTR_RESOURCE)
        return false;
    if (attr->kind == ATTR_SPARSE)
        return is_elided(printer, attr->elements.items[0]) ||
               is_elided(printer, attr->elements.items[1]);
    return !is_splat(attr) && type_element_count(attr->type) > limit;
}

void print_elements_attr(PlPrinter *printer, PlAttr *attr) {
    if (is_elided(printer, attr)) {
        print_text(printer, "dense_resource<__elided__");
    } else if (attr->kind == ATTR_RESOURCE) {
        print_text(printer, "dense_resource<");
        print_resource_name(printer, attr->resource);
    } else if (attr->kind == ATTR_SPARSE) {
        PlAttr *indices = attr->elements.items[0];
        print_text(printer, "sparse<");
        if (type_element_count(indices->type) != 0) {
            print_dense_body(printer, indices, false);
            print_text(printer, ", ");
            print_dense_body(printer, attr->elements.items[1], true);
        }
    } else {
        print_text(printer, "dense<");
        print_dense_body(printer, attr, true);
    }
    print_char(printer, '>');
}

void print_dense_array_items(PlPrinter *printer, PlAttr *array) {
    PlType *element = array->array.element;
    const uint64_t *words = (const uint64_t *)array->array.ints.items;
    uint32_t step = MAX(words_for_width(element->width), 1);
    for (uint32_t i = 0; i < array->array.ints.count; i += step) {
        print_comma(printer, i);
        print_number(printer, element, int_from_words(element->width, words + i, step));
    }
}
