// Transfers.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: transfer_in_bounds
// CHECK-LABEL: @transfer_in_bounds(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c2, %c4], %arg1 {in_bounds = [true, false]} : memref<4x6xf32>, vector<2x4xf32>
// CHECK-NEXT: return %0 : vector<2x4xf32>
func.func @transfer_in_bounds(%m: memref<4x6xf32>, %x: f32) -> vector<2x4xf32> {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %r = vector.transfer_read %m[%c2, %c4], %x : memref<4x6xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: @scalable_transfer_may_not_fit(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<4xf32>, vector<[4]xf32>
// CHECK-NEXT: return %0 : vector<[4]xf32>
func.func @scalable_transfer_may_not_fit(%m: memref<4xf32>, %x: f32) -> vector<[4]xf32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %m[%c0], %x : memref<4xf32>, vector<[4]xf32>
  return %r : vector<[4]xf32>
}

// CHECK-LABEL: @end_of_transfer_overflows(
// CHECK-NEXT: %c9223372036854775807 = arith.constant 9223372036854775807 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c9223372036854775807], %arg1 : memref<4xf32>, vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @end_of_transfer_overflows(%m: memref<4xf32>, %x: f32) -> vector<4xf32> {
  %0 = arith.constant 9223372036854775807 : index
  %r = vector.transfer_read %m[%0], %x : memref<4xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: transfer_with_full_mask
// CHECK-LABEL: @transfer_with_full_mask(
// CHECK-NEXT: vector.transfer_write %arg2, %arg0[%arg1] : vector<4xf32>, memref<?xf32>
// CHECK-NEXT: return
func.func @transfer_with_full_mask(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) {
  %0 = vector.constant_mask [4] : vector<4xi1>
  vector.transfer_write %v, %m[%i], %0 : vector<4xf32>, memref<?xf32>
  return
}

// RULE-DAG: absorb_tensor_casts
// CHECK-LABEL: @absorb_tensor_casts(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1], %arg2 : tensor<8xf32>, vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @absorb_tensor_casts(%t: tensor<8xf32>, %i: index, %x: f32) -> vector<4xf32> {
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = vector.transfer_read %0[%i], %x : tensor<?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: read_of_write
// CHECK-LABEL: @read_of_write(
// CHECK-NEXT: return %arg1 : vector<4xf32>
func.func @read_of_write(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %w, %0[%c4] : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %1[%c0], %x : tensor<8xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @read_of_overlapping_writes(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT: %1 = vector.transfer_write %arg2, %0[%c2] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT: %2 = vector.transfer_read %1[%c0], %arg3 {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
// CHECK-NEXT: return %2 : vector<4xf32>
func.func @read_of_overlapping_writes(%t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %w, %0[%c2] : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %1[%c0], %x : tensor<8xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: read_of_write_to_broadcast
// CHECK-LABEL: @read_of_write_to_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg1 : vector<4xf32> to vector<3x4xf32>
// CHECK-NEXT: %1 = vector.transpose %0, [1, 0] : vector<3x4xf32> to vector<4x3xf32>
// CHECK-NEXT: return %1 : vector<4x3xf32>
func.func @read_of_write_to_broadcast(%t: tensor<8xf32>, %v: vector<4xf32>, %x: f32) -> vector<4x3xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<8xf32>
  %r = vector.transfer_read %0[%c0], %x {permutation_map = affine_map<(i) -> (i, 0)>} : tensor<8xf32>, vector<4x3xf32>
  return %r : vector<4x3xf32>
}

// RULE-DAG: write_of_whole_read
// CHECK-LABEL: @write_of_whole_read(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @write_of_whole_read(%a: tensor<4xf32>, %b: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %a[%c0], %x : tensor<4xf32>, vector<4xf32>
  %r = vector.transfer_write %0, %b[%c0] : vector<4xf32>, tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: write_of_read
// CHECK-LABEL: @write_of_read(
// CHECK-NEXT: return %arg0 : tensor<?xf32>
func.func @write_of_read(%t: tensor<?xf32>, %i: index, %x: f32) -> tensor<?xf32> {
  %0 = vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<4xf32>
  %r = vector.transfer_write %0, %t[%i] : vector<4xf32>, tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: write_into_cast_tensor
// CHECK-LABEL: @write_into_cast_tensor(
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %arg0[%arg1] : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @write_into_cast_tensor(%t: tensor<8xf32>, %i: index, %v: vector<4xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = vector.transfer_write %v, %0[%i] : vector<4xf32>, tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: drop_overwritten_write
// CHECK-LABEL: @drop_overwritten_write(
// CHECK-NEXT: %0 = vector.transfer_write %arg3, %arg0[%arg1] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @drop_overwritten_write(%t: tensor<?xf32>, %i: index, %v: vector<4xf32>, %w: vector<4xf32>) -> tensor<?xf32> {
  %0 = vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<?xf32>
  %r = vector.transfer_write %w, %0[%i] : vector<4xf32>, tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: write_into_inserted_slice
// CHECK-LABEL: @write_into_inserted_slice(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[%arg3] [%arg4] [1] : tensor<16xf32> to tensor<?xf32>
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %extracted_slice[%c0] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %0 into %arg1[%arg3] [%arg4] [1] : tensor<?xf32> into tensor<16xf32>
// CHECK-NEXT: return %inserted_slice : tensor<16xf32>
func.func @write_into_inserted_slice(%t: tensor<4xf32>, %d: tensor<16xf32>, %v: vector<4xf32>, %i: index, %n: index) -> tensor<16xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %r = tensor.insert_slice %1 into %d[%i] [%n] [1] : tensor<?xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}
