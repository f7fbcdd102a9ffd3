// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

!row = tensor<4xf32>
!long = tensor<8xf32>
!square = tensor<2x2xf32>

// CHECK-LABEL: @copy_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @copy_of_fill(%x: f32, %a: !row, %b: !row) -> !row {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = linalg.copy ins(%0 : !row) outs(%b : !row) -> !row
  return %1 : !row
}

// CHECK-LABEL: @a_copy_that_casts_stays(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.copy ins(%0 : tensor<4xf32>) outs(%arg2 : tensor<4xf64>) -> tensor<4xf64>
// CHECK-NEXT: return %1 : tensor<4xf64>
func.func @a_copy_that_casts_stays(%x: f32, %a: !row, %b: tensor<4xf64>) -> tensor<4xf64> {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = linalg.copy ins(%0 : !row) outs(%b : tensor<4xf64>) -> tensor<4xf64>
  return %1 : tensor<4xf64>
}

// The copy keeps its way of casting.
// CHECK-LABEL: @copy_into_fill(
// CHECK-NEXT: %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2 : tensor<4xi8>)
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @copy_into_fill(%x: f32, %a: !row, %b: tensor<4xi8>) -> !row {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : tensor<4xi8>)
      outs(%0 : !row) -> !row
  return %1 : !row
}

// CHECK-LABEL: @transpose_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
// CHECK-NEXT: return %0 : tensor<2x2xf32>
func.func @transpose_of_fill(%x: f32, %a: !square, %b: !square) -> !square {
  %0 = linalg.fill ins(%x : f32) outs(%a : !square) -> !square
  %1 = linalg.transpose ins(%0 : !square) outs(%b : !square) permutation = [1, 0]
  return %1 : !square
}

// CHECK-LABEL: @pack_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
// CHECK-NEXT: return %0 : tensor<2x2xf32>
func.func @pack_of_fill(%x: f32, %a: !row, %b: !square) -> !square {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [2] into %b : !row -> !square
  return %1 : !square
}

// CHECK-LABEL: @extract_of_fill(
// CHECK-NEXT: return %arg0 : f32
func.func @extract_of_fill(%x: f32, %a: !row, %i: index) -> f32 {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = tensor.extract %0[%i] : !row
  return %1 : f32
}

// CHECK-LABEL: @collapse_of_fill(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg1 {{\[}}[0, 1]] : tensor<2x2xf32> into
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @collapse_of_fill(%x: f32, %a: !square) -> !row {
  %0 = linalg.fill ins(%x : f32) outs(%a : !square) -> !square
  %1 = tensor.collapse_shape %0 [[0, 1]] : !square into !row
  return %1 : !row
}

// CHECK-LABEL: @expand_of_fill(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg1 {{\[}}[0, 1]] output_shape [2, 2] : tensor<4xf32>
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x2xf32>) ->
// CHECK-NEXT: return %0 : tensor<2x2xf32>
func.func @expand_of_fill(%x: f32, %a: !row) -> !square {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : !row into !square
  return %1 : !square
}

// CHECK-LABEL: @concat_of_fills(
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg1, %arg2 : (tensor<4xf32>, tensor<4xf32>) ->
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<8xf32>) -> tensor<8xf32>
// CHECK-NEXT: return %0 : tensor<8xf32>
func.func @concat_of_fills(%x: f32, %a: !row, %b: !row) -> !long {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = linalg.fill ins(%x : f32) outs(%b : !row) -> !row
  %2 = tensor.concat dim(0) %0, %1 : (!row, !row) -> !long
  return %2 : !long
}

// CHECK-LABEL: @pad_of_fill(
// CHECK-NEXT: %0 = tensor.empty() : tensor<8xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<8xf32>) -> tensor<8xf32>
// CHECK-NEXT: return %1 : tensor<8xf32>
func.func @pad_of_fill(%x: f32, %a: !row) -> !long {
  %0 = linalg.fill ins(%x : f32) outs(%a : !row) -> !row
  %1 = tensor.pad %0 low[1] high[3] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : !row to !long
  return %1 : !long
}

// With a stride of 2, one element of padding moves the slice by 2.
// CHECK-LABEL: @insert_pad_into_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<8xf32>) -> tensor<8xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %0[3] [3] [2] : tensor<3xf32> into
// CHECK-NEXT: return %inserted_slice : tensor<8xf32>
func.func @insert_pad_into_fill(%x: f32, %a: tensor<3xf32>, %b: !long) -> !long {
  %0 = linalg.fill ins(%x : f32) outs(%b : !long) -> !long
  %1 = tensor.pad %a low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<3xf32> to !row
  %2 = tensor.insert_slice %1 into %0[1] [4] [2] : !row into !long
  return %2 : !long
}
