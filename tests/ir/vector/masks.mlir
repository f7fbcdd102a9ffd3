// Masks, and the ops that they guard.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: uniform_constant_mask
// CHECK-LABEL: @uniform_constant_mask(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<2x[4]xi1>
// CHECK-NEXT: return %cst : vector<2x[4]xi1>
func.func @uniform_constant_mask() -> vector<2x[4]xi1> {
  %r = vector.constant_mask [2, 4] : vector<2x[4]xi1>
  return %r : vector<2x[4]xi1>
}

// RULE-DAG: create_mask_of_constants
// CHECK-LABEL: @create_mask_of_constants(
// CHECK-NEXT: %0 = vector.constant_mask [2, 1] : vector<2x3xi1>
// CHECK-NEXT: return %0 : vector<2x3xi1>
func.func @create_mask_of_constants() -> vector<2x3xi1> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4, %c1 : vector<2x3xi1>
  return %r : vector<2x3xi1>
}

// CHECK-LABEL: @constant_bound_of_scalable_mask(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.create_mask %c4 : vector<[4]xi1>
// CHECK-NEXT: return %0 : vector<[4]xi1>
func.func @constant_bound_of_scalable_mask() -> vector<[4]xi1> {
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

// RULE-DAG: empty_mask
// CHECK-LABEL: @empty_mask(
// CHECK-NEXT: return %arg1 : vector<4xf32>
func.func @empty_mask(%k: vector<4xi1>, %v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.mask %k { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: unwrap_full_mask
// CHECK-LABEL: @unwrap_full_mask(
// CHECK-NEXT: %0 = vector.reduction <add>, %arg0 : vector<4xf32> into f32
// CHECK-NEXT: return %0 : f32
func.func @unwrap_full_mask(%v: vector<4xf32>) -> f32 {
  %0 = arith.constant dense<true> : vector<4xi1>
  %r = vector.mask %0 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

// RULE-DAG: empty_mask_to_select
// CHECK-LABEL: @empty_mask_to_select(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @empty_mask_to_select(%k: vector<4xi1>, %v: vector<4xf32>, %w: vector<4xf32>) -> vector<4xf32> {
  %r = vector.mask %k, %w { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: access_with_empty_mask
// CHECK-LABEL: @access_with_empty_mask(
// CHECK-NEXT: return %arg2 : vector<4xf32>
func.func @access_with_empty_mask(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.constant_mask [0] : vector<4xi1>
  vector.compressstore %m[%i], %0, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %r = vector.maskedload %m[%i], %0, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: access_with_full_mask
// CHECK-LABEL: @access_with_full_mask(
// CHECK-NEXT: vector.store %arg2, %arg0[%arg1] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: %0 = vector.load %arg0[%arg1] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @access_with_full_mask(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.constant_mask [4] : vector<4xi1>
  vector.maskedstore %m[%i], %0, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %r = vector.expandload %m[%i], %0, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: contiguous_gather_or_scatter
// CHECK-LABEL: @contiguous_gather_or_scatter(
// CHECK-NEXT: %0 = vector.maskedload %arg0[%arg1], %arg2, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @contiguous_gather_or_scatter(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.step : vector<4xindex>
  %r = vector.gather %m[%i] [%0], %k, %v : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: compare_step_with_bound
// CHECK-LABEL: @compare_step_with_bound(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: return %cst : vector<4xi1>
func.func @compare_step_with_bound() -> vector<4xi1> {
  %0 = vector.step : vector<4xindex>
  %1 = arith.constant dense<4> : vector<4xindex>
  %r = arith.cmpi ult, %0, %1 : vector<4xindex>
  return %r : vector<4xi1>
}
