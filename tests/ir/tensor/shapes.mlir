// Casts, reshapes and concatenation.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: tensor_cast_of_cast
// CHECK-LABEL: @tensor_cast_of_cast(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4x2xf32> to tensor<?x2xf32>
// CHECK-NEXT: return %cast : tensor<?x2xf32>
func.func @tensor_cast_of_cast(%t: tensor<4x2xf32>) -> tensor<?x2xf32> {
  %0 = tensor.cast %t : tensor<4x2xf32> to tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @cast_that_asserts_a_size(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %cast : tensor<4x?xf32> to tensor<?x2xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x2xf32>
func.func @cast_that_asserts_a_size(%t: tensor<?x?xf32>) -> tensor<?x2xf32> {
  %0 = tensor.cast %t : tensor<?x?xf32> to tensor<4x?xf32>
  %r = tensor.cast %0 : tensor<4x?xf32> to tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// RULE-DAG: tensor_cast_of_slice
// CHECK-LABEL: @tensor_cast_of_slice(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1] [3] [1] : tensor<8xf32> to tensor<3xf32>
// CHECK-NEXT: return %extracted_slice : tensor<3xf32>
func.func @tensor_cast_of_slice(%t: tensor<8xf32>, %n: index) -> tensor<3xf32> {
  %0 = tensor.extract_slice %t[1] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  %r = tensor.cast %0 : tensor<?xf32> to tensor<3xf32>
  return %r : tensor<3xf32>
}

// RULE-DAG: tensor_cast_of_empty
// CHECK-LABEL: @tensor_cast_of_empty(
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<3x?xf32>
// CHECK-NEXT: return %0 : tensor<3x?xf32>
func.func @tensor_cast_of_empty(%n: index, %k: index) -> tensor<3x?xf32> {
  %0 = tensor.empty(%n, %k) : tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<3x?xf32>
  return %r : tensor<3x?xf32>
}

// RULE-DAG: tensor_bitcast_of_bitcast
// CHECK-LABEL: @tensor_bitcast_of_bitcast(
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<4xi32> to tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @tensor_bitcast_of_bitcast(%t: tensor<4xi32>) -> tensor<4xf32> {
  %0 = tensor.bitcast %t : tensor<4xi32> to tensor<4xui32>
  %r = tensor.bitcast %0 : tensor<4xui32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: concat_of_itself
// CHECK-LABEL: @concat_of_itself(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @concat_of_itself(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = tensor.concat dim(0) %t : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @concat_of_one(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @concat_of_one(%t: tensor<4xf32>) -> tensor<?xf32> {
  %r = tensor.concat dim(0) %t : (tensor<4xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: concat_refines_inputs
// CHECK-LABEL: @concat_refines_inputs(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<?x3xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %cast : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK-NEXT: return %concat : tensor<?x3xf32>
func.func @concat_refines_inputs(%a: tensor<?x3xf32>, %b: tensor<?x?xf32>) -> tensor<?x3xf32> {
  %r = tensor.concat dim(0) %a, %b : (tensor<?x3xf32>, tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// RULE-DAG: concat_refines_result
// CHECK-LABEL: @concat_refines_result(
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %arg1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
// CHECK-NEXT: %cast = tensor.cast %concat : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @concat_refines_result(%a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<?xf32> {
  %r = tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: tensor_reshape_of_reshape
// CHECK-LABEL: @tensor_reshape_of_reshape(
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%arg2) : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf32>
// CHECK-NEXT: return %reshape : tensor<*xf32>
func.func @tensor_reshape_of_reshape(%t: tensor<*xf32>, %a: tensor<?xindex>, %b: tensor<?xindex>) -> tensor<*xf32> {
  %0 = tensor.reshape %t(%a) : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf32>
  %r = tensor.reshape %0(%b) : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// RULE-DAG: tensor_reshape_to_own_shape
// CHECK-LABEL: @tensor_reshape_to_own_shape(
// CHECK-NEXT: return %arg0 : tensor<?x4xf32>
func.func @tensor_reshape_to_own_shape(%t: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = tensor.dim %t, %c0 : tensor<?x4xf32>
  %1 = tensor.from_elements %0, %c4 : tensor<2xindex>
  %r = tensor.reshape %t(%1) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// RULE-DAG: reshape_to_same_type
// CHECK-LABEL: @reshape_to_same_type(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @reshape_to_same_type(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = tensor.collapse_shape %t [[0]] : tensor<4xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: reshape_of_inverse
// CHECK-LABEL: @reshape_of_inverse(
// CHECK-NEXT: return %arg0 : tensor<?x4xf32>
func.func @reshape_of_inverse(%t: tensor<?x4xf32>, %n: index) -> tensor<?x4xf32> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// CHECK-LABEL: @two_unknown_sizes_may_differ(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{\[\[}}0, 1]] output_shape [%arg1, %arg2] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT: return %expanded : tensor<?x?xf32>
func.func @two_unknown_sizes_may_differ(%t: tensor<?x?xf32>, %n: index, %k: index) -> tensor<?x?xf32> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, %k] : tensor<?xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// RULE-DAG: compose_like_reshapes
// CHECK-LABEL: @compose_like_reshapes(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
// CHECK-NEXT: return %collapsed : tensor<24xf32>
func.func @compose_like_reshapes(%t: tensor<2x3x4xf32>) -> tensor<24xf32> {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  return %r : tensor<24xf32>
}

// RULE-DAG: compose_collapse_of_expand
// CHECK-LABEL: @compose_collapse_of_expand(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
// CHECK-NEXT: return %expanded : tensor<6x4xf32>
func.func @compose_collapse_of_expand(%t: tensor<24xf32>) -> tensor<6x4xf32> {
  %0 = tensor.expand_shape %t [[0, 1, 2]] output_shape [2, 3, 4] : tensor<24xf32> into tensor<2x3x4xf32>
  %r = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}

// RULE-DAG: compose_expand_of_collapse
// CHECK-LABEL: @compose_expand_of_collapse(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
// CHECK-NEXT: return %collapsed : tensor<2x12xf32>
func.func @compose_expand_of_collapse(%t: tensor<2x3x4xf32>) -> tensor<2x12xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  return %r : tensor<2x12xf32>
}

// RULE-DAG: reshape_of_constant
// CHECK-LABEL: @reshape_of_constant(
// CHECK-NEXT: %cst = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
// CHECK-NEXT: return %cst : tensor<4xi8>
func.func @reshape_of_constant() -> tensor<4xi8> {
  %0 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  return %r : tensor<4xi8>
}

// RULE-DAG: reshape_of_scalars
// CHECK-LABEL: @reshape_of_scalars(
// CHECK-NEXT: %splat = tensor.splat %arg0 : tensor<4xf32>
// CHECK-NEXT: return %splat : tensor<4xf32>
func.func @reshape_of_scalars(%x: f32) -> tensor<4xf32> {
  %0 = tensor.splat %x : tensor<2x2xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: tensor_expand_of_cast
// CHECK-LABEL: @tensor_expand_of_cast(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [4, 2] : tensor<8xf32> into tensor<4x2xf32>
// CHECK-NEXT: %cast = tensor.cast %expanded : tensor<4x2xf32> to tensor<?x2xf32>
// CHECK-NEXT: return %cast : tensor<?x2xf32>
func.func @tensor_expand_of_cast(%t: tensor<8xf32>) -> tensor<?x2xf32> {
  %c4 = arith.constant 4 : index
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%c4, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// RULE-DAG: tensor_collapse_of_cast
// CHECK-LABEL: @tensor_collapse_of_cast(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<4x2xf32> into tensor<8xf32>
// CHECK-NEXT: %cast = tensor.cast %collapsed : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @tensor_collapse_of_cast(%t: tensor<4x2xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4x2xf32> to tensor<?x?xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
