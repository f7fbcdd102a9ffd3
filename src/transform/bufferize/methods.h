// What one-shot bufferization asks of an op, and what it offers to the answers. Each dialect's
// answers are in the file of its name, and user.c gives them for an op with PL_BUFFERIZABLE.
#pragma once

#include "dialect/memref/ops.h"

#define WRITABLE "bufferization.writable"
#define BUFFER_LAYOUT "bufferization.buffer_layout"

typedef enum LayoutChoice { LAYOUT_INFERRED, LAYOUT_IDENTITY, LAYOUT_DYNAMIC } LayoutChoice;
typedef enum Heuristic { BOTTOM_UP, TOP_DOWN, FROM_TERMINATORS } Heuristic;

typedef struct BufferizeOptions {
    bool crosses_functions;
    bool allows_unknown_ops;
    bool allows_new_buffers_from_loops;
    bool checks_parallel_regions;
    bool copies_before_writes;
    bool must_infer_memory_space;
    bool uses_encoding_as_memory_space;
    LayoutChoice boundary_layout, unknown_layout;
    Heuristic heuristic;
    int64_t alignment;
    Str dialects;             // with commas between them; empty for all
    Str unanalyzed_functions; // the same
} BufferizeOptions;

// The state of one run. A unit is a function, or all that stands outside the functions.
typedef struct Bufferizer {
    BufferizeOptions options;
    PlOp *root;
    Map summaries; // function -> its Summary, once it has been analyzed
    // The functions that may be called before they are bufferized, or through a value.
    Map fixed_signatures;
    Map constants;   // symbol table -> a Map from each value to the global that holds it
    Map name_counts; // symbol table -> how many numbers the names of its globals have tried
    Map types;       // tensor -> the type of its buffer
    Map models;      // an alloc_tensor that stands for a tensor -> that tensor
    Ops bridges;     // the to_tensor ops, which go if nothing needs them in the end
} Bufferizer;

typedef struct Analysis Analysis;

// What an op does with the buffer of one operand.
typedef struct Access {
    bool reads, writes;
    // It uses the buffer under another name for as long as it runs, as a loop or a call does.
    bool holds;
    bool is_pinned;      // it cannot be given a copy
    bool is_elementwise; // see PlBufferUse
    Values aliases;      // the values that may then share the buffer
    bool is_whole;       // each of them is all of it, element for element, or another buffer
    Values targets;      // the arguments and results that control passes the operand to
} Access;

// What a result or a block argument is, apart from the operands that it aliases.
typedef struct Origin {
    bool is_read_only;
    bool is_undefined; // its elements are
    PlValue *twin;     // another result that may share its buffer, or null
} Origin;

// All are optional.
typedef struct BufferMethods {
    // For each tensor operand. By default it is only read. The analysis knows by then which of the
    // op's results and arguments are read.
    Access (*access)(const Analysis *analysis, PlOp *op, uint32_t operand);
    // For each tensor result, and each argument of an entry block.
    Origin (*origin)(const Analysis *analysis, PlOp *op, PlValue *value);
    // Runs once all is decided, inner ops first. It may ask for more copies, or report an error.
    bool (*settle)(Analysis *analysis, PlOp *op);
    // The sizes of a result, if its operands tell them.
    Mixeds (*sizes)(PlBuilder *builder, PlValue *result);
    // The type of the buffer of a value that control passes nothing to, or null after an error.
    // By default it is that of the operand which the value aliases, or that of a new buffer.
    PlType *(*type)(Bufferizer *bufferizer, PlOp *op, PlValue *value);
    // Outer ops go first. An op without this is rewritten by another.
    bool (*rewrite)(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op);
} BufferMethods;

extern PlInterfaceKey buffer_methods_key, bufferizable_key;
extern const Attachment affine_buffer_methods[], arith_buffer_methods[],
    bufferization_buffer_methods[], cf_buffer_methods[], func_buffer_methods[],
    linalg_buffer_methods[], memref_buffer_methods[], ml_program_buffer_methods[],
    scf_buffer_methods[], tensor_buffer_methods[], vector_buffer_methods[];

// Null if the op has none, or the options leave it out.
const BufferMethods *buffer_methods(const BufferizeOptions *options, PlOp *op);
// Null unless the op has PL_BUFFERIZABLE.
const BufferMethods *user_buffer_methods(PlOp *op);
bool op_is_left_out(const BufferizeOptions *options, PlOp *op);
// Says that the op cannot be bufferized, and what would help. Gives false.
bool report_unknown_op(PlOp *op);
// Among its operands, its results, the arguments of its blocks or its function type.
bool op_has_tensors(PlOp *op);

