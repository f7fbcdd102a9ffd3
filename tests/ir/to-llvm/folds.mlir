// An op that has no lowering stays, with what folding has made of it.
// RUN: pleat-opt %s --convert-to-llvm | FileCheck %s

// CHECK-LABEL: @changed_in_place(
// CHECK-NEXT: %0 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : i64 to index
// CHECK-NEXT: %2 = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT: %3 = vector.transfer_read %arg0[%1], %2 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
// CHECK-NEXT: llvm.return %3 : vector<4xf32>
func.func @changed_in_place(%t: tensor<4xf32>, %i: index) -> vector<4xf32> {
  %zero = arith.constant 0 : index
  %padding = arith.constant 0.0 : f32
  %0 = vector.transfer_read %t[%zero], %padding : tensor<4xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: @new_constant(
// CHECK-NEXT: %0 = llvm.mlir.constant(-1 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.constant(-1 : i8) : i8
// CHECK-NEXT: llvm.return %1 : i8
func.func @new_constant(%x: i8) -> i8 {
  %ones = arith.constant -1 : i8
  %0 = arith.ori %x, %ones : i8
  return %0 : i8
}

// CHECK-LABEL: @broadcast_of_index_attribute(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %1 = llvm.mlir.poison : vector<2xi64>
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %3 = llvm.insertelement %0, %1[%2 : i32] : vector<2xi64>
// CHECK-NEXT: %4 = llvm.shufflevector %3, %1 [0, 0] : vector<2xi64>
// CHECK-NEXT: llvm.return %4 : vector<2xi64>
func.func @broadcast_of_index_attribute() -> vector<2xi64> {
  %one = llvm.mlir.constant(1 : index) : i64
  %0 = vector.broadcast %one : i64 to vector<2xi64>
  return %0 : vector<2xi64>
}
