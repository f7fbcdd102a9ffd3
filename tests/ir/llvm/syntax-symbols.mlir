// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --emit-llvm | opt -S | FileCheck %s --check-prefix=IR

// CHECK: llvm.comdat @groups {
// CHECK-NEXT: llvm.comdat_selector @once largest
// IR: $once = comdat largest
llvm.comdat @groups {
  llvm.comdat_selector @once largest
}

// CHECK: llvm.linker_options ["-l", "m"]
llvm.linker_options ["-l", "m"]

// CHECK: llvm.module_flags [#llvm.mlir.module_flag<max, "wchar_size", 2 : i32>,
// CHECK-SAME: #llvm.cgprofile_entry<from = @throws, count = 9>
// CHECK-SAME: detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>, <cut_off = 4,
llvm.module_flags [
  #llvm.mlir.module_flag<max, "wchar_size", 2 : i32>,
  #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<count = 9, from = @throws>]>,
  #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<
      format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3,
      max_function_count = 4, num_counts = 5, num_functions = 6,
      detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>,
                         <cut_off = 4, min_count = 5, num_counts = 6>>>]

// CHECK: llvm.mlir.global linkonce_odr @counter(1 : i32) comdat(@groups::@once) {
// IR: @counter = linkonce_odr global i32 1, comdat($once) #0
llvm.mlir.global linkonce_odr @counter(1 : i32) comdat(@groups::@once)
    {target_specific_attrs = [["bss-section", "mine"]]} : i32

// CHECK: llvm.mlir.alias internal unnamed_addr @second_byte {dso_local} : i8 {
// IR: @second_byte = internal unnamed_addr alias i8, getelementptr (i8, ptr @counter, i32 1)
llvm.mlir.alias internal unnamed_addr @second_byte {dso_local} : i8 {
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}

// CHECK: llvm.mlir.ifunc external hidden @chosen : !llvm.func<i32 (i32)>, !llvm.ptr @choose
// IR: @chosen = hidden ifunc i32 (i32), ptr @choose
llvm.mlir.ifunc hidden @chosen : !llvm.func<i32 (i32)>, !llvm.ptr @choose

// CHECK: llvm.func @choose() -> !llvm.ptr vscale_range(1, 4) comdat(@groups::@once) attributes
// CHECK-SAME: {target_features = #llvm.target_features<["+sse2", "-avx"]>}
// IR: define ptr @choose() #[[CHOOSE:[0-9]+]] comdat($once)
llvm.func @choose() -> !llvm.ptr vscale_range(1, 4) comdat(@groups::@once)
    attributes {target_features = #llvm.target_features<["+sse2", "-avx"]>} {
  %0 = llvm.mlir.addressof @throws : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK: llvm.func @throws(i32 {llvm.range = #llvm.constant_range<i32, -1, 5>}) -> i32
// IR: declare i32 @throws(i32 range(i32 -1, 5))
llvm.func @throws(i32 {llvm.range = #llvm.constant_range<i32, -1, 5>}) -> i32
llvm.func @personality(...) -> i32

llvm.func @catches(%x: i32) -> i32 attributes {personality = @personality} {
  %any = llvm.mlir.zero : !llvm.ptr
  %nothing = llvm.mlir.zero : !llvm.array<0 x ptr>
  // CHECK: llvm.invoke fastcc @chosen(%arg0) to ^bb1 unwind ^bb2(%arg0 : i32) ["cold"()] : (i32) -> i32
  // IR: invoke fastcc i32 @chosen(i32 %v0) [ "cold"() ]
  // IR-NEXT: to label %b1 unwind label %b2
  %0 = llvm.invoke fastcc @chosen(%x) to ^done unwind ^thrown(%x : i32) ["cold"()] : (i32) -> i32
^done:
  llvm.return %0 : i32
^thrown(%passed: i32):
  // CHECK: llvm.landingpad cleanup (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  // IR: phi i32 [ %v0, %b0 ]
  // IR-NEXT: landingpad { ptr, i32 }
  // IR-NEXT: cleanup
  // IR-NEXT: catch ptr null
  // IR-NEXT: filter [0 x ptr] zeroinitializer
  %1 = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %nothing : !llvm.array<0 x ptr>)
      : !llvm.struct<(ptr, i32)>
  // CHECK: llvm.resume %{{.*}} : !llvm.struct<(ptr, i32)>
  // IR-NEXT: resume { ptr, i32 }
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}

llvm.func @computed_goto(%target: !llvm.ptr, %x: i32) -> i32 {
  // CHECK: llvm.indirectbr %arg0 : !llvm.ptr, [
  // CHECK-NEXT: ^bb1(%arg1 : i32),
  // CHECK-NEXT: ^bb2
  // IR: indirectbr ptr %v0, [label %b1, label %b2]
  llvm.indirectbr %target : !llvm.ptr, [^first(%x : i32), ^second]
^first(%y: i32):
  llvm.return %y : i32
^second:
  llvm.return %x : i32
}

// IR: attributes #0 = { "bss-section"="mine" }
// IR: #[[CHOOSE]] = { vscale_range(1,4) "target-features"="+sse2,-avx" }
// IR-DAG: = !{!"-l", !"m"}
// IR-DAG: = !{i32 7, !"wchar_size", i32 2}
// IR-DAG: = !{ptr @throws, null, i64 9}
// IR-DAG: = !{!"ProfileFormat", !"InstrProf"}
// IR-DAG: = !{i64 4, i64 5, i64 6}
