// Transfers without loops, on tensors, and of scalable transposes.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-scf="full-unroll lower-tensors lower-scalable" --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK: #map = affine_map<()[s0] -> (s0 + 1)>
// CHECK: #map1 = affine_map<(d0)[s0] -> (d0 + s0)>

// RULE-DAG: transfer_to_rows
// CHECK-LABEL: @transfer_to_rows(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.broadcast %arg2 : f32 to vector<2x4xf32>
// CHECK-NEXT: %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
// CHECK-NEXT: %1 = arith.cmpi ugt, %dim, %arg1 : index
// CHECK-NEXT: %2 = scf.if %1 -> (vector<2x4xf32>) {
// CHECK-NEXT:   %6 = vector.transfer_read %arg0[%arg1, %arg1], %arg2 : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT:   %7 = vector.insert %6, %0 [0] : vector<4xf32> into vector<2x4xf32>
// CHECK-NEXT:   scf.yield %7 : vector<2x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %0 : vector<2x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %dim_0 = memref.dim %arg0, %c0 : memref<?x?xf32>
// CHECK-NEXT: %3 = affine.apply #map()[%arg1]
// CHECK-NEXT: %4 = arith.cmpi ugt, %dim_0, %3 : index
// CHECK-NEXT: %5 = scf.if %4 -> (vector<2x4xf32>) {
// CHECK-NEXT:   %6 = affine.apply #map()[%arg1]
// CHECK-NEXT:   %7 = vector.transfer_read %arg0[%6, %arg1], %arg2 : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT:   %8 = vector.insert %7, %2 [1] : vector<4xf32> into vector<2x4xf32>
// CHECK-NEXT:   scf.yield %8 : vector<2x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %2 : vector<2x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %5 : vector<2x4xf32>
func.func @transfer_to_rows(%m: memref<?x?xf32>, %i: index, %x: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %x : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: @write_of_tensor(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32>
// CHECK-NEXT: %0 = arith.cmpi ugt, %dim, %arg1 : index
// CHECK-NEXT: %1 = scf.if %0 -> (tensor<?x?xf32>) {
// CHECK-NEXT:   %5 = vector.extract %arg2[0] : vector<4xf32> from vector<2x4xf32>
// CHECK-NEXT:   %6 = vector.extract %arg3[0] : vector<4xi1> from vector<2x4xi1>
// CHECK-NEXT:   %7 = vector.transfer_write %5, %arg0[%arg1, %arg1], %6 : vector<4xf32>, tensor<?x?xf32>
// CHECK-NEXT:   scf.yield %7 : tensor<?x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %arg0 : tensor<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %dim_0 = tensor.dim %arg0, %c0 : tensor<?x?xf32>
// CHECK-NEXT: %2 = affine.apply #map()[%arg1]
// CHECK-NEXT: %3 = arith.cmpi ugt, %dim_0, %2 : index
// CHECK-NEXT: %4 = scf.if %3 -> (tensor<?x?xf32>) {
// CHECK-NEXT:   %5 = affine.apply #map()[%arg1]
// CHECK-NEXT:   %6 = vector.extract %arg2[1] : vector<4xf32> from vector<2x4xf32>
// CHECK-NEXT:   %7 = vector.extract %arg3[1] : vector<4xi1> from vector<2x4xi1>
// CHECK-NEXT:   %8 = vector.transfer_write %6, %1[%5, %arg1], %7 : vector<4xf32>, tensor<?x?xf32>
// CHECK-NEXT:   scf.yield %8 : tensor<?x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %1 : tensor<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %4 : tensor<?x?xf32>
func.func @write_of_tensor(%t: tensor<?x?xf32>, %i: index, %v: vector<2x4xf32>, %k: vector<2x4xi1>) -> tensor<?x?xf32> {
  %r = vector.transfer_write %v, %t[%i, %i], %k : vector<2x4xf32>, tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// RULE-DAG: transposed_write_to_loop
// CHECK-LABEL: @transposed_write_to_loop(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.extract %arg2[0] : vector<[4]xf32> from vector<2x[4]xf32>
// CHECK-NEXT: %1 = vector.extract %arg2[1] : vector<[4]xf32> from vector<2x[4]xf32>
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %c4_vscale = arith.muli %vscale, %c4 : index
// CHECK-NEXT: scf.for %arg3 = %c0 to %c4_vscale step %c1 {
// CHECK-NEXT: %2 = affine.apply #map1(%arg3)[%arg1]
// CHECK-NEXT: %3 = vector.extract %0[%arg3] : f32 from vector<[4]xf32>
// CHECK-NEXT: %4 = vector.extract %1[%arg3] : f32 from vector<[4]xf32>
// CHECK-NEXT: %5 = vector.from_elements %3, %4 : vector<2xf32>
// CHECK-NEXT: vector.transfer_write %5, %arg0[%2, %arg1] {in_bounds = [true]} : vector<2xf32>, memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @transposed_write_to_loop(%m: memref<?x?xf32>, %i: index, %v: vector<2x[4]xf32>) {
  %0 = vector.transpose %v, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  vector.transfer_write %0, %m[%i, %i] {in_bounds = [true, true]} : vector<[4]x2xf32>, memref<?x?xf32>
  return
}
