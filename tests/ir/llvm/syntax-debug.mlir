// RUN: pleat-opt %s --mlir-print-debuginfo | FileCheck %s
// RUN: pleat-opt %s --emit-llvm | opt -S 2>&1 | FileCheck %s --check-prefix=IR --implicit-check-not=invalid

// CHECK-DAG: #di_file = #llvm.di_file<"list.c" in "/src">
// CHECK-DAG: #di_composite_type = #llvm.di_composite_type<recId = distinct[{{.}}]<>, isRecSelf = true>
// CHECK-DAG: name = "node", flags = "Public|NonTrivial", sizeInBits = 128, elements = #di_derived_type{{.*}}, #di_derived_type
// CHECK-DAG: subprogramFlags = "Definition|Optimized", type = #di_subroutine_type>
#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file,
                              isOptimized = true, emissionKind = Full>
#long = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long", sizeInBits = 64,
                            encoding = DW_ATE_signed>
#itself = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#link = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #itself, sizeInBits = 64>
#node = #llvm.di_composite_type<
    recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", sizeInBits = 128,
    flags = "Private|Protected|NonTrivial",
    elements = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #link>,
               #llvm.di_derived_type<tag = DW_TAG_member, name = "key", baseType = #long,
                                     offsetInBits = 64>>
#signature = #llvm.di_subroutine_type<types = #llvm.di_null_type, #long>
#outer = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "outer", file = #file,
                             subprogramFlags = "Definition|Optimized", type = #signature>
#inner = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, name = "inner", file = #file,
                             subprogramFlags = Definition, type = #signature>
#block = #llvm.di_lexical_block<scope = #inner, file = #file, line = 2, column = 3>
#local = #llvm.di_local_variable<scope = #outer, name = "first", file = #file, type = #node>
#inlined = #llvm.di_local_variable<scope = #block, name = "key", file = #file, type = #long>
#global = #llvm.di_global_variable<scope = #unit, name = "total", file = #file, line = 1,
                                   type = #long, isDefined = true>

// IR: @total = global i64 0, !dbg ![[TOTAL:[0-9]+]]
llvm.mlir.global @total(0) {dbg_exprs = [#llvm.di_global_variable_expression<var = #global>]} : i64

// IR: define void @outer({{.*}}) !dbg ![[OUTER:[0-9]+]]
llvm.func @outer(%key: i64, %p: !llvm.ptr) {
  // CHECK: llvm.intr.dbg.declare #di_local_variable{{.*}} = %arg1 : !llvm.ptr
  // IR: #dbg_declare(ptr %v1,
  llvm.intr.dbg.declare #local = %p : !llvm.ptr loc("list.c":7:3)
  // CHECK: #llvm.di_expression<[DW_OP_LLVM_fragment(8, 16), DW_OP_LLVM_fragment(32, 32)]> = %arg0
  // IR: #dbg_value(i64 %v0, {{.*}} !DIExpression(DW_OP_LLVM_fragment, 40, 16), ![[INLINED:[0-9]+]])
  llvm.intr.dbg.value #inlined
      #llvm.di_expression<[DW_OP_LLVM_fragment(8, 16), DW_OP_LLVM_fragment(32, 32)]> = %key : i64
      loc(callsite(fused<#block>["list.c":2:9] at fused<#outer>["list.c":8:3]))
  // A variable of another function has no place here.
  // IR-NOT: #dbg_value
  llvm.intr.dbg.value #inlined = %key : i64 loc("list.c":9:3)
  // CHECK: llvm.intr.dbg.label #di_label
  // IR: #dbg_label(
  llvm.intr.dbg.label #llvm.di_label<scope = #outer, name = "again"> loc("list.c":10:1)
  // IR: call void @outer({{.*}}), !dbg ![[NOWHERE:[0-9]+]]
  llvm.call @outer(%key, %p) : (i64, !llvm.ptr) -> () loc(unknown)
  llvm.return loc("list.c":11:70000)
} loc(fused<#outer>["list.c":6:1])

// IR-DAG: distinct !DICompileUnit(language: DW_LANG_C11, {{.*}} globals: ![[GLOBALS:[0-9]+]])
// IR-DAG: ![[GLOBALS]] = !{![[TOTAL]]}
// IR-DAG: !{i32 2, !"Debug Info Version", i32 3}
// IR-DAG: ![[NODE:[0-9]+]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node"
// IR-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[NODE]], size: 64)
// IR-DAG: ![[INLINED]] = !DILocation(line: 2, column: 9, scope: !{{[0-9]+}}, inlinedAt: !
// IR-DAG: ![[NOWHERE]] = !DILocation(line: 0, scope: ![[OUTER]])
// IR-DAG: !DILocation(line: 11, scope: ![[OUTER]])
