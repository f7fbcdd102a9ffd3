// Inserts, and vectors of single elements.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: insert_whole
// CHECK-LABEL: @insert_whole(
// CHECK-NEXT: return %arg0 : vector<4xf32>
func.func @insert_whole(%a: vector<4xf32>, %b: vector<4xf32>) -> vector<4xf32> {
  %r = vector.insert %a, %b[] : vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: insert_over_insert
// CHECK-LABEL: @insert_over_insert(
// CHECK-NEXT: %0 = vector.insert %arg2, %arg0 [%arg3] : f32 into vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @insert_over_insert(%v: vector<4xf32>, %a: f32, %b: f32, %i: index) -> vector<4xf32> {
  %0 = vector.insert %a, %v[%i] : f32 into vector<4xf32>
  %r = vector.insert %b, %0[%i] : f32 into vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: insert_into_constant
// CHECK-LABEL: @insert_into_constant(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}0, 0], [4, 0]]> : vector<2x2xindex>
// CHECK-NEXT: return %cst : vector<2x2xindex>
func.func @insert_into_constant() -> vector<2x2xindex> {
  %c4 = arith.constant 4 : index
  %0 = arith.constant dense<0> : vector<2x2xindex>
  %r = vector.insert %c4, %0[1, 0] : index into vector<2x2xindex>
  return %r : vector<2x2xindex>
}

// RULE-DAG: insert_all_lanes
// CHECK-LABEL: @insert_all_lanes(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT: return %0 : vector<1x4xf32>
func.func @insert_all_lanes(%a: vector<4xf32>, %b: vector<1x4xf32>) -> vector<1x4xf32> {
  %r = vector.insert %a, %b[0] : vector<4xf32> into vector<1x4xf32>
  return %r : vector<1x4xf32>
}

// RULE-DAG: insert_splat_into_splat
// CHECK-LABEL: @insert_splat_into_splat(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
// CHECK-NEXT: return %0 : vector<2x4xf32>
func.func @insert_splat_into_splat(%x: f32) -> vector<2x4xf32> {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.insert %0, %1[1] : vector<4xf32> into vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// RULE-DAG: inserts_to_elements
// CHECK-LABEL: @inserts_to_elements(
// CHECK-NEXT: %0 = vector.from_elements %arg2, %arg1 : vector<2xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
func.func @inserts_to_elements(%v: vector<2xf32>, %a: f32, %b: f32) -> vector<2xf32> {
  %0 = vector.insert %a, %v[1] : f32 into vector<2xf32>
  %r = vector.insert %b, %0[0] : f32 into vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: to_elements_of_elements
// CHECK-LABEL: @to_elements_of_elements(
// CHECK-NEXT: return %arg0, %arg1 : f32, f32
func.func @to_elements_of_elements(%a: f32, %b: f32) -> (f32, f32) {
  %0 = vector.from_elements %a, %b : vector<2xf32>
  %r:2 = vector.to_elements %0 : vector<2xf32>
  return %r#0, %r#1 : f32, f32
}

// RULE-DAG: to_elements_of_splat
// CHECK-LABEL: @to_elements_of_splat(
// CHECK-NEXT: return %arg0, %arg0 : f32, f32
func.func @to_elements_of_splat(%x: f32) -> (f32, f32) {
  %0 = vector.broadcast %x : f32 to vector<2xf32>
  %r:2 = vector.to_elements %0 : vector<2xf32>
  return %r#0, %r#1 : f32, f32
}

// RULE-DAG: to_elements_of_broadcast
// CHECK-LABEL: @to_elements_of_broadcast(
// CHECK-NEXT: %0:2 = vector.to_elements %arg0 : vector<2xf32>
// CHECK-NEXT: return %0#0, %0#1, %0#0, %0#1 : f32, f32, f32, f32
func.func @to_elements_of_broadcast(%v: vector<2xf32>) -> (f32, f32, f32, f32) {
  %0 = vector.broadcast %v : vector<2xf32> to vector<2x2xf32>
  %r:4 = vector.to_elements %0 : vector<2x2xf32>
  return %r#0, %r#1, %r#2, %r#3 : f32, f32, f32, f32
}

// RULE-DAG: from_elements_of_lanes
// CHECK-LABEL: @from_elements_of_lanes(
// CHECK-NEXT: return %arg0 : vector<2xf32>
func.func @from_elements_of_lanes(%v: vector<2xf32>) -> vector<2xf32> {
  %0:2 = vector.to_elements %v : vector<2xf32>
  %r = vector.from_elements %0#0, %0#1 : vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: from_elements_of_constants
// CHECK-LABEL: @from_elements_of_constants(
// CHECK-NEXT: %cst = arith.constant dense<[4, 1]> : vector<2xindex>
// CHECK-NEXT: return %cst : vector<2xindex>
func.func @from_elements_of_constants() -> vector<2xindex> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = vector.from_elements %c4, %c1 : vector<2xindex>
  return %r : vector<2xindex>
}

// RULE-DAG: from_equal_elements
// CHECK-LABEL: @from_equal_elements(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<2xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
func.func @from_equal_elements(%x: f32) -> vector<2xf32> {
  %r = vector.from_elements %x, %x : vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: from_elements_of_extracts
// CHECK-LABEL: @from_elements_of_extracts(
// CHECK-NEXT: %0 = vector.extract %arg0[1] : vector<2xf32> from vector<3x2xf32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2xf32> to vector<1x2xf32>
// CHECK-NEXT: return %1 : vector<1x2xf32>
func.func @from_elements_of_extracts(%v: vector<3x2xf32>) -> vector<1x2xf32> {
  %0 = vector.extract %v[1, 0] : f32 from vector<3x2xf32>
  %1 = vector.extract %v[1, 1] : f32 from vector<3x2xf32>
  %r = vector.from_elements %0, %1 : vector<1x2xf32>
  return %r : vector<1x2xf32>
}
