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
static bool check_reads_back(Session *session, PlAttr *attr) {
    Text first = {0}, second = {0};
    if (!attr || pl_attr_print(session->context, attr, append, &first) != PL_OK)
        return false;
    PlAttr *parsed = pl_attr_parse(session->context, first.data);
    pl_attr_print(session->context, parsed, append, &second);
    if (strcmp(first.data, second.data) != 0)
        fprintf(stderr, "%s\n%s\n", first.data, second.data);
    require(&session->harness, strcmp(first.data, second.data) == 0, "an attribute reads back");
    return true;
}

static void keep_attr(Session *session, PlAttr *attr) {
    if (check_reads_back(session, attr))
        CHOOSE(session, session->attrs) = attr;
}

static int64_t some_number(Session *session) {
    static const int64_t numbers[] = {0, 1, 2, 3, 8, 32, -1, PL_DYNAMIC, INT64_MAX};
    return CHOOSE(session, numbers);
}

static PlAttr *attr_or_none(Session *session) {
    return choose(session, 3) == 1 ? CHOOSE(session, session->attrs) : NULL;
}

static void compose_type(Session *session) {
    static const char *const names[] = {"f32",         "bf16",      "f80",
                                        "f4E2M1FN",    "llvm.ptr",  "llvm.array",
                                        "llvm.struct", "llvm.func", "llvm.target"};
    PlType *inputs[MOST_ITEMS];
    PlAttr *parameters[MOST_ITEMS];
    int64_t shape[2];
    bool scalable[2];
    PlTypeParts parts = {(PlTypeKind)choose(session, PL_TYPE_CUSTOM + 1), .scalable = scalable};
    parts.name = CHOOSE(session, names);
    parts.width = (uint32_t)choose(session, 130);
    parts.signedness = (PlSignedness)choose(session, 3);
    parts.element = CHOOSE(session, session->types);
    parts.shape = (PlInts){shape, choose(session, 3)};
    for (size_t i = 0; i < parts.shape.count; i++) {
        shape[i] = some_number(session);
        scalable[i] = choose(session, 4) == 1;
    }
    parts.encoding = parts.memory_space = attr_or_none(session);
    parts.layout = attr_or_none(session);
    parts.inputs = parts.results = some_types(session, inputs);
    parts.parameters = some_attrs(session, parameters);
    PlType *type = pl_type_from_parts(session->context, &parts);
    if (type && check_reads_back(session, pl_attr_of_type(session->context, type)))
        CHOOSE(session, session->types) = type;
}

static void compose_attr(Session *session) {
    PlAttr *items[MOST_ITEMS];
    PlAttrKind kind = (PlAttrKind)choose(session, PL_ATTR_CUSTOM + 1);
    PlType *type = choose(session, 2) ? CHOOSE(session, session->types) : NULL;
    keep_attr(session,
              pl_attr_from_parts(session->context, kind, type, some_attrs(session, items)));
}

static void take_part(Session *session) {
    PlAttr *attr = CHOOSE(session, session->attrs);
    keep_attr(session, pl_attr_part(attr, choose(session, MOST_ITEMS)));
}

static void make_leaf(Session *session) {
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
    PlContext *context = session->context;
    PlType *type = CHOOSE(session, session->types);
    int64_t number = some_number(session);
    PlString string = pl_string(CHOOSE(session, strings));
    PlAttr *leaves[] = {pl_attr_integer(context, type, number),
                        pl_attr_float(context, type, (double)number),
                        pl_attr_of_type(context, type),
                        pl_attr_string(context, string),
                        pl_attr_symbol(context, string),
                        pl_attr_dense_array(context, type, PL_INTS(1, number, 0))};
    keep_attr(session, CHOOSE(session, leaves));
}

static void compose_expression(Session *session) {
    PlAffineParts parts = {(PlAffineKind)choose(session, PL_AFFINE_SYMBOL + 1)};
    parts.value = some_number(session);
    parts.lhs = CHOOSE(session, session->attrs);
    parts.rhs = CHOOSE(session, session->attrs);
    keep_attr(session, pl_affine_from_parts(session->context, &parts));
}

static void compose_location(Session *session) {
    PlLocationParts parts = {(PlLocationKind)choose(session, PL_LOCATION_FUSED + 1)};
    parts.name = pl_attr_as_string(CHOOSE(session, session->attrs));
    parts.line = (uint32_t)some_number(session);
    parts.column = parts.end_line = (uint32_t)some_number(session);
    parts.children = session->locations + choose(session, KEPT - 2);
    parts.child_count = choose(session, 3);
    parts.metadata = attr_or_none(session);
    PlLocation location = pl_location_from_parts(session->context, &parts);
    if (check_reads_back(session, pl_attr_of_location(session->context, location)))
        CHOOSE(session, session->locations) = location;
}

void compose_something(Session *session) {
    static const Call calls[] = {compose_type, compose_attr,       take_part,
                                 make_leaf,    compose_expression, compose_location};
    CHOOSE(session, calls)(session);
}
