// The printer's state, and what its files share.
#pragma once

#include "support/stack.h"
#include "text/print/aliases.h"
#include "text/print/early.h"
#include "text/print/mentions.h"
#include "text/print/names.h"
#include "text/print/printer.h"

// What depends on the order of the whole text, and so is left to the thread that writes it.
typedef struct PrintHistory {
    Map distinct_ids;
    Map resource_names;        // a Resource -> its name in this text
    Map taken_names;           // such a name -> how many suffixes were tried for it
    VEC(Resource *) resources; // those with data, in order of first mention
} PrintHistory;

typedef enum TypeElision { KEEP_TYPE, ELIDE_DEFAULT_TYPE, ELIDE_TYPE } TypeElision;

// What is missing from an early text: see early.h.
typedef struct Gap {
    Mention mention; // holds its counted attribute
    uint32_t offset;
    TypeElision elision;
} Gap;

typedef struct EarlyText {
    VEC(char) characters;
    VEC(Gap) gaps;
    MentionList mentions;
} EarlyText;

struct PlPrinter {
    Buffer out;
    PrintOptions options;
    uint32_t indent;
    const char *default_dialect; // or null
    Aliases *aliases;            // or null
    // The text is dropped, and what could have an alias goes to `mentions`.
    bool is_rehearsal;
    Mentions *mentions;
    // The printer works ahead on another thread, into memory, and has no history.
    bool is_ahead;
    // It met something that it must leave to the thread that writes.
    bool has_given_up;
    EarlyText *early_text; // the one that it is making, or null
    bool has_failed;
    bool is_for_message, is_for_cache;
    // How many attributes of aliased kinds have been spelled out within the outermost such one.
    uint32_t expansion;
    uint32_t expansion_depth; // the most levels of text that those still open may take
    PlNamer namer;
    PrintHistory history;
};

// With no `write` function, the text stays in `out`.
PlPrinter printer_create(const PrintOptions *options, PlWriteFn write, void *user_data);
void printer_free(PlPrinter *printer);
// A speller prints a text that a type or an attribute is to keep. At the end, the text goes to
// `printer`, and into the cache if that still holds `old`.
PlPrinter speller_create(void);
void speller_finish(PlPrinter *speller, PlPrinter *printer, _Atomic(const Str *) *cache,
                    const Str *old);

// The most text that a printer keeps in memory while it works ahead.
enum { MOST_TEXT_AHEAD = 2 << 20 };

// A padded text has this many readable bytes, however short it is, so one move copies it.
enum { TEXT_PADDING = 32 };

// A padded copy in lasting memory.
const Str *padded_text_create(Str text);
void padded_text_free(const Str *text);

static inline void print_padded(PlPrinter *printer, Str text) {
    if (UNLIKELY(text.length > TEXT_PADDING)) {
        buffer_add_str(&printer->out, text);
        return;
    }
    memcpy(buffer_reserve(&printer->out, TEXT_PADDING), text.data, TEXT_PADDING);
    printer->out.next += text.length;
}

// Fails the printer, with an error if it has not failed yet. Returns false.
bool print_too_deep(PlPrinter *printer) COLD;

// Each recursion asks this, and prints nothing if it may not go on.
static inline bool print_may_descend(PlPrinter *printer) {
    return !stack_is_low() || print_too_deep(printer);
}

void print_indentation(PlPrinter *printer);
// Prints nothing and returns false for null.
bool print_alias(PlPrinter *printer, const Alias *alias);
// `!dialect.body` or `!dialect<body>`, from the strings of an opaque type or attribute.
void print_opaque(PlPrinter *printer, char sigil, Attrs dialect_and_body);
// What follows the name of a dialect's type or attribute.
void print_parameters(PlPrinter *printer, const PlKindDef *def, PlAttr *parameters);

// The `spell` calls print the thing itself even if it has an alias.
void spell_type(PlPrinter *printer, PlType *type);
void spell_attr(PlPrinter *printer, PlAttr *attr, TypeElision elision);
void spell_location(PlPrinter *printer, PlLocation location);
void print_attr_eliding(PlPrinter *printer, PlAttr *attr, TypeElision elision);
void print_entries(PlPrinter *printer, NamedAttrs entries); // {a = 1, b}
// A number of an integer or index type, without the type.
void print_integer_of(PlPrinter *printer, PlType *type, Int value);
void print_integer_set(PlPrinter *printer, IntegerSet set);

