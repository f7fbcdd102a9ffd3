// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

// CHECK-LABEL: @apply_of_input(
// CHECK-NEXT: return %arg0 : index
func.func @apply_of_input(%a: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0)>(%a)
  return %0 : index
}

// A remainder takes the sign of its divisor, and a division by zero is poison.
// CHECK-LABEL: @apply_of_constants(
// CHECK-NEXT: %c-6 = arith.constant -6 : index
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: return %c-6, %0 : index, index
func.func @apply_of_constants() -> (index, index) {
  %a = arith.constant -7 : index
  %zero = arith.constant 0 : index
  %0 = affine.apply affine_map<(d0) -> (d0 mod 4 + d0 floordiv 2 + d0 ceildiv 2)>(%a)
  %1 = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%a, %zero]
  return %0, %1 : index, index
}

// CHECK-LABEL: @overflow_stops_a_fold(
// CHECK-NEXT: %0 = affine.apply affine_map<() -> (4611686018427387904 * 4)>()
// CHECK-NEXT: return %0 : index
func.func @overflow_stops_a_fold() -> index {
  %big = arith.constant 4611686018427387904 : index
  %0 = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%big]
  return %0 : index
}

// 23 + (23 floordiv 4) * 4 - 1 is 42, not 23 mod 4.
// CHECK-LABEL: @a_sum_is_no_remainder(
// CHECK-NEXT: %c42 = arith.constant 42 : index
// CHECK-NEXT: return %c42 : index
func.func @a_sum_is_no_remainder() -> index {
  %a = arith.constant 23 : index
  %b = arith.constant 4 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 + ((d0 floordiv s0) * s0 - 1))>(%a)[%b]
  return %0 : index
}

// CHECK-LABEL: @simplify_affine_map(
// CHECK-NEXT: %0 = affine.load %arg0[symbol(%arg1) + 5] : memref<?xf32>
// CHECK-NEXT: return %0 : f32
func.func @simplify_affine_map(%m: memref<?xf32>, %a: index) -> f32 {
  %0 = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%a)
  %1 = affine.apply affine_map<(d0, d1) -> (d0 - d1)>(%0, %a)
  %x = affine.load %m[%1 + 4] : memref<?xf32>
  return %x : f32
}

// CHECK-LABEL: @ranges_decide_divisions(
// CHECK-NEXT: affine.for %arg2 = 0 to 64 step 8 {
// CHECK-NEXT: affine.for %arg3 = 0 to 8 {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg2 floordiv 8, %arg3] : memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @ranges_decide_divisions(%m: memref<?x?xf32>, %x: f32) {
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to 8 {
      affine.store %x, %m[(%i + %j) floordiv 8, (%i + %j) mod 8] : memref<?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: @extremum_of_one_symbol(
// CHECK-NEXT: return %arg0 : index
func.func @extremum_of_one_symbol(%a: index) -> index {
  %0 = affine.min affine_map<()[s0] -> (s0)>()[%a]
  return %0 : index
}

// CHECK-LABEL: @extremum_of_constants(
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: return %c7, %c9 : index, index
func.func @extremum_of_constants() -> (index, index) {
  %a = arith.constant 6 : index
  %0 = affine.min affine_map<(d0) -> (d0 + 1, 9)>(%a)
  %1 = affine.max affine_map<(d0) -> (d0 + 1, 9)>(%a)
  return %0, %1 : index, index
}

// CHECK-LABEL: @extremum_of_one_result(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 5)>()[%arg0]
// CHECK-NEXT: return %0 : index
func.func @extremum_of_one_result(%a: index) -> index {
  %0 = affine.max affine_map<()[s0] -> (s0 + 5)>()[%a]
  return %0 : index
}

// CHECK-LABEL: @drop_repeated_results(
// CHECK-NEXT: %0 = affine.min affine_map<()[s0] -> (3, s0)>()[%arg0]
// CHECK-NEXT: return %0 : index
func.func @drop_repeated_results(%a: index) -> index {
  %0 = affine.min affine_map<()[s0] -> (3, s0, 3)>()[%a]
  return %0 : index
}

// CHECK-LABEL: @merge_nested_extrema(
// CHECK-NEXT: %0 = affine.min affine_map<()[s0, s1] -> (3, s1, s0)>()[%arg1, %arg0]
// CHECK-NEXT: return %0 : index
func.func @merge_nested_extrema(%a: index, %b: index) -> index {
  %0 = affine.min affine_map<()[s0] -> (3, s0)>()[%a]
  %1 = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%0, %b]
  return %1 : index
}

// CHECK-LABEL: @sort_results(
// CHECK-NEXT: %0 = affine.max affine_map<()[s0] -> (1, s0, s0 * 2)>()[%arg0]
// CHECK-NEXT: return %0 : index
func.func @sort_results(%a: index) -> index {
  %0 = affine.max affine_map<()[s0] -> (s0 * 2, s0, 1)>()[%a]
  return %0 : index
}

memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]>

// The second load is out of bounds, so it stays.
// CHECK-LABEL: @affine_load_of_constant_global(
// CHECK-NEXT: %c5_i32 = arith.constant 5 : i32
// CHECK-NEXT: %0 = memref.get_global @primes : memref<3xi32>
// CHECK-NEXT: %1 = affine.load %0[3] : memref<3xi32>
// CHECK-NEXT: return %c5_i32, %1 : i32, i32
func.func @affine_load_of_constant_global() -> (i32, i32) {
  %m = memref.get_global @primes : memref<3xi32>
  %0 = affine.load %m[2] : memref<3xi32>
  %1 = affine.load %m[3] : memref<3xi32>
  return %0, %1 : i32, i32
}

// CHECK-LABEL: @absorb_memref_casts(
// CHECK-NEXT: %0 = affine.load %arg0[0] : memref<4xf32>
// CHECK-NEXT: affine.store %0, %arg0[1] : memref<4xf32>
// CHECK-NEXT: return
func.func @absorb_memref_casts(%m: memref<4xf32>) {
  %any = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = affine.load %any[0] : memref<?xf32>
  affine.store %x, %any[1] : memref<?xf32>
  return
}

// Past the first 32, the inputs that a map uses are searched for.
// CHECK-LABEL: @many_inputs(
// CHECK: affine.apply affine_map<()[s0, s1] -> (s0 + s1 * 2)>()[%arg0, %arg2]
func.func @many_inputs(%a: index, %b: index, %c: index) -> index {
  %0 = affine.apply affine_map<()[
      s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16,
      s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, s32, s33]
      -> (s1 + s33 * 2)>()[
      %b, %a, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b,
      %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %c]
  return %0 : index
}
