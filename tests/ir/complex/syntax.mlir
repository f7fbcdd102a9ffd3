// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @all(
// CHECK-NEXT: %0 = complex.abs %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.angle %arg0 : complex<f32>
// CHECK-NEXT: %2 = complex.conj %arg0 : complex<f32>
// CHECK-NEXT: %3 = complex.cos %arg0 : complex<f32>
// CHECK-NEXT: %4 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT: %5 = complex.expm1 %arg0 : complex<f32>
// CHECK-NEXT: %6 = complex.im %arg0 : complex<f32>
// CHECK-NEXT: %7 = complex.log %arg0 : complex<f32>
// CHECK-NEXT: %8 = complex.log1p %arg0 : complex<f32>
// CHECK-NEXT: %9 = complex.neg %arg0 : complex<f32>
// CHECK-NEXT: %10 = complex.re %arg0 : complex<f32>
// CHECK-NEXT: %11 = complex.rsqrt %arg0 : complex<f32>
// CHECK-NEXT: %12 = complex.sign %arg0 : complex<f32>
// CHECK-NEXT: %13 = complex.sin %arg0 : complex<f32>
// CHECK-NEXT: %14 = complex.sqrt %arg0 : complex<f32>
// CHECK-NEXT: %15 = complex.tan %arg0 : complex<f32>
// CHECK-NEXT: %16 = complex.tanh %arg0 : complex<f32>
// CHECK-NEXT: %17 = complex.add %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %18 = complex.sub %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %19 = complex.mul %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %20 = complex.div %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %21 = complex.pow %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %22 = complex.atan2 %arg0, %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: %23 = complex.eq %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %24 = complex.neq %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %25 = complex.powi %arg0, %arg2 : complex<f32>, i32
// CHECK-NEXT: %26 = complex.create %arg1, %arg1 : complex<f32>
// CHECK-NEXT: %27 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT: %cst = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
// CHECK-NEXT: return
func.func @all(%z: complex<f32>, %x: f32, %n: i32) {
  %abs = complex.abs %z : complex<f32>
  %angle = complex.angle %z : complex<f32>
  %conj = complex.conj %z : complex<f32>
  %cos = complex.cos %z : complex<f32>
  %exp = complex.exp %z : complex<f32>
  %expm1 = complex.expm1 %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %log = complex.log %z : complex<f32>
  %log1p = complex.log1p %z : complex<f32>
  %neg = complex.neg %z : complex<f32>
  %re = complex.re %z : complex<f32>
  %rsqrt = complex.rsqrt %z : complex<f32>
  %sign = complex.sign %z : complex<f32>
  %sin = complex.sin %z : complex<f32>
  %sqrt = complex.sqrt %z : complex<f32>
  %tan = complex.tan %z : complex<f32>
  %tanh = complex.tanh %z : complex<f32>
  %add = complex.add %z, %z fastmath<nnan> : complex<f32>
  %sub = complex.sub %z, %z fastmath<nnan> : complex<f32>
  %mul = complex.mul %z, %z fastmath<nnan> : complex<f32>
  %div = complex.div %z, %z fastmath<nnan> : complex<f32>
  %pow = complex.pow %z, %z fastmath<nnan> : complex<f32>
  %atan2 = complex.atan2 %z, %z fastmath<nnan> : complex<f32>
  %eq = complex.eq %z, %z : complex<f32>
  %neq = complex.neq %z, %z : complex<f32>
  %power = complex.powi %z, %n : complex<f32>, i32
  %made = complex.create %x, %x : complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  %one = complex.constant [1.0, 0.0] : complex<f64>
  return
}
