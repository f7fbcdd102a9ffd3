// Reads resources. One section lists them in groups, those of other tools first and then those of
// dialects, and the other has their values.
#include "bytecode/read/reader.h"
#include "number/hex.h"

typedef struct ResourceItem {
    PlAttr *key;
    uint8_t kind; // a ResourceKind
    Decoder value;
} ResourceItem;

typedef struct Blob {
    uint32_t alignment;
    Str bytes;
} Blob;

static ResourceItem decode_item(Decoder *sizes, Decoder *values) {
    ResourceItem item = {decode_string(sizes)};
    item.value = decode_part(values, decode_number(sizes));
    item.kind = decode_byte(sizes);
    return item;
}

// MLIR gives a blob of no bytes the alignment zero.
static Blob decode_aligned_blob(Decoder *decoder) {
    Decoder empty = *decoder;
    bool is_unaligned = decode_number(&empty) == 0;
    if (is_unaligned && decode_number(&empty) == 0) {
        *decoder = empty;
        return (Blob){0, str("")};
    }
    uint32_t alignment = decode_alignment(decoder);
    uint64_t size = decode_number(decoder);
    decode_padding(decoder, alignment);
    return (Blob){alignment, decode_bytes(decoder, size)};
}

// Those of other tools are kept as the text would have them.

static Str blob_as_text(Blob blob) {
    Buffer text = {0};
    buffer_format(&text, "\"0x%08" PRIX32, __builtin_bswap32(blob.alignment));
    hex_encode(blob.bytes.data, blob.bytes.length, buffer_reserve(&text, 2 * blob.bytes.length));
    text.next += 2 * blob.bytes.length;
    buffer_add_char(&text, '"');
    return buffer_finish(&text);
}

static Str decode_external_value(Decoder *decoder, uint8_t kind) {
    if (kind == RESOURCE_BLOB)
        return blob_as_text(decode_aligned_blob(decoder));
    if (kind == RESOURCE_BOOL)
        return str(decode_byte(decoder) ? "true" : "false");
    decoder_check_index(decoder, kind, RESOURCE_STRING + 1, "kind of resource");
    PlAttr *string = decode_string(decoder);
    return string ? current_context()->speller.attr(string) : str("");
}

static void read_external_group(Decoder *sizes, Decoder *values) {
    Reader *reader = sizes->reader;
    PlAttr *owner = decode_string(sizes);
    for (uint32_t left = decode_count(sizes); left > 0 && decoder_is_sound(sizes); left--) {
        ScratchMark mark = scratch_mark();
        ResourceItem item = decode_item(sizes, values);
        Str value = decode_external_value(&item.value, item.kind);
        if (decoder_finish(&item.value) &&
            reader_spend(reader, owner->string.length + item.key->string.length + value.length))
            external_resources_add(&reader->external_resources, owner->string, item.key->string,
                                   value);
        scratch_release(mark);
    }
}

// Those of dialects

// One whose data was left out has a value of no bytes.
static void add_resource(Reader *reader, ResourceItem *item) {
    Resource *resource = resource_create(item->key);
    list_push(&reader->resources, resource);
    map_put(&reader->resources_by_name, item->key, resource);
    if (decoder_left(&item->value) == 0)
        return;
    decoder_require(&item->value, item->kind == RESOURCE_BLOB, "a resource is no blob");
    Blob blob = decode_aligned_blob(&item->value);
    if (decoder_finish(&item->value))
        resource_set_bytes(resource, blob.alignment, blob.bytes, reader->source.outlives_context);
}

static void read_dialect_group(Decoder *sizes, Decoder *values) {
    Reader *reader = sizes->reader;
    uint32_t dialect = decode_dialect(sizes);
    for (uint32_t left = decode_count(sizes); left > 0; left--) {
        ResourceItem item = decode_item(sizes, values);
        if (!decoder_is_sound(sizes))
            return;
        Str name = reader->dialects.items[dialect];
        if (str_is(name, "builtin"))
            add_resource(reader, &item);
        else
            reader_refuse(reader, "only the builtin dialect has resources, not %s",
                          attr_text(attr_string(name)));
    }
}

bool read_resources(Decoder *sizes, Decoder *values) {
    for (uint32_t left = decoder_left(sizes) > 0 ? decode_count(sizes) : 0; left > 0; left--)
        read_external_group(sizes, values);
    while (decoder_is_sound(sizes) && decoder_left(sizes) > 0)
        read_dialect_group(sizes, values);
    return decoder_finish(values);
}
