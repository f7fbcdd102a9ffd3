// RUN: pleat-opt %s --convert-linalg-to-loops --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @sizes_come_from_operands(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c0 : memref<?x4xf32>
// CHECK-NEXT: scf.for %arg3 = %c0 to %dim step %c1 {
// CHECK-NEXT: scf.for %arg4 = %c0 to %c4 step %c1 {
// CHECK-NEXT: %0 = memref.load %arg0[%arg3, %arg4] : memref<?x4xf32>
// CHECK-NEXT: %1 = memref.load %arg1[%arg4] : memref<4xf32>
// CHECK-NEXT: %2 = memref.load %arg2[%arg3] : memref<?xf32>
// CHECK-NEXT: %3 = arith.mulf %0, %1 : f32
// CHECK-NEXT: %4 = arith.addf %2, %3 : f32
// CHECK-NEXT: memref.store %4, %arg2[%arg3] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @sizes_come_from_operands(%a: memref<?x4xf32>, %x: memref<4xf32>, %y: memref<?xf32>) {
  linalg.matvec ins(%a, %x : memref<?x4xf32>, memref<4xf32>) outs(%y : memref<?xf32>)
  return
}

// CHECK-LABEL: @indices_and_scalars(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.for %arg2 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %0 = arith.addi %arg1, %arg2 : index
// CHECK-NEXT: memref.store %0, %arg0[%arg2] : memref<3xindex>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @indices_and_scalars(%m: memref<3xindex>, %base: index) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]} ins(%base : index) outs(%m : memref<3xindex>) {
  ^bb0(%first: index, %old: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %first, %i : index
    linalg.yield %sum : index
  }
  return
}

// CHECK-LABEL: @windows(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.for %arg3 = %c0 to %c5 step %c1 {
// CHECK-NEXT: scf.for %arg4 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%arg3, %arg4)
// CHECK-NEXT: %1 = memref.load %arg0[%0] : memref<7xf32>
// CHECK-NEXT: %2 = memref.load %arg1[%arg4] : memref<3xf32>
// CHECK-NEXT: %3 = memref.load %arg2[%arg3] : memref<5xf32>
// CHECK-NEXT: %4 = arith.mulf %1, %2 : f32
// CHECK-NEXT: %5 = arith.addf %3, %4 : f32
// CHECK-NEXT: memref.store %5, %arg2[%arg3] : memref<5xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @windows(%a: memref<7xf32>, %w: memref<3xf32>, %b: memref<5xf32>) {
  linalg.conv_1d ins(%a, %w : memref<7xf32>, memref<3xf32>) outs(%b : memref<5xf32>)
  return
}

// CHECK-LABEL: @no_loops(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f64
// CHECK-NEXT: %0 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT: %1 = arith.extf %0 : f32 to f64
// CHECK-NEXT: %2 = complex.create %1, %cst : complex<f64>
// CHECK-NEXT: memref.store %2, %arg1[] : memref<complex<f64>>
// CHECK-NEXT: return
func.func @no_loops(%a: memref<f32>, %b: memref<complex<f64>>) {
  linalg.copy ins(%a : memref<f32>) outs(%b : memref<complex<f64>>)
  return
}

// CHECK-LABEL: @tensors_stay(
// CHECK-NEXT: %0 = linalg.exp ins(%arg0 : tensor<2xf32>) outs(%arg0 : tensor<2xf32>) ->
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @tensors_stay(%a: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.exp ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
