// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

!t = tensor<?xi8>
!m = memref<?xi8>
!strided = memref<?xi8, strided<[?], offset: ?>>

func.func private @use(!m)

// CHECK-LABEL: @alloc_tensor_constant_sizes(
// CHECK-NEXT: %0 = bufferization.alloc_tensor() {memory_space = 1 : i64} : tensor<3xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<3xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast : tensor<?xi8>
func.func @alloc_tensor_constant_sizes() -> !t {
  %n = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%n) {memory_space = 1} : !t
  return %0 : !t
}

// CHECK-LABEL: @dim_of_alloc_tensor(
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg0) : tensor<?xi8>
// CHECK-NEXT: return %arg0 : index
func.func @dim_of_alloc_tensor(%n: index) -> index {
  %zero = arith.constant 0 : index
  %0 = bufferization.alloc_tensor(%n) : !t
  %1 = tensor.dim %0, %zero : !t
  return %1 : index
}

// CHECK-LABEL: @to_tensor_of_to_buffer(
// CHECK-NEXT: return %arg0 : tensor<?xi8>
func.func @to_tensor_of_to_buffer(%t: !t) -> !t {
  %0 = bufferization.to_buffer %t : !t to !m
  %1 = bufferization.to_tensor %0 : !m to !t
  return %1 : !t
}

// CHECK-LABEL: @to_buffer_of_to_tensor(
// CHECK-NEXT: return %arg0 : memref<?xi8>
func.func @to_buffer_of_to_tensor(%m: !m) -> !m {
  %0 = bufferization.to_tensor %m : !m to !t
  %1 = bufferization.to_buffer %0 : !t to !m
  return %1 : !m
}

// A cast can forget a layout, but only a copy can make one.
// CHECK-LABEL: @to_buffer_changes_layout(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<?xi8> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %dim = memref.dim %arg1, %c0 : memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %alloc = memref.alloc(%dim) : memref<?xi8>
// CHECK-NEXT: memref.copy %arg1, %alloc : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8>
// CHECK-NEXT: return %cast, %alloc : memref<?xi8, strided<[?], offset: ?>>, memref<?xi8>
func.func @to_buffer_changes_layout(%m: !m, %s: !strided) -> (!strided, !m) {
  %0 = bufferization.to_tensor %m : !m to !t
  %1 = bufferization.to_buffer %0 : !t to !strided
  %2 = bufferization.to_tensor %s : !strided to !t
  %3 = bufferization.to_buffer %2 : !t to !m
  return %1, %3 : !strided, !m
}

// CHECK-LABEL: @to_buffer_of_cast(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<3xi8> to memref<3xi8>
// CHECK-NEXT: %cast = memref.cast %0 : memref<3xi8> to memref<?xi8>
// CHECK-NEXT: return %cast : memref<?xi8>
func.func @to_buffer_of_cast(%t: tensor<3xi8>) -> !m {
  %0 = tensor.cast %t : tensor<3xi8> to !t
  %1 = bufferization.to_buffer %0 : !t to !m
  return %1 : !m
}

// CHECK-LABEL: @dim_of_to_tensor(
// CHECK-NEXT: %dim = memref.dim %arg0, %arg1 : memref<?xi8>
// CHECK-NEXT: return %dim : index
func.func @dim_of_to_tensor(%m: !m, %i: index) -> index {
  %0 = bufferization.to_tensor %m : !m to !t
  %1 = tensor.dim %0, %i : !t
  return %1 : index
}

// CHECK-LABEL: @dim_of_to_buffer(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg1 : tensor<?xi8>
// CHECK-NEXT: return %dim : index
func.func @dim_of_to_buffer(%t: !t, %i: index) -> index {
  %0 = bufferization.to_buffer %t : !t to !m
  %1 = memref.dim %0, %i : !m
  return %1 : index
}

// CHECK-LABEL: @load_of_to_buffer(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<?xi8>
// CHECK-NEXT: return %extracted : i8
func.func @load_of_to_buffer(%t: !t, %i: index) -> i8 {
  %0 = bufferization.to_buffer %t : !t to !m
  %1 = memref.load %0[%i] : !m
  return %1 : i8
}

