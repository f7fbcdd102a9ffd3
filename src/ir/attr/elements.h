// What makes a constant with many elements well formed, for the readers and the API alike.
#pragma once

#include "ir/attr/attr.h"

// True of i1, and of the integer and float types of whole bytes.
bool dense_array_can_hold(PlType *element);
// Appends the bits of one item, in the form that attr_dense_array takes.
void dense_array_push(Ints *words, PlType *element, Int bits);

// What is wrong with the parts of a sparse constant, or null. `indices` are dense, and of i64.
const char *sparse_check(PlType *type, PlAttr *indices, PlAttr *values);

// A dense constant's raw bytes are what hex text and bytecode hold. They differ from its storage
// in that eight elements of one bit share a byte, and a splat of them is one byte of equal bits.

// Whether so many bytes are one element or all. `type` has a static shape, and holds numbers that
// are not packed.
bool dense_raw_size_fits(PlType *type, size_t size);
// Null if their size does not fit. Unused bits may hold anything.
PlAttr *dense_from_raw(PlType *type, Str raw);
// Borrowed, or in scratch memory.
Str dense_raw(PlAttr *attr);
