// Arithmetic that canonicalize leaves alone.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

// CHECK-LABEL: @rounding(
// CHECK-NEXT: %cst = arith.constant 9.997550e-02 : f16
// CHECK-NEXT: %cst_0 = arith.constant 1.000370e-01 : f16
// CHECK-NEXT: %cst_1 = arith.constant 1.000980e-01 : bf16
// CHECK-NEXT: return %cst, %cst_0, %cst_1 : f16, f16, bf16
func.func @rounding() -> (f16, f16, bf16) {
  %x = arith.constant 0.1 : f32
  %near = arith.truncf %x : f32 to f16
  %up = arith.truncf %x upward : f32 to f16
  %brain = arith.truncf %x : f32 to bf16
  return %near, %up, %brain : f16, f16, bf16
}

// CHECK-LABEL: @scaling(
// CHECK-NEXT: %cst = arith.constant 6.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 3.000000e+00 : f8E4M3FN
// CHECK-NEXT: return %cst, %cst_0 : f32, f8E4M3FN
func.func @scaling() -> (f32, f8E4M3FN) {
  %x = arith.constant 1.5 : f8E4M3FN
  %y = arith.constant 12.0 : f32
  %scale = arith.constant 4.0 : f8E8M0FNU
  %wide = arith.scaling_extf %x, %scale : f8E4M3FN, f8E8M0FNU to f32
  %narrow = arith.scaling_truncf %y, %scale : f32, f8E8M0FNU to f8E4M3FN
  return %wide, %narrow : f32, f8E4M3FN
}

// CHECK-LABEL: @least_integer_rounded_up(
// CHECK-NEXT: %c-42_i8 = arith.constant -42 : i8
// CHECK-NEXT: return %c-42_i8 : i8
func.func @least_integer_rounded_up() -> i8 {
  %least = arith.constant -128 : i8
  %three = arith.constant 3 : i8
  %r = arith.ceildivsi %least, %three : i8
  return %r : i8
}

// CHECK-LABEL: @math(
// CHECK-NEXT: %cst = arith.constant 5.000000e-01 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 1.600000e+01 : f32
// CHECK-NEXT: %cst_2 = arith.constant 1.250000e-01 : f32
// CHECK-NEXT: %cst_3 = arith.constant 4.000000e+00 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_5 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_6 = arith.constant 3.000000e+00 : f16
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6 : f32, f32, f32, f32, f32, f32, f32, f16
func.func @math() -> (f32, f32, f32, f32, f32, f32, f32, f16) {
  %two = arith.constant 2.0 : f32
  %four = arith.constant 4.0 : f32
  %eight = arith.constant 8.0 : f32
  %zero = arith.constant 0.0 : f32
  %power = arith.constant -3 : i32
  %half = arith.constant 9.0 : f16
  %rsqrt = math.rsqrt %four : f32
  %cbrt = math.cbrt %eight : f32
  %fma = math.fma %two, %four, %eight : f32
  %powi = math.fpowi %two, %power : f32, i32
  %clamp = math.clampf %eight to [%two, %four] : f32
  %sin, %cos = math.sincos %zero : f32
  %sqrt = math.sqrt %half : f16
  return %rsqrt, %cbrt, %fma, %powi, %clamp, %sin, %cos, %sqrt : f32, f32, f32, f32, f32, f32, f32, f16
}

// CHECK-LABEL: @lanes_compared(
// CHECK-NEXT: %cst = arith.constant dense<[true, false, true]> : vector<3xi1>
// CHECK-NEXT: return %cst : vector<3xi1>
func.func @lanes_compared() -> vector<3xi1> {
  %a = arith.constant dense<[1.0, 2.0, 0x7FC00000]> : vector<3xf32>
  %b = arith.constant dense<2.0> : vector<3xf32>
  %r = arith.cmpf ult, %a, %b : vector<3xf32>
  return %r : vector<3xi1>
}

// CHECK-LABEL: @complex(
// CHECK-NEXT: %cst = complex.constant [1.000000e+00 : f32, 8.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %cst, %false : complex<f32>, i1
func.func @complex() -> (complex<f32>, i1) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %a = complex.create %one, %two : complex<f32>
  %b = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %product = complex.mul %a, %b : complex<f32>
  %sum = complex.add %product, %a : complex<f32>
  %conjugate = complex.conj %sum : complex<f32>
  %negated = complex.neg %conjugate : complex<f32>
  %r = complex.sub %negated, %b : complex<f32>
  %same = complex.eq %r, %a : complex<f32>
  return %r, %same : complex<f32>, i1
}

