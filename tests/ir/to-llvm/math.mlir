// RUN: pleat-opt %s --convert-math-to-llvm | FileCheck %s
// RUN: pleat-opt %s --convert-math-to-llvm=approximate-log1p=false | FileCheck %s --check-prefix=EXACT

// CHECK-LABEL: @intrinsics(
// CHECK-NEXT: llvm.intr.pow(%arg0, %arg0) {fastmathFlags = #llvm.fastmath<fast>}
// CHECK-NEXT: llvm.intr.powi(%arg0, %arg1)
// CHECK-NEXT: "llvm.intr.abs"(%arg1) <{is_int_min_poison = false}>
// CHECK-NEXT: "llvm.intr.cttz"(%arg1) <{is_zero_poison = false}>
// CHECK-NEXT: "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}>
// CHECK-NEXT: "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}>
// CHECK-NEXT: llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK: math.erf
func.func @intrinsics(%x: f32, %n: i32) {
  %0 = math.powf %x, %x fastmath<fast> : f32
  %1 = math.fpowi %x, %n : f32, i32
  %2 = math.absi %n : i32
  %3 = math.cttz %n : i32
  %4 = math.isnan %x : f32
  %5 = math.isfinite %x : f32
  %6:2 = math.sincos %x : f32
  %7 = math.erf %x : f32
  return
}

// CHECK-LABEL: @formulas(
// CHECK: %[[POWER:.+]] = llvm.intr.exp(%arg0)
// CHECK-NEXT: llvm.fsub %[[POWER]]
// CHECK: %[[SUM:.+]] = llvm.fadd %{{.+}}, %arg0
// CHECK-NEXT: llvm.intr.log(%[[SUM]])
// CHECK: %[[ONE:.+]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf64>)
// CHECK-NEXT: %[[ROOT:.+]] = llvm.intr.sqrt(%arg0)
// CHECK-NEXT: llvm.fdiv %[[ONE]], %[[ROOT]]
// EXACT: math.log1p
func.func @formulas(%x: vector<2xf64>) {
  %0 = math.expm1 %x : vector<2xf64>
  %1 = math.log1p %x : vector<2xf64>
  %2 = math.rsqrt %x : vector<2xf64>
  return
}
