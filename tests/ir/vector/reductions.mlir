// Reductions and contractions.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK: #map = affine_map<(d0) -> (d0)>
// CHECK: #map1 = affine_map<(d0) -> ()>

// RULE-DAG: reduction_of_one_lane
// CHECK-LABEL: @reduction_of_one_lane(
// CHECK-NEXT: %0 = vector.extract %arg0[0] : f32 from vector<1xf32>
// CHECK-NEXT: %1 = arith.mulf %0, %arg1 : f32
// CHECK-NEXT: return %1 : f32
func.func @reduction_of_one_lane(%v: vector<1xf32>, %acc: f32) -> f32 {
  %r = vector.reduction <mul>, %v, %acc : vector<1xf32> into f32
  return %r : f32
}

// RULE-DAG: multi_reduction_of_unit_dims
// CHECK-LABEL: @multi_reduction_of_unit_dims(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<4x1xi32> to vector<4xi32>
// CHECK-NEXT: %1 = arith.maxsi %arg1, %0 : vector<4xi32>
// CHECK-NEXT: return %1 : vector<4xi32>
func.func @multi_reduction_of_unit_dims(%v: vector<4x1xi32>, %acc: vector<4xi32>) -> vector<4xi32> {
  %r = vector.multi_reduction <maxsi>, %v, %acc [1] : vector<4x1xi32> to vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @masked_off_lanes_keep_the_accumulator(
// CHECK-NEXT: %0 = vector.shape_cast %arg2 : vector<4x1xi1> to vector<4xi1>
// CHECK-NEXT: %1 = vector.shape_cast %arg0 : vector<4x1xi32> to vector<4xi32>
// CHECK-NEXT: %2 = arith.addi %arg1, %1 : vector<4xi32>
// CHECK-NEXT: %3 = arith.select %0, %2, %arg1 : vector<4xi1>, vector<4xi32>
// CHECK-NEXT: return %3 : vector<4xi32>
func.func @masked_off_lanes_keep_the_accumulator(%v: vector<4x1xi32>, %acc: vector<4xi32>, %k: vector<4x1xi1>) -> vector<4xi32> {
  %r = vector.mask %k { vector.multi_reduction <add>, %v, %acc [1] : vector<4x1xi32> to vector<4xi32> } : vector<4x1xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// RULE-DAG: addi_into_contract
// CHECK-LABEL: @addi_into_contract(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<4xi32>, vector<4xi32> into i32
// CHECK-NEXT: return %0 : i32
func.func @addi_into_contract(%a: vector<4xi32>, %b: vector<4xi32>, %c: i32) -> i32 {
  %0 = arith.constant 0 : i32
  %1 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      %a, %b, %0 : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %1, %c : i32
  return %r : i32
}

// RULE-DAG: addf_into_contract
// CHECK-LABEL: @addf_into_contract(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT: return %0 : f32
func.func @addf_into_contract(%a: vector<4xf32>, %b: vector<4xf32>, %c: f32) -> f32 {
  %0 = arith.constant 0.0 : f32
  %1 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      %a, %b, %0 : vector<4xf32>, vector<4xf32> into f32
  %r = arith.addf %c, %1 fastmath<reassoc,nsz> : f32
  return %r : f32
}
