// RUN: pleat-opt %s --buffer-deallocation-pipeline | FileCheck %s
// RUN: pleat-opt %s --buffer-deallocation-pipeline=private-function-dynamic-ownership | FileCheck %s --check-prefix=DYNAMIC
// RUN: pleat-opt %s --ownership-based-buffer-deallocation --buffer-deallocation-simplification | FileCheck %s --check-prefix=STEPS

// CHECK-LABEL: func @temporary(
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: %[[B:.*]] = memref.alloc
// CHECK: memref.dealloc %[[A]]
// CHECK-NEXT: return %[[B]]
// STEPS-LABEL: func @temporary(
// STEPS: bufferization.dealloc (%alloc : memref<2xi32>) if (%true){{$}}
func.func @temporary(%m: memref<2xi32>) -> memref<2xi32> {
  %0 = memref.alloc() : memref<2xi32>
  %1 = memref.alloc() : memref<2xi32>
  memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  memref.copy %0, %1 : memref<2xi32> to memref<2xi32>
  return %1 : memref<2xi32>
}

// CHECK-LABEL: func private @argument(
// CHECK-NEXT: bufferization.clone %arg0
// DYNAMIC-LABEL: func private @argument({{.*}}) -> (memref<2xi32>, i1)
// DYNAMIC: return %arg0, %false
func.func private @argument(%m: memref<2xi32>) -> memref<2xi32> {
  return %m : memref<2xi32>
}

// CHECK-LABEL: func @caller(
// CHECK: memref.load
// CHECK: memref.dealloc
// DYNAMIC: scf.if %{{.*}}#1
func.func @caller(%m: memref<2xi32>, %i: index) -> i32 {
  %0 = call @argument(%m) : (memref<2xi32>) -> memref<2xi32>
  %1 = memref.load %0[%i] : memref<2xi32>
  return %1 : i32
}

// CHECK-LABEL: func @twice(
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: %[[B:.*]] = bufferization.clone %[[A]]
// CHECK: return %[[A]], %[[B]]
func.func @twice(%m: memref<2xi32>) -> (memref<2xi32>, memref<2xi32>) {
  %0 = memref.alloc() : memref<2xi32>
  memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  return %0, %0 : memref<2xi32>, memref<2xi32>
}

// CHECK-LABEL: func @carried(
// CHECK: affine.for {{.*}} -> (memref<2xi32>, i1)
// CHECK: scf.if
// CHECK-NEXT: memref.dealloc
// CHECK: affine.yield %alloc, %true
func.func @carried(%m: memref<2xi32>, %i: index) -> i32 {
  %0 = affine.for %j = 0 to 4 iter_args(%a = %m) -> memref<2xi32> {
    %1 = memref.alloc() : memref<2xi32>
    memref.copy %a, %1 : memref<2xi32> to memref<2xi32>
    affine.yield %1 : memref<2xi32>
  }
  %2 = memref.load %0[%i] : memref<2xi32>
  return %2 : i32
}

// CHECK-LABEL: func @one_way_needs_it(
// CHECK: cf.cond_br
// CHECK-COUNT-2: memref.dealloc
func.func @one_way_needs_it(%m: memref<2xi32>, %c: i1, %i: index, %x: i32) -> i32 {
  %0 = memref.alloc() : memref<2xi32>
  memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  cf.cond_br %c, ^read, ^skip
^read:
  %1 = memref.load %0[%i] : memref<2xi32>
  return %1 : i32
^skip:
  return %x : i32
}

// CHECK-LABEL: func @manual(
// CHECK: memref.dealloc
// CHECK-NEXT: return
func.func @manual(%m: memref<?xi32>) {
  %c2 = arith.constant 2 : index
  %0 = memref.alloc(%c2) {bufferization.manual_deallocation} : memref<?xi32>
  memref.copy %m, %0 : memref<?xi32> to memref<?xi32>
  memref.dealloc %0 {bufferization.manual_deallocation} : memref<?xi32>
  return
}

// The result may be the argument, which the callee then does not own.
// DYNAMIC-LABEL: func @result_may_be_the_operand(
// DYNAMIC: memref.extract_aligned_pointer_as_index
func.func @result_may_be_the_operand(%m: memref<2xi32>) -> memref<2xi32> {
  %0 = memref.alloc() : memref<2xi32>
  memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  %1 = call @argument(%0) : (memref<2xi32>) -> memref<2xi32>
  return %1 : memref<2xi32>
}

// Another definition would not give the condition.
// DYNAMIC-LABEL: func private @replaceable({{.*}}) -> memref<2xi32> attributes
func.func private @replaceable(%m: memref<2xi32>) -> memref<2xi32> attributes {llvm.linkage = #llvm.linkage<weak>} {
  return %m : memref<2xi32>
}
