// The data layout: how a target lays values out in memory.
//
// The layout in force at an op comes from the `dlti.dl_spec` and `llvm.data_layout` attributes on
// and around it. An inner one overrides an outer one entry by entry, the string overrides a list on
// the same op, and what none of them says has LLVM's default. Sizes and alignments are in bytes.
#pragma once

#include "dialect/dialect.h"

// What a layout says about the pointers of one address space, or the numbers of one width.
typedef struct LayoutRule {
    char kind;     // as in LLVM's string: 'p', 'i', 'f', 'v', or 'a' for aggregates
    uint32_t key;  // the address space, or the width in bits
    uint32_t bits; // of a pointer
    uint32_t offset_bits;
    uint32_t alignment, preferred_alignment;
} LayoutRule;

typedef struct DataLayout {
    bool is_stated; // false if nothing is said of pointers or numbers, but for the width of `index`
    bool is_big_endian;
    uint32_t index_width; // of `index`, in bits
    uint32_t alloca_space, program_space, global_space;
    uint32_t stack_alignment; // 0 if it is not known
    LIST(LayoutRule) rules;   // a later one overrides an earlier one
} DataLayout;

typedef struct TypeLayout {
    int64_t bits;       // that hold the value: 36 for i36
    int64_t store_size; // that a store may write: 5
    int64_t size;       // from one element of an array to the next: 8
    int64_t alignment, preferred_alignment;
} TypeLayout;

DataLayout data_layout_at(const PlOp *op);
// The same as its `index_width`, at less cost.
uint32_t data_layout_index_width(const PlOp *op);

LayoutRule layout_of_pointer(const DataLayout *layout, uint32_t address_space);
// False for a type that has no fixed size, such as a scalable vector or an opaque struct, and for
// one whose size overflows. An index is an integer, and a vector of higher rank an array of rows.
bool layout_of_type(const DataLayout *layout, PlType *type, TypeLayout *result);
// Lays out a struct of these members. `offsets` is null, or gets the offset of each.
bool layout_of_members(const DataLayout *layout, Types members, bool is_packed, TypeLayout *result,
                       Ints *offsets);
bool layout_of_array(const DataLayout *layout, PlType *element, int64_t count, TypeLayout *result);

// A dialect's interface for its own types.
#define TYPE_LAYOUTS "pleat.type_layouts"
extern PlInterfaceKey type_layouts_key;

typedef struct TypeLayouts {
    bool (*is_pointer)(PlType *type, uint32_t *address_space);
    // For any other type.
    bool (*measure)(const DataLayout *layout, PlType *type, TypeLayout *result);
} TypeLayouts;

// Whether its dialect says so.
bool type_is_pointer(PlType *type, uint32_t *address_space);

// LLVM's layout strings, such as "e-p:32:32-i64:64". Both give what is wrong, or null.

// Applies the string to the layout.
const char *data_layout_read(DataLayout *layout, Str text);
// Gives the string that says the same as a #dlti.dl_spec, less the entries that have a fault.
const char *data_layout_write(PlAttr *spec, Str *text);
