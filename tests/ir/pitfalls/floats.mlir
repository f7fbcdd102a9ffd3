// RUN: pleat-opt %s --canonicalize | FileCheck %s
// An identity must hold for NaN, the infinities and both zeros.

// For a NaN, each gives the infinity.
// CHECK-LABEL: @infinity_beats_nan
// CHECK: arith.minnumf
// CHECK: arith.maxnumf
func.func @infinity_beats_nan(%x: f16) -> (f16, f16) {
  %most = arith.constant 0x7C00 : f16
  %least = arith.constant 0xFC00 : f16
  %a = arith.minnumf %x, %most : f16
  %b = arith.maxnumf %x, %least : f16
  return %a, %b : f16, f16
}

// CHECK-LABEL: @plus_zero_changes_minus_zero
// CHECK: arith.addf
// CHECK: complex.add
func.func @plus_zero_changes_minus_zero(%x: f64, %z: complex<f64>) -> (f64, complex<f64>) {
  %zero = arith.constant 0.0 : f64
  %origin = complex.constant [0.0, 0.0] : complex<f64>
  %a = arith.addf %x, %zero : f64
  %b = complex.add %z, %origin : complex<f64>
  return %a, %b : f64, complex<f64>
}

// CHECK-LABEL: @logarithm_gives_the_principal_value
// CHECK: complex.log
func.func @logarithm_gives_the_principal_value(%z: complex<f64>) -> complex<f64> {
  %power = complex.exp %z fastmath<fast> : complex<f64>
  %back = complex.log %power fastmath<fast> : complex<f64>
  return %back : complex<f64>
}

// CHECK-LABEL: @format_without_a_sign
// CHECK: arith.truncf
func.func @format_without_a_sign() -> f8E8M0FNU {
  %negative = arith.constant -16.0 : f64
  %narrow = arith.truncf %negative : f64 to f8E8M0FNU
  return %narrow : f8E8M0FNU
}
