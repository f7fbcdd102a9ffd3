// What makes a dense array or a sparse constant well formed, for the parser and the API alike.
#pragma once

#include "ir/attr/attr.h"

// True of i1, and of the integer and float types of whole bytes.
bool dense_array_can_hold(PlType *element);
// Appends the bits of one item, in the form that attr_dense_array takes.
void dense_array_push(Ints *words, PlType *element, Int bits);

// What is wrong with the parts of a sparse constant, or null. `indices` are dense, and of i64.
const char *sparse_check(PlType *type, PlAttr *indices, PlAttr *values);
