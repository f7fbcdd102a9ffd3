// Rules for float arithmetic and comparison.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @identities(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %cst : f32
// CHECK-NEXT: return %arg0, %0, %arg0, %arg0, %cst, %1 : f32, f32, f32, f32, f32, f32
func.func @identities(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %0 = arith.addf %x, %minus_zero : f32
  %1 = arith.addf %x, %zero : f32
  %2 = arith.subf %x, %zero : f32
  %3 = arith.divf %x, %one : f32
  %4 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  %5 = arith.mulf %x, %zero : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @negations(
// CHECK-NEXT: %0 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: return %arg0, %0 : f32, f32
func.func @negations(%x: f32, %y: f32) -> (f32, f32) {
  %minus_x = arith.negf %x : f32
  %minus_y = arith.negf %y : f32
  %0 = arith.negf %minus_x : f32
  %1 = arith.divf %minus_x, %minus_y : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @extrema(
// CHECK-NEXT: return %arg0, %arg0 : f32, f32
func.func @extrema(%x: f32) -> (f32, f32) {
  %infinity = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.minimumf %x, %infinity : f32
  %1 = arith.maxnumf %x, %nan : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @compare_known_floats(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %true, %false : i1, i1
func.func @compare_known_floats(%x: f32) -> (i1, i1) {
  %nan = arith.constant 0x7FC00000 : f32
  %two = arith.constant 2.0 : f32
  %0 = arith.cmpf ult, %x, %nan : f32
  %1 = arith.cmpf ogt, %two, %two : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @compare_converted_integer(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %0 = arith.cmpi sle, %arg0, %c4_i8 : i8
// CHECK-NEXT: return %0, %true : i1, i1
func.func @compare_converted_integer(%i: i8) -> (i1, i1) {
  %x = arith.sitofp %i : i8 to f32
  %between = arith.constant 4.5 : f32
  %beyond = arith.constant 200.0 : f32
  %0 = arith.cmpf olt, %x, %between : f32
  %1 = arith.cmpf olt, %x, %beyond : f32
  return %0, %1 : i1, i1
}
