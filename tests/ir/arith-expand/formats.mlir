// Casts of small formats as integer arithmetic.
// RUN: pleat-opt %s --arith-expand='include-bf16 include-f8e8m0 include-f4e2m1' --canonicalize | FileCheck %s

// CHECK-LABEL: @bf16(
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %c32704_i16 = arith.constant 32704 : i16
// CHECK-NEXT: %c32767_i32 = arith.constant 32767 : i32
// CHECK-NEXT: %c16_i32 = arith.constant 16 : i32
// CHECK-NEXT: %0 = arith.bitcast %arg0 : bf16 to i16
// CHECK-NEXT: %1 = arith.extui %0 : i16 to i32
// CHECK-NEXT: %2 = arith.shli %1, %c16_i32 : i32
// CHECK-NEXT: %3 = arith.bitcast %2 : i32 to f32
// CHECK-NEXT: %4 = arith.cmpf une, %arg1, %arg1 : f32
// CHECK-NEXT: %5 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %6 = arith.shrui %5, %c16_i32 : i32
// CHECK-NEXT: %7 = arith.andi %6, %c1_i32 : i32
// CHECK-NEXT: %8 = arith.addi %7, %c32767_i32 : i32
// CHECK-NEXT: %9 = arith.addi %5, %8 : i32
// CHECK-NEXT: %10 = arith.shrui %9, %c16_i32 : i32
// CHECK-NEXT: %11 = arith.trunci %10 : i32 to i16
// CHECK-NEXT: %12 = arith.select %4, %c32704_i16, %11 : i16
// CHECK-NEXT: %13 = arith.bitcast %12 : i16 to bf16
// CHECK-NEXT: return %3, %13 : f32, bf16
func.func @bf16(%x: bf16, %y: f32) -> (f32, bf16) {
  %0 = arith.extf %x : bf16 to f32
  %1 = arith.truncf %y : f32 to bf16
  return %0, %1 : f32, bf16
}

// CHECK-LABEL: @exponent_only(
// CHECK-NEXT: %c4194304_i32 = arith.constant 4194304 : i32
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c23_i32 = arith.constant 23 : i32
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f8E8M0FNU to i8
// CHECK-NEXT: %1 = arith.extui %0 : i8 to i32
// CHECK-NEXT: %2 = arith.shli %1, %c23_i32 : i32
// CHECK-NEXT: %3 = arith.cmpi eq, %0, %c-1_i8 : i8
// CHECK-NEXT: %4 = arith.select %3, %c-1_i32, %2 : i32
// CHECK-NEXT: %5 = arith.cmpi eq, %0, %c0_i8 : i8
// CHECK-NEXT: %6 = arith.select %5, %c4194304_i32, %4 : i32
// CHECK-NEXT: %7 = arith.bitcast %6 : i32 to f32
// CHECK-NEXT: %8 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %9 = arith.shrui %8, %c23_i32 : i32
// CHECK-NEXT: %10 = arith.trunci %9 : i32 to i8
// CHECK-NEXT: %11 = arith.bitcast %10 : i8 to f8E8M0FNU
// CHECK-NEXT: return %7, %11 : f32, f8E8M0FNU
func.func @exponent_only(%x: f8E8M0FNU, %y: f32) -> (f32, f8E8M0FNU) {
  %0 = arith.extf %x : f8E8M0FNU to f32
  %1 = arith.truncf %y : f32 to f8E8M0FNU
  return %0, %1 : f32, f8E8M0FNU
}

