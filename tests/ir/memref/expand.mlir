// RUN: pleat-opt %s --memref-expand | FileCheck %s

// CHECK-LABEL: func @reshape(
// CHECK: %[[STRIDE:.*]] = arith.muli
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%{{.*}}, %{{.*}}, 2], strides: [%[[STRIDE]], 2, 1]
func.func @reshape(%m: memref<?xi32>, %shape: memref<3xi32>) -> memref<?x?x2xi32> {
  %0 = memref.reshape %m(%shape) : (memref<?xi32>, memref<3xi32>) -> memref<?x?x2xi32>
  return %0 : memref<?x?x2xi32>
}

// CHECK-LABEL: func @known_shape(
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%{{.*}}, 2], strides: [2, 1]
func.func @known_shape(%m: memref<6xi32>) -> memref<?x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c3, %shape[%c0] : memref<2xindex>
  memref.store %c2, %shape[%c1] : memref<2xindex>
  %0 = memref.reshape %m(%shape) : (memref<6xi32>, memref<2xindex>) -> memref<?x2xi32>
  return %0 : memref<?x2xi32>
}
