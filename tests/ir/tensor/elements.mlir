// Making tensors, and asking for their sizes and elements.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: tensor_of_constant_sizes
// CHECK-LABEL: @tensor_of_constant_sizes(
// CHECK-NEXT: %0 = tensor.empty(%arg0) : tensor<4x?xf32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast : tensor<?x?xf32>
func.func @tensor_of_constant_sizes(%n: index) -> tensor<?x?xf32> {
  %c4 = arith.constant 4 : index
  %r = tensor.empty(%c4, %n) : tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// RULE-DAG: tensor_splat_of_constant
// CHECK-LABEL: @tensor_splat_of_constant(
// CHECK-NEXT: %cst = arith.constant dense<4> : tensor<3xindex>
// CHECK-NEXT: return %cst : tensor<3xindex>
func.func @tensor_splat_of_constant() -> tensor<3xindex> {
  %c4 = arith.constant 4 : index
  %r = tensor.splat %c4 : tensor<3xindex>
  return %r : tensor<3xindex>
}

// RULE-DAG: tensor_from_constants
// CHECK-LABEL: @tensor_from_constants(
// CHECK-NEXT: %cst = arith.constant dense<[4, 1]> : tensor<2xindex>
// CHECK-NEXT: return %cst : tensor<2xindex>
func.func @tensor_from_constants() -> tensor<2xindex> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = tensor.from_elements %c4, %c1 : tensor<2xindex>
  return %r : tensor<2xindex>
}

// CHECK-LABEL: @poison_is_no_element(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: %from_elements = tensor.from_elements %c4, %0 : tensor<2xindex>
// CHECK-NEXT: return %from_elements : tensor<2xindex>
func.func @poison_is_no_element() -> tensor<2xindex> {
  %c4 = arith.constant 4 : index
  %0 = ub.poison : index
  %r = tensor.from_elements %c4, %0 : tensor<2xindex>
  return %r : tensor<2xindex>
}

// RULE-DAG: tensor_dim_of_sized_op
// CHECK-LABEL: @tensor_dim_of_sized_op(
// CHECK-NEXT: return %arg1 : index
func.func @tensor_dim_of_sized_op(%t: tensor<?xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %0 = tensor.extract_slice %t[1] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %r = tensor.dim %0, %c0 : tensor<?xf32>
  return %r : index
}

// RULE-DAG: tensor_dim_of_forgetful_cast
// CHECK-LABEL: @tensor_dim_of_forgetful_cast(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c1 : tensor<3x?xf32>
// CHECK-NEXT: return %dim : index
func.func @tensor_dim_of_forgetful_cast(%t: tensor<3x?xf32>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.cast %t : tensor<3x?xf32> to tensor<?x?xf32>
  %r = tensor.dim %0, %c1 : tensor<?x?xf32>
  return %r : index
}

// RULE-DAG: tensor_dim_of_cast
// CHECK-LABEL: @tensor_dim_of_cast(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg1 : tensor<*xf32>
// CHECK-NEXT: return %dim : index
func.func @tensor_dim_of_cast(%t: tensor<*xf32>, %i: index) -> index {
  %0 = tensor.cast %t : tensor<*xf32> to tensor<?x?xf32>
  %r = tensor.dim %0, %i : tensor<?x?xf32>
  return %r : index
}

// RULE-DAG: tensor_dim_of_destination
// CHECK-LABEL: @tensor_dim_of_destination(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
// CHECK-NEXT: return %dim : index
func.func @tensor_dim_of_destination(%t: tensor<?xf32>, %x: f32) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.insert %x into %t[%c1] : tensor<?xf32>
  %r = tensor.dim %0, %c0 : tensor<?xf32>
  return %r : index
}

// RULE-DAG: tensor_dim_of_reshape
// CHECK-LABEL: @tensor_dim_of_reshape(
// CHECK-NEXT: %extracted = tensor.extract %arg1[%arg2] : tensor<?xi32>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT: return %0 : index
func.func @tensor_dim_of_reshape(%t: tensor<*xf32>, %shape: tensor<?xi32>, %i: index) -> index {
  %0 = tensor.reshape %t(%shape) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %r = tensor.dim %0, %i : tensor<*xf32>
  return %r : index
}

