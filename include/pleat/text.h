// Reading and writing MLIR text and bytecode, and the calls that hand-written syntax is made of.
#ifndef PLEAT_TEXT_H
#define PLEAT_TEXT_H

#include "pleat/definition.h"

// Reading

/// See PlSource.is_lasting.
enum { PL_SOURCE_PADDING = 64 };

/// The text of a file, or of a part of one; or a file of bytecode.
typedef struct PlSource {
    /// PL_VERSION.
    uint32_t version;
    /// The file name in locations.
    const char *name;
    PlString text;
    /// How many lines of the file come before the text.
    uint32_t lines_before;
    /// The text outlives the context, and PL_SOURCE_PADDING zero bytes follow it. Then it is not
    /// copied, and its large constants are not decoded until a fold reads them. The resources
    /// of bytecode are used where they lie.
    bool is_lasting;
    /// The lasting text is also a read-only mapping of a file. Pages that have been read are then
    /// given back to the system, which brings them in again if they are needed.
    bool is_mapped;
} PlSource;

/// Reads and verifies text, or bytecode, which it knows by its first bytes. Gives its only op if
/// that is a module, or a module around its ops.
PL_API PlOp *pl_op_parse(PlContext *context, const PlSource *source);
/// Reads one type: "memref<4x?xbf16>".
PL_API PlType *pl_type_parse(PlContext *context, const char *text);
/// Reads one attribute: "affine_map<(d0) -> (d0 + 1)>".
PL_API PlAttr *pl_attr_parse(PlContext *context, const char *text);

// Writing

/// How an op is written: mlir-opt's `--mlir-print` flags.
typedef struct PlPrintOptions {
    /// PL_VERSION.
    uint32_t version;
    /// The generic form, which an op that is not valid gets anyway.
    bool generic;
    /// No aliases, and values are numbered from the nearest isolated op.
    bool local_scope;
    /// Locations.
    bool debug_info;
    /// Leaves out the elements of each constant that has more than `most_elements`, splats aside.
    bool elides_elements;
    uint64_t most_elements;
} PlPrintOptions;

/// An op in no block is written as a whole file. Null options are all false.
PL_API PlStatus pl_op_print(PlContext *context, PlOp *op, const PlPrintOptions *options,
                            PlWriteFn write, void *user_data);
/// Writes one type.
PL_API PlStatus pl_type_print(PlContext *context, PlType *type, PlWriteFn write, void *user_data);
/// Writes one attribute.
PL_API PlStatus pl_attr_print(PlContext *context, PlAttr *attr, PlWriteFn write, void *user_data);
/// Verifies the op and writes it as MLIR bytecode. It can have no results or successors, and use no
/// value from outside. docs/bytecode.md says what is written.
PL_API PlStatus pl_op_emit_bytecode(PlContext *context, PlOp *op, PlWriteFn write, void *user_data);
/// Writes a module in the llvm dialect as LLVM IR. docs/llvm-ir.md says what is written.
PL_API PlStatus pl_op_emit_llvm(PlContext *context, PlOp *module, PlWriteFn write, void *user_data);

// In a `parse` hook. A call that gives false or null has reported an error, but for pl_parse_if.

/// The context that it reads for.
PL_API PlContext *pl_parser_context(PlParser *parser);
/// Reports an error at the next token, and gives false.
PL_API bool pl_parse_error(PlParser *parser, const char *message);
/// Takes a keyword or a punctuation mark: "to", "<", "->".
PL_API bool pl_parse_token(PlParser *parser, const char *token);
/// Takes it if it is next, and says whether it was.
PL_API bool pl_parse_if(PlParser *parser, const char *token);
/// Takes an integer, with its sign.
PL_API bool pl_parse_integer(PlParser *parser, int64_t *value);
/// Takes a type.
PL_API PlType *pl_parse_type(PlParser *parser);
/// Takes an attribute. If `type` is not null, the text gives none: `4` for `4 : i32`.
PL_API PlAttr *pl_parse_attr(PlParser *parser, PlType *type);
/// Takes `{...}`, if it is next, as properties and attributes of the op.
PL_API bool pl_parse_attr_dict(PlParser *parser, PlOpState *state);

/// `%name`, not yet looked up. Its fields are Pleat's own.
typedef struct PlValueName {
    const char *position;
    uint32_t length;
    uint32_t number;
} PlValueName;

/// Takes the name of a value.
PL_API bool pl_parse_value_name(PlParser *parser, PlValueName *name);
/// Adds the named value as the op's next operand, once its type is known.
PL_API bool pl_parse_add_operand(PlParser *parser, PlOpState *state, const PlValueName *name,
                                 PlType *type);
/// Takes `{...}` as the op's next region. Its entry block gets an argument for each type, with the
/// matching name.
PL_API bool pl_parse_region(PlParser *parser, PlOpState *state, const PlValueName *names,
                            PlTypes types);
/// Takes `^name` as the op's next successor.
PL_API bool pl_parse_successor(PlParser *parser, PlOpState *state);

// In a `print` hook, which starts just after the name. These add no spaces but those shown.

/// Any text.
PL_API void pl_print_text(PlPrinter *printer, const char *text);
/// `-4`
PL_API void pl_print_integer(PlPrinter *printer, int64_t value);
/// `i32`
PL_API void pl_print_type(PlPrinter *printer, PlType *type);
/// `4 : i32`, or `4`.
PL_API void pl_print_attr(PlPrinter *printer, PlAttr *attr, bool with_type);
/// ` {a = 1}`, or nothing: the op's attributes but those in the list, which ends with null.
PL_API void pl_print_attr_dict(PlPrinter *printer, PlOp *op, const char *const *left_out);
/// `%0`
PL_API void pl_print_value(PlPrinter *printer, PlValue *value);
/// `{...}`, with or without the declaration of its entry block's arguments.
PL_API void pl_print_region(PlPrinter *printer, PlRegion *region, bool with_arguments);
/// `^bb1`
PL_API void pl_print_successor(PlPrinter *printer, PlBlock *block);

/// In a `name_values` hook: suggests a name, which is made legal and unique.
PL_API void pl_name_value(PlNamer *namer, PlValue *value, const char *name);

#endif
