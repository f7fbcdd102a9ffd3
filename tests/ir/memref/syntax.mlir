// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt | FileCheck %s

// CHECK: memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8 : i64}
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8 : i64}
// CHECK: memref.global @blank : memref<4xf32> = uninitialized
memref.global @blank : memref<4xf32> = uninitialized

// CHECK-LABEL: @allocation(
// CHECK-NEXT: %alloc = memref.alloc(%arg0)[%arg0] {alignment = 64 : i64} : memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT: %alloca = memref.alloca() : memref<4xf32>
// CHECK-NEXT: %0 = memref.realloc %alloca(%arg0) : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: memref.dealloc %0 : memref<?xf32>
// CHECK-NEXT: %1 = memref.get_global @table : memref<2xi32>
// CHECK-NEXT: %2 = memref.alloca_scope  -> (index) {
// CHECK-NEXT:   memref.alloca_scope.return %arg0 : index
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @allocation(%n: index) {
  %0 = memref.alloc(%n)[%n] {alignment = 64} : memref<?xf32, strided<[1], offset: ?>>
  %1 = memref.alloca() : memref<4xf32>
  %2 = memref.realloc %1(%n) : memref<4xf32> to memref<?xf32>
  memref.dealloc %2 : memref<?xf32>
  %3 = memref.get_global @table : memref<2xi32>
  %4 = memref.alloca_scope -> index {
    memref.alloca_scope.return %n : index
  }
  return
}

// CHECK-LABEL: @access(
// CHECK-NEXT: %0 = memref.load %arg0[%arg2] {nontemporal = true} : memref<4xf32>
// CHECK-NEXT: memref.store %0, %arg0[%arg2] {alignment = 4 : i64} : memref<4xf32>
// CHECK-NEXT: memref.copy %arg0, %arg0 : memref<4xf32> to memref<4xf32>
// CHECK-NEXT: memref.prefetch %arg0[%arg2], write, locality<2>, data : memref<4xf32>
// CHECK-NEXT: %1 = memref.atomic_rmw addf %0, %arg0[%arg2] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT: %2 = memref.generic_atomic_rmw %arg0[%arg2] : memref<4xf32> {
// CHECK-NEXT: ^bb0(%arg3: f32):
// CHECK-NEXT:   memref.atomic_yield %arg3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: memref.dma_start %arg0[%arg2], %arg0[%arg2], %arg2, %arg1[%arg2], %arg2, %arg2 : memref<4xf32>, memref<4xf32>, memref<1xi32>
// CHECK-NEXT: memref.dma_wait %arg1[%arg2], %arg2 : memref<1xi32>
// CHECK-NEXT: return
func.func @access(%m: memref<4xf32>, %tag: memref<1xi32>, %i: index) {
  %0 = memref.load %m[%i] {nontemporal = true} : memref<4xf32>
  memref.store %0, %m[%i] {alignment = 4} : memref<4xf32>
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  memref.prefetch %m[%i], write, locality<2>, data : memref<4xf32>
  %1 = memref.atomic_rmw addf %0, %m[%i] : (f32, memref<4xf32>) -> f32
  %2 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  memref.dma_start %m[%i], %m[%i], %i, %tag[%i], %i, %i : memref<4xf32>, memref<4xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// CHECK-LABEL: @queries(
// CHECK-NEXT: %dim = memref.dim %arg0, %arg1 : memref<?xf32>
// CHECK-NEXT: %0 = memref.rank %arg0 : memref<?xf32>
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?xf32> -> index
// CHECK-NEXT: return
func.func @queries(%m: memref<?xf32>, %i: index) {
  %0 = memref.dim %m, %i : memref<?xf32>
  %1 = memref.rank %m : memref<?xf32>
  %2:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %3 = memref.extract_aligned_pointer_as_index %m : memref<?xf32> -> index
  return
}

// CHECK-LABEL: @views(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %arg0 : memref<4x6xf32> to memref<4x6xf32, 1>
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 16 : memref<4x6xf32>
// CHECK-NEXT: %0:2 = memref.distinct_objects %arg0, %arg1 : memref<4x6xf32>, memref<64xi8>
// CHECK-NEXT: %subview = memref.subview %arg0[%arg3, 0] [1, 3] [1, 2] : memref<4x6xf32> to memref<3xf32, strided<[2], offset: ?>>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg3], strides: [1] : memref<4x6xf32> to memref<?xf32>
// CHECK-NEXT: %view = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?xf32>
// CHECK-NEXT: %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<1xindex>) -> memref<24xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %reinterpret_cast {{\[\[}}0, 1]] output_shape [%arg3, 2] : memref<?xf32> into memref<?x2xf32>
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<4x6xf32> into memref<24xf32>
// CHECK-NEXT: return
func.func @views(%m: memref<4x6xf32>, %bytes: memref<64xi8>, %shape: memref<1xindex>, %i: index) {
  %0 = memref.cast %m : memref<4x6xf32> to memref<*xf32>
  %1 = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 1>
  %2 = memref.assume_alignment %m, 16 : memref<4x6xf32>
  %3:2 = memref.distinct_objects %m, %bytes : memref<4x6xf32>, memref<64xi8>
  %4 = memref.subview %m[%i, 0] [1, 3] [1, 2] : memref<4x6xf32> to memref<3xf32, strided<[2], offset: ?>>
  %5 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<4x6xf32> to memref<?xf32>
  %6 = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?xf32>
  %7 = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %8 = memref.reshape %m(%shape) : (memref<4x6xf32>, memref<1xindex>) -> memref<24xf32>
  %9 = memref.expand_shape %5 [[0, 1]] output_shape [%i, 2] : memref<?xf32> into memref<?x2xf32>
  %10 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  return
}
