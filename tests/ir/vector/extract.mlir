// Extracts.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: extract_whole
// CHECK-LABEL: @extract_whole(
// CHECK-NEXT: return %arg0 : vector<4xf32>
func.func @extract_whole(%v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.extract %v[] : vector<4xf32> from vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: extract_of_poison
// CHECK-LABEL: @extract_of_poison(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0 : f32
func.func @extract_of_poison() -> f32 {
  %0 = ub.poison : vector<4xf32>
  %r = vector.extract %0[1] : f32 from vector<4xf32>
  return %r : f32
}

// RULE-DAG: position_of_poison
// CHECK-LABEL: @position_of_poison(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0 : f32
func.func @position_of_poison(%v: vector<4xf32>) -> f32 {
  %r = vector.extract %v[-1] : f32 from vector<4xf32>
  return %r : f32
}

// RULE-DAG: extract_of_constant
// CHECK-LABEL: @extract_of_constant(
// CHECK-NEXT: %cst = arith.constant dense<[3, 4]> : vector<2xi8>
// CHECK-NEXT: return %cst : vector<2xi8>
func.func @extract_of_constant() -> vector<2xi8> {
  %0 = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %r = vector.extract %0[1] : vector<2xi8> from vector<2x2xi8>
  return %r : vector<2xi8>
}

// RULE-DAG: position_of_constants
// CHECK-LABEL: @position_of_constants(
// CHECK-NEXT: %0 = vector.extract %arg0[2, %arg1] : f32 from vector<4x4xf32>
// CHECK-NEXT: return %0 : f32
func.func @position_of_constants(%v: vector<4x4xf32>, %i: index) -> f32 {
  %c2 = arith.constant 2 : index
  %r = vector.extract %v[%c2, %i] : f32 from vector<4x4xf32>
  return %r : f32
}

// CHECK-LABEL: @position_out_of_bounds(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %cst = arith.constant dense<[1, 2]> : vector<2xi8>
// CHECK-NEXT: %0 = vector.extract %cst[%c4] : i8 from vector<2xi8>
// CHECK-NEXT: return %0 : i8
func.func @position_out_of_bounds() -> i8 {
  %c4 = arith.constant 4 : index
  %0 = arith.constant dense<[1, 2]> : vector<2xi8>
  %r = vector.extract %0[%c4] : i8 from vector<2xi8>
  return %r : i8
}

// RULE-DAG: extract_of_extract
// CHECK-LABEL: @extract_of_extract(
// CHECK-NEXT: %0 = vector.extract %arg0[2, 1] : f32 from vector<4x4xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_extract(%v: vector<4x4xf32>) -> f32 {
  %0 = vector.extract %v[2] : vector<4xf32> from vector<4x4xf32>
  %r = vector.extract %0[1] : f32 from vector<4xf32>
  return %r : f32
}

// RULE-DAG: extract_of_inserts_and_transposes
// CHECK-LABEL: @extract_of_inserts_and_transposes(
// CHECK-NEXT: return %arg1 : f32
func.func @extract_of_inserts_and_transposes(%v: vector<2x3xf32>, %a: f32, %b: f32) -> f32 {
  %0 = vector.insert %a, %v[1, 2] : f32 into vector<2x3xf32>
  %1 = vector.insert %b, %0[0, 0] : f32 into vector<2x3xf32>
  %2 = vector.transpose %1, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %r = vector.extract %2[2, 1] : f32 from vector<3x2xf32>
  return %r : f32
}

// RULE-DAG: extract_of_broadcast
// CHECK-LABEL: @extract_of_broadcast(
// CHECK-NEXT: %0 = vector.extract %arg0[0, 2] : f32 from vector<1x3xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_broadcast(%v: vector<1x3xf32>) -> f32 {
  %0 = vector.broadcast %v : vector<1x3xf32> to vector<2x4x3xf32>
  %r = vector.extract %0[1, 3, 2] : f32 from vector<2x4x3xf32>
  return %r : f32
}

