// RUN: pleat-opt %s --convert-math-to-libm | FileCheck %s --check-prefix=LIBM
// RUN: pleat-opt %s --convert-math-to-funcs=convert-ctlz | FileCheck %s --check-prefix=FUNCS

// LIBM: func private @sqrtf(f32) -> f32 attributes {llvm.readnone}
// LIBM-LABEL: func @library(
// LIBM: call @erf(
// LIBM-COUNT-2: call @tanhf(
// LIBM: call @sqrtf(
// LIBM-NEXT: arith.divf
func.func @library(%x: f64, %v: vector<2xf16>, %y: f32) -> (f64, vector<2xf16>, f32) {
  %0 = math.erf %x : f64
  %1 = math.tanh %v : vector<2xf16>
  %2 = math.rsqrt %y : f32
  return %0, %1, %2 : f64, vector<2xf16>, f32
}

// FUNCS: func private @__mlir_math_ctlz_i8({{.*}} #llvm.linkage<linkonce_odr>
// FUNCS-LABEL: func @outlined(
// FUNCS-COUNT-2: call @__mlir_math_ipowi_i8(
// FUNCS: call @__mlir_math_fpowi_f32_i8(
// FUNCS: call @__mlir_math_ctlz_i8(
// LIBM: math.ctlz
func.func @outlined(%v: vector<2xi8>, %x: f32, %n: i8) -> (vector<2xi8>, f32, i8) {
  %0 = math.ipowi %v, %v : vector<2xi8>
  %1 = math.fpowi %x, %n : f32, i8
  %2 = math.ctlz %n : i8
  return %0, %1, %2 : vector<2xi8>, f32, i8
}
