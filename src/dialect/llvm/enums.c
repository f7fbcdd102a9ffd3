// The llvm dialect's enums.
#include "dialect/arith/ops.h"
#include "dialect/llvm/internal.h"

const PlEnumDef llvm_fastmath = {
    "llvm.fastmath",
    CASES({"none", 0}, {"nnan", 1}, {"ninf", 2}, {"nsz", 4}, {"arcp", 8}, {"contract", 16},
          {"afn", 32}, {"reassoc", 64}, {"fast", 127}),
    PL_ENUM_ANGLED,
    ", ",
};

const PlEnumDef llvm_overflow = {
    "llvm.overflow_flags",
    CASES({"none", 0}, {"nsw", OVERFLOW_NSW}, {"nuw", OVERFLOW_NUW}),
    PL_ENUM_I32,
    ", ",
};

const PlEnumDef llvm_gep_flags = {
    "llvm.gep_flags",
    CASES({"none", 0}, {"inbounds_flag", 1}, {"nusw", GEP_NUSW}, {"nuw", GEP_NUW},
          {"inbounds", GEP_INBOUNDS}),
    PL_ENUM_I32,
    "|",
};

const PlEnumDef llvm_int_predicate = {
    "llvm.icmp_predicate",
    int_predicate_cases,
    PL_ENUM_I64,
};

