// RUN: pleat-opt %s --canonicalize | FileCheck %s
// A cast that loses bits is not skipped, and the narrowest integers are integers too.

// CHECK-LABEL: @through_a_narrow_integer
// CHECK-COUNT-2: arith.index_cast %
// CHECK-COUNT-2: arith.index_castui %
func.func @through_a_narrow_integer(%x: index) -> (index, index) {
  %a = arith.index_cast %x : index to i12
  %b = arith.index_cast %a : i12 to index
  %c = arith.index_castui %x : index to i12
  %d = arith.index_castui %c : i12 to index
  return %b, %d : index, index
}

// CHECK-LABEL: @through_index
// CHECK-COUNT-2: arith.index_cast
// CHECK: return %{{.*}}, %arg1
func.func @through_index(%wide: i128, %narrow: i32) -> (i128, i32) {
  %a = arith.index_cast %wide : i128 to index
  %b = arith.index_cast %a : index to i128
  %c = arith.index_cast %narrow : i32 to index
  %d = arith.index_cast %c : index to i32
  return %b, %d : i128, i32
}

// Rounding to f32 first can turn a number just above a tie into the tie.
// CHECK-LABEL: @rounding_twice
// CHECK: arith.sitofp %arg0 : i32 to f32
// CHECK: arith.truncf
func.func @rounding_twice(%x: i32) -> bf16 {
  %a = arith.sitofp %x : i32 to f32
  %b = arith.truncf %a : f32 to bf16
  return %b : bf16
}

// CHECK-LABEL: @no_bits
// CHECK-DAG: %[[REAL:.*]] = arith.constant 0.000000e+00 : f64
// CHECK-DAG: %[[WHOLE:.*]] = arith.constant 0 : i8
// CHECK: return %[[REAL]], %[[REAL]], %[[WHOLE]]
func.func @no_bits() -> (f64, f64, i8) {
  %zero = arith.constant 0 : i0
  %a = arith.uitofp %zero : i0 to f64
  %b = arith.sitofp %zero : i0 to f64
  %c = arith.extsi %zero : i0 to i8
  return %a, %b, %c : f64, f64, i8
}

// As a signed number, true is -1.
// CHECK-LABEL: @one_bit
// CHECK-DAG: %[[REAL:.*]] = arith.constant -1.000000e+00 : f32
// CHECK-DAG: %[[INDEX:.*]] = arith.constant -1 : index
// CHECK: %[[PRODUCT:.*]], %[[HIGH:.*]] = arith.mulsi_extended
func.func @one_bit(%x: i1) -> (f32, index, i1) {
  %true = arith.constant true
  %a = arith.sitofp %true : i1 to f32
  %b = arith.index_cast %true : i1 to index
  %low, %high = arith.mulsi_extended %x, %true : i1
  return %a, %b, %high : f32, index, i1
}
