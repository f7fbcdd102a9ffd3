// RUN: pleat-opt %s --canonicalize --cse | FileCheck %s

// Passes that run on each function by itself leave the module's other ops as they are.
// CHECK: llvm.comdat @table
// CHECK: llvm.comdat_selector @f any
// CHECK: llvm.module_flags
// CHECK: llvm.func @f
// CHECK-NEXT: llvm.return
llvm.comdat @table {
  llvm.comdat_selector @f any
}
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
llvm.func @f(%x: i32) comdat(@table::@f) {
  %dead = llvm.add %x, %x : i32
  llvm.return
}
