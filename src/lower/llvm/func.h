// How lowered functions are called.
//
// A memref argument is passed as the fields of its descriptor, and a memref result as a whole one.
// Several results are packed into a struct. Under the bare convention, which a pass option or a
// function's `llvm.bareptr` asks for, a memref is one pointer both ways.
#pragma once

#include "dialect/func/ops.h"
#include "lower/llvm/descriptor.h"

// `function` is a func.func or what one became, or null.
bool uses_bare_pointers(const PlOp *function);
// The one type that a function returns; null for no results. Declines if there is none.
bool convert_results(Types results, bool is_bare, PlType **packed);

// Builds `_mlir_ciface_NAME`, which takes each memref as the address of its descriptor and returns
// a struct through a pointer. It calls the lowered function; or, if that is only declared, it is
// declared and called by it.
void build_c_interface(PlBuilder *builder, PlOp *function, PlOp *lowered);
// The state of an llvm.func with the attributes of the func.func that carry over.
PlOpState state_of_lowered(PlOp *function, PlAttr *name, PlType *type);
// Null if all are empty, as `arg_attrs` should be then.
PlAttr *dictionaries_unless_empty(Attrs dictionaries);

extern const LlvmPatterns calls_to_llvm;
