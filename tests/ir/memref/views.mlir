// Casts, views and metadata.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --allow-unregistered-dialect --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: memref_cast_of_cast
// CHECK-LABEL: @memref_cast_of_cast(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4x2xf32> to memref<?x2xf32>
// CHECK-NEXT: return %cast : memref<?x2xf32>
func.func @memref_cast_of_cast(%m: memref<4x2xf32>) -> memref<?x2xf32> {
  %0 = memref.cast %m : memref<4x2xf32> to memref<?x?xf32>
  %r = memref.cast %0 : memref<?x?xf32> to memref<?x2xf32>
  return %r : memref<?x2xf32>
}

// CHECK-LABEL: @casts_that_contradict(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %cast_0 = memref.cast %cast : memref<?xf32> to memref<5xf32>
// CHECK-NEXT: return %cast_0 : memref<5xf32>
func.func @casts_that_contradict(%m: memref<4xf32>) -> memref<5xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %r = memref.cast %0 : memref<?xf32> to memref<5xf32>
  return %r : memref<5xf32>
}

// RULE-DAG: memory_space_cast_of_cast
// CHECK-LABEL: @memory_space_cast_of_cast(
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
// CHECK-NEXT: return %memspacecast : memref<4xf32, 2>
func.func @memory_space_cast_of_cast(%m: memref<4xf32>) -> memref<4xf32, 2> {
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %r = memref.memory_space_cast %0 : memref<4xf32, 1> to memref<4xf32, 2>
  return %r : memref<4xf32, 2>
}

// RULE-DAG: assume_alignment_again
// CHECK-LABEL: @assume_alignment_again(
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 16 : memref<4xf32>
// CHECK-NEXT: return %assume_align : memref<4xf32>
func.func @assume_alignment_again(%m: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.assume_alignment %m, 16 : memref<4xf32>
  %r = memref.assume_alignment %0, 16 : memref<4xf32>
  return %r : memref<4xf32>
}

// RULE-DAG: metadata_from_type
// CHECK-LABEL: @metadata_from_type(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: "test.use"(%c0, %sizes#0, %c4, %c4) : (index, index, index, index) -> ()
// CHECK-NEXT: return
func.func @metadata_from_type(%m: memref<?x4xf32>) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  "test.use"(%offset, %sizes#0, %sizes#1, %strides#0) : (index, index, index, index) -> ()
  return
}

// RULE-DAG: reinterpret_cast_of_view
// CHECK-LABEL: @reinterpret_cast_of_view(
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<8xf32> to memref<2x4xf32>
// CHECK-NEXT: return %reinterpret_cast : memref<2x4xf32>
func.func @reinterpret_cast_of_view(%m: memref<8xf32>) -> memref<2x4xf32> {
  %0 = memref.cast %m : memref<8xf32> to memref<?xf32>
  %r = memref.reinterpret_cast %0 to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<?xf32> to memref<2x4xf32>
  return %r : memref<2x4xf32>
}

// RULE-DAG: reinterpret_cast_to_same_type
// CHECK-LABEL: @reinterpret_cast_to_same_type(
// CHECK-NEXT: return %arg0 : memref<8xf32>
func.func @reinterpret_cast_to_same_type(%m: memref<8xf32>) -> memref<8xf32> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
  return %r : memref<8xf32>
}

// RULE-DAG: reinterpret_cast_of_metadata
// CHECK-LABEL: @reinterpret_cast_of_metadata(
// CHECK-NEXT: return %arg0 : memref<?xf32>
func.func @reinterpret_cast_of_metadata(%m: memref<?xf32>) -> memref<?xf32> {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %r = memref.reinterpret_cast %base to offset: [0], sizes: [%size], strides: [1] : memref<f32> to memref<?xf32>
  return %r : memref<?xf32>
}

