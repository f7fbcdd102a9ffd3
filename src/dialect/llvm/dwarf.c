// The names and the numbers that DWARF and its vendors give to tags, languages and the like. Text
// and LLVM IR have the names, and bytecode has the numbers.
//
// As in an enum, a word has the number after that of the word before it, unless it gives its own.
#include "dialect/llvm/dwarf.h"

#include <stdlib.h>

static const char tags[] =
    "array_type class_type entry_point enumeration_type formal_parameter imported_declaration=0x8 "
    "label=0xa lexical_block member=0xd pointer_type=0xf reference_type compile_unit string_type "
    "structure_type subroutine_type=0x15 typedef union_type unspecified_parameters variant "
    "common_block common_inclusion inheritance inlined_subroutine module ptr_to_member_type "
    "set_type subrange_type with_stmt access_declaration base_type catch_block const_type "
    "constant enumerator file_type friend namelist namelist_item packed_type subprogram "
    "template_type_parameter template_value_parameter thrown_type try_block variant_part variable "
    "volatile_type dwarf_procedure restrict_type interface_type namespace imported_module "
    "unspecified_type partial_unit imported_unit condition=0x3f shared_type type_unit "
    "rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type "
    "call_site call_site_parameter skeleton_unit immutable_type MIPS_loop=0x4081 "
    "format_label=0x4101 function_template class_template GNU_BINCL GNU_EINCL "
    "GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack "
    "GNU_call_site GNU_call_site_parameter APPLE_property=0x4200 SUN_function_template "
    "SUN_class_template SUN_struct_template SUN_union_template SUN_indirect_inheritance "
    "SUN_codeflags SUN_memop_info SUN_omp_child_func SUN_rtti_descriptor SUN_dtor_info SUN_dtor "
    "SUN_f90_interface SUN_fortran_vax_structure SUN_hi=0x42ff LLVM_ptrauth_type "
    "ALTIUM_circ_type=0x5101 ALTIUM_mwa_circ_type ALTIUM_rev_carry_type ALTIUM_rom=0x5111 "
    "LLVM_annotation=0x6000 GHS_namespace=0x8004 GHS_using_namespace GHS_using_declaration "
    "GHS_template_templ_param UPC_shared_type=0x8765 UPC_strict_type UPC_relaxed "
    "PGI_kanji_type=0xa000 PGI_interface_block=0xa020 BORLAND_property=0xb000 "
    "BORLAND_Delphi_string BORLAND_Delphi_dynamic_array BORLAND_Delphi_set BORLAND_Delphi_variant";

static const char languages[] =
    "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 "
    "Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 "
    "C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 "
    "RenderScript BLISS Kotlin Zig Crystal C_plus_plus_17=0x2a C_plus_plus_20 C17 Fortran18 "
    "Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL "
    "Metal=0x3d Ruby=0x40 Move Hylo Mips_Assembler=0x8001 GOOGLE_RenderScript=0x8e57 "
    "BORLAND_Delphi=0xb000";

static const char encodings[] =
    "address boolean complex_float float signed signed_char unsigned unsigned_char "
    "imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed "
    "decimal_float UTF UCS ASCII HP_complex_float=0x81 HP_float128 HP_complex_float128 "
    "HP_floathpintel HP_imaginary_float90 HP_imaginary_float128";

static const char conventions[] =
    "normal program nocall pass_by_reference pass_by_value GNU_renesas_sh=0x40 "
    "GNU_borland_fastcall_i386 BORLAND_safecall=0xb0 BORLAND_stdcall BORLAND_pascal "
    "BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall=0xc0 "
    "LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction "
    "LLVM_DeviceKernel LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD "
    "LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail LLVM_RISCVVLSCall GDB_IBM_OpenCL=0xff";

