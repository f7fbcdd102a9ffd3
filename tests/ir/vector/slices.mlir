// Strided slices.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: slice_of_inserted_slice
// CHECK-LABEL: @slice_of_inserted_slice(
// CHECK-NEXT: %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
func.func @slice_of_inserted_slice(%s: vector<4xf32>, %v: vector<8xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %s, %v {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  %r = vector.extract_strided_slice %0 {offsets = [3], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: slice_of_constant
// CHECK-LABEL: @slice_of_constant(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}2, 3], [5, 6]]> : vector<2x2xi8>
// CHECK-NEXT: return %cst : vector<2x2xi8>
func.func @slice_of_constant() -> vector<2x2xi8> {
  %0 = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %r = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// RULE-DAG: slice_of_create_mask
// CHECK-LABEL: @slice_of_create_mask(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = arith.maxsi %arg0, %c0 : index
// CHECK-NEXT: %1 = arith.subi %0, %c3 : index
// CHECK-NEXT: %2 = vector.create_mask %1 : vector<4xi1>
// CHECK-NEXT: return %2 : vector<4xi1>
func.func @slice_of_create_mask(%n: index) -> vector<4xi1> {
  %0 = vector.create_mask %n : vector<8xi1>
  %r = vector.extract_strided_slice %0 {offsets = [3], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  return %r : vector<4xi1>
}

// RULE-DAG: slice_of_constant_mask
// CHECK-LABEL: @slice_of_constant_mask(
// CHECK-NEXT: %0 = vector.constant_mask [2] : vector<4xi1>
// CHECK-NEXT: return %0 : vector<4xi1>
func.func @slice_of_constant_mask() -> vector<4xi1> {
  %0 = vector.constant_mask [5] : vector<8xi1>
  %r = vector.extract_strided_slice %0 {offsets = [3], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  return %r : vector<4xi1>
}

// RULE-DAG: slice_of_broadcast
// CHECK-LABEL: @slice_of_broadcast(
// CHECK-NEXT: %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
// CHECK-NEXT: %1 = vector.broadcast %0 : vector<2xf32> to vector<2x2xf32>
// CHECK-NEXT: return %1 : vector<2x2xf32>
func.func @slice_of_broadcast(%v: vector<4xf32>) -> vector<2x2xf32> {
  %0 = vector.broadcast %v : vector<4xf32> to vector<3x4xf32>
  %r = vector.extract_strided_slice %0 {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x4xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

// RULE-DAG: contiguous_slice_to_extract
// CHECK-LABEL: @contiguous_slice_to_extract(
// CHECK-NEXT: %0 = vector.extract %arg0[2] : vector<4xf32> from vector<3x4xf32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT: return %1 : vector<1x4xf32>
func.func @contiguous_slice_to_extract(%v: vector<3x4xf32>) -> vector<1x4xf32> {
  %r = vector.extract_strided_slice %v {offsets = [2, 0], sizes = [1, 4], strides = [1, 1]} : vector<3x4xf32> to vector<1x4xf32>
  return %r : vector<1x4xf32>
}

// RULE-DAG: insert_splat_slice_into_splat
// CHECK-LABEL: @insert_splat_slice_into_splat(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<8xf32>
// CHECK-NEXT: return %0 : vector<8xf32>
func.func @insert_splat_slice_into_splat(%x: f32) -> vector<8xf32> {
  %0 = vector.broadcast %x : f32 to vector<2xf32>
  %1 = vector.broadcast %x : f32 to vector<8xf32>
  %r = vector.insert_strided_slice %0, %1 {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %r : vector<8xf32>
}

// RULE-DAG: insert_slice_back
// CHECK-LABEL: @insert_slice_back(
// CHECK-NEXT: return %arg0 : vector<8xf32>
func.func @insert_slice_back(%v: vector<8xf32>) -> vector<8xf32> {
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  %r = vector.insert_strided_slice %0, %v {offsets = [3], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %r : vector<8xf32>
}

// RULE-DAG: insert_constant_slice
// CHECK-LABEL: @insert_constant_slice(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}0, 0, 0], [0, 1, 2]]> : vector<2x3xi8>
// CHECK-NEXT: return %cst : vector<2x3xi8>
func.func @insert_constant_slice() -> vector<2x3xi8> {
  %0 = arith.constant dense<[1, 2]> : vector<2xi8>
  %1 = arith.constant dense<0> : vector<2x3xi8>
  %r = vector.insert_strided_slice %0, %1 {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %r : vector<2x3xi8>
}
