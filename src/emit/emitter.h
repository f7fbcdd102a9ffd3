// What the parts of the LLVM IR writer share.
#pragma once

#include "dialect/llvm/ops.h"
#include "ir/marks.h"
#include "support/buffer.h"

typedef struct Emitter {
    Buffer out;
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

// Blocks

void emit_body(Emitter *emitter, PlRegion *body);
void emit_br(Emitter *emitter, PlOp *op);
void emit_cond_br(Emitter *emitter, PlOp *op);
void emit_switch(Emitter *emitter, PlOp *op);