static const char operations[] =
    "addr=0x3 deref=0x6 const1u=0x8 const1s const2u const2s const4u const4s const8u const8s "
    "constu consts dup drop over pick swap rot xderef abs and div minus mod mul neg not or plus "
    "plus_uconst shl shr shra xor bra eq ge gt le lt ne skip lit0 lit1 lit2 lit3 lit4 lit5 lit6 "
    "lit7 lit8 lit9 lit10 lit11 lit12 lit13 lit14 lit15 lit16 lit17 lit18 lit19 lit20 lit21 lit22 "
    "lit23 lit24 lit25 lit26 lit27 lit28 lit29 lit30 lit31 reg0 reg1 reg2 reg3 reg4 reg5 reg6 "
    "reg7 reg8 reg9 reg10 reg11 reg12 reg13 reg14 reg15 reg16 reg17 reg18 reg19 reg20 reg21 reg22 "
    "reg23 reg24 reg25 reg26 reg27 reg28 reg29 reg30 reg31 breg0 breg1 breg2 breg3 breg4 breg5 "
    "breg6 breg7 breg8 breg9 breg10 breg11 breg12 breg13 breg14 breg15 breg16 breg17 breg18 "
    "breg19 breg20 breg21 breg22 breg23 breg24 breg25 breg26 breg27 breg28 breg29 breg30 breg31 "
    "regx fbreg bregx piece deref_size xderef_size nop push_object_address call2 call4 call_ref "
    "form_tls_address call_frame_cfa bit_piece implicit_value stack_value implicit_pointer addrx "
    "constx entry_value const_type regval_type deref_type xderef_type convert reinterpret "
    "GNU_push_tls_address=0xe0 HP_is_value HP_fltconst4 HP_fltconst8 HP_mod_range HP_unmod_range "
    "HP_tls INTEL_bit_piece=0xe8 LLVM_user WASM_location=0xed WASM_location_int APPLE_uninit=0xf0 "
    "GNU_implicit_pointer=0xf2 GNU_entry_value PGI_omp_thread_num=0xf8 GNU_addr_index=0xfb "
    "GNU_const_index LLVM_fragment=0x1000 LLVM_convert LLVM_tag_offset LLVM_entry_value "
    "LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext";

typedef struct Family {
    bool (*has)(PlAttr *name);
    const char *prefix, *words;
} Family;

static const Family families[] = {
    {dwarf_is_tag, "DW_TAG_", tags},
    {dwarf_is_language, "DW_LANG_", languages},
    {dwarf_is_encoding, "DW_ATE_", encodings},
    {dwarf_is_convention, "DW_CC_", conventions},
    {dwarf_is_operation, "DW_OP_", operations},
};

// A walk over a family's words starts as {words}.
typedef struct Word {
    const char *rest;
    Str text;
    uint64_t number;
} Word;

static bool next_word(Word *word) {
    word->text = (Str){word->rest, strcspn(word->rest, " =")};
    char *end = (char *)word->rest + word->text.length;
    word->number = *end == '=' ? strtoull(end + 1, &end, 0) : word->number + 1;
    word->rest = end + (*end == ' ');
    return word->text.length > 0;
}

static const Family *family_by_prefix(PlAttr *name) {
    for (size_t i = 0; attr_is(name, ATTR_STRING) && i < COUNT_OF(families); i++) {
        if (str_starts_with(name->string, str(families[i].prefix)))
            return &families[i];
    }
    return NULL;
}

uint64_t dwarf_number(PlAttr *name) {
    const Family *family = family_by_prefix(name);
    for (Word word = {family ? family->words : ""}; family && next_word(&word);) {
        if (str_equal(word.text, str_drop(name->string, strlen(family->prefix))))
            return word.number;
    }
    return 0;
}

PlAttr *dwarf_name(bool (*is_of_family)(PlAttr *name), uint64_t number) {
    const Family *family = families;
    while (family->has != is_of_family)
        family++;
    for (Word word = {family->words}; next_word(&word);) {
        if (word.number == number)
            return attr_string(str(str_format("%s%.*s", family->prefix, STR_ARGS(word.text))));
    }
    return NULL;
}

// A search for the text is much quicker than a walk that counts the words before it.
static bool has_word(const char *words, Str word) {
    if (word.length == 0 || strcspn(word.data, " =") < word.length)
        return false;
    for (const char *at = words; (at = strstr(at, word.data)); at++) {
        if ((at == words || at[-1] == ' ') && strcspn(at, " =") == word.length)
            return true;
    }
    return false;
}

static bool is_among(PlAttr *name, const char *words) {
    const Family *family = family_by_prefix(name);
    return family && family->words == words &&
           has_word(words, str_drop(name->string, strlen(family->prefix)));
}

bool dwarf_is_tag(PlAttr *name) {
    return is_among(name, tags);
}

bool dwarf_is_language(PlAttr *name) {
    return is_among(name, languages);
}

bool dwarf_is_encoding(PlAttr *name) {
    return is_among(name, encodings);
}

bool dwarf_is_convention(PlAttr *name) {
    return is_among(name, conventions);
}

bool dwarf_is_operation(PlAttr *name) {
    return is_among(name, operations);
}
