// MLIR's bytecode: the entry points. docs/bytecode.md says what is read and written.
#pragma once

#include "text/parse/parser.h"

// Whether the bytes start as bytecode does.
bool is_bytecode(Str bytes);
// Gives what parse_source gives for text. The source needs no padding.
PlOp *bytecode_read(Source source);
// The op must be valid. Returns false after an error, or if `write` has refused.
bool bytecode_write(PlOp *root, PlWriteFn write, void *user_data);
