// The constants of an op that stays are built beside it.
// RUN: pleat-opt %s --sccp | FileCheck %s

// CHECK-LABEL: @static_sizes(
// CHECK-NEXT: memref.dealloc %arg1 : memref<?xf32>
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: return %c4, %sizes#1 : index, index
func.func @static_sizes(%m: memref<4x?xf32>, %k: memref<?xf32>) -> (index, index) {
  memref.dealloc %k : memref<?xf32>
  %0:6 = memref.extract_strided_metadata %m : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  return %0#2, %0#3 : index, index
}
