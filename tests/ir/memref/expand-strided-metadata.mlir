// Views become arithmetic on strides.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --expand-strided-metadata --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK: #map = affine_map<()[s0, s1] -> (s0 * s1 + 1)>
// CHECK: #map1 = affine_map<()[s0] -> (s0 floordiv 6)>
// CHECK: #map2 = affine_map<()[s0] -> (s0 floordiv 2)>
// CHECK: #map3 = affine_map<()[s0] -> (s0 * 2)>
// CHECK: #map4 = affine_map<()[s0] -> (s0 * 4)>

// CHECK: memref.global @table : memref<2x3xf32>
memref.global @table : memref<2x3xf32>

// RULE-DAG: subview_as_cast
// CHECK-LABEL: @subview_as_cast(
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: %0 = affine.apply #map()[%arg1, %strides#0]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [4], strides: [2] : memref<f32> to memref<4xf32, strided<[2], offset: ?>>
// CHECK-NEXT: return %reinterpret_cast : memref<4xf32, strided<[2], offset: ?>>
func.func @subview_as_cast(%m: memref<?x?xf32>, %i: index) -> memref<4xf32, strided<[2], offset: ?>> {
  %r = memref.subview %m[%i, 1] [1, 4] [1, 2] : memref<?x?xf32> to memref<4xf32, strided<[2], offset: ?>>
  return %r : memref<4xf32, strided<[2], offset: ?>>
}

// RULE-DAG: expand_shape_as_cast
// CHECK-LABEL: @expand_shape_as_cast(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: %0 = affine.apply #map1()[%sizes]
// CHECK-NEXT: %1 = affine.apply #map2()[%sizes]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [2, %0, 3], strides: [%1, 3, 1] : memref<f32> to memref<2x?x3xf32>
// CHECK-NEXT: return %reinterpret_cast : memref<2x?x3xf32>
func.func @expand_shape_as_cast(%m: memref<?xf32>, %n: index) -> memref<2x?x3xf32> {
  %r = memref.expand_shape %m [[0, 1, 2]] output_shape [2, %n, 3] : memref<?xf32> into memref<2x?x3xf32>
  return %r : memref<2x?x3xf32>
}

// CHECK-LABEL: @expansion_to_two_unknown_sizes(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%arg1, %arg2], strides: [%arg2, 1] : memref<f32> to memref<?x?xf32>
// CHECK-NEXT: return %reinterpret_cast : memref<?x?xf32>
func.func @expansion_to_two_unknown_sizes(%m: memref<?xf32>, %n: index, %k: index) -> memref<?x?xf32> {
  %r = memref.expand_shape %m [[0, 1]] output_shape [%n, %k] : memref<?xf32> into memref<?x?xf32>
  return %r : memref<?x?xf32>
}

// RULE-DAG: collapse_shape_as_cast
// CHECK-LABEL: @collapse_shape_as_cast(
// CHECK-NEXT: %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<?x2x3xf32> -> memref<f32>, index, index, index, index, index, index, index
// CHECK-NEXT: %0 = affine.apply #map3()[%sizes#0]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%0, 3], strides: [3, 1] : memref<f32> to memref<?x3xf32>
// CHECK-NEXT: return %reinterpret_cast : memref<?x3xf32>
func.func @collapse_shape_as_cast(%m: memref<?x2x3xf32>) -> memref<?x3xf32> {
  %r = memref.collapse_shape %m [[0, 1], [2]] : memref<?x2x3xf32> into memref<?x3xf32>
  return %r : memref<?x3xf32>
}

// CHECK-LABEL: @collapse_of_a_size_that_may_be_one(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, strided<[?, ?]>> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: %0 = affine.apply #map4()[%sizes#1]
// CHECK-NEXT: %1 = arith.cmpi eq, %sizes#1, %c1 : index
// CHECK-NEXT: %2 = arith.select %1, %strides#0, %strides#1 : index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%0], strides: [%2] : memref<f32> to memref<?xf32, strided<[?]>>
// CHECK-NEXT: return %reinterpret_cast : memref<?xf32, strided<[?]>>
func.func @collapse_of_a_size_that_may_be_one(%m: memref<4x?xf32, strided<[?, ?]>>) -> memref<?xf32, strided<[?]>> {
  %r = memref.collapse_shape %m [[0, 1]] : memref<4x?xf32, strided<[?, ?]>> into memref<?xf32, strided<[?]>>
  return %r : memref<?xf32, strided<[?]>>
}

