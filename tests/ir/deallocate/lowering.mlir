// RUN: pleat-opt %s --convert-bufferization-to-memref --expand-realloc | FileCheck %s

// CHECK-LABEL: func @in_line(
// CHECK-COUNT-3: memref.extract_aligned_pointer_as_index
// CHECK-NOT: scf.for
// CHECK: memref.dealloc %arg0
// CHECK: memref.dealloc %arg1
func.func @in_line(%a: memref<2xi32>, %b: memref<2xi32>, %kept: memref<2xi32>, %c: i1, %d: i1) -> i1 {
  %0 = bufferization.dealloc (%a, %b : memref<2xi32>, memref<2xi32>) if (%c, %d) retain (%kept : memref<2xi32>)
  return %0 : i1
}

!M = memref<2xi32>
// CHECK-LABEL: func @in_loops(
// CHECK: memref.alloc() : memref<7xindex>
// CHECK: scf.for
func.func @in_loops(%a: !M, %b: !M, %c: i1, %d: i1) -> i1 {
  %0 = bufferization.dealloc (%a, %b, %a, %b, %a, %b : !M, !M, !M, !M, !M, !M) if (%c, %c, %d, %d, %c, %d) retain (%b : !M)
  return %0 : i1
}

!Spread = memref<2xi32, strided<[3], offset: 1>>
// CHECK-LABEL: func @clones(
// CHECK: memref.alloc(%dim) : memref<?xi32>
// CHECK: memref.alloc() : memref<8xi32>
// CHECK: memref.reinterpret_cast {{.*}} offset: [1], sizes: [2], strides: [3]
// CHECK: memref.reshape
func.func @clones(%a: memref<?xi32>, %b: !Spread, %c: memref<*xi32>) -> (memref<?xi32>, !Spread, memref<*xi32>) {
  %0 = bufferization.clone %a : memref<?xi32> to memref<?xi32>
  %1 = bufferization.clone %b : !Spread to !Spread
  %2 = bufferization.clone %c : memref<*xi32> to memref<*xi32>
  return %0, %1, %2 : memref<?xi32>, !Spread, memref<*xi32>
}

// CHECK-LABEL: func @clone_forgets_rank(
// CHECK: memref.alloc() : memref<2xi32>
func.func @clone_forgets_rank(%a: memref<2xi32>) -> memref<*xi32> {
  %0 = bufferization.clone %a : memref<2xi32> to memref<*xi32>
  return %0 : memref<*xi32>
}

// CHECK-LABEL: func @realloc(
// CHECK: scf.if
// CHECK: memref.dealloc %arg0
// CHECK: else
// CHECK: memref.reinterpret_cast
func.func @realloc(%m: memref<2xi32>, %n: index) -> memref<?xi32> {
  %0 = memref.realloc %m(%n) : memref<2xi32> to memref<?xi32>
  return %0 : memref<?xi32>
}