const PlEnumDef llvm_float_predicate = {
    "llvm.fcmp_predicate",
    CASES({"_false", CMPF_FALSE}, {"oeq", CMPF_OEQ}, {"ogt", CMPF_OGT}, {"oge", CMPF_OGE},
          {"olt", CMPF_OLT}, {"ole", CMPF_OLE}, {"one", CMPF_ONE}, {"ord", CMPF_ORD},
          {"ueq", CMPF_UEQ}, {"ugt", CMPF_UGT}, {"uge", CMPF_UGE}, {"ult", CMPF_ULT},
          {"ule", CMPF_ULE}, {"une", CMPF_UNE}, {"uno", CMPF_UNO}, {"_true", CMPF_TRUE}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_linkage = {
    "llvm.linkage",
    CASES({"external", LINKAGE_EXTERNAL}, {"available_externally", LINKAGE_AVAILABLE_EXTERNALLY},
          {"linkonce", LINKAGE_LINKONCE}, {"linkonce_odr", LINKAGE_LINKONCE_ODR},
          {"weak", LINKAGE_WEAK}, {"weak_odr", LINKAGE_WEAK_ODR}, {"appending", LINKAGE_APPENDING},
          {"internal", LINKAGE_INTERNAL}, {"private", LINKAGE_PRIVATE},
          {"extern_weak", LINKAGE_EXTERN_WEAK}, {"common", LINKAGE_COMMON}),
    PL_ENUM_ANGLED,
};

const PlEnumDef llvm_visibility = {
    "llvm.visibility",
    CASES({"default", 0}, {"hidden", 1}, {"protected", 2}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_unnamed_addr = {
    "llvm.unnamed_addr",
    CASES({"named_addr", 0}, {"local_unnamed_addr", 1}, {"unnamed_addr", 2}),
    PL_ENUM_I64,
};

// The values are LLVM's numbers for the conventions.
const PlEnumDef llvm_convention = {
    "llvm.cconv",
    CASES({"ccc", 0}, {"fastcc", 8}, {"coldcc", 9}, {"cc_10", 10}, {"cc_11", 11}, {"anyregcc", 13},
          {"preserve_mostcc", 14}, {"preserve_allcc", 15}, {"swiftcc", 16}, {"cxx_fast_tlscc", 17},
          {"tailcc", 18}, {"cfguard_checkcc", 19}, {"swifttailcc", 20}, {"x86_stdcallcc", 64},
          {"x86_fastcallcc", 65}, {"arm_apcscc", 66}, {"arm_aapcscc", 67}, {"arm_aapcs_vfpcc", 68},
          {"msp430_intrcc", 69}, {"x86_thiscallcc", 70}, {"ptx_kernelcc", 71}, {"ptx_devicecc", 72},
          {"spir_funccc", 75}, {"spir_kernelcc", 76}, {"intel_ocl_bicc", 77}, {"x86_64_sysvcc", 78},
          {"win64cc", 79}, {"x86_vectorcallcc", 80}, {"hhvmcc", 81}, {"hhvm_ccc", 82},
          {"x86_intrcc", 83}, {"avr_intrcc", 84}, {"avr_builtincc", 86}, {"amdgpu_vscc", 87},
          {"amdgpu_gscc", 88}, {"amdgpu_cscc", 90}, {"amdgpu_kernelcc", 91}, {"x86_regcallcc", 92},
          {"amdgpu_hscc", 93}, {"msp430_builtincc", 94}, {"amdgpu_lscc", 95}, {"amdgpu_escc", 96},
          {"aarch64_vectorcallcc", 97}, {"aarch64_sve_vectorcallcc", 98},
          {"wasm_emscripten_invokecc", 99}, {"amdgpu_gfxcc", 100}, {"m68k_intrcc", 101}),
    PL_ENUM_ANGLED,
};

const PlEnumDef llvm_tail_call = {
    "llvm.tailcallkind",
    CASES({"none", TAIL_NONE}, {"tail", TAIL_ALLOWED}, {"musttail", TAIL_REQUIRED},
          {"notail", TAIL_FORBIDDEN}),
    PL_ENUM_ANGLED,
};

const PlEnumDef llvm_ordering = {
    "llvm.ordering",
    CASES({"not_atomic", ORDERING_NONE}, {"unordered", ORDERING_UNORDERED},
          {"monotonic", ORDERING_MONOTONIC}, {"acquire", ORDERING_ACQUIRE},
          {"release", ORDERING_RELEASE}, {"acq_rel", ORDERING_ACQ_REL}, {"seq_cst", 7}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_atomic_kind = {
    "llvm.atomic_kind",
    CASES({"xchg", 0}, {"add", 1}, {"sub", 2}, {"_and", 3}, {"nand", 4}, {"_or", 5}, {"_xor", 6},
          {"max", 7}, {"min", 8}, {"umax", 9}, {"umin", 10}, {"fadd", 11}, {"fsub", 12},
          {"fmax", 13}, {"fmin", 14}, {"uinc_wrap", 15}, {"udec_wrap", 16}, {"usub_cond", 17},
          {"usub_sat", 18}, {"fmaximum", 19}, {"fminimum", 20}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_rounding = {
    "llvm.rounding_mode",
    CASES({"towardzero", 0}, {"tonearest", 1}, {"upward", 2}, {"downward", 3}, {"tonearestaway", 4},
          {"dynamic", ROUNDING_DYNAMIC}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_exception_behavior = {
    "llvm.exception_behavior",
    CASES({"ignore", EXCEPTIONS_IGNORED}, {"maytrap", EXCEPTIONS_MAY_TRAP},
          {"strict", EXCEPTIONS_STRICT}),
    PL_ENUM_I64,
};

const PlEnumDef llvm_memory_access = {
    "llvm.memory_access",
    CASES({"none", 0}, {"read", 1}, {"write", 2}, {"readwrite", 3}),
    PL_ENUM_I64,
};

static const PlEnumDef asm_dialect = {
    "llvm.asm_dialect",
    CASES({"att", 0}, {"intel", 1}),
    PL_ENUM_I64,
};

static const PlEnumDef frame_pointer = {
    "llvm.framePointerKind",
    CASES({"none", 0}, {"non-leaf", 1}, {"all", 2}, {"reserved", 3}, {"non-leaf-no-reserve", 4}),
    PL_ENUM_ANGLED,
};

static const PlEnumDef unwind_table = {
    "llvm.uwtableKind",
    CASES({"none", 0}, {"sync", 1}, {"async", 2}),
    PL_ENUM_ANGLED,
};

const PlEnumDef llvm_comdat_kind = {
    "llvm.comdat_kind",
    CASES({"any", 0}, {"exactmatch", 1}, {"largest", 2}, {"nodeduplicate", 3}, {"samesize", 4}),
    PL_ENUM_I64,
};

const PlEnumDef *const llvm_enums[] = {
    &llvm_fastmath,        &llvm_overflow,
    &llvm_gep_flags,       &llvm_int_predicate,
    &llvm_float_predicate, &llvm_linkage,
    &llvm_visibility,      &llvm_unnamed_addr,
    &llvm_convention,      &llvm_tail_call,
    &llvm_ordering,        &llvm_atomic_kind,
    &llvm_rounding,        &llvm_exception_behavior,
    &llvm_memory_access,   &llvm_comdat_kind,
    &asm_dialect,          &frame_pointer,
    &unwind_table,         NULL,
};

const char *llvm_enum_name(const PlEnumDef *def, PlAttr *value) {
    return enum_case_of(def, attr_enum_value(value))->name;
}

PlAttr *llvm_parse_optional_case(PlParser *parser, const PlEnumDef *def) {
    if (parse_at(parser, TOKEN_WORD))
        for (const PlEnumCase *option = def->cases; option->name; option++)
            if (parse_optional_keyword(parser, option->name))
                return attr_enum(def, option->value);
    return attr_enum(def, def->cases[0].value);
}

void llvm_print_optional_case(PlPrinter *printer, const PlEnumDef *def, PlAttr *value) {
    if (attr_enum_value(value) == def->cases[0].value)
        return;
    print_char(printer, ' ');
    print_text(printer, llvm_enum_name(def, value));
}
