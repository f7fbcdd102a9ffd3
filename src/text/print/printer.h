// Writing IR as MLIR text: the entry points, and the calls that custom syntax is made of.
//
// An op's `print` hook starts just after the op's name, so it begins with a space. No call here
// adds a space around what it prints unless its comment shows one.
#pragma once

#include "ir/op.h"

typedef struct EarlyTexts EarlyTexts;

typedef struct PrintOptions {
    bool generic;
    bool local_scope; // no aliases, and values are numbered from the nearest isolated op
    bool debug_info;
    int64_t elide_elements_above;  // -1: never
    const EarlyTexts *early_texts; // or null
} PrintOptions;

// An op without a parent is printed as a whole file, with its aliases and resources. The op must
// be valid unless the form is generic. Returns false if `write` refused or a format is wrong.
bool print_op_to(PlOp *op, const PrintOptions *options, PlWriteFn write, void *user_data);
Speller text_speller(void);

// Text

void print_text(PlPrinter *printer, const char *text);
void print_str(PlPrinter *printer, Str text);
void print_char(PlPrinter *printer, char c);
void print_unsigned(PlPrinter *printer, uint64_t number);
void print_int(PlPrinter *printer, int64_t number);
void print_formatted(PlPrinter *printer, const char *format, ...) PRINTF_LIKE(2);
// ", " unless `index` is 0.
void print_comma(PlPrinter *printer, uint32_t index);
void print_ints(PlPrinter *printer, Ints ints);    // 1, 2
void print_size(PlPrinter *printer, int64_t size); // 4 or ?
void print_float(PlPrinter *printer, Float value);
// In quotes, with escapes.
void print_string(PlPrinter *printer, Str text);
void print_keyword_or_string(PlPrinter *printer, Str text);
void print_symbol_name(PlPrinter *printer, Str name); // @name
// A new line at the op's own indentation, plus two spaces for each print_indent still in force.
void print_newline(PlPrinter *printer);
void print_indent(PlPrinter *printer);
void print_outdent(PlPrinter *printer);

// Values and types

void print_value(PlPrinter *printer, PlValue *value);
void print_values(PlPrinter *printer, Values values);       // %a, %b
void print_value_types(PlPrinter *printer, Values values);  // i32, f32
void print_typed_values(PlPrinter *printer, Values values); // %a, %b : i32, f32
void print_type(PlPrinter *printer, PlType *type);
void print_types(PlPrinter *printer, Types types); // i32, f32
// A dialect's type without its `!dialect.name`; any other type whole.
void print_stripped_type(PlPrinter *printer, PlType *type);
// " -> i32", " -> (i32, f32)" or " -> ()". The optional one prints nothing for no types.
void print_arrow_types(PlPrinter *printer, Types types);
void print_optional_arrow_types(PlPrinter *printer, Types types);
void print_functional_type(PlPrinter *printer, Types inputs, Types results); // (i32) -> f32
void print_op_functional_type(PlPrinter *printer, PlOp *op);

// Attributes

void print_attr(PlPrinter *printer, PlAttr *attr);
void print_attr_without_type(PlPrinter *printer, PlAttr *attr);
// Leaves out the `#dialect.name` of an enum or a dialect's attribute (`<nsw>`), and the `array<i64`
// of a dense array (`[1, 2]`). Any other attribute is printed whole.
void print_stripped_attr(PlPrinter *printer, PlAttr *attr);
// The bare case, or the flags with their separator.
void print_enum(PlPrinter *printer, const PlEnumDef *def, uint64_t value);

// The attribute names that a dictionary leaves out: ELIDE("sym_name", "type"), or null.
#define ELIDE(...) ((const char *const[]){__VA_ARGS__, NULL})

// " {a = 1, b}", or nothing if it is empty: the op's properties and other attributes, but for those
// in `elided` and properties at their defaults. `operandSegmentSizes` shows unless it is elided.
void print_attr_dict(PlPrinter *printer, PlOp *op, const char *const *elided);
// " attributes {a = 1, b}"
void print_attr_dict_with_keyword(PlPrinter *printer, PlOp *op, const char *const *elided);
// The same two for any entries, in the order given.
void print_named_attrs(PlPrinter *printer, NamedAttrs attrs, const char *const *elided);
void print_named_attrs_with_keyword(PlPrinter *printer, NamedAttrs attrs,
                                    const char *const *elided);
// With a space before it; nothing for null or an empty one.
void print_optional_dictionary(PlPrinter *printer, PlAttr *dictionary);

// Affine maps

// (d0)[s0] -> (d0 + s0), without `affine_map<>` and never as an alias.
void print_affine_map(PlPrinter *printer, AffineMap map);
// The results alone, with the operands in place of dimensions and symbols: %i + symbol(%n), 4
void print_affine_map_of_values(PlPrinter *printer, AffineMap map, Values operands);

// Regions and blocks

enum {
    // The op's syntax has declared the entry block's arguments.
    HIDE_ENTRY_ARGUMENTS = 1 << 0,
    HIDE_TERMINATORS = 1 << 1,
    // An entry block with no ops gets its label, so that it is not read as no block.
    SHOW_EMPTY_BLOCK = 1 << 2,
};

// From `{` to `}`.
void print_region(PlPrinter *printer, PlRegion *region, uint32_t flags);
// %arg0: i32 {attributes} loc(...). `attributes` is a dictionary, or null.
void print_argument(PlPrinter *printer, PlValue *argument, PlAttr *attributes);
// The same without ": i32".
void print_argument_without_type(PlPrinter *printer, PlValue *argument);
void print_successor(PlPrinter *printer, PlBlock *block); // ^bb1
// ^bb1(%a : i32), or ^bb1 for no operands.
void print_successor_and_operands(PlPrinter *printer, PlBlock *block, Values operands);
// An op's name and all that follows it, without its results.
void print_op_without_results(PlPrinter *printer, PlOp *op);

// Names

// For `name_values` hooks, which are called once for each op: suggests a name for one of the op's
// results, or for an argument of a block in its regions. The name is copied, made legal and made
// unique. A named result other than the first starts a new group of results.
void name_value(PlNamer *namer, PlValue *value, const char *name);

// For an op whose `name_values` is this, the results are named as in the signature.
void name_result_as_declared(PlNamer *namer, PlOp *op);
