// RUN: pleat-opt %s --fold-memref-alias-ops | FileCheck %s
// RUN: pleat-opt %s --fold-memref-alias-ops --lower-to-llvm | FileCheck %s --check-prefix=LLVM

// LLVM: llvm.func

!Row = memref<2xi32, strided<[2], offset: ?>>
// CHECK-LABEL: func @subview(
// CHECK: %[[J:.*]] = affine.apply {{.*}}[%arg2]
// CHECK: memref.load %arg0[%arg1, %[[J]]]
func.func @subview(%m: memref<4x4xi32>, %i: index, %j: index) -> i32 {
  %0 = memref.subview %m[%i, 1] [1, 2] [1, 2] : memref<4x4xi32> to !Row
  %1 = memref.load %0[%j] : !Row
  return %1 : i32
}

// CHECK-LABEL: func @reshapes(
// CHECK-NOT: _shape
// CHECK: memref.store %arg2, %arg0[
func.func @reshapes(%m: memref<2x3xi32>, %i: index, %x: i32) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
  memref.store %x, %1[%i, %i] : memref<3x2xi32>
  return
}

!Part = memref<4xi32, strided<[1], offset: 2>>
// CHECK-LABEL: func @vectors(
// CHECK: vector.load %arg0[
// CHECK: vector.transfer_read %arg0[
// CHECK: vector.transfer_read %subview[
func.func @vectors(%m: memref<8xi32>, %i: index, %pad: i32) -> (vector<2xi32>, vector<2xi32>, vector<2xi32>) {
  %0 = memref.subview %m[2] [4] [1] : memref<8xi32> to !Part
  %1 = vector.load %0[%i] : !Part, vector<2xi32>
  %2 = vector.transfer_read %0[%i], %pad {in_bounds = [true]} : !Part, vector<2xi32>
  %3 = vector.transfer_read %0[%i], %pad : !Part, vector<2xi32>
  return %1, %2, %3 : vector<2xi32>, vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: func @nested(
// CHECK-NEXT: memref.subview %arg0[3] [2] [2]
func.func @nested(%m: memref<8xi32>) -> memref<2xi32, strided<[2], offset: 3>> {
  %0 = memref.subview %m[2] [4] [1] : memref<8xi32> to !Part
  %1 = memref.subview %0[1] [2] [2] : !Part to memref<2xi32, strided<[2], offset: 3>>
  return %1 : memref<2xi32, strided<[2], offset: 3>>
}
