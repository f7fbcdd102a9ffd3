// A format string, compiled: what parsing and printing by it share.
#pragma once

#include "text/format/format.h"

typedef enum ElementKind {
    ELEMENT_KEYWORD,     // `to`: text
    ELEMENT_PUNCTUATION, // `,`: text, token
    ELEMENT_SPACE,       // ` `
    ELEMENT_NO_SPACE,    // ``
    ELEMENT_NEWLINE,     // `\n`
    ELEMENT_TEXT,        // "literal", as an argument of a directive: text

    // `index` is the place in the signature, or WHOLE for `operands`, `results`, `regions` and
    // `successors`.
    ELEMENT_OPERAND,
    ELEMENT_OPERAND_TYPE,
    ELEMENT_RESULT_TYPE,
    ELEMENT_PROPERTY,
    ELEMENT_REGION,
    ELEMENT_SUCCESSOR,

    ELEMENT_ATTR_DICT,
    ELEMENT_ATTR_DICT_WITH_KEYWORD,
    ELEMENT_FUNCTIONAL_TYPE, // children: the two type elements
    ELEMENT_DIRECTIVE,       // directive or user_directive; children: its arguments
    ELEMENT_GROUP,           // (children):(otherwise)? with an anchor
    ELEMENT_CLAUSES,         // oilist: children are groups that start with a literal; no anchor
} ElementKind;

enum { WHOLE = UINT8_MAX };

typedef struct Element Element;
typedef LIST(Element) Elements;

struct Element {
    ElementKind kind;
    uint8_t index;
    uint8_t arity;     // an Arity: of a variable or its type. WHOLE is variadic.
    bool is_qualified; // qualified(...)
    bool is_reference; // ref(...)
    // A unit property that is neither read nor printed: it is set when its group is there.
    bool is_implied;
    TokenKind token;
    Str text;
    const Directive *directive;
    const PlDirective *user_directive;
    Elements children;
    Elements otherwise;
    // The one of `children` that is marked `^`. If that is a unit property in `(...^):(...)?` or
    // `(...^)?`, or is in `otherwise`, see `is_implied` and `is_inverted`.
    const Element *anchor;
    bool is_inverted; // the anchor is in `otherwise`
};

struct Format {
    Elements elements;
    // A bit for each property that the format spells out, and so `attr-dict` leaves out. It
    // includes `operandSegmentSizes` unless the format has `operands`, and the properties that
    // split an operand group.
    uint64_t spelled_properties;
    // A bit for each group whose types the format gives.
    uint32_t typed_operands, typed_results;
    bool has_whole_operands, has_whole_operand_types, has_whole_result_types;
};

static inline bool element_is_layout(const Element *element) {
    return element->kind >= ELEMENT_SPACE && element->kind <= ELEMENT_NEWLINE;
}

// The element that tells whether an optional group is there, or null.
static inline const Element *first_readable(Elements elements) {
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!element_is_layout(&elements.items[i]))
            return &elements.items[i];
    }
    return NULL;
}

// The op's format, or null after an error.
static inline const Format *format_of(OpInfo *info) {
    const Format *format = atomic_load_explicit(&info->format, memory_order_acquire);
    if (LIKELY(format) || !format_compile(info))
        return format;
    return atomic_load_explicit(&info->format, memory_order_acquire);
}