// RULE-DAG: metadata_of_view
// CHECK-LABEL: @metadata_of_view(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: return %base_buffer, %arg2, %arg1, %arg1 : memref<f32>, index, index, index
func.func @metadata_of_view(%m: memref<?xf32>, %n: index, %i: index) -> (memref<f32>, index, index, index) {
  %0 = memref.subview %m[%i] [%n] [%n] : memref<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %r:4 = memref.extract_strided_metadata %0 : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  return %r#0, %r#1, %r#2, %r#3 : memref<f32>, index, index, index
}

// RULE-DAG: metadata_of_storage
// CHECK-LABEL: @metadata_of_storage(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %alloc = memref.alloc(%arg0) : memref<2x?xf32>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [], strides: [] : memref<2x?xf32> to memref<f32>
// CHECK-NEXT: return %reinterpret_cast, %c0, %c2, %arg0, %arg0, %c1 : memref<f32>, index, index, index, index, index
func.func @metadata_of_storage(%n: index) -> (memref<f32>, index, index, index, index, index) {
  %0 = memref.alloc(%n) : memref<2x?xf32>
  %r:6 = memref.extract_strided_metadata %0 : memref<2x?xf32> -> memref<f32>, index, index, index, index, index
  return %r#0, %r#1, %r#2, %r#3, %r#4, %r#5 : memref<f32>, index, index, index, index, index
}

// CHECK-LABEL: @metadata_of_global(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = memref.get_global @table : memref<2x3xf32>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %0 to offset: [0], sizes: [], strides: [] : memref<2x3xf32> to memref<f32>
// CHECK-NEXT: return %reinterpret_cast, %c0, %c2, %c3, %c3, %c1 : memref<f32>, index, index, index, index, index
func.func @metadata_of_global() -> (memref<f32>, index, index, index, index, index) {
  %0 = memref.get_global @table : memref<2x3xf32>
  %r:6 = memref.extract_strided_metadata %0 : memref<2x3xf32> -> memref<f32>, index, index, index, index, index
  return %r#0, %r#1, %r#2, %r#3, %r#4, %r#5 : memref<f32>, index, index, index, index, index
}

// RULE-DAG: metadata_of_reinterpret_cast
// CHECK-LABEL: @metadata_of_reinterpret_cast(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<8xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: return %base_buffer, %c0, %arg1, %c1 : memref<f32>, index, index, index
func.func @metadata_of_reinterpret_cast(%m: memref<8xf32>, %n: index) -> (memref<f32>, index, index, index) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xf32> to memref<?xf32>
  %r:4 = memref.extract_strided_metadata %0 : memref<?xf32> -> memref<f32>, index, index, index
  return %r#0, %r#1, %r#2, %r#3 : memref<f32>, index, index, index
}

// RULE-DAG: metadata_of_memory_space_cast
// CHECK-LABEL: @metadata_of_memory_space_cast(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %base_buffer : memref<f32> to memref<f32, 1>
// CHECK-NEXT: return %memspacecast, %c0, %sizes, %c1 : memref<f32, 1>, index, index, index
func.func @metadata_of_memory_space_cast(%m: memref<?xf32>) -> (memref<f32, 1>, index, index, index) {
  %0 = memref.memory_space_cast %m : memref<?xf32> to memref<?xf32, 1>
  %r:4 = memref.extract_strided_metadata %0 : memref<?xf32, 1> -> memref<f32, 1>, index, index, index
  return %r#0, %r#1, %r#2, %r#3 : memref<f32, 1>, index, index, index
}

// RULE-DAG: metadata_of_assume_alignment
// CHECK-LABEL: @metadata_of_assume_alignment(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: return %base_buffer, %c0, %sizes, %c1 : memref<f32>, index, index, index
func.func @metadata_of_assume_alignment(%m: memref<?xf32>) -> (memref<f32>, index, index, index) {
  %0 = memref.assume_alignment %m, 16 : memref<?xf32>
  %r:4 = memref.extract_strided_metadata %0 : memref<?xf32> -> memref<f32>, index, index, index
  return %r#0, %r#1, %r#2, %r#3 : memref<f32>, index, index, index
}

// RULE-DAG: metadata_of_base
// CHECK-LABEL: @metadata_of_base(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: return %base_buffer, %c0 : memref<f32>, index
func.func @metadata_of_base(%m: memref<?xf32>) -> (memref<f32>, index) {
  %0:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %r:2 = memref.extract_strided_metadata %0#0 : memref<f32> -> memref<f32>, index
  return %r#0, %r#1 : memref<f32>, index
}

// RULE-DAG: pointer_of_view
// CHECK-LABEL: @pointer_of_view(
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<8xf32> -> index
// CHECK-NEXT: return %intptr : index
func.func @pointer_of_view(%m: memref<8xf32>, %n: index) -> index {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xf32> to memref<?xf32>
  %r = memref.extract_aligned_pointer_as_index %0 : memref<?xf32> -> index
  return %r : index
}
