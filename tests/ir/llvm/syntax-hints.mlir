// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: pleat-opt %s --emit-llvm | opt -S | FileCheck %s --check-prefix=IR

// CHECK-DAG: #access_group = #llvm.access_group<id = distinct[{{.}}]<>>
// CHECK-DAG: #alias_scope = #llvm.alias_scope<id = distinct[{{.}}]<>, domain = #alias_scope_domain>
// CHECK-DAG: #tbaa_root = #llvm.tbaa_root{{$}}
// CHECK-DAG: #tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
// CHECK-DAG: #llvm.loop_annotation<vectorize = #loop_vectorize, unroll = #loop_unroll, mustProgress = true, parallelAccesses = #access_group>
#group = #llvm.access_group<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = <id = "arguments">>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>
#loop = #llvm.loop_annotation<
    parallelAccesses = #group, mustProgress = true, vectorize = <disable = false, width = 4 : i32>,
    unroll = <disable = true, followupAll = <isVectorized = true>>>

llvm.func @hints(%p: !llvm.ptr, %again: i1) {
  // CHECK: llvm.intr.experimental.noalias.scope.decl #alias_scope
  // LOCAL: scope.decl <id = distinct[0]<>, domain = <id = "arguments">>
  // IR: @llvm.experimental.noalias.scope.decl(metadata ![[SCOPES:[0-9]+]])
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.br ^loop
^loop:
  // IR: load i32, {{.*}} !tbaa ![[TAG:[0-9]+]], !alias.scope ![[SCOPES]], !llvm.access.group ![[GROUP:[0-9]+]]
  %0 = llvm.load %p {tbaa = [#second], alias_scopes = [#scope], access_groups = [#group]}
      : !llvm.ptr -> i32
  // CHECK: llvm.load %arg0 dereferenceable<bytes = 8, mayBeNull = true> {llvm.mmra = #mmra_tag}
  // IR: load ptr, {{.*}} !dereferenceable_or_null !{{[0-9]+}}, !mmra
  %1 = llvm.load %p dereferenceable<bytes = 8, mayBeNull = true>
      {llvm.mmra = #llvm.mmra_tag<"gpu":"local">} : !llvm.ptr -> !llvm.ptr
  // IR: br i1 {{.*}} !prof !{{[0-9]+}}, !llvm.loop ![[LOOP:[0-9]+]]
  llvm.cond_br %again weights([9, 1]), ^loop, ^done {loop_annotation = #loop}
^done:
  llvm.return
}

// IR-DAG: ![[TAG]] = !{!{{[0-9]+}}, !{{[0-9]+}}, i64 4, i64 1}
// IR-DAG: ![[GROUP]] = distinct !{}
// IR-DAG: ![[LOOP]] = distinct !{![[LOOP]],
// IR-DAG: !{!"llvm.loop.vectorize.enable", i1 true}
// IR-DAG: !{!"llvm.loop.vectorize.width", i32 4}
// IR-DAG: !{!"llvm.loop.unroll.disable"}
// IR-DAG: !{!"llvm.loop.isvectorized", i32 1}
// IR-DAG: !{!"llvm.loop.parallel_accesses", ![[GROUP]]}
