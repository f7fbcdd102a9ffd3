// Each attribute of the llvm dialect that has an encoding of its own, with all fields and with few.
// DEFINE: %{pleat} = pleat-opt --allow-unregistered-dialect
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect
// RUN: %{mlir} %s > %t
// RUN: %{pleat} %s --emit-bytecode | %{mlir} | diff %t -
// RUN: %{mlir} %s --emit-bytecode | %{pleat} | diff %t -

#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Rust, file = #file,
    producer = "p", isOptimized = true, emissionKind = LineTablesOnly, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#void = #llvm.di_null_type
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "p", baseType = #int, sizeInBits = 64,
    alignInBits = 8, offsetInBits = 16, dwarfAddressSpace = 0, extraData = #int>
#steps = #llvm.di_expression<[DW_OP_deref, DW_OP_lit5, DW_OP_plus_uconst(8),
                              DW_OP_LLVM_convert(16, DW_ATE_signed)]>
#array = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_array_type, name = "a", file = #file,
    line = 3, scope = #unit, baseType = #pointer, flags = "Public|Vector", sizeInBits = 128,
    alignInBits = 32, dataLocation = #steps, rank = <>, allocated = <[DW_OP_lit0]>,
    associated = <[DW_OP_lit1]>,
    elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_subrange<lowerBound = 1 : i64,
                                                     upperBound = 2 : i64, stride = #steps>>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_LLVM_Swift, types = #void, #array>
#space = #llvm.di_namespace<name = "n", scope = #unit, exportSymbols = true>
#using = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #unit, entity = #space,
    file = #file, line = 9, name = "u", elements = #int>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #space, name = "f",
    linkageName = "_f", file = #file, line = 5, scopeLine = 6, subprogramFlags = "Definition|Optimized",
    type = #signature, retainedNodes = #using>
#block = #llvm.di_lexical_block<scope = #function, file = #file, line = 7, column = 8>
#part = #llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 2>
#global = #llvm.di_global_variable<scope = #unit, name = "g", linkageName = "_g", file = #file, line = 1,
    type = #int, isLocalToUnit = true, alignInBits = 16>

"a.op"() {
  all = [#llvm.di_local_variable<scope = #part, name = "x", file = #file, line = 7, arg = 1,
                                 alignInBits = 64, type = #int, flags = Artificial>,
         #llvm.di_label<scope = #block, name = "l", file = #file, line = 4>,
         #llvm.di_global_variable_expression<var = #global, expr = #steps>,
         #llvm.loop_annotation<disableNonforced = false, unroll = <count = 2 : i32>, mustProgress = true,
                               startLoc = loc(fused<#function>["a.c":1:2]),
                               parallelAccesses = #llvm.access_group<id = distinct[3]<>>>],
  few = [#llvm.di_local_variable<scope = #block>, #llvm.di_derived_type<tag = DW_TAG_const_type>,
         #llvm.di_subprogram<annotations = #llvm.di_annotation<name = "k", value = "v">>,
         #llvm.di_subroutine_type<>, #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>]
} : () -> ()
