// The types of the llvm dialect.
#pragma once

#include "data.h"

// Of a struct or an array.
PlTypes llvm_member_types(PlType *type);
