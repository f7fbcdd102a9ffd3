// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @floats(
// CHECK-NEXT: %0 = math.absf %arg0 : f32
// CHECK-NEXT: %1 = math.acos %arg0 : f32
// CHECK-NEXT: %2 = math.acosh %arg0 : f32
// CHECK-NEXT: %3 = math.asin %arg0 : f32
// CHECK-NEXT: %4 = math.asinh %arg0 : f32
// CHECK-NEXT: %5 = math.atan %arg0 : f32
// CHECK-NEXT: %6 = math.atanh %arg0 : f32
// CHECK-NEXT: %7 = math.cbrt %arg0 : f32
// CHECK-NEXT: %8 = math.ceil %arg0 : f32
// CHECK-NEXT: %9 = math.cos %arg0 : f32
// CHECK-NEXT: %10 = math.cosh %arg0 : f32
// CHECK-NEXT: %11 = math.erf %arg0 : f32
// CHECK-NEXT: %12 = math.erfc %arg0 : f32
// CHECK-NEXT: %13 = math.exp %arg0 : f32
// CHECK-NEXT: %14 = math.exp2 %arg0 : f32
// CHECK-NEXT: %15 = math.expm1 %arg0 : f32
// CHECK-NEXT: %16 = math.floor %arg0 : f32
// CHECK-NEXT: %17 = math.log %arg0 : f32
// CHECK-NEXT: %18 = math.log10 %arg0 : f32
// CHECK-NEXT: %19 = math.log1p %arg0 : f32
// CHECK-NEXT: %20 = math.log2 %arg0 : f32
// CHECK-NEXT: %21 = math.round %arg0 : f32
// CHECK-NEXT: %22 = math.roundeven %arg0 : f32
// CHECK-NEXT: %23 = math.rsqrt %arg0 : f32
// CHECK-NEXT: %24 = math.sin %arg0 : f32
// CHECK-NEXT: %25 = math.sinh %arg0 : f32
// CHECK-NEXT: %26 = math.sqrt %arg0 : f32
// CHECK-NEXT: %27 = math.tan %arg0 : f32
// CHECK-NEXT: %28 = math.tanh %arg0 : f32
// CHECK-NEXT: %29 = math.trunc %arg0 : f32
// CHECK-NEXT: %30 = math.isfinite %arg0 : f32
// CHECK-NEXT: %31 = math.isinf %arg0 : f32
// CHECK-NEXT: %32 = math.isnan %arg0 : f32
// CHECK-NEXT: %33 = math.isnormal %arg0 : f32
// CHECK-NEXT: %34 = math.atan2 %arg0, %arg1 fastmath<afn> : f32
// CHECK-NEXT: %35 = math.copysign %arg0, %arg1 fastmath<afn> : f32
// CHECK-NEXT: %36 = math.powf %arg0, %arg1 fastmath<afn> : f32
// CHECK-NEXT: %37 = math.fma %arg0, %arg1, %arg0 : f32
// CHECK-NEXT: %38 = math.clampf %arg0 to [%arg0, %arg1] : f32
// CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
// CHECK-NEXT: return
func.func @floats(%x: f32, %y: f32) {
  %absf = math.absf %x : f32
  %acos = math.acos %x : f32
  %acosh = math.acosh %x : f32
  %asin = math.asin %x : f32
  %asinh = math.asinh %x : f32
  %atan = math.atan %x : f32
  %atanh = math.atanh %x : f32
  %cbrt = math.cbrt %x : f32
  %ceil = math.ceil %x : f32
  %cos = math.cos %x : f32
  %cosh = math.cosh %x : f32
  %erf = math.erf %x : f32
  %erfc = math.erfc %x : f32
  %exp = math.exp %x : f32
  %exp2 = math.exp2 %x : f32
  %expm1 = math.expm1 %x : f32
  %floor = math.floor %x : f32
  %log = math.log %x : f32
  %log10 = math.log10 %x : f32
  %log1p = math.log1p %x : f32
  %log2 = math.log2 %x : f32
  %round = math.round %x : f32
  %roundeven = math.roundeven %x : f32
  %rsqrt = math.rsqrt %x : f32
  %sin = math.sin %x : f32
  %sinh = math.sinh %x : f32
  %sqrt = math.sqrt %x : f32
  %tan = math.tan %x : f32
  %tanh = math.tanh %x : f32
  %trunc = math.trunc %x : f32
  %isfinite = math.isfinite %x : f32
  %isinf = math.isinf %x : f32
  %isnan = math.isnan %x : f32
  %isnormal = math.isnormal %x : f32
  %atan2 = math.atan2 %x, %y fastmath<afn> : f32
  %copysign = math.copysign %x, %y fastmath<afn> : f32
  %powf = math.powf %x, %y fastmath<afn> : f32
  %fma = math.fma %x, %y, %x : f32
  %clamped = math.clampf %x to [%x, %y] : f32
  %both:2 = math.sincos %x : f32
  return
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = math.absi %arg0 : vector<2xi32>
// CHECK-NEXT: %1 = math.ctlz %arg0 : vector<2xi32>
// CHECK-NEXT: %2 = math.cttz %arg0 : vector<2xi32>
// CHECK-NEXT: %3 = math.ctpop %arg0 : vector<2xi32>
// CHECK-NEXT: %4 = math.ipowi %arg0, %arg0 : vector<2xi32>
// CHECK-NEXT: %5 = math.fpowi %arg1, %arg0 : vector<2xf32>, vector<2xi32>
// CHECK-NEXT: return
func.func @integers(%i: vector<2xi32>, %x: vector<2xf32>) {
  %absi = math.absi %i : vector<2xi32>
  %ctlz = math.ctlz %i : vector<2xi32>
  %cttz = math.cttz %i : vector<2xi32>
  %ctpop = math.ctpop %i : vector<2xi32>
  %ipowi = math.ipowi %i, %i : vector<2xi32>
  %fpowi = math.fpowi %x, %i : vector<2xf32>, vector<2xi32>
  return
}
