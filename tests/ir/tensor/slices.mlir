// Slices and padding.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: tensor_of_splat_constant
// CHECK-LABEL: @tensor_of_splat_constant(
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<2xi8>
// CHECK-NEXT: return %cst : tensor<2xi8>
func.func @tensor_of_splat_constant(%i: index) -> tensor<2xi8> {
  %0 = arith.constant dense<7> : tensor<8xi8>
  %r = tensor.extract_slice %0[%i] [2] [1] : tensor<8xi8> to tensor<2xi8>
  return %r : tensor<2xi8>
}

// RULE-DAG: slice_of_everything
// CHECK-LABEL: @slice_of_everything(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @slice_of_everything(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: extract_slice_of_insert
// CHECK-LABEL: @extract_slice_of_insert(
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @extract_slice_of_insert(%s: tensor<2xf32>, %t: tensor<8xf32>, %i: index) -> tensor<2xf32> {
  %0 = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.extract_slice %0[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// RULE-DAG: extract_slice_of_constants
// CHECK-LABEL: @extract_slice_of_constants(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1, 0] [1, 4] [1, 2] : tensor<8x8xf32> to tensor<4xf32>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @extract_slice_of_constants(%t: tensor<8x8xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %r = tensor.extract_slice %t[%c1, 0] [1, %c4] [1, %c2] : tensor<8x8xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: extract_slice_of_cast
// CHECK-LABEL: @extract_slice_of_cast(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg1] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT: return %extracted_slice : tensor<2xf32>
func.func @extract_slice_of_cast(%t: tensor<8xf32>, %i: index) -> tensor<2xf32> {
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = tensor.extract_slice %0[%i] [2] [1] : tensor<?xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// RULE-DAG: insert_slice_over_insert
// CHECK-LABEL: @insert_slice_over_insert(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg2[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %inserted_slice : tensor<8xf32>
func.func @insert_slice_over_insert(%a: tensor<2xf32>, %b: tensor<2xf32>, %t: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %0 = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.insert_slice %b into %0[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// RULE-DAG: insert_slice_of_extract
// CHECK-LABEL: @insert_slice_of_extract(
// CHECK-NEXT: return %arg0 : tensor<8xf32>
func.func @insert_slice_of_extract(%t: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %0 = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %r = tensor.insert_slice %0 into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// RULE-DAG: insert_slice_of_nothing
// CHECK-LABEL: @insert_slice_of_nothing(
// CHECK-NEXT: return %arg1 : tensor<8xf32>
func.func @insert_slice_of_nothing(%s: tensor<0xf32>, %t: tensor<8xf32>) -> tensor<8xf32> {
  %r = tensor.insert_slice %s into %t[1] [0] [1] : tensor<0xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// RULE-DAG: insert_slice_of_constants
// CHECK-LABEL: @insert_slice_of_constants(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast into %arg1[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %inserted_slice : tensor<8xf32>
func.func @insert_slice_of_constants(%s: tensor<?xf32>, %t: tensor<8xf32>) -> tensor<8xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.insert_slice %s into %t[%c1] [%c2] [1] : tensor<?xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// CHECK-LABEL: @constant_size_beside_unit_dims(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<1x?xf32> to tensor<1x1xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast into %arg1[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1xf32> into tensor<4x4x4xf32>
// CHECK-NEXT: return %inserted_slice : tensor<4x4x4xf32>
func.func @constant_size_beside_unit_dims(%s: tensor<1x?xf32>, %t: tensor<4x4x4xf32>) -> tensor<4x4x4xf32> {
  %c1 = arith.constant 1 : index
  %r = tensor.insert_slice %s into %t[0, 0, 0] [1, %c1, 1] [1, 1, 1] : tensor<1x?xf32> into tensor<4x4x4xf32>
  return %r : tensor<4x4x4xf32>
}

// RULE-DAG: insert_slice_of_casts
// CHECK-LABEL: @insert_slice_of_casts(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg0 into %arg1[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted_slice : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @insert_slice_of_casts(%s: tensor<2xf32>, %t: tensor<8xf32>, %n: index) -> tensor<?xf32> {
  %0 = tensor.cast %s : tensor<2xf32> to tensor<?xf32>
  %1 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = tensor.insert_slice %0 into %1[1] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: pad_to_same_shape
// CHECK-LABEL: @pad_to_same_shape(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @pad_to_same_shape(%t: tensor<4xf32>, %x: f32, %n: index) -> tensor<4xf32> {
  %r = tensor.pad %t low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @nofold_keeps_a_pad(
// CHECK-NEXT: %padded = tensor.pad %arg0 nofold low[0] high[0] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT: return %padded : tensor<4xf32>
func.func @nofold_keeps_a_pad(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %r = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @pad_that_shifts(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[-1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT: return %padded : tensor<4xf32>
func.func @pad_that_shifts(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %r = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: pad_by_zero
// CHECK-LABEL: @pad_by_zero(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: return %cast : tensor<4xf32>
func.func @pad_by_zero(%t: tensor<?xf32>, %x: f32) -> tensor<4xf32> {
  %r = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// RULE-DAG: pad_of_cast
// CHECK-LABEL: @pad_of_cast(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[2] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT: %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @pad_of_cast(%t: tensor<4xf32>, %x: f32) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = tensor.pad %0 low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: pad_takes_cast_type
// CHECK-LABEL: @pad_takes_cast_type(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[0] high[%arg2] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<?xf32> to tensor<8xf32>
// CHECK-NEXT: return %padded : tensor<8xf32>
func.func @pad_takes_cast_type(%t: tensor<?xf32>, %x: f32, %n: index) -> tensor<8xf32> {
  %0 = tensor.pad %t low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.cast %0 : tensor<?xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

// RULE-DAG: pad_of_orthogonal_pad
// CHECK-LABEL: @pad_of_orthogonal_pad(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[2, 3] [%arg1, %arg2] [1, 1] : tensor<16x16xf32> to tensor<?x?xf32>
// CHECK-NEXT: %padded = tensor.pad %extracted_slice low[0, 0] high[%arg3, %arg4] {
// CHECK-NEXT: ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT:   tensor.yield %cst : f32
// CHECK-NEXT: } : tensor<?x?xf32> to tensor<8x4xf32>
// CHECK-NEXT: return %padded : tensor<8x4xf32>
func.func @pad_of_orthogonal_pad(%t: tensor<16x16xf32>, %n: index, %k: index, %p: index, %q: index) -> tensor<8x4xf32> {
  %x = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %t[2, 0] [%n, 16] [1, 1] : tensor<16x16xf32> to tensor<?x16xf32>
  %1 = tensor.pad %0 low[0, 0] high[%p, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x16xf32> to tensor<8x16xf32>
  %2 = tensor.extract_slice %1[0, 3] [8, %k] [1, 1] : tensor<8x16xf32> to tensor<8x?xf32>
  %r = tensor.pad %2 low[0, 0] high[0, %q] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<8x?xf32> to tensor<8x4xf32>
  return %r : tensor<8x4xf32>
}

// RULE-DAG: pad_by_constants
// CHECK-LABEL: @pad_by_constants(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[2] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT: %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @pad_by_constants(%t: tensor<4xf32>, %x: f32) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.pad %t low[%c1] high[%c2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// RULE-DAG: pad_of_pad
// CHECK-LABEL: @pad_of_pad(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[3] high[3] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<10xf32>
// CHECK-NEXT: return %padded : tensor<10xf32>
func.func @pad_of_pad(%t: tensor<4xf32>, %x: f32) -> tensor<10xf32> {
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  %r = tensor.pad %0 low[2] high[3] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<5xf32> to tensor<10xf32>
  return %r : tensor<10xf32>
}
