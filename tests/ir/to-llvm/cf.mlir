// RUN: pleat-opt %s --convert-cf-to-llvm | FileCheck %s

// CHECK: llvm.func @abort()
// CHECK: llvm.func @puts(!llvm.ptr)
// CHECK: llvm.mlir.global private constant @assert_msg(dense<[110, 111, 0]> : tensor<3xi8>)

// CHECK-LABEL: @branches(
// CHECK: %[[N:.+]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK: llvm.cond_br %arg0 weights([3, 5]), ^[[CHOOSE:.+]], ^[[END:.+]](%[[N]] : i64)
// CHECK: llvm.switch %arg2 : i8, ^[[END]](%[[N]] : i64) [
// CHECK-NEXT: 7: ^[[CHOOSE]]
// CHECK: ^[[END]](%[[X:.+]]: i64):
// CHECK-NEXT: builtin.unrealized_conversion_cast %[[X]] : i64 to index
func.func @branches(%c: i1, %n: index, %flag: i8) -> index {
  cf.cond_br %c weights([3, 5]), ^choose, ^end(%n : index)
^choose:
  cf.switch %flag : i8, [default: ^end(%n : index), 7: ^choose]
^end(%x: index):
  return %x : index
}

// CHECK-LABEL: @assertion(
// CHECK-NEXT: llvm.cond_br %arg0, ^[[GOOD:.+]], ^[[BAD:.+]]
// CHECK-NEXT: ^[[GOOD]]:
// CHECK-NEXT: return
// CHECK: llvm.call @puts
// CHECK-NEXT: llvm.call @abort()
// CHECK-NEXT: llvm.unreachable
func.func @assertion(%c: i1) {
  cf.assert %c, "no"
  return
}
