// Rounded divisions, minima and maxima as simpler ops.
// RUN: pleat-opt %s --arith-expand | FileCheck %s

// CHECK-LABEL: @divisions(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c0_i8 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %c1_i8 : i8
// CHECK-NEXT: %2 = arith.divui %1, %arg1 : i8
// CHECK-NEXT: %3 = arith.addi %2, %c1_i8 : i8
// CHECK-NEXT: %4 = arith.select %0, %c0_i8, %3 : i8
// CHECK-NEXT: %c0_i8_0 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8_1 = arith.constant 1 : i8
// CHECK-NEXT: %5 = arith.divsi %arg0, %arg1 : i8
// CHECK-NEXT: %6 = arith.muli %5, %arg1 : i8
// CHECK-NEXT: %7 = arith.cmpi ne, %arg0, %6 : i8
// CHECK-NEXT: %8 = arith.cmpi slt, %arg0, %c0_i8_0 : i8
// CHECK-NEXT: %9 = arith.cmpi slt, %arg1, %c0_i8_0 : i8
// CHECK-NEXT: %10 = arith.cmpi eq, %8, %9 : i1
// CHECK-NEXT: %11 = arith.andi %7, %10 : i1
// CHECK-NEXT: %12 = arith.addi %5, %c1_i8_1 : i8
// CHECK-NEXT: %13 = arith.select %11, %12, %5 : i8
// CHECK-NEXT: %14 = arith.divsi %arg0, %arg1 : i8
// CHECK-NEXT: %15 = arith.muli %14, %arg1 : i8
// CHECK-NEXT: %16 = arith.cmpi ne, %arg0, %15 : i8
// CHECK-NEXT: %c0_i8_2 = arith.constant 0 : i8
// CHECK-NEXT: %17 = arith.cmpi slt, %arg0, %c0_i8_2 : i8
// CHECK-NEXT: %18 = arith.cmpi slt, %arg1, %c0_i8_2 : i8
// CHECK-NEXT: %19 = arith.cmpi ne, %17, %18 : i1
// CHECK-NEXT: %20 = arith.andi %16, %19 : i1
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %21 = arith.addi %14, %c-1_i8 : i8
// CHECK-NEXT: %22 = arith.select %20, %21, %14 : i8
// CHECK-NEXT: return %4, %13, %22 : i8, i8, i8
func.func @divisions(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.ceildivui %a, %b : i8
  %1 = arith.ceildivsi %a, %b : i8
  %2 = arith.floordivsi %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @integer_extrema(
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg0, %arg1 : vector<2xi8>
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : vector<2xi1>, vector<2xi8>
// CHECK-NEXT: %2 = arith.cmpi ult, %arg0, %arg1 : vector<2xi8>
// CHECK-NEXT: %3 = arith.select %2, %arg0, %arg1 : vector<2xi1>, vector<2xi8>
// CHECK-NEXT: return %1, %3 : vector<2xi8>, vector<2xi8>
func.func @integer_extrema(%a: vector<2xi8>, %b: vector<2xi8>) -> (vector<2xi8>, vector<2xi8>) {
  %0 = arith.maxsi %a, %b : vector<2xi8>
  %1 = arith.minui %a, %b : vector<2xi8>
  return %0, %1 : vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: @float_extrema(
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.cmpf uno, %arg0, %arg0 : f32
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1 : f32
// CHECK-NEXT: %4 = arith.cmpf ult, %arg0, %arg1 : f32
// CHECK-NEXT: %5 = arith.select %4, %arg0, %arg1 : f32
// CHECK-NEXT: %6 = arith.cmpf uno, %arg1, %arg1 : f32
// CHECK-NEXT: %7 = arith.select %6, %arg1, %5 : f32
// CHECK-NEXT: return %3, %7 : f32, f32
func.func @float_extrema(%a: f32, %b: f32) -> (f32, f32) {
  %0 = arith.maxnumf %a, %b : f32
  %1 = arith.minimumf %a, %b fastmath<nsz> : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @zeros_are_ordered(
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.cmpf uno, %arg1, %arg1 : f32
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1 : f32
// CHECK-NEXT: %4 = arith.bitcast %arg0 : f32 to i32
// CHECK-NEXT: %5 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %6 = arith.andi %4, %5 : i32
// CHECK-NEXT: %7 = arith.bitcast %6 : i32 to f32
// CHECK-NEXT: %8 = arith.cmpf oeq, %arg0, %arg1 : f32
// CHECK-NEXT: %9 = arith.select %8, %7, %3 : f32
// CHECK-NEXT: return %9 : f32
func.func @zeros_are_ordered(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  return %0 : f32
}

// CHECK-LABEL: @scaling(
// CHECK-NEXT: %0 = arith.extf %arg2 : f8E8M0FNU to f32
// CHECK-NEXT: %1 = arith.extf %arg0 : f4E2M1FN to f32
// CHECK-NEXT: %2 = arith.mulf %1, %0 : f32
// CHECK-NEXT: %3 = arith.extf %arg2 : f8E8M0FNU to f32
// CHECK-NEXT: %4 = arith.divf %arg1, %3 : f32
// CHECK-NEXT: %5 = arith.truncf %4 : f32 to f4E2M1FN
// CHECK-NEXT: return %2, %5 : f32, f4E2M1FN
func.func @scaling(%small: f4E2M1FN, %x: f32, %scale: f8E8M0FNU) -> (f32, f4E2M1FN) {
  %0 = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  %1 = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  return %0, %1 : f32, f4E2M1FN
}
