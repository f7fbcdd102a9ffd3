// Ops that also need values which are not known.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

#both = affine_map<(n, c) -> (n, c)>
#channel = affine_map<(n, c) -> (c)>
#same = affine_map<(i) -> (i)>

// CHECK-LABEL: @scale_of_normalization(
// CHECK-NEXT: %cst = arith.constant dense<[3.000000e+00, 5.000000e-01]> : tensor<2xf32>
// CHECK-NEXT: %0 = linalg.generic {{.*}} ins(%arg0, %cst : tensor<?x2xf32>, tensor<2xf32>) outs(%arg0 : tensor<?x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<?x2xf32>
// CHECK-NEXT: return %0 : tensor<?x2xf32>
func.func @scale_of_normalization(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %variance = arith.constant dense<[3.0, 15.0]> : tensor<2xf32>
  %gain = arith.constant dense<[6.0, 2.0]> : tensor<2xf32>
  %epsilon = arith.constant 1.0 : f32
  %r = linalg.generic {indexing_maps = [#both, #channel, #channel, #both], iterator_types = ["parallel", "parallel"]}
      ins(%x, %variance, %gain : tensor<?x2xf32>, tensor<2xf32>, tensor<2xf32>) outs(%x : tensor<?x2xf32>) {
  ^bb0(%in: f32, %v: f32, %g: f32, %out: f32):
    %sum = arith.addf %v, %epsilon : f32
    %root = math.rsqrt %sum : f32
    %scale = arith.mulf %root, %g : f32
    %y = arith.mulf %in, %scale : f32
    linalg.yield %y : f32
  } -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// The quotient is undefined, but its divisor is not.
// CHECK-LABEL: @part_of_the_constant_part(
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %cst = arith.constant dense<[0, 1]> : tensor<2xi32>
// CHECK-NEXT: %0 = linalg.generic {{.*}} ins(%cst : tensor<2xi32>) outs(%arg0 : tensor<2xi32>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: i32):
// CHECK-NEXT: %1 = arith.divui %c1_i32, %in : i32
// CHECK-NEXT: %2 = arith.addi %out, %1 : i32
// CHECK-NEXT: linalg.yield %2 : i32
// CHECK-NEXT: } -> tensor<2xi32>
// CHECK-NEXT: return %0 : tensor<2xi32>
func.func @part_of_the_constant_part(%x: tensor<2xi32>) -> tensor<2xi32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %c1 = arith.constant 1 : i32
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
      ins(%a : tensor<2xi32>) outs(%x : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    %less = arith.subi %in, %c1 : i32
    %quotient = arith.divui %c1, %less : i32
    %y = arith.addi %out, %quotient : i32
    linalg.yield %y : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @one_result_of_two(
// CHECK-NEXT: %0 = linalg.generic {{.*}} ins(%arg0 : tensor<2xi32>) outs(%arg0 : tensor<2xi32>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: i32):
// CHECK-NEXT: %1 = arith.addi %in, %in : i32
// CHECK-NEXT: linalg.yield %1 : i32
// CHECK-NEXT: } -> tensor<2xi32>
// CHECK-NEXT: %cst = arith.constant dense<[12, 20]> : tensor<2xi32>
// CHECK-NEXT: return %cst, %0 : tensor<2xi32>, tensor<2xi32>
func.func @one_result_of_two(%x: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %a = arith.constant dense<[3, 4]> : tensor<2xi32>
  %r:2 = linalg.generic {indexing_maps = [#same, #same, #same, #same], iterator_types = ["parallel"]}
      ins(%a, %x : tensor<2xi32>, tensor<2xi32>) outs(%x, %x : tensor<2xi32>, tensor<2xi32>) {
  ^bb0(%known: i32, %unknown: i32, %out0: i32, %out1: i32):
    %square = arith.muli %known, %known : i32
    %twice = arith.addi %unknown, %unknown : i32
    linalg.yield %square, %twice : i32, i32
  } -> (tensor<2xi32>, tensor<2xi32>)
  %more = arith.addi %r#0, %a : tensor<2xi32>
  return %more, %r#1 : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @init_that_is_not_read(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[3], [4]]> : tensor<2x1xi32>
// CHECK-NEXT: return %cst : tensor<2x1xi32>
func.func @init_that_is_not_read(%x: tensor<2x1xi32>) -> tensor<2x1xi32> {
  %a = arith.constant dense<[[3, 4]]> : tensor<1x2xi32>
  %r = linalg.transpose ins(%a : tensor<1x2xi32>) outs(%x : tensor<2x1xi32>) permutation = [1, 0]
  return %r : tensor<2x1xi32>
}

// CHECK-LABEL: @one_carried_value_of_two(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %c5_i32 = arith.constant 5 : i32
// CHECK-NEXT: %c10_i32 = arith.constant 10 : i32
// CHECK-NEXT: %0:2 = scf.for %arg1 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32)  : i32 {
// CHECK-NEXT: %1 = arith.addi %arg2, %arg1 : i32
// CHECK-NEXT: %2 = arith.addi %arg3, %1 : i32
// CHECK-NEXT: scf.yield %1, %2 : i32, i32
// CHECK-NEXT: }
// CHECK-NEXT: return %c10_i32, %0#1 : i32, i32
func.func @one_carried_value_of_two(%x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c5 = arith.constant 5 : i32
  %r:2 = scf.for %i = %c0 to %c5 step %c1 iter_args(%known = %c0, %unknown = %x) -> (i32, i32) : i32 {
    %a = arith.addi %known, %i : i32
    %b = arith.addi %unknown, %a : i32
    scf.yield %a, %b : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

func.func private @square_both(%a: i32, %b: i32) -> (i32, i32) {
  %x = arith.muli %a, %a : i32
  %y = arith.muli %b, %b : i32
  return %x, %y : i32, i32
}

// CHECK-LABEL: @one_result_of_a_call(
// CHECK-NEXT: %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT: %c9_i32 = arith.constant 9 : i32
// CHECK-NEXT: %0:2 = call @square_both(%c3_i32, %arg0) : (i32, i32) -> (i32, i32)
// CHECK-NEXT: return %c9_i32, %0#1 : i32, i32
func.func @one_result_of_a_call(%x: i32) -> (i32, i32) {
  %c3 = arith.constant 3 : i32
  %r:2 = call @square_both(%c3, %x) : (i32, i32) -> (i32, i32)
  return %r#0, %r#1 : i32, i32
}

// CHECK-LABEL: @branch_that_needs_no_unknown(
// CHECK-NEXT: %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT: return %c3_i32 : i32
func.func @branch_that_needs_no_unknown(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %false = arith.constant false
  %r = scf.if %false -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %c3 : i32
  }
  return %r : i32
}