// CHECK-LABEL: @a_written_buffer_is_loaded_from(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<?xi8> to memref<?xi8>
// CHECK-NEXT: memref.store %arg2, %0[%arg1] : memref<?xi8>
// CHECK-NEXT: %1 = memref.load %0[%arg1] : memref<?xi8>
// CHECK-NEXT: return %1 : i8
func.func @a_written_buffer_is_loaded_from(%t: !t, %i: index, %x: i8) -> i8 {
  %0 = bufferization.to_buffer %t : !t to !m
  memref.store %x, %0[%i] : !m
  %1 = memref.load %0[%i] : !m
  return %1 : i8
}

// CHECK-LABEL: @drop_unused_clone(
// CHECK-NEXT: return
func.func @drop_unused_clone(%m: !m) {
  %0 = bufferization.clone %m : !m to !m
  return
}

// CHECK-LABEL: @clone_takes_over_source(
// CHECK-NEXT: call @use(%arg0) : (memref<?xi8>) -> ()
// CHECK-NEXT: return
func.func @clone_takes_over_source(%m: !m) {
  %0 = bufferization.clone %m : !m to !m
  call @use(%0) : (!m) -> ()
  memref.dealloc %0 : !m
  return
}

// CHECK-LABEL: @dealloc_repeats_memref(
// CHECK-NEXT: %0 = arith.ori %arg1, %arg2 : i1
// CHECK-NEXT: bufferization.dealloc (%arg0 : memref<?xi8>) if (%0)
// CHECK-NEXT: return
func.func @dealloc_repeats_memref(%m: !m, %a: i1, %b: i1) {
  bufferization.dealloc (%m, %m : !m, !m) if (%a, %b)
  return
}

// CHECK-LABEL: @dealloc_repeats_retained(
// CHECK-NEXT: %0 = bufferization.dealloc (%arg0 : memref<?xi8>) if (%arg2) retain (%arg1 :
// CHECK-NEXT: return %0, %0 : i1, i1
func.func @dealloc_repeats_retained(%m: !m, %r: !m, %a: i1) -> (i1, i1) {
  %0:2 = bufferization.dealloc (%m : !m) if (%a) retain (%r, %r : !m, !m)
  return %0#0, %0#1 : i1, i1
}

// CHECK-LABEL: @dealloc_of_nothing(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %false : i1
func.func @dealloc_of_nothing(%r: !m) -> i1 {
  %0 = bufferization.dealloc retain (%r : !m)
  return %0 : i1
}

// CHECK-LABEL: @dealloc_never(
// CHECK-NEXT: bufferization.dealloc (%arg1 : memref<?xi8>) if (%arg2)
// CHECK-NEXT: return
func.func @dealloc_never(%m: !m, %n: !m, %a: i1) {
  %false = arith.constant false
  bufferization.dealloc (%m, %n : !m, !m) if (%false, %a)
  return
}

// CHECK-LABEL: @dealloc_of_base_buffer(
// CHECK-NEXT: %alloc = memref.alloc(%arg0) : memref<?xi8>
// CHECK-NEXT: call @use(%alloc) : (memref<?xi8>) -> ()
// CHECK-NEXT: bufferization.dealloc (%alloc : memref<?xi8>) if (%arg1)
// CHECK-NEXT: return
func.func @dealloc_of_base_buffer(%n: index, %a: i1) {
  %m = memref.alloc(%n) : !m
  call @use(%m) : (!m) -> ()
  %0:4 = memref.extract_strided_metadata %m : !m -> memref<i8>, index, index, index
  bufferization.dealloc (%0#0 : memref<i8>) if (%a)
  return
}

// CHECK-LABEL: @dealloc_of_unused_allocation(
// CHECK-NEXT: return
func.func @dealloc_of_unused_allocation(%n: index, %a: i1) {
  %m = memref.alloc(%n) : !m
  bufferization.dealloc (%m : !m) if (%a)
  return
}
