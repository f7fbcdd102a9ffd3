// The llvm dialect's attributes of constants, functions and targets.
#include "dialect/llvm/internal.h"

// Constants

LLVM_ATTR(zero, "All bits zero.", 0);
LLVM_ATTR(undef, "An undefined value.", 0);
LLVM_ATTR(poison, "LLVM's poison.", 0);
LLVM_ATTR(dso_local_equivalent, "The address of a local stand-in for a function.", 0);

bool llvm_is_flat_reference(PlAttr *attr) {
    return attr_meets(attr, PROPERTY_FLAT_SYMBOL_REF);
}

LLVM_ATTR(blocktag, "Names a block within its function.", FIELDS({"id", PL_FIELD_U32}));

LLVM_ATTR(blockaddress, "The address of a tagged block.",
          FIELDS({"function", .accepts = llvm_is_flat_reference},
                 {"tag", .attr = &llvm_blocktag_attr}));

// Functions and their parameters

#define ACCESS(name) {name, PL_FIELD_ENUM, .cases = &llvm_memory_access}

LLVM_ATTR(memory_effects, "What a function may do to each kind of memory.",
          FIELDS(ACCESS("other"), ACCESS("argMem"), ACCESS("inaccessibleMem"), ACCESS("errnoMem"),
                 ACCESS("targetMem0"), ACCESS("targetMem1")));

// <i32, 0, 10>
static PlAttr *parse_range(PlParser *parser, const void *data UNUSED) {
    PlType *type = parse_expect(parser, '<') ? parse_type_of_kind(parser, TYPE_INTEGER) : NULL;
    PlAttr *low = type && parse_expect(parser, ',') ? parse_attr_with_type(parser, type) : NULL;
    PlAttr *high = low && parse_expect(parser, ',') ? parse_attr_with_type(parser, type) : NULL;
    return high && parse_expect(parser, '>') ? attr_array(ATTRS(low, high)) : NULL;
}

static void print_range(PlPrinter *printer, PlAttr *bounds, const void *data UNUSED) {
    Buffer text = {0};
    for (uint32_t i = 0; i < bounds->elements.count; i++) {
        buffer_add(&text, ", ");
        int_print_signed(&text, bounds->elements.items[i]->integer);
    }
    print_formatted(printer, "<i%u%s>", bounds->elements.items[0]->type->width,
                    buffer_finish(&text).data);
}

bool llvm_is_integer_attr(PlAttr *attr) {
    return attr_is(attr, ATTR_INTEGER);
}

static const char *check_range(PlAttr *parameters, const void *data UNUSED) {
    Attrs bounds = parameters->elements;
    bool fits = bounds.count == 2 && llvm_is_integer_attr(bounds.items[0]) &&
                llvm_is_integer_attr(bounds.items[1]) &&
                bounds.items[0]->type == bounds.items[1]->type;
    return fits ? NULL : "a range has two integers of one type";
}

LLVM_ATTR(constant_range, "The integers from one up to another, which may wrap around.",
          .parse = parse_range, .print = print_range, .check = check_range);

LLVM_ATTR(dereferenceable, "How many bytes at a pointer may be read.",
          FIELDS({"bytes", PL_FIELD_U64}, {"mayBeNull", PL_FIELD_BOOL, PL_FIELD_ZERO_BY_DEFAULT}));

static bool is_small_integer(PlAttr *attr) {
    int64_t number;
    return attr_as_int64(attr, &number);
}

LLVM_ATTR(vscale_range, "The least and the greatest vscale that a function runs with.",
          FIELDS({"minRange", .accepts = is_small_integer},
                 {"maxRange", .accepts = is_small_integer}));

static bool is_type(PlAttr *attr) {
    return attr_is(attr, ATTR_TYPE);
}

LLVM_ATTR(vec_type_hint, "The type that an OpenCL kernel mostly computes with.",
          FIELDS({"hint", .accepts = is_type},
                 {"is_signed", PL_FIELD_BOOL, PL_FIELD_ZERO_BY_DEFAULT}));

const PlKindDef llvm_workgroup_attribution_attr = {
    .name = "llvm.mlir.workgroup_attribution",
    .summary = "The size and the type of a kernel's argument in workgroup memory.",
    FIELDS({"num_elements", .flags = PL_FIELD_UNNAMED, .accepts = llvm_is_integer_attr},
           {"element_type", .flags = PL_FIELD_UNNAMED, .accepts = is_type}),
};

// Targets

// <["+sse", "-avx"]>
static PlAttr *parse_features(PlParser *parser, const void *data UNUSED) {
    PlAttr *features = parse_expect(parser, '<') ? parse_attr_of_kind(parser, ATTR_ARRAY) : NULL;
    return features && parse_expect(parser, '>') ? features : NULL;
}

static void print_features(PlPrinter *printer, PlAttr *features, const void *data UNUSED) {
    print_char(printer, '<');
    print_attr(printer, features);
    print_char(printer, '>');
}

static const char *check_features(PlAttr *features, const void *data UNUSED) {
    for (uint32_t i = 0; i < features->elements.count; i++) {
        PlAttr *feature = features->elements.items[i];
        const char *text = attr_is(feature, ATTR_STRING) ? feature->string.data : "";
        if ((text[0] != '+' && text[0] != '-') || strchr(text, ','))
            return str_format("a feature starts with '+' or '-' and has no ',', unlike %s",
                              attr_text(feature));
    }
    return NULL;
}

LLVM_ATTR(target_features, "The features of a processor that code may and may not use.",
          .parse = parse_features, .print = print_features, .check = check_features);

LLVM_ATTR(target, "A target and its processor.",
          FIELDS({"triple", PL_FIELD_STRING}, {"chip", PL_FIELD_STRING},
                 {"features", .flags = PL_FIELD_OPTIONAL, .attr = &llvm_target_features_attr}));

LLVM_ATTR(address_space, "An address space, as the memory space of a type.",
          FIELDS({"addressSpace", PL_FIELD_U32, PL_FIELD_UNNAMED}));

LLVM_ATTR(dependent_libraries, "The libraries that a module must be linked with.",
          FIELDS({"libs", PL_FIELD_STRING, PL_FIELD_UNNAMED | PL_FIELD_LIST}));

#define ATTRIBUTE_ADDRESS(id) &llvm_##id##_attr,
const PlKindDef *const llvm_attribute_kinds[] = {LLVM_ATTRIBUTES(ATTRIBUTE_ADDRESS) NULL};
