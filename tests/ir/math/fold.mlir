// Constants of each shape go through the math functions.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @floats(
// CHECK-NEXT: %cst = arith.constant 1.41421354 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e+00 : f64
// CHECK-NEXT: %cst_1 = arith.constant dense<[0.000000e+00, 3.000000e+00]> : vector<2xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<3.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %false : f32, f64, vector<2xf32>, tensor<4xf32>, i1
func.func @floats() -> (f32, f64, vector<2xf32>, tensor<4xf32>, i1) {
  %two = arith.constant 2.0 : f32
  %half = arith.constant 2.5 : f64
  %v = arith.constant dense<[1.0, 8.0]> : vector<2xf32>
  %t = arith.constant dense<-3.0> : tensor<4xf32>
  %0 = math.sqrt %two : f32
  %1 = math.roundeven %half : f64
  %2 = math.log2 %v : vector<2xf32>
  %3 = math.absf %t : tensor<4xf32>
  %4 = math.isnan %two : f32
  return %0, %1, %2, %3, %4 : f32, f64, vector<2xf32>, tensor<4xf32>, i1
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %c6_i8 = arith.constant 6 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c27_i8 = arith.constant 27 : i8
// CHECK-NEXT: return %c6_i8, %c2_i8, %c27_i8 : i8, i8, i8
func.func @integers() -> (i8, i8, i8) {
  %three = arith.constant 3 : i8
  %0 = math.ctlz %three : i8
  %1 = math.ctpop %three : i8
  %2 = math.ipowi %three, %three : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @outside_the_domain(
// CHECK-NEXT: %cst = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %0 = math.sqrt %cst : f32
// CHECK-NEXT: %1 = math.log %cst : f32
// CHECK-NEXT: return %0, %1 : f32, f32
func.func @outside_the_domain() -> (f32, f32) {
  %c = arith.constant -1.0 : f32
  %0 = math.sqrt %c : f32
  %1 = math.log %c : f32
  return %0, %1 : f32, f32
}
