// Once `%known` is a constant, `%sum` is a dimension, and may no longer stand for a symbol.
// RUN: pleat-opt %s --sccp | FileCheck %s
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s
// RUN: pleat-opt %s --int-range-optimizations | FileCheck %s
// RUN: pleat-opt %s --convert-vector-to-scf | FileCheck %s
// RUN: pleat-opt %s --arith-expand | FileCheck %s

// CHECK-LABEL: @constant_in_a_loop(
// CHECK-NOT: tensor.extract
// CHECK-NOT: ()[
// CHECK: memref.store
func.func @constant_in_a_loop(%m: memref<index>) {
  %all = arith.constant dense<7> : tensor<4xindex>
  %one = arith.constant 1 : index
  affine.for %i = 0 to 3 {
    %known = tensor.extract %all[%one] : tensor<4xindex>
    %sum = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%i, %known)
    %twice = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%sum]
    memref.store %twice, %m[] : memref<index>
  }
  return
}
