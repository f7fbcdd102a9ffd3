// Writing a module in the llvm dialect as LLVM IR text. docs/llvm-ir.md says what is written.
#pragma once

#include "ir/op.h"

// The module must be valid. Returns false if `write` refused, or after an error about something
// that LLVM IR cannot say. An op of another dialect is found before anything is written.
bool emit_llvm_to(PlOp *module, PlWriteFn write, void *user_data);
