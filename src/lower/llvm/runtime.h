// What lowered code needs in the module around it: library functions and strings.
#pragma once

#include "lower/llvm/types.h"

// The function of this name in the symbol table around `op`, declared at its start if there is
// none. A null result is void. Reports an error, and gives null, if the name means something else.
PlOp *llvm_runtime_function(PlOp *op, const char *name, PlType *result, Types inputs);
// Builds a call that prints the text with the runtime function `printer`. The text is a new global
// that is named after `name`. False after an error.
bool build_llvm_print(PlBuilder *builder, PlOp *op, const char *name, Str text, bool add_newline,
                      const char *printer);
