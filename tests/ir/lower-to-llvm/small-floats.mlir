// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --expand-small-floats | FileCheck %s --check-prefix=WIDE

// WIDE-LABEL: func @sum
// WIDE: arith.addf {{.*}} : vector<4xf32>
func.func @sum(%a: vector<4xf8E4M3FN>, %b: vector<4xf8E4M3FN>) -> vector<4xf32> {
  %0 = arith.addf %a, %b : vector<4xf8E4M3FN>
  %1 = arith.extf %0 : vector<4xf8E4M3FN> to vector<4xf32>
  return %1 : vector<4xf32>
}

func.func @rounded(%x: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %0 = arith.truncf %x : vector<4xf32> to vector<4xf8E5M2>
  %1 = arith.truncf %x upward : vector<4xf32> to vector<4xf8E5M2>
  %2 = arith.extf %0 : vector<4xf8E5M2> to vector<4xf32>
  %3 = arith.extf %1 : vector<4xf8E5M2> to vector<4xf32>
  return %2, %3 : vector<4xf32>, vector<4xf32>
}

func.func @total(%v: vector<4xf8E4M3FN>) -> f32 {
  %0 = vector.reduction <add>, %v : vector<4xf8E4M3FN> into f8E4M3FN
  %1 = arith.extf %0 : f8E4M3FN to f32
  return %1 : f32
}

// WIDE-LABEL: func @fused
// WIDE: math.fma {{.*}} : f64
func.func @fused(%a: f8E5M2, %b: f8E5M2, %c: f8E5M2) -> f8E5M2 {
  %0 = math.fma %a, %b, %c : f8E5M2
  return %0 : f8E5M2
}

func.func @signs(%a: f8E4M3FNUZ, %b: f8E4M3FNUZ) -> (f8E4M3FNUZ, f8E4M3FNUZ, f8E4M3FNUZ) {
  %0 = arith.negf %a : f8E4M3FNUZ
  %1 = math.absf %a : f8E4M3FNUZ
  %2 = math.copysign %a, %b : f8E4M3FNUZ
  return %0, %1, %2 : f8E4M3FNUZ, f8E4M3FNUZ, f8E4M3FNUZ
}

func.func @questions(%a: f8E3M4, %b: f8E3M4) -> (i1, i1, i1) {
  %0 = arith.cmpf olt, %a, %b : f8E3M4
  %1 = math.isnormal %a : f8E3M4
  %2 = math.isinf %a : f8E3M4
  return %0, %1, %2 : i1, i1, i1
}

func.func @integers(%n: i8, %a: f6E3M2FN) -> (f6E3M2FN, i8) {
  %0 = arith.sitofp %n : i8 to f6E3M2FN
  %1 = arith.fptosi %a : f6E3M2FN to i8
  return %0, %1 : f6E3M2FN, i8
}

func.func @between_formats(%a: f4E2M1FN, %b: f8E4M3, %c: f64) -> (f8E4M3, f16, f8E5M2FNUZ) {
  %0 = arith.extf %a : f4E2M1FN to f8E4M3
  %1 = arith.extf %b : f8E4M3 to f16
  %2 = arith.truncf %c : f64 to f8E5M2FNUZ
  return %0, %1, %2 : f8E4M3, f16, f8E5M2FNUZ
}

func.func @scales(%a: f8E8M0FNU, %b: f8E8M0FNU, %x: f4E2M1FN) -> f32 {
  %0 = arith.mulf %a, %b : f8E8M0FNU
  %1 = arith.scaling_extf %x, %0 : f4E2M1FN, f8E8M0FNU to f32
  return %1 : f32
}

func.func @nearest_power(%x: f32) -> f32 {
  %0 = arith.truncf %x : f32 to f8E8M0FNU
  %1 = arith.extf %0 : f8E8M0FNU to f32
  return %1 : f32
}

func.func @main() {
  %a = arith.constant dense<[16.0, 18.0, 448.0, 0.001953125]> : vector<4xf8E4M3FN>
  %b = arith.constant dense<[1.0, 1.0, 16.0, -0.00390625]> : vector<4xf8E4M3FN>
  %0 = call @sum(%a, %b) : (vector<4xf8E4M3FN>, vector<4xf8E4M3FN>) -> vector<4xf32>
  // CHECK: ( 16, 20, 448, -0.00195312 )
  vector.print %0 : vector<4xf32>

  %x = arith.constant dense<[1.125, -1.0e9, 1.0e-9, 61440.0]> : vector<4xf32>
  %1:2 = call @rounded(%x) : (vector<4xf32>) -> (vector<4xf32>, vector<4xf32>)
  // CHECK-NEXT: ( 1, -inf, 0, inf )
  vector.print %1#0 : vector<4xf32>
  // CHECK-NEXT: ( 1.25, -57344, 1.52588e-05, inf )
  vector.print %1#1 : vector<4xf32>

  %c = arith.constant dense<[16.0, 1.0, 1.0, 2.0]> : vector<4xf8E4M3FN>
  %2 = call @total(%c) : (vector<4xf8E4M3FN>) -> f32
  // CHECK-NEXT: 18
  vector.print %2 : f32

  %four = arith.constant 4.0 : f8E8M0FNU
  %small = arith.constant -1.5 : f4E2M1FN
  %3 = call @scales(%four, %four, %small) : (f8E8M0FNU, f8E8M0FNU, f4E2M1FN) -> f32
  // CHECK-NEXT: -24
  vector.print %3 : f32

  %seven = arith.constant 7.0 : f32
  %4 = call @nearest_power(%seven) : (f32) -> f32
  // CHECK-NEXT: 8
  vector.print %4 : f32
  return
}