// RULE-DAG: reinterpret_cast_of_constants
// CHECK-LABEL: @reinterpret_cast_of_constants(
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [4], strides: [2] : memref<f32> to memref<4xf32, strided<[2], offset: 1>>
// CHECK-NEXT: %cast = memref.cast %reinterpret_cast : memref<4xf32, strided<[2], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast : memref<?xf32, strided<[?], offset: ?>>
func.func @reinterpret_cast_of_constants(%m: memref<f32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %r = memref.reinterpret_cast %m to offset: [%c1], sizes: [%c4], strides: [%c2] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL: @reinterpret_cast_of_negative_size(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%c-1], strides: [1] : memref<f32> to memref<?xf32>
// CHECK-NEXT: return %reinterpret_cast : memref<?xf32>
func.func @reinterpret_cast_of_negative_size(%m: memref<f32>) -> memref<?xf32> {
  %cm1 = arith.constant -1 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%cm1], strides: [1] : memref<f32> to memref<?xf32>
  return %r : memref<?xf32>
}

// RULE-DAG: subview_to_same_type
// CHECK-LABEL: @subview_to_same_type(
// CHECK-NEXT: return %arg0 : memref<4xf32>
func.func @subview_to_same_type(%m: memref<4xf32>) -> memref<4xf32> {
  %r = memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32>
  return %r : memref<4xf32>
}

// RULE-DAG: subview_of_whole_subview
// CHECK-LABEL: @subview_of_whole_subview(
// CHECK-NEXT: %subview = memref.subview %arg0[%arg1] [%arg2] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT: return %subview : memref<?xf32, strided<[1], offset: ?>>
func.func @subview_of_whole_subview(%m: memref<?xf32>, %i: index, %n: index) -> memref<?xf32, strided<[1], offset: ?>> {
  %0 = memref.subview %m[%i] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %r = memref.subview %0[0] [%n] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  return %r : memref<?xf32, strided<[1], offset: ?>>
}

