// Reading and writing MLIR text and bytecode, and the calls for hand-written `parse` and `print`
// hooks.
#ifndef PLEAT_TEXT_H
#define PLEAT_TEXT_H

#include "pleat/definition.h"

// Reading

/// The number of zero bytes that must follow the text of a PlSource with `is_lasting`.
enum { PL_SOURCE_PADDING = 64 };

/// The input to the parser: all or part of a text file, or a bytecode file.
typedef struct PlSource {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// The file name to use in locations.
    const char *name;
    PlString text;
    /// The number of lines in the file before this text.
    uint32_t lines_before;
    /// Set this if the text outlives the context and PL_SOURCE_PADDING zero bytes follow it. Pleat
    /// then does not copy the text, does not decode large constants until a fold reads them, and
    /// uses the resources of bytecode in place.
    bool is_lasting;
    /// Set this, with `is_lasting`, if the text is a read-only mapping of a file. Pleat then
    /// releases the pages that it has read, and the system loads them again if they are needed.
    bool is_mapped;
} PlSource;

/// Parses and verifies MLIR text or bytecode, which it tells apart by the first bytes. If the input
/// is a single module, it returns that module. Otherwise it returns a new module that contains the
/// input's ops.
PL_API PlOp *pl_op_parse(PlContext *context, const PlSource *source);
/// Parses one type, such as "memref<4x?xbf16>".
PL_API PlType *pl_type_parse(PlContext *context, const char *text);
/// Parses one attribute, such as "affine_map<(d0) -> (d0 + 1)>".
PL_API PlAttr *pl_attr_parse(PlContext *context, const char *text);

// Writing

/// The options of the printer, which match mlir-opt's `--mlir-print` flags.
typedef struct PlPrintOptions {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Prints the generic form. An invalid op is always printed in that form.
    bool generic;
    /// Prints no aliases, and numbers values from the nearest enclosing isolated op.
    bool local_scope;
    /// Prints locations.
    bool debug_info;
    /// Leaves out the elements of each constant that has more than `most_elements`, unless it is a
    /// splat.
    bool elides_elements;
    uint64_t most_elements;
} PlPrintOptions;

/// Writes the op as text. An op that is in no block is written as a whole file, with its aliases
/// and resources. If `options` is null, every option is false.
PL_API PlStatus pl_op_print(PlContext *context, PlOp *op, const PlPrintOptions *options,
                            PlWriteFn write, void *user_data);
/// Writes one type.
PL_API PlStatus pl_type_print(PlContext *context, PlType *type, PlWriteFn write, void *user_data);
/// Writes one attribute.
PL_API PlStatus pl_attr_print(PlContext *context, PlAttr *attr, PlWriteFn write, void *user_data);
/// Verifies the op and writes it as MLIR bytecode. The op must have no results or successors, and
/// must use no value from outside itself. docs/bytecode.md says what is written.
PL_API PlStatus pl_op_emit_bytecode(PlContext *context, PlOp *op, PlWriteFn write, void *user_data);
/// Writes a module in the llvm dialect as LLVM IR. docs/llvm-ir.md says what is written.
PL_API PlStatus pl_op_emit_llvm(PlContext *context, PlOp *module, PlWriteFn write, void *user_data);

// Calls for a `parse` hook. Except for pl_parse_if, a call that returns false or null has reported
// an error.

/// Returns the parser's context.
PL_API PlContext *pl_parser_context(PlParser *parser);
/// Reports an error at the next token, and returns false.
PL_API bool pl_parse_error(PlParser *parser, const char *message);
/// Parses the given keyword or punctuation mark, such as "to", "<" or "->".
PL_API bool pl_parse_token(PlParser *parser, const char *token);
/// Parses the given token if it comes next, and returns whether it did.
PL_API bool pl_parse_if(PlParser *parser, const char *token);
/// Parses an integer, which may have a sign.
PL_API bool pl_parse_integer(PlParser *parser, int64_t *value);
/// Parses a type.
PL_API PlType *pl_parse_type(PlParser *parser);
/// Parses an attribute. If `type` is not null, the text leaves the type out: `4` instead of `4 :
/// i32`.
PL_API PlAttr *pl_parse_attr(PlParser *parser, PlType *type);
/// Parses an optional dictionary `{...}`, and adds its entries to the op as properties and
/// attributes.
PL_API bool pl_parse_attr_dict(PlParser *parser, PlOpState *state);

/// A `%name` that has been parsed but not yet resolved to a value. Its fields are private to Pleat.
typedef struct PlValueName {
    const char *position;
    uint32_t length;
    uint32_t number;
} PlValueName;

/// Parses the name of a value.
PL_API bool pl_parse_value_name(PlParser *parser, PlValueName *name);
/// Resolves a name to a value of the given type, and appends that to the op's operands.
PL_API bool pl_parse_add_operand(PlParser *parser, PlOpState *state, const PlValueName *name,
                                 PlType *type);
/// Parses `{...}` as the op's next region. The entry block gets one argument for each of `types`,
/// named by the matching entry of `names`.
PL_API bool pl_parse_region(PlParser *parser, PlOpState *state, const PlValueName *names,
                            PlTypes types);
/// Parses `^name` as the op's next successor.
PL_API bool pl_parse_successor(PlParser *parser, PlOpState *state);

// Calls for a `print` hook, whose output starts just after the op's name. They print no spaces
// other than those shown.

/// Prints the text as it is.
PL_API void pl_print_text(PlPrinter *printer, const char *text);
/// Prints an integer, as in `-4`.
PL_API void pl_print_integer(PlPrinter *printer, int64_t value);
/// Prints a type, as in `i32`.
PL_API void pl_print_type(PlPrinter *printer, PlType *type);
/// Prints an attribute, as in `4 : i32`, or as in `4` if `with_type` is false.
PL_API void pl_print_attr(PlPrinter *printer, PlAttr *attr, bool with_type);
/// Prints the op's attributes after a space, as in ` {a = 1}`, or nothing if there are none. It
/// skips the names in `left_out`, a list that ends with null.
PL_API void pl_print_attr_dict(PlPrinter *printer, PlOp *op, const char *const *left_out);
/// Prints the name of a value, as in `%0`.
PL_API void pl_print_value(PlPrinter *printer, PlValue *value);
/// Prints a region in braces. If `with_arguments` is true, that includes the declaration of the
/// entry block's arguments.
PL_API void pl_print_region(PlPrinter *printer, PlRegion *region, bool with_arguments);
/// Prints the name of a block, as in `^bb1`.
PL_API void pl_print_successor(PlPrinter *printer, PlBlock *block);

/// Suggests a name for a value, from a `name_values` hook. Pleat makes the name legal and unique.
PL_API void pl_name_value(PlNamer *namer, PlValue *value, const char *name);

#endif