// CHECK-LABEL: @four_bits(
// CHECK-NEXT: %c-8_i4 = arith.constant -8 : i4
// CHECK-NEXT: %c7_i4 = arith.constant 7 : i4
// CHECK-NEXT: %cst = arith.constant 5.000000e+00 : f32
// CHECK-NEXT: %c6_i4 = arith.constant 6 : i4
// CHECK-NEXT: %cst_0 = arith.constant 3.500000e+00 : f32
// CHECK-NEXT: %c5_i4 = arith.constant 5 : i4
// CHECK-NEXT: %cst_1 = arith.constant 2.500000e+00 : f32
// CHECK-NEXT: %c4_i4 = arith.constant 4 : i4
// CHECK-NEXT: %cst_2 = arith.constant 1.750000e+00 : f32
// CHECK-NEXT: %c3_i4 = arith.constant 3 : i4
// CHECK-NEXT: %cst_3 = arith.constant 1.250000e+00 : f32
// CHECK-NEXT: %c2_i4 = arith.constant 2 : i4
// CHECK-NEXT: %cst_4 = arith.constant 7.500000e-01 : f32
// CHECK-NEXT: %cst_5 = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: %c28_i32 = arith.constant 28 : i32
// CHECK-NEXT: %c8_i32 = arith.constant 8 : i32
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %c1056964608_i32 = arith.constant 1056964608 : i32
// CHECK-NEXT: %c22_i32 = arith.constant 22 : i32
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f4E2M1FN to i4
// CHECK-NEXT: %1 = arith.extui %0 : i4 to i32
// CHECK-NEXT: %2 = arith.andi %1, %c7_i32 : i32
// CHECK-NEXT: %3 = arith.shli %2, %c22_i32 : i32
// CHECK-NEXT: %4 = arith.addi %3, %c1056964608_i32 : i32
// CHECK-NEXT: %5 = arith.cmpi eq, %2, %c1_i32 : i32
// CHECK-NEXT: %6 = arith.select %5, %c1056964608_i32, %4 : i32
// CHECK-NEXT: %7 = arith.cmpi eq, %2, %c0_i32 : i32
// CHECK-NEXT: %8 = arith.select %7, %c0_i32, %6 : i32
// CHECK-NEXT: %9 = arith.andi %1, %c8_i32 : i32
// CHECK-NEXT: %10 = arith.shli %9, %c28_i32 : i32
// CHECK-NEXT: %11 = arith.ori %8, %10 : i32
// CHECK-NEXT: %12 = arith.bitcast %11 : i32 to f32
// CHECK-NEXT: %13 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %14 = arith.cmpi slt, %13, %c0_i32 : i32
// CHECK-NEXT: %15 = arith.negf %arg1 : f32
// CHECK-NEXT: %16 = arith.select %14, %15, %arg1 : f32
// CHECK-NEXT: %17 = arith.cmpf ugt, %16, %cst_5 : f32
// CHECK-NEXT: %18 = arith.extui %17 : i1 to i4
// CHECK-NEXT: %19 = arith.cmpf uge, %16, %cst_4 : f32
// CHECK-NEXT: %20 = arith.select %19, %c2_i4, %18 : i4
// CHECK-NEXT: %21 = arith.cmpf ugt, %16, %cst_3 : f32
// CHECK-NEXT: %22 = arith.select %21, %c3_i4, %20 : i4
// CHECK-NEXT: %23 = arith.cmpf uge, %16, %cst_2 : f32
// CHECK-NEXT: %24 = arith.select %23, %c4_i4, %22 : i4
// CHECK-NEXT: %25 = arith.cmpf ugt, %16, %cst_1 : f32
// CHECK-NEXT: %26 = arith.select %25, %c5_i4, %24 : i4
// CHECK-NEXT: %27 = arith.cmpf uge, %16, %cst_0 : f32
// CHECK-NEXT: %28 = arith.select %27, %c6_i4, %26 : i4
// CHECK-NEXT: %29 = arith.cmpf ugt, %16, %cst : f32
// CHECK-NEXT: %30 = arith.select %29, %c7_i4, %28 : i4
// CHECK-NEXT: %31 = arith.ori %30, %c-8_i4 : i4
// CHECK-NEXT: %32 = arith.select %14, %31, %30 : i4
// CHECK-NEXT: %33 = arith.bitcast %32 : i4 to f4E2M1FN
// CHECK-NEXT: return %12, %33 : f32, f4E2M1FN
func.func @four_bits(%x: f4E2M1FN, %y: f32) -> (f32, f4E2M1FN) {
  %0 = arith.extf %x : f4E2M1FN to f32
  %1 = arith.truncf %y : f32 to f4E2M1FN
  return %0, %1 : f32, f4E2M1FN
}
