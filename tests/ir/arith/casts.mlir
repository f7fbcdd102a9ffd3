// Rules for chains of casts.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @extensions(
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %1 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %2 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: return %0, %1, %2 : i64, i64, index
func.func @extensions(%x: i8) -> (i64, i64, index) {
  %wide = arith.extui %x : i8 to i16
  %0 = arith.extui %wide : i16 to i64
  %1 = arith.extsi %wide : i16 to i64
  %2 = arith.index_castui %wide : i16 to index
  return %0, %1, %2 : i64, i64, index
}

// CHECK-LABEL: @truncations(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT: %1 = arith.extsi %arg0 : i16 to i32
// CHECK-NEXT: %2 = arith.trunci %arg0 : i16 to i4
// CHECK-NEXT: return %arg0, %0, %1, %2 : i16, i8, i32, i4
func.func @truncations(%x: i16) -> (i16, i8, i32, i4) {
  %wide = arith.extsi %x : i16 to i64
  %narrow = arith.trunci %x : i16 to i12
  %0 = arith.trunci %wide : i64 to i16
  %1 = arith.trunci %wide : i64 to i8
  %2 = arith.trunci %wide : i64 to i32
  %3 = arith.trunci %narrow : i12 to i4
  return %0, %1, %2, %3 : i16, i8, i32, i4
}

// CHECK-LABEL: @truncate_shifted_in_sign(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c24_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT: return %1 : i8
func.func @truncate_shifted_in_sign(%x: i32) -> i8 {
  %count = arith.constant 24 : i32
  %0 = arith.shrsi %x, %count : i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
}

// CHECK-LABEL: @index_cast_round_trip(
// CHECK-NEXT: return %arg0 : i32
func.func @index_cast_round_trip(%x: i32) -> i32 {
  %0 = arith.index_cast %x : i32 to index
  %1 = arith.index_cast %0 : index to i32
  return %1 : i32
}

// CHECK-LABEL: @bitcast_twice(
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f16 to bf16
// CHECK-NEXT: return %0 : bf16
func.func @bitcast_twice(%x: f16) -> bf16 {
  %0 = arith.bitcast %x : f16 to i16
  %1 = arith.bitcast %0 : i16 to bf16
  return %1 : bf16
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %0 = arith.sitofp %arg1 : i8 to f32
// CHECK-NEXT: return %arg0, %arg0, %0 : f32, f32, f32
func.func @floats(%x: f32, %i: i8) -> (f32, f32, f32) {
  %narrow = arith.truncf %x fastmath<contract> : f32 to f16
  %wide = arith.extf %x : f32 to f64
  %converted = arith.sitofp %i : i8 to f64
  %0 = arith.extf %narrow fastmath<contract> : f16 to f32
  %1 = arith.truncf %wide : f64 to f32
  %2 = arith.truncf %converted : f64 to f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @truncation_folds_if_exact_or_rounded(
// CHECK-NEXT: %cst = arith.constant 1.000000e-01 : f32
// CHECK-NEXT: %cst_0 = arith.constant 5.000000e-01 : f16
// CHECK-NEXT: %0 = arith.truncf %cst : f32 to f16
// CHECK-NEXT: %1 = arith.truncf %cst upward : f32 to f16
// CHECK-NEXT: return %cst_0, %0, %1 : f16, f16, f16
func.func @truncation_folds_if_exact_or_rounded() -> (f16, f16, f16) {
  %half = arith.constant 0.5 : f32
  %tenth = arith.constant 0.1 : f32
  %0 = arith.truncf %half : f32 to f16
  %1 = arith.truncf %tenth : f32 to f16
  %2 = arith.truncf %tenth upward : f32 to f16
  return %0, %1, %2 : f16, f16, f16
}