// RULE-DAG: extract_of_shuffle
// CHECK-LABEL: @extract_of_shuffle(
// CHECK-NEXT: %0 = vector.extract %arg1[2] : f32 from vector<3xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_shuffle(%a: vector<2xf32>, %b: vector<3xf32>) -> f32 {
  %0 = vector.shuffle %a, %b [4, 0] : vector<2xf32>, vector<3xf32>
  %r = vector.extract %0[0] : f32 from vector<2xf32>
  return %r : f32
}

// RULE-DAG: extract_of_shape_cast
// CHECK-LABEL: @extract_of_shape_cast(
// CHECK-NEXT: %0 = vector.extract %arg0[4] : f32 from vector<6xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_shape_cast(%v: vector<6xf32>) -> f32 {
  %0 = vector.shape_cast %v : vector<6xf32> to vector<2x3xf32>
  %r = vector.extract %0[1, 1] : f32 from vector<2x3xf32>
  return %r : f32
}

// RULE-DAG: extract_of_extracted_slice
// CHECK-LABEL: @extract_of_extracted_slice(
// CHECK-NEXT: %0 = vector.extract %arg0[5] : f32 from vector<8xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_extracted_slice(%v: vector<8xf32>) -> f32 {
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %r = vector.extract %0[2] : f32 from vector<4xf32>
  return %r : f32
}

// RULE-DAG: extract_of_inserted_slice
// CHECK-LABEL: @extract_of_inserted_slice(
// CHECK-NEXT: %0 = vector.extract %arg0[1] : f32 from vector<3xf32>
// CHECK-NEXT: return %0 : f32
func.func @extract_of_inserted_slice(%s: vector<3xf32>, %v: vector<8xf32>) -> f32 {
  %0 = vector.insert_strided_slice %s, %v {offsets = [2], strides = [1]} : vector<3xf32> into vector<8xf32>
  %r = vector.extract %0[3] : f32 from vector<8xf32>
  return %r : f32
}

// RULE-DAG: extract_of_elements
// CHECK-LABEL: @extract_of_elements(
// CHECK-NEXT: return %arg1 : f32
func.func @extract_of_elements(%a: f32, %b: f32) -> f32 {
  %0 = vector.from_elements %a, %b : vector<2xf32>
  %r = vector.extract %0[1] : f32 from vector<2xf32>
  return %r : f32
}

// RULE-DAG: extract_copy_of_broadcast
// CHECK-LABEL: @extract_copy_of_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @extract_copy_of_broadcast(%x: f32) -> vector<4xf32> {
  %0 = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.extract %0[1] : vector<4xf32> from vector<2x4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: extract_of_create_mask
// CHECK-LABEL: @extract_of_create_mask(
// CHECK-NEXT: %0 = vector.create_mask %arg0 : vector<4xi1>
// CHECK-NEXT: return %0 : vector<4xi1>
func.func @extract_of_create_mask(%n: index) -> vector<4xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %n : vector<4x4xi1>
  %r = vector.extract %0[1] : vector<4xi1> from vector<4x4xi1>
  return %r : vector<4xi1>
}

// RULE-DAG: extract_all_of_shape_cast
// CHECK-LABEL: @extract_all_of_shape_cast(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<6xf32> to vector<2x3xf32>
// CHECK-NEXT: return %0 : vector<2x3xf32>
func.func @extract_all_of_shape_cast(%v: vector<6xf32>) -> vector<2x3xf32> {
  %0 = vector.shape_cast %v : vector<6xf32> to vector<1x2x3xf32>
  %r = vector.extract %0[0] : vector<2x3xf32> from vector<1x2x3xf32>
  return %r : vector<2x3xf32>
}

// RULE-DAG: extract_row_of_elements
// CHECK-LABEL: @extract_row_of_elements(
// CHECK-NEXT: %0 = vector.from_elements %arg1, %arg0 : vector<2xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
func.func @extract_row_of_elements(%a: f32, %b: f32) -> vector<2xf32> {
  %0 = vector.from_elements %a, %b, %b, %a : vector<2x2xf32>
  %r = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  return %r : vector<2xf32>
}