// CHECK-LABEL: @affine(
// CHECK-NEXT: %c38 = arith.constant 38 : index
// CHECK-NEXT: %c20 = arith.constant 20 : index
// CHECK-NEXT: %c6 = arith.constant 6 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c20_0 = arith.constant 20 : index
// CHECK-NEXT: return %c38, %c20, %c6, %c2, %c20_0 : index, index, index, index, index
func.func @affine() -> (index, index, index, index, index) {
  %c7 = arith.constant 7 : index
  %c3 = arith.constant 3 : index
  %apply = affine.apply affine_map<(d0)[s0] -> (d0 * 5 + s0)>(%c7)[%c3]
  %least = affine.min affine_map<(d0) -> (d0, 20)>(%apply)
  %digits:2 = affine.delinearize_index %apply into (%c7, 6) : index, index
  %joined = affine.linearize_index [%digits#0, %digits#1] by (7, %c3) : index
  return %apply, %least, %digits#0, %digits#1, %joined : index, index, index, index, index
}

// CHECK-LABEL: @llvm_integers(
// CHECK-NEXT: %0 = llvm.mlir.constant(44 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.constant(-14 : i8) : i8
// CHECK-NEXT: %2 = llvm.mlir.constant(31 : i8) : i8
// CHECK-NEXT: %3 = llvm.mlir.constant(true) : i1
// CHECK-NEXT: %4 = llvm.mlir.constant(-7 : i16) : i16
// CHECK-NEXT: %5 = llvm.mlir.constant(127 : i8) : i8
// CHECK-NEXT: %6 = llvm.mlir.constant(39 : i8) : i8
// CHECK-NEXT: %7 = llvm.mlir.constant(-1537 : i16) : i16
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i1, i16, i8, i8, i16
func.func @llvm_integers() -> (i8, i8, i8, i1, i16, i8, i8, i16) {
  %a = llvm.mlir.constant(100 : i8) : i8
  %b = llvm.mlir.constant(-7 : i8) : i8
  %three = llvm.mlir.constant(3 : i8) : i8
  %product = llvm.mul %a, %three : i8
  %quotient = llvm.sdiv %a, %b : i8
  %shifted = llvm.lshr %b, %three : i8
  %is_less = llvm.icmp "ult" %a, %b : i8
  %wide = llvm.sext %b : i8 to i16
  %saturated = llvm.intr.sadd.sat(%a, %a) : (i8, i8) -> i8
  %funneled = llvm.intr.fshl(%a, %b, %three) : (i8, i8, i8) -> i8
  %swapped = llvm.intr.bswap(%wide) : (i16) -> i16
  return %product, %quotient, %shifted, %is_less, %wide, %saturated, %funneled, %swapped
      : i8, i8, i8, i1, i16, i8, i8, i16
}

// CHECK-LABEL: @llvm_floats(
// CHECK-NEXT: %0 = llvm.mlir.constant(6.250000e+00 : f32) : f32
// CHECK-NEXT: %1 = llvm.mlir.constant(6 : i32) : i32
// CHECK-NEXT: %2 = llvm.mlir.constant(1073741824 : i32) : i32
// CHECK-NEXT: %3 = llvm.mlir.constant(2.000000e+00 : f32) : f32
// CHECK-NEXT: return %0, %1, %2, %3 : f32, i32, i32, f32
func.func @llvm_floats() -> (f32, i32, i32, f32) {
  %n = llvm.mlir.constant(5 : i32) : i32
  %two = llvm.mlir.constant(2.0 : f32) : f32
  %five = llvm.sitofp %n : i32 to f32
  %half = llvm.fdiv %five, %two : f32
  %power = llvm.intr.pow(%half, %two) : (f32, f32) -> f32
  %cut = llvm.fptosi %power : f32 to i32
  %bits = llvm.bitcast %two : f32 to i32
  %even = llvm.intr.roundeven(%half) : (f32) -> f32
  return %power, %cut, %bits, %even : f32, i32, i32, f32
}

// CHECK-LABEL: @llvm_lanes(
// CHECK-NEXT: %0 = llvm.mlir.constant(9 : i32) : i32
// CHECK-NEXT: return %0 : i32
func.func @llvm_lanes() -> i32 {
  %v = llvm.mlir.constant(dense<[1, 2, 3]> : vector<3xi32>) : vector<3xi32>
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %squares = llvm.mul %v, %v : vector<3xi32>
  %inserted = llvm.insertelement %c0, %squares[%c1 : i32] : vector<3xi32>
  %shuffled = llvm.shufflevector %inserted, %v [4, 2] : vector<3xi32>
  %r = llvm.extractelement %shuffled[%c1 : i32] : vector<2xi32>
  return %r : i32
}
