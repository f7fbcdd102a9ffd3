// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

// CHECK-LABEL: @simplify_for_bounds(
// CHECK-NEXT: affine.for %arg3 = 2 to affine_map<()[s0] -> (s0 + 1)>()[%arg2] {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg3] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @simplify_for_bounds(%m: memref<?xf32>, %x: f32, %n: index) {
  %two = arith.constant 2 : index
  %end = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%n]
  affine.for %i = %two to %end {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @ranges_decide_bounds(
// CHECK-NEXT: affine.for %arg2 = 0 to 32 step 8 {
// CHECK-NEXT: affine.for %arg3 = affine_map<(d0) -> (d0)>(%arg2) to affine_map<(d0) -> (d0 +
// CHECK-NEXT: affine.store %arg1, %arg0[%arg3] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @ranges_decide_bounds(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 32 step 8 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to min affine_map<(d0) -> (d0 + 8, 40)>(%i) {
      affine.store %x, %m[%j] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: @for_without_trips(
// CHECK-NEXT: return %arg0 : f32
func.func @for_without_trips(%x: f32) -> f32 {
  %0 = affine.for %i = 5 to 5 iter_args(%y = %x) -> f32 {
    %z = arith.addf %y, %y : f32
    affine.yield %z : f32
  }
  return %0 : f32
}

// The second loop may not run.
// CHECK-LABEL: @for_that_only_yields(
// CHECK-NEXT: %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (f32) {
// CHECK-NEXT: affine.yield %arg1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0 : f32, f32
func.func @for_that_only_yields(%x: f32, %y: f32, %n: index) -> (f32, f32) {
  %0 = affine.for %i = 0 to 3 iter_args(%a = %x) -> f32 {
    affine.yield %y : f32
  }
  %1 = affine.for %i = 0 to %n iter_args(%a = %x) -> f32 {
    affine.yield %y : f32
  }
  return %0, %1 : f32, f32
}

// The distance between the bounds does not fit in a signed number.
// CHECK-LABEL: @a_long_loop_runs(
// CHECK-NEXT: return %arg1 : f32
func.func @a_long_loop_runs(%x: f32, %y: f32) -> f32 {
  %0 = affine.for %i = -9000000000000000000 to 9000000000000000000 iter_args(%a = %x) -> f32 {
    affine.yield %y : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @simplify_if_condition(
// CHECK-NEXT: affine.if affine_set<()[s0] : (s0 - 3 >= 0)>()[%arg2] {
// CHECK-NEXT: affine.store %arg1, %arg0[] : memref<f32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @simplify_if_condition(%m: memref<f32>, %x: f32, %n: index) {
  %less = affine.apply affine_map<()[s0] -> (s0 - 3)>()[%n]
  affine.if affine_set<(d0) : (d0 >= 0)>(%less) {
    affine.store %x, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: @drop_empty_affine_else(
// CHECK-NEXT: affine.if affine_set<()[s0] : (s0 >= 0)>()[%arg2] {
// CHECK-NEXT: affine.store %arg1, %arg0[] : memref<f32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @drop_empty_affine_else(%m: memref<f32>, %x: f32, %n: index) {
  affine.if affine_set<()[s0] : (s0 >= 0)>()[%n] {
    affine.store %x, %m[] : memref<f32>
  } else {
  }
  return
}

// CHECK-LABEL: @inline_decided_affine_if(
// CHECK-NEXT: return %arg0, %arg1 : f32, f32
func.func @inline_decided_affine_if(%x: f32, %y: f32) -> (f32, f32) {
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  %1 = affine.if affine_set<() : (1 == 0)>() -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @simplify_parallel_bounds(
// CHECK-NEXT: affine.parallel (%arg2) = (0) to (12) {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg2] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @simplify_parallel_bounds(%m: memref<?xf32>, %x: f32) {
  %end = arith.constant 12 : index
  affine.parallel (%i) = (0) to (%end) {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}
