// Writes resources. Their bytes go straight from where they lie to the output.
#include "bytecode/write/writer.h"
#include "ir/external.h"
#include "number/hex.h"
#include "support/checked.h"
#include "text/parse/parser.h"

typedef struct ResourceValue {
    ResourceKind kind;
    uint32_t number;    // the truth, the index of the string, or the alignment of the blob
    DenseStorage *blob; // null if its data is left out
} ResourceValue;

// The section of values, as it is being planned. It starts at a multiple of its alignment.
typedef struct Plan {
    Encoder sizes;
    LIST(ResourceValue) values;
    uint64_t size;
    uint32_t alignment;
} Plan;

uint32_t resource_table_index(Writer *writer, Resource *resource) {
    if (map_add(&writer->resource_indices, resource)) {
        map_find(&writer->resource_indices, resource)->number = writer->resources.count;
        vec_push(&writer->resources, resource);
    }
    return (uint32_t)map_find(&writer->resource_indices, resource)->number;
}

// Planning

static uint64_t end_of(ResourceValue value, uint64_t start) {
    if (value.kind != RESOURCE_BLOB)
        return start + (value.kind == RESOURCE_BOOL ? 1 : encoded_size(value.number));
    if (!value.blob)
        return start;
    start += encoded_size(value.number) + encoded_size(value.blob->size);
    return start + padding_at(start, value.number) + value.blob->size;
}

static void plan_value(Plan *plan, Str key, ResourceValue value) {
    uint64_t end = end_of(value, plan->size);
    encode_string(&plan->sizes, key);
    encode_number(&plan->sizes, end - plan->size);
    encode_byte(&plan->sizes, (uint8_t)value.kind);
    list_push(&plan->values, value);
    plan->size = end;
    if (value.blob)
        plan->alignment = MAX(plan->alignment, value.number);
}

// In text, a blob is a string of hex digits whose first four bytes are its alignment.
static bool read_as_blob(Str text, ResourceValue *value) {
    enum { ALIGNMENT_SIZE = 4 };
    if (!str_starts_with(text, str("0x")) || text.length % 2 != 0)
        return false;
    size_t size = text.length / 2 - 1;
    uint8_t *bytes = scratch_allocate(size);
    if (size < ALIGNMENT_SIZE || !hex_decode(text.data + 2, size, bytes))
        return false;
    *value = (ResourceValue){RESOURCE_BLOB, (uint32_t)int_to_unsigned(int_load(32, bytes)),
                             SCRATCH(DenseStorage, 1)};
    value->blob->bytes = bytes + ALIGNMENT_SIZE;
    value->blob->size = size - ALIGNMENT_SIZE;
    return is_power_of_two(value->number);
}

static ResourceValue external_value(Writer *writer, Str text) {
    if (text.data[0] != '"')
        return (ResourceValue){RESOURCE_BOOL, str_is(text, "true")};
    ResourceValue value;
    if (read_as_blob((Str){text.data + 1, text.length - 2}, &value))
        return value;
    return (ResourceValue){RESOURCE_STRING,
                           pool_index(&writer->strings, parse_attr_text(text)->string)};
}

// Where the resources with the owner of the one at `start` end.
static uint32_t end_of_group(ExternalResources external, uint32_t start) {
    uint32_t end = start;
    while (end < external.count &&
           str_equal(external.items[end].owner, external.items[start].owner))
        end++;
    return end;
}

static void plan_external(Plan *plan, ExternalResources external) {
    uint32_t group_count = 0;
    for (uint32_t i = 0; i < external.count; i = end_of_group(external, i))
        group_count++;
    encode_number(&plan->sizes, group_count);
    for (uint32_t i = 0; i < external.count;) {
        uint32_t end = end_of_group(external, i);
        encode_string(&plan->sizes, external.items[i].owner);
        encode_number(&plan->sizes, end - i);
        for (; i < end; i++)
            plan_value(plan, external.items[i].key,
                       external_value(plan->sizes.writer, external.items[i].value));
    }
}

static void plan_builtin(Plan *plan) {
    const Writer *writer = plan->sizes.writer;
    if (writer->resources.count == 0)
        return;
    encode_number(&plan->sizes, writer->builtin);
    encode_number(&plan->sizes, writer->resources.count);
    for (uint32_t i = 0; i < writer->resources.count; i++) {
        Resource *resource = writer->resources.items[i];
        plan_value(plan, resource_name_in_text(writer->printer, resource),
                   (ResourceValue){RESOURCE_BLOB, MAX(resource->alignment, 1),
                                   resource->has_data ? &resource->data : NULL});
    }
}

// Writing

static void encode_padding(Encoder *file, uint32_t alignment) {
    for (uint64_t left = padding_at(encoder_offset(file), alignment); left > 0; left--)
        encode_byte(file, PADDING_BYTE);
}

// Digits that came from text are decoded piece by piece.
static void encode_storage(Encoder *file, DenseStorage *storage) {
    enum { PIECE = 64 << 10 };
    if (!storage->hex) {
        buffer_add_str(&file->out, (Str){(const char *)storage->bytes, storage->size});
        return;
    }
    for (size_t done = 0; done < storage->size; done += PIECE) {
        size_t size = MIN(storage->size - done, PIECE);
        hex_decode(storage->hex + 2 * done, size, buffer_reserve(&file->out, size));
        file->out.next += size;
    }
}

static void encode_value(Encoder *file, ResourceValue value) {
    if (value.kind == RESOURCE_BOOL) {
        encode_byte(file, (uint8_t)value.number);
    } else if (value.kind == RESOURCE_STRING) {
        encode_number(file, value.number);
    } else if (value.blob) {
        encode_number(file, value.number);
        encode_number(file, value.blob->size);
        encode_padding(file, value.number);
        encode_storage(file, value.blob);
    }
}

void encode_resources(Encoder *file, PlOp *root) {
    ScratchMark mark = scratch_mark();
    Plan plan = {{file->writer}, .alignment = 1};
    plan_external(&plan, op_external_resources(root));
    plan_builtin(&plan);
    encode_section(file, SECTION_RESOURCE_SIZES, &plan.sizes);
    encode_byte(file, SECTION_RESOURCES | SECTION_IS_ALIGNED);
    encode_number(file, plan.size);
    encode_number(file, plan.alignment);
    encode_padding(file, plan.alignment);
    for (uint32_t i = 0; i < plan.values.count; i++)
        encode_value(file, plan.values.items[i]);
    scratch_release(mark);
}
