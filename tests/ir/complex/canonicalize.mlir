// Rules of the complex dialect.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @parts(
// CHECK-NEXT: %0 = arith.negf %arg1 : f32
// CHECK-NEXT: return %arg0, %arg2, %0 : complex<f32>, f32, f32
func.func @parts(%z: complex<f32>, %a: f32, %b: f32) -> (complex<f32>, f32, f32) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %made = complex.create %a, %b : complex<f32>
  %negated = complex.neg %made : complex<f32>
  %0 = complex.create %re, %im : complex<f32>
  %1 = complex.im %made : complex<f32>
  %2 = complex.re %negated : complex<f32>
  return %0, %1, %2 : complex<f32>, f32, f32
}

// CHECK-LABEL: @complex_twice(
// CHECK-NEXT: return %arg0 : complex<f32>
func.func @complex_twice(%z: complex<f32>) -> complex<f32> {
  %0 = complex.conj %z : complex<f32>
  %1 = complex.conj %0 : complex<f32>
  return %1 : complex<f32>
}

// CHECK-LABEL: @inverses(
// CHECK-NEXT: return %arg0, %arg0, %arg0 : complex<f32>, complex<f32>, complex<f32>
func.func @inverses(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %difference = complex.sub %a, %b fastmath<fast> : complex<f32>
  %sum = complex.add %a, %b fastmath<fast> : complex<f32>
  %log = complex.log %a fastmath<fast> : complex<f32>
  %0 = complex.add %difference, %b fastmath<fast> : complex<f32>
  %1 = complex.sub %sum, %b fastmath<fast> : complex<f32>
  %2 = complex.exp %log fastmath<fast> : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: @units(
// CHECK-NEXT: %cst = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
// CHECK-NEXT: return %arg0, %arg0, %cst : complex<f64>, complex<f64>, complex<f64>
func.func @units(%z: complex<f64>) -> (complex<f64>, complex<f64>, complex<f64>) {
  %zero = complex.constant [0.0, 0.0] : complex<f64>
  %one = complex.constant [1.0, 0.0] : complex<f64>
  %power = complex.exp %one : complex<f64>
  %0 = complex.sub %z, %zero : complex<f64>
  %1 = complex.mul %z, %one fastmath<nnan,nsz> : complex<f64>
  %2 = complex.log %power : complex<f64>
  return %0, %1, %2 : complex<f64>, complex<f64>, complex<f64>
}

// CHECK-LABEL: @bit_casts(
// CHECK-NEXT: %0 = arith.bitcast %arg0 : i64 to f64
// CHECK-NEXT: %1 = complex.bitcast %arg1 : complex<f32> to f64
// CHECK-NEXT: return %0, %1 : f64, f64
func.func @bit_casts(%i: i64, %z: complex<f32>) -> (f64, f64) {
  %of_integer = complex.bitcast %i : i64 to complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  %0 = complex.bitcast %of_integer : complex<f32> to f64
  %1 = arith.bitcast %bits : i64 to f64
  return %0, %1 : f64, f64
}