// A dense, sparse or resource constant, without its type.
void print_elements_attr(PlPrinter *printer, PlAttr *attr);
void print_dense_array_items(PlPrinter *printer, PlAttr *array); // 1, 2
// The digits of some bytes, and of a constant's.
void print_hex_bytes(PlPrinter *printer, const uint8_t *bytes, size_t size);
void print_hex_storage(PlPrinter *printer, DenseStorage *storage);
// Resources that have one name get suffixes.
void print_resource_name(PlPrinter *printer, Resource *resource);
// The `{-# #-}` section, if the file of this op needs one.
void print_resources(PlPrinter *printer, PlOp *root);

// What is between the brackets of `loc(...)`.
void print_location_or_alias(PlPrinter *printer, PlLocation location);
// " loc(...)", if locations are being printed, in the forms that an op and an argument have.
void print_op_location(PlPrinter *printer, PlLocation location);
void print_argument_location(PlPrinter *printer, PlLocation location);

// "%a, %b:2 = ", or nothing.
void print_result_names(PlPrinter *printer, PlOp *op);
void print_operands_in(PlPrinter *printer, const PlOp *op, Range range);
void print_operand_types_in(PlPrinter *printer, const PlOp *op, Range range);
void print_result_types_in(PlPrinter *printer, PlOp *op, Range range);

// The op with its results and location, and no line break.
void print_whole_op(PlPrinter *printer, PlOp *op);
// One line or more for each op from `first` up to `end`, which may be null.
void print_op_lines(PlPrinter *printer, PlOp *first, PlOp *end);
void print_op_line(PlPrinter *printer, PlOp *op);
// The blocks of a region from `first` on, each with its label.
void print_blocks_from(PlPrinter *printer, PlBlock *first);
void print_labelled_block(PlPrinter *printer, PlBlock *block);

// Aliases: rehearsal.c and definitions.c

// Fills in and finishes the aliases of a file. False after an error.
bool collect_aliases(PlOp *root, const PrintOptions *options, Aliases *aliases);
// What a rehearsal of one member of a module finds. False after an error.
bool list_mentions(PlOp *member, const PrintOptions *options, MentionList *list);
// False if no property or attribute of the op has an alias in it.
bool attrs_may_mention_alias(const PlOp *op);
// These stand for print_whole_op and print_op_lines in a rehearsal.
void rehearse_op(PlPrinter *printer, PlOp *op);
void rehearse_ops(PlPrinter *printer, PlOp *first, PlOp *end);
// Those that come before the ops, or those after.
void print_alias_definitions(PlPrinter *printer, bool wants_deferred);

// Early texts: early.c

void leave_gap(PlPrinter *printer, Mention mention, TypeElision elision);
// It stands for print_whole_op.
void print_early_text(PlPrinter *printer, const EarlyText *text);

static inline bool has_early_members(const PlPrinter *printer, const PlOp *op) {
    const EarlyTexts *texts = printer->options.early_texts;
    return texts && texts->module == op && texts->has_any;
}

// Null if the op has none.
static inline const EarlyText *find_early_text(const PlPrinter *printer, const PlOp *op) {
    if (op->region_count == 0 || !op->block || !has_early_members(printer, op_parent(op)))
        return NULL;
    const EarlyText *text = map_get(&printer->options.early_texts->by_function, op);
    return text && text->characters.count > 0 ? text : NULL;
}

// Whether the property is there, and is not its default.
static inline bool has_telling_property(const PlOp *op, uint32_t slot) {
    PlAttr *value = op_property(op, slot);
    return value && value != op->info->signature.properties.items[slot].default_value;
}

// The op's telling properties, but for those whose bits are set, and its other attributes.
NamedAttrs shown_attrs(PlOp *op, uint64_t hidden_properties);
// Adds an entry to a list that is sorted by name.
void named_attrs_insert(NamedAttrs *attrs, NamedAttr entry);
