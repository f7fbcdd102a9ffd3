// What the parts of the LLVM IR writer share.
#pragma once

#include "dialect/llvm/ops.h"
#include "ir/marks.h"
#include "support/buffer.h"

typedef struct Metadata {
    Map numbers; // of the nodes
    VEC(PlAttr *) nodes;
} Metadata;

typedef struct Emitter {
    Buffer out;
    DataLayout layout;
    Metadata metadata;
    Marks numbers;            // of each value and block, within its function
    Map layouts;              // op definition -> how its instruction is written
    PlOp *op;                 // the one being written, for errors
    uint32_t expression_size; // the ops so far in the constant expression being written
    bool failed;              // an error has been reported
} Emitter;

// Writes the text, with an argument in the place of each of these:
//
//     $s  a C string            $t  a type
//     $d  an int64_t            $v  a value
//     $q  a string attribute    $V  a value, after its type
//     $g  a symbol: a string attribute or a reference
//     $b  a block's label, without its `%`
//     $m  an attribute, as metadata
void emit(Emitter *emitter, const char *text, ...);
// The text before each item of a list.
static inline const char *separator(int64_t index) {
    return index > 0 ? ", " : "";
}
// In quotes, with escapes.
void emit_quoted(Emitter *emitter, Str text);
// ` word`, if the op has this attribute.
void emit_flag(Emitter *emitter, const PlOp *op, const char *attribute, const char *word);
// Reports, once, that LLVM IR has no way to say this.
void emit_refuse(Emitter *emitter, const char *what, const char *spelling);
// Whether the attribute belongs to a dialect that Pleat lacks, and that has a meaning in LLVM IR.
bool is_for_other_target(Str name);

static inline bool is_alignment(int64_t bytes) {
    return bytes > 0 && bytes <= INT64_C(1) << 32 && is_power_of_two(bytes);
}

// The module

void emit_module_header(Emitter *emitter, const PlOp *module);
// Comes last.
void emit_module_metadata(Emitter *emitter, PlOp *module);

// Metadata. An array is a tuple, unit is `null`, and a string or a number is itself.

void emit_metadata(Emitter *emitter, PlAttr *attr);
void emit_tuple(Emitter *emitter, Attrs items);
// Defines the nodes that have been mentioned, and those that they mention.
void emit_metadata_nodes(Emitter *emitter);
// `before` and ` !kind !0`, for each attribute of the op that becomes metadata.
void emit_attachments(Emitter *emitter, const char *before, PlOp *op);
bool is_attachment(Str name);

// Constants. They have no instruction, and are written wherever they are used.

bool op_is_llvm_constant(const PlOp *op);
// A value of constant-like ops, and of the ops that a global's initializer may apply to them.
void emit_constant_value(Emitter *emitter, PlValue *value);
void emit_constant_attr(Emitter *emitter, PlAttr *value, PlType *type);
// Writes a number of the type `given` as one of `type`: cut or extended, or a float as its bits.
void emit_number(Emitter *emitter, Number number, PlType *given, PlType *type);

// Instructions

void add_instruction_layouts(Emitter *emitter);
// Whether emit_instruction knows the op.
bool is_instruction(const Emitter *emitter, const PlOp *op);
void emit_instruction(Emitter *emitter, PlOp *op);
// The op's name in LLVM IR, with its flags.
void emit_opcode(Emitter *emitter, PlOp *op);
void emit_cast_opcode(Emitter *emitter, PlOp *op);
void emit_fastmath(Emitter *emitter, const PlOp *op);
// Whether a select or a call with this result may have fast-math flags. Null is void.
bool type_takes_fastmath(PlType *type);
// `before` and ` align 8`, if the op has an alignment.
void emit_alignment(Emitter *emitter, const char *before, const PlOp *op);
// What follows a getelementptr's opcode.
void emit_address_operands(Emitter *emitter, PlOp *op);

// Calls, which write all that follows the `=`.

void emit_call(Emitter *emitter, PlOp *op);
void emit_call_intrinsic(Emitter *emitter, PlOp *op);
void emit_intrinsic_op(Emitter *emitter, PlOp *op);
void emit_inline_asm(Emitter *emitter, PlOp *op);

// Attributes of functions and calls. Each starts with a space, unless it is empty.

void emit_convention(Emitter *emitter, const PlOp *op);
// Entry `index` of the op's "arg_attrs" or "res_attrs".
void emit_parameter_attrs(Emitter *emitter, const PlOp *op, const char *list, uint32_t index);
void emit_function_attrs(Emitter *emitter, const PlOp *op);
// `entries` is an array, or null.
void emit_passthrough(Emitter *emitter, PlAttr *entries);
// `accesses` has an llvm_memory_access for each field of #llvm.memory_effects.
void emit_memory_accesses(Emitter *emitter, Ints accesses);
// False if LLVM does not allow the range.
bool emit_vscale_range(Emitter *emitter, int64_t least, int64_t most);
bool is_function_attr(Str name);
bool is_parameter_keyword(Str word);

// Blocks

void emit_body(Emitter *emitter, PlRegion *body);
void emit_br(Emitter *emitter, PlOp *op);
void emit_cond_br(Emitter *emitter, PlOp *op);
void emit_switch(Emitter *emitter, PlOp *op);
