// Transposes and broadcasts take over the maps of transfers, on tensors too.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-scf --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d2)>

// RULE-DAG: read_in_order
// CHECK-LABEL: @read_in_order(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1, %arg1], %arg2, %arg3 {in_bounds = [false, true]} : tensor<?x?xf32>, vector<4x2xf32>
// CHECK-NEXT: %1 = vector.transpose %0, [1, 0] : vector<4x2xf32> to vector<2x4xf32>
// CHECK-NEXT: return %1 : vector<2x4xf32>
func.func @read_in_order(%t: tensor<?x?xf32>, %i: index, %x: f32, %k: vector<4x2xi1>) -> vector<2x4xf32> {
  %r = vector.transfer_read %t[%i, %i], %x, %k {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: @masked_read_that_skips_a_dimension(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1, %arg1, %arg1], %arg2, %arg3 {permutation_map = #map} : tensor<?x?x?xf32>, vector<4x2xf32>
// CHECK-NEXT: %1 = vector.transpose %0, [1, 0] : vector<4x2xf32> to vector<2x4xf32>
// CHECK-NEXT: return %1 : vector<2x4xf32>
func.func @masked_read_that_skips_a_dimension(%t: tensor<?x?x?xf32>, %i: index, %x: f32, %k: vector<4x2xi1>) -> vector<2x4xf32> {
  %r = vector.transfer_read %t[%i, %i, %i], %x, %k {permutation_map = affine_map<(i, j, k) -> (k, i)>} : tensor<?x?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// RULE-DAG: read_without_broadcast
// CHECK-LABEL: @read_without_broadcast(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1], %arg2 : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT: %1 = vector.broadcast %0 : vector<4xf32> to vector<2x4xf32>
// CHECK-NEXT: return %1 : vector<2x4xf32>
func.func @read_without_broadcast(%t: tensor<?xf32>, %i: index, %x: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %t[%i], %x {permutation_map = affine_map<(i) -> (0, i)>} : tensor<?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// RULE-DAG: write_in_order
// CHECK-LABEL: @write_in_order(
// CHECK-NEXT: %0 = vector.transpose %arg2, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
// CHECK-NEXT: %1 = vector.transfer_write %0, %arg0[%arg1, %arg1, %arg1] {in_bounds = [false, false, true]} : vector<3x4x2xf32>, tensor<?x?x?xf32>
// CHECK-NEXT: return %1 : tensor<?x?x?xf32>
func.func @write_in_order(%t: tensor<?x?x?xf32>, %i: index, %v: vector<2x3x4xf32>) -> tensor<?x?x?xf32> {
  %r = vector.transfer_write %v, %t[%i, %i, %i] {in_bounds = [true, false, false], permutation_map = affine_map<(i, j, k) -> (k, i, j)>} : vector<2x3x4xf32>, tensor<?x?x?xf32>
  return %r : tensor<?x?x?xf32>
}

// RULE-DAG: write_skipped_dims
// CHECK-LABEL: @write_skipped_dims(
// CHECK-NEXT: %0 = vector.broadcast %arg2 : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT: %1 = vector.broadcast %arg3 : vector<4xi1> to vector<1x4xi1>
// CHECK-NEXT: %2 = vector.transpose %1, [1, 0] : vector<1x4xi1> to vector<4x1xi1>
// CHECK-NEXT: %3 = vector.transpose %0, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
// CHECK-NEXT: %4 = vector.transfer_write %3, %arg0[%arg1, %arg1], %2 {in_bounds = [false, true]} : vector<4x1xf32>, tensor<?x?xf32>
// CHECK-NEXT: return %4 : tensor<?x?xf32>
func.func @write_skipped_dims(%t: tensor<?x?xf32>, %i: index, %v: vector<4xf32>, %k: vector<4xi1>) -> tensor<?x?xf32> {
  %r = vector.transfer_write %v, %t[%i, %i], %k {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
