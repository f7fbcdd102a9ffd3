// RUN: pleat-opt %s --convert-complex-to-llvm | FileCheck %s --check-prefixes=CHECK,BASIC
// RUN: pleat-opt %s --convert-complex-to-llvm=complex-range=improved | FileCheck %s --check-prefixes=CHECK,IMPROVED

// CHECK-LABEL: @parts(
// CHECK: %[[HALF:.+]] = llvm.insertvalue %arg0, %{{.+}}[0] : !llvm.struct<(f32, f32)>
// CHECK: %[[Z:.+]] = llvm.insertvalue %arg1, %[[HALF]][1]
// CHECK: llvm.mlir.constant([1.000000e+00 : f32, 2.000000e+00 : f32])
// CHECK-COUNT-2: llvm.fadd {{.+}} {fastmathFlags = #llvm.fastmath<nnan>}
// CHECK: llvm.extractvalue %{{.+}}[1]
// CHECK: llvm.intr.sqrt
func.func @parts(%re: f32, %im: f32) -> (f32, f32) {
  %z = complex.create %re, %im : complex<f32>
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %sum = complex.add %z, %c fastmath<nnan> : complex<f32>
  %part = complex.im %sum : complex<f32>
  %size = complex.abs %sum : complex<f32>
  return %part, %size : f32, f32
}

// CHECK-LABEL: @quotient(
// BASIC-COUNT-2: llvm.fdiv
// BASIC-NOT: llvm.select
// IMPROVED-COUNT-6: llvm.fdiv
// IMPROVED: llvm.fcmp "uno"
func.func @quotient(%a: complex<f64>, %b: complex<f64>) -> complex<f64> {
  %0 = complex.div %a, %b : complex<f64>
  return %0 : complex<f64>
}
