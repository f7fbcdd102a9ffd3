// What lowered code needs in the module around it: library functions and strings.
#pragma once

#include "lower/llvm/types.h"

// The symbol of this name in the table around `op`, or null. It may be converted or not.
PlOp *llvm_find_symbol(PlOp *op, PlAttr *name);
// The function of this name in the symbol table around `op`, declared at its start if there is
// none. A null result is void. Reports an error, and gives null, if the name means something else.
PlOp *llvm_runtime_function(PlOp *op, const char *name, PlType *result, Types inputs);
// Builds a call that prints the text with the runtime function `printer`. The text is a new global
// that is named after `name`. False after an error.
bool build_llvm_print(PlBuilder *builder, PlOp *op, const char *name, Str text, bool add_newline,
                      const char *printer);

// malloc, aligned_alloc and free, or the functions that the options put in their place.
PlOp *llvm_malloc_function(PlOp *op);
PlOp *llvm_aligned_alloc_function(PlOp *op);
PlOp *llvm_free_function(PlOp *op);
