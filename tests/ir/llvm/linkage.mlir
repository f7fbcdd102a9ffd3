// A body that the linker may replace says nothing about a call.
// RUN: pleat-opt %s --inline --sccp | FileCheck %s

llvm.func weak @weak() -> i32 {
  %r = llvm.mlir.constant(1 : i32) : i32
  llvm.return %r : i32
}
llvm.func linkonce @linkonce() -> i32 attributes {sym_visibility = "private"} {
  %r = llvm.mlir.constant(2 : i32) : i32
  llvm.return %r : i32
}
llvm.func linkonce_odr @same_everywhere() -> i32 {
  %r = llvm.mlir.constant(3 : i32) : i32
  llvm.return %r : i32
}
func.func private @not_yet_lowered() -> i32 attributes {llvm.linkage = #llvm.linkage<weak>} {
  %r = arith.constant 4 : i32
  return %r : i32
}

// CHECK-LABEL: func.func @caller
// CHECK: %[[THREE:.*]] = llvm.mlir.constant(3 : i32)
// CHECK: %[[A:.*]] = llvm.call @weak()
// CHECK: %[[B:.*]] = llvm.call @linkonce()
// CHECK: %[[D:.*]] = call @not_yet_lowered()
// CHECK: return %[[A]], %[[B]], %[[THREE]], %[[D]]
func.func @caller() -> (i32, i32, i32, i32) {
  %a = llvm.call @weak() : () -> i32
  %b = llvm.call @linkonce() : () -> i32
  %c = llvm.call @same_everywhere() : () -> i32
  %d = call @not_yet_lowered() : () -> i32
  return %a, %b, %c, %d : i32, i32, i32, i32
}