// RULE-DAG: subview_of_constants
// CHECK-LABEL: @subview_of_constants(
// CHECK-NEXT: %subview = memref.subview %arg0[2, 0] [1, 4] [1, 2] : memref<8x8xf32> to memref<4xf32, strided<[2], offset: 16>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<4xf32, strided<[2], offset: 16>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast : memref<?xf32, strided<[?], offset: ?>>
func.func @subview_of_constants(%m: memref<8x8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %r = memref.subview %m[%c2, 0] [1, %c4] [1, %c2] : memref<8x8xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL: @subview_out_of_bounds(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %subview = memref.subview %arg0[%c4] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT: return %subview : memref<2xf32, strided<[1], offset: ?>>
func.func @subview_out_of_bounds(%m: memref<4xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %c4 = arith.constant 4 : index
  %r = memref.subview %m[%c4] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %r : memref<2xf32, strided<[1], offset: ?>>
}

// RULE-DAG: subview_of_cast
// CHECK-LABEL: @subview_of_cast(
// CHECK-NEXT: %subview = memref.subview %arg0[1, 0] [2, 2] [1, 1] : memref<8x8xf32> to memref<2x2xf32, strided<[8, 1], offset: 8>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<2x2xf32, strided<[8, 1], offset: 8>> to memref<2x2xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT: return %cast : memref<2x2xf32, strided<[?, 1], offset: ?>>
func.func @subview_of_cast(%m: memref<8x8xf32>) -> memref<2x2xf32, strided<[?, 1], offset: ?>> {
  %0 = memref.cast %m : memref<8x8xf32> to memref<?x?xf32>
  %r = memref.subview %0[1, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1], offset: ?>>
  return %r : memref<2x2xf32, strided<[?, 1], offset: ?>>
}

// RULE-DAG: subview_of_everything
// CHECK-LABEL: @subview_of_everything(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<4xf32, strided<[1]>>
// CHECK-NEXT: return %cast : memref<4xf32, strided<[1]>>
func.func @subview_of_everything(%m: memref<4xf32>) -> memref<4xf32, strided<[1]>> {
  %r = memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32, strided<[1]>>
  return %r : memref<4xf32, strided<[1]>>
}

// RULE-DAG: view_to_same_type
// CHECK-LABEL: @view_to_same_type(
// CHECK-NEXT: return %arg0 : memref<8xi8>
func.func @view_to_same_type(%m: memref<8xi8>) -> memref<8xi8> {
  %c0 = arith.constant 0 : index
  %r = memref.view %m[%c0][] : memref<8xi8> to memref<8xi8>
  return %r : memref<8xi8>
}

// RULE-DAG: view_of_constant_sizes
// CHECK-LABEL: @view_of_constant_sizes(
// CHECK-NEXT: %view = memref.view %arg0[%arg1][] : memref<64xi8> to memref<4xf32>
// CHECK-NEXT: %cast = memref.cast %view : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: return %cast : memref<?xf32>
func.func @view_of_constant_sizes(%m: memref<64xi8>, %i: index) -> memref<?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.view %m[%i][%c4] : memref<64xi8> to memref<?xf32>
  return %r : memref<?xf32>
}

// RULE-DAG: view_of_cast
// CHECK-LABEL: @view_of_cast(
// CHECK-NEXT: %alloc = memref.alloc() : memref<64xi8>
// CHECK-NEXT: %view = memref.view %alloc[%arg0][] : memref<64xi8> to memref<4xf32>
// CHECK-NEXT: return %view : memref<4xf32>
func.func @view_of_cast(%i: index) -> memref<4xf32> {
  %0 = memref.alloc() : memref<64xi8>
  %1 = memref.cast %0 : memref<64xi8> to memref<?xi8>
  %r = memref.view %1[%i][] : memref<?xi8> to memref<4xf32>
  return %r : memref<4xf32>
}

// RULE-DAG: memref_transpose_identity
// CHECK-LABEL: @memref_transpose_identity(
// CHECK-NEXT: return %arg0 : memref<2x3xf32>
func.func @memref_transpose_identity(%m: memref<2x3xf32>) -> memref<2x3xf32> {
  %r = memref.transpose %m (i, j) -> (i, j) : memref<2x3xf32> to memref<2x3xf32>
  return %r : memref<2x3xf32>
}

// RULE-DAG: memref_transpose_of_transpose
// CHECK-LABEL: @memref_transpose_of_transpose(
// CHECK-NEXT: %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d1, d2, d0) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
// CHECK-NEXT: return %transpose : memref<3x4x2xf32, strided<[4, 1, 12]>>
func.func @memref_transpose_of_transpose(%m: memref<2x3x4xf32>) -> memref<3x4x2xf32, strided<[4, 1, 12]>> {
  %0 = memref.transpose %m (i, j, k) -> (j, i, k) : memref<2x3x4xf32> to memref<3x2x4xf32, strided<[4, 12, 1]>>
  %r = memref.transpose %0 (i, j, k) -> (i, k, j) : memref<3x2x4xf32, strided<[4, 12, 1]>> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  return %r : memref<3x4x2xf32, strided<[4, 1, 12]>>
}

// RULE-DAG: memref_expand_of_cast
// CHECK-LABEL: @memref_expand_of_cast(
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [4, 2] : memref<8xf32> into memref<4x2xf32>
// CHECK-NEXT: %cast = memref.cast %expand_shape : memref<4x2xf32> to memref<?x2xf32>
// CHECK-NEXT: return %cast : memref<?x2xf32>
func.func @memref_expand_of_cast(%m: memref<8xf32>) -> memref<?x2xf32> {
  %c4 = arith.constant 4 : index
  %0 = memref.cast %m : memref<8xf32> to memref<?xf32>
  %r = memref.expand_shape %0 [[0, 1]] output_shape [%c4, 2] : memref<?xf32> into memref<?x2xf32>
  return %r : memref<?x2xf32>
}

// RULE-DAG: memref_collapse_of_cast
// CHECK-LABEL: @memref_collapse_of_cast(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<4x2xf32> into memref<8xf32>
// CHECK-NEXT: %cast = memref.cast %collapse_shape : memref<8xf32> to memref<?xf32>
// CHECK-NEXT: return %cast : memref<?xf32>
func.func @memref_collapse_of_cast(%m: memref<4x2xf32>) -> memref<?xf32> {
  %0 = memref.cast %m : memref<4x2xf32> to memref<?x?xf32>
  %r = memref.collapse_shape %0 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  return %r : memref<?xf32>
}
