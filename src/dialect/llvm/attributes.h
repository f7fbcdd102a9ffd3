// The llvm dialect's attributes. Most are tables of fields, which attr_field reads by name.
#pragma once

#include "dialect/dialect.h"
#include "text/format/fields.h"

// clang-format off
#define LLVM_ATTRIBUTES(X)                                                                        \
    X(zero) X(undef) X(poison) X(dso_local_equivalent) X(blocktag) X(blockaddress)                \
    X(memory_effects) X(constant_range) X(dereferenceable) X(vscale_range) X(vec_type_hint)       \
    X(target_features) X(target) X(address_space) X(workgroup_attribution)                        \
    X(dependent_libraries) X(module_flag) X(cgprofile_entry) X(profile_summary)                   \
    X(profile_summary_detailed)                                                                   \
    X(alias_scope_domain) X(alias_scope) X(access_group) X(mmra_tag)                              \
    X(tbaa_root) X(tbaa_member) X(tbaa_type_desc) X(tbaa_tag)                                     \
    X(loop_annotation) X(loop_vectorize) X(loop_interleave) X(loop_unroll) X(loop_unroll_and_jam) \
    X(loop_licm) X(loop_distribute) X(loop_pipeline) X(loop_peeled) X(loop_unswitch)              \
    X(di_local_variable) X(di_derived_type) X(di_composite_type) X(di_subprogram)                 \
    X(di_lexical_block) X(di_expression) X(di_subroutine_type) X(di_basic_type) X(di_subrange)    \
    X(di_file) X(di_null_type) X(di_compile_unit) X(di_global_variable)                           \
    X(di_global_variable_expression) X(di_lexical_block_file) X(di_module) X(di_namespace)        \
    X(di_imported_entity) X(di_annotation) X(di_common_block) X(di_generic_subrange) X(di_label)  \
    X(di_string_type)
// clang-format on

#define DECLARE_LLVM_ATTRIBUTE(id) extern const PlKindDef llvm_##id##_attr;
LLVM_ATTRIBUTES(DECLARE_LLVM_ATTRIBUTE)

// The parameters of the kinds that are not tables:
//
//     zero, undef, poison, di_null_type   none
//     dso_local_equivalent                the function
//     constant_range                      the first integer in it, and the first past it
//     target_features                     strings
//     mmra_tag                            two strings
//     di_expression                       an array for each operation: its name, and its arguments

enum { LLVM_MEMORY_KINDS = 6 }; // the fields of memory_effects

// The `user_data` of a field of debug information is its name in LLVM IR, or null if it has none.

enum { SUBPROGRAM_IS_DEFINITION = 1 << 3 };

bool llvm_is_debug_node(PlAttr *attr);
// A subprogram, or a block in one.
bool llvm_is_local_scope(PlAttr *attr);

// The `user_data` of a field of a loop annotation says how LLVM IR has it, or is null for one that
// holds more fields.

typedef enum LoopForm {
    LOOP_FLAG,     // the name, if the field is true
    LOOP_SWITCH,   // the name with "disable" or "enable" after it
    LOOP_VALUE,    // the name and the value, or the values of a list
    LOOP_NUMBER,   // the name and the value as an i32
    LOOP_NEGATED,  // the name and the opposite of the value
    LOOP_FOLLOWUP, // the name and the annotation of a loop that a transformation makes
    LOOP_LOCATION,
} LoopForm;

typedef struct LoopOption {
    const char *name;
    LoopForm form;
} LoopOption;