// Accesses

#define READ_ACCESS ((Access){.reads = true})

// The result is the operand's buffer, written to.
Access update_access(PlValue *result, bool reads);
Access view_access(PlValue *result, bool is_whole);
// An `access` method for an op that needs only the shape.
Access no_access(const Analysis *analysis, PlOp *op, uint32_t operand);
// `origin` methods.
Origin read_only_origin(const Analysis *analysis, PlOp *op, PlValue *value);
Origin undefined_origin(const Analysis *analysis, PlOp *op, PlValue *value);
// A list that outlives the caller.
Values one_value(PlValue *value);

// Types

// Of a tensor that is defined before the op in hand.
PlType *buffer_type(Bufferizer *bufferizer, PlValue *tensor);
PlType *identity_buffer_type(PlType *shaped, PlAttr *memory_space);
PlType *dynamic_buffer_type(PlType *shaped, PlAttr *memory_space);
// The type that the buffer has when it is cast to the shape of the tensor.
PlType *cast_buffer_type(PlType *buffer, PlType *tensor);
// In the default memory space. Null after an error at `op`.
PlType *default_buffer_type(const Bufferizer *bufferizer, PlOp *op, PlType *tensor,
                            LayoutChoice layout);
// Gives each tensor of these ops a type. `ops` are in the order in which they may first run.
bool infer_buffer_types(Bufferizer *bufferizer, const Analysis *analysis, Ops ops);
// The type that can stand for buffers of both types, or null after an error at `op`.
PlType *join_buffer_types(PlOp *op, PlType *a, PlType *b);

// Rewriting

// Where ops may be built for this one: before it, or before a parent that holds only such ops.
PlBuilder builder_for(PlOp *op);
// The buffer that holds a tensor. Any other value is given back.
PlValue *buffer_of(Bufferizer *bufferizer, PlValue *value);
PlValue *operand_buffer(Bufferizer *bufferizer, PlOp *op, uint32_t operand);
Values operand_buffers(Bufferizer *bufferizer, PlOp *op);
// A tensor of this type with the buffer's elements, for the users that are yet to be rewritten.
PlValue *build_bridge(Bufferizer *bufferizer, PlBuilder *builder, PlValue *buffer, PlType *type);
// These take a buffer for each tensor result, and give true.
bool replace_with_buffers(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, Values values);
bool replace_with_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, PlValue *value);
// Makes a result or an argument a memref, where it stands.
void retype_as_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlValue *tensor);
void retype_arguments(Bufferizer *bufferizer, PlBlock *block);
// Builds a copy of the op on these operands, which takes its regions.
PlOp *rebuild_on(PlBuilder *builder, PlOp *op, Values operands, Types types);

PlValue *build_buffer(const Bufferizer *bufferizer, PlBuilder *builder, PlType *type, Values sizes);
// The sizes of a tensor or a memref that its type does not tell.
Values build_dynamic_sizes(PlBuilder *builder, PlValue *shaped);
// Those of `sizes` that the type does not tell.
Values build_dynamic_sizes_among(PlBuilder *builder, PlType *type, Mixeds sizes);
void build_buffer_copy(PlBuilder *builder, PlValue *source, PlValue *target);
PlValue *build_copied_buffer(const Bufferizer *bufferizer, PlBuilder *builder, PlValue *source,
                             PlType *type);
// A cast if that is sure to hold, and otherwise a copy. Null after an error at the builder's place.
PlValue *build_buffer_as(const Bufferizer *bufferizer, PlBuilder *builder, PlValue *buffer,
                         PlType *type);

// Ops that pass tensors along

// One that runs a region at most once, and gives what that yields.
extern const BufferMethods branching_methods;
// A loop whose last operands are the last arguments of its body, and its results.
extern const BufferMethods loop_methods;
// A terminator of either.
extern const BufferMethods yield_methods;
// A terminator that goes to other blocks.
extern const BufferMethods branch_methods;

// A `rewrite` method for an op with regions: its tensor results and arguments become buffers, and
// its tensor operands go to the last arguments of its first region.
bool pass_buffers_along(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op);
// Makes the operands from `first` on buffers of the types that their targets have.
bool pass_buffers_to(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, uint32_t first,
                     Values targets);
// The access of a loop to an init, which goes to `argument` and may become `result`.
Access init_access(PlValue *argument, PlValue *result, bool reads);
// Sees to it that the operands of a terminator, from `first` on, may be written as the arguments of
// the next trip. `own` has the argument that each is expected to be, or null.
bool settle_carried_values(Analysis *analysis, PlOp *terminator, uint32_t first, Values own);
