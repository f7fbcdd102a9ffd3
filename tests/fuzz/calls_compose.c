// The calls that make types, attributes and locations from parts.
#include <stdio.h>
#include <stdlib.h>

#include "calls.h"

enum { LONGEST_TEXT = 1 << 12 };

typedef struct Text {
    char data[LONGEST_TEXT];
    size_t length;
} Text;

static bool append(const char *data, size_t length, void *target) {
    Text *text = target;
    if (length >= LONGEST_TEXT - text->length)
        return false;
    memcpy(text->data + text->length, data, length);
    text->length += length;
    text->data[text->length] = '\0';
    return true;
}

// Gives false for one that is too long to keep. Attributes are compared as text, since a distinct
// attribute or a resource is new each time.
static bool check_reads_back(Client *client, PlAttr *attr) {
    Text first = {0}, second = {0};
    if (!attr || pl_attr_print(client->context, attr, append, &first) != PL_OK)
        return false;
    PlAttr *parsed = pl_attr_parse(client->context, first.data);
    pl_attr_print(client->context, parsed, append, &second);
    if (strcmp(first.data, second.data) != 0)
        fprintf(stderr, "%s\n%s\n", first.data, second.data);
    require(&client->harness, strcmp(first.data, second.data) == 0, "an attribute reads back");
    return true;
}

static void keep_attr(Client *client, PlAttr *attr) {
    if (check_reads_back(client, attr))
        CHOOSE(client, client->attrs) = attr;
}

static int64_t some_number(Client *client) {
    static const int64_t numbers[] = {0, 1, 2, 3, 8, 32, -1, PL_DYNAMIC, INT64_MAX};
    return CHOOSE(client, numbers);
}

static PlAttr *attr_or_none(Client *client) {
    return choose(client, 3) == 1 ? CHOOSE(client, client->attrs) : NULL;
}

static void compose_type(Client *client) {
    static const char *const names[] = {"f32",         "bf16",      "f80",
                                        "f4E2M1FN",    "llvm.ptr",  "llvm.array",
                                        "llvm.struct", "llvm.func", "llvm.target"};
    PlType *inputs[MOST_ITEMS];
    PlAttr *parameters[MOST_ITEMS];
    int64_t shape[2];
    bool scalable[2];
    PlTypeParts parts = {(PlTypeKind)choose(client, PL_TYPE_CUSTOM + 1), .scalable = scalable};
    parts.name = CHOOSE(client, names);
    parts.width = (uint32_t)choose(client, 130);
    parts.signedness = (PlSignedness)choose(client, 3);
    parts.element = CHOOSE(client, client->types);
    parts.shape = (PlInts){shape, choose(client, 3)};
    for (size_t i = 0; i < parts.shape.count; i++) {
        shape[i] = some_number(client);
        scalable[i] = choose(client, 4) == 1;
    }
    parts.encoding = parts.memory_space = attr_or_none(client);
    parts.layout = attr_or_none(client);
    parts.inputs = parts.results = some_types(client, inputs);
    parts.parameters = some_attrs(client, parameters);
    PlType *type = pl_type_from_parts(client->context, &parts);
    if (type && check_reads_back(client, pl_attr_of_type(client->context, type)))
        CHOOSE(client, client->types) = type;
}

static void compose_attr(Client *client) {
    PlAttr *items[MOST_ITEMS];
    PlAttrKind kind = (PlAttrKind)choose(client, PL_ATTR_CUSTOM + 1);
    PlType *type = choose(client, 2) ? CHOOSE(client, client->types) : NULL;
    keep_attr(client, pl_attr_from_parts(client->context, kind, type, some_attrs(client, items)));
}

static void take_part(Client *client) {
    PlAttr *attr = CHOOSE(client, client->attrs);
    keep_attr(client, pl_attr_part(attr, choose(client, MOST_ITEMS)));
}

static void make_leaf(Client *client) {
    static const char *const strings[] = {"f",
                                          "g",
                                          "",
                                          "private",
                                          "a<b>",
                                          "\"\n",
                                          "arith.overflow",
                                          "dlti.dl_entry",
                                          "dlti.dl_spec",
                                          "llvm.blocktag",
                                          "llvm.zero",
                                          "ub.poison"};
    PlContext *context = client->context;
    PlType *type = CHOOSE(client, client->types);
    int64_t number = some_number(client);
    PlString string = pl_string(CHOOSE(client, strings));
    PlAttr *leaves[] = {pl_attr_integer(context, type, number),
                        pl_attr_float(context, type, (double)number),
                        pl_attr_of_type(context, type),
                        pl_attr_string(context, string),
                        pl_attr_symbol(context, string),
                        pl_attr_dense_array(context, type, PL_INTS(1, number, 0))};
    keep_attr(client, CHOOSE(client, leaves));
}

static void compose_expression(Client *client) {
    PlAffineParts parts = {(PlAffineKind)choose(client, PL_AFFINE_SYMBOL + 1)};
    parts.value = some_number(client);
    parts.lhs = CHOOSE(client, client->attrs);
    parts.rhs = CHOOSE(client, client->attrs);
    keep_attr(client, pl_affine_from_parts(client->context, &parts));
}

static void compose_location(Client *client) {
    PlLocationParts parts = {(PlLocationKind)choose(client, PL_LOCATION_FUSED + 1)};
    parts.name = pl_attr_as_string(CHOOSE(client, client->attrs));
    parts.line = (uint32_t)some_number(client);
    parts.column = parts.end_line = (uint32_t)some_number(client);
    parts.children = client->locations + choose(client, KEPT - 2);
    parts.child_count = choose(client, 3);
    parts.metadata = attr_or_none(client);
    PlLocation location = pl_location_from_parts(client->context, &parts);
    if (check_reads_back(client, pl_attr_of_location(client->context, location)))
        CHOOSE(client, client->locations) = location;
}

void compose_something(Client *client) {
    static const Call calls[] = {compose_type, compose_attr,       take_part,
                                 make_leaf,    compose_expression, compose_location};
    CHOOSE(client, calls)(client);
}