// RULE-DAG: tensor_dim_of_empty
// CHECK-LABEL: @tensor_dim_of_empty(
// CHECK-NEXT: return %arg0 : index
func.func @tensor_dim_of_empty(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.empty(%n) : tensor<2x?xf32>
  %r = tensor.dim %0, %c1 : tensor<2x?xf32>
  return %r : index
}

// RULE-DAG: tensor_extract_of_constant
// CHECK-LABEL: @tensor_extract_of_constant(
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: return %c3_i8 : i8
func.func @tensor_extract_of_constant() -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %r = tensor.extract %0[%c1, %c0] : tensor<2x2xi8>
  return %r : i8
}

// CHECK-LABEL: @extract_of_sparse_constant(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c0_i8 : i8
func.func @extract_of_sparse_constant() -> i8 {
  %c2 = arith.constant 2 : index
  %0 = arith.constant sparse<[[1]], [7]> : tensor<4xi8>
  %r = tensor.extract %0[%c2] : tensor<4xi8>
  return %r : i8
}

// CHECK-LABEL: @extract_out_of_bounds(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi8>
// CHECK-NEXT: %extracted = tensor.extract %cst[%c0, %c2] : tensor<2x2xi8>
// CHECK-NEXT: return %extracted : i8
func.func @extract_out_of_bounds() -> i8 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %r = tensor.extract %0[%c0, %c2] : tensor<2x2xi8>
  return %r : i8
}

// RULE-DAG: tensor_extract_of_elements
// CHECK-LABEL: @tensor_extract_of_elements(
// CHECK-NEXT: return %arg1 : f32
func.func @tensor_extract_of_elements(%a: f32, %b: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = tensor.from_elements %a, %b : tensor<2xf32>
  %r = tensor.extract %0[%c1] : tensor<2xf32>
  return %r : f32
}

// RULE-DAG: tensor_extract_of_insert
// CHECK-LABEL: @tensor_extract_of_insert(
// CHECK-NEXT: return %arg1 : f32
func.func @tensor_extract_of_insert(%t: tensor<4xf32>, %x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = tensor.insert %x into %t[%c1] : tensor<4xf32>
  %r = tensor.extract %0[%c1] : tensor<4xf32>
  return %r : f32
}

// RULE-DAG: tensor_extract_of_cast
// CHECK-LABEL: @tensor_extract_of_cast(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<4xf32>
// CHECK-NEXT: return %extracted : f32
func.func @tensor_extract_of_cast(%t: tensor<4xf32>, %i: index) -> f32 {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = tensor.extract %0[%i] : tensor<?xf32>
  return %r : f32
}

// RULE-DAG: tensor_extract_of_index_cast
// CHECK-LABEL: @tensor_extract_of_index_cast(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<4xi32>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT: return %0 : index
func.func @tensor_extract_of_index_cast(%t: tensor<4xi32>, %i: index) -> index {
  %0 = arith.index_cast %t : tensor<4xi32> to tensor<4xindex>
  %r = tensor.extract %0[%i] : tensor<4xindex>
  return %r : index
}

// RULE-DAG: tensor_extract_of_generate
// CHECK-LABEL: @tensor_extract_of_generate(
// CHECK-NEXT: %0 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT: return %0 : index
func.func @tensor_extract_of_generate(%n: index, %i: index) -> index {
  %0 = tensor.generate %n {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<?xindex>
  %r = tensor.extract %0[%i] : tensor<?xindex>
  return %r : index
}

// RULE-DAG: tensor_insert_into_splat
// CHECK-LABEL: @tensor_insert_into_splat(
// CHECK-NEXT: %cst = arith.constant dense<4> : tensor<3xindex>
// CHECK-NEXT: return %cst : tensor<3xindex>
func.func @tensor_insert_into_splat(%i: index) -> tensor<3xindex> {
  %c4 = arith.constant 4 : index
  %0 = arith.constant dense<4> : tensor<3xindex>
  %r = tensor.insert %c4 into %0[%i] : tensor<3xindex>
  return %r : tensor<3xindex>
}

// RULE-DAG: absorb_tensor_casts_and_retype
// CHECK-LABEL: @absorb_tensor_casts_and_retype(
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<4xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @absorb_tensor_casts_and_retype(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = tensor.insert %x into %0[%i] : tensor<?xf32>
  return %r : tensor<?xf32>
}
