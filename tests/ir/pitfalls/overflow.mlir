// RUN: pleat-opt %s --canonicalize | pleat-opt | FileCheck %s
// The arithmetic that a rule does for itself neither overflows nor divides by zero.

// CHECK-LABEL: @smallest_index
// CHECK: index.constant -9007199254740992
func.func @smallest_index() -> index {
  %n = index.constant -9223372036854775808
  %d = index.constant 1024
  %a = index.ceildivs %n, %d
  return %a : index
}

// It runs for -110 and -40.
// CHECK-LABEL: @range_wider_than_its_type
// CHECK: scf.for
func.func @range_wider_than_its_type(%cell: memref<i8>) {
  %from = arith.constant -110 : i8
  %to = arith.constant 20 : i8
  %step = arith.constant 70 : i8
  scf.for %i = %from to %to step %step : i8 {
    memref.store %i, %cell[] : memref<i8>
  }
  return
}

// CHECK-LABEL: @affine_range_wider_than_an_index
// CHECK: affine.for
func.func @affine_range_wider_than_an_index(%x: index) -> index {
  %last = affine.for %i = -9223372036854775807 to 9223372036854775807 iter_args(%s = %x) -> index {
    %next = arith.muli %s, %s : index
    affine.yield %next : index
  }
  return %last : index
}

// CHECK-LABEL: @transfers_far_away
// CHECK-NOT: in_bounds
// CHECK: return
func.func @transfers_far_away(%m: memref<20xi32>, %padding: i32) {
  %far = arith.constant 9223372036854775805 : index
  %before = arith.constant -2 : index
  %v = vector.transfer_read %m[%far], %padding : memref<20xi32>, vector<6xi32>
  vector.transfer_write %v, %m[%before] : vector<6xi32>, memref<20xi32>
  return
}

// CHECK-LABEL: @digits_that_overflow
// CHECK: affine.linearize_index
func.func @digits_that_overflow() -> index {
  %big = arith.constant 4611686018427387904 : index
  %number = affine.linearize_index [%big, %big] by (4) : index
  return %number : index
}

// CHECK-LABEL: @basis_of_zero
// CHECK: affine.delinearize_index %c29 into (5, %c0)
func.func @basis_of_zero() -> index {
  %number = arith.constant 29 : index
  %zero = arith.constant 0 : index
  %digits:2 = affine.delinearize_index %number into (5, %zero) : index, index
  return %digits#1 : index
}

// 47 + (47 floordiv 5) * 5 - 1 only looks like a remainder.
// CHECK-LABEL: @sum_that_ends_in_minus_one
// CHECK: arith.constant 91 : index
func.func @sum_that_ends_in_minus_one() -> index {
  %x = arith.constant 47 : index
  %k = arith.constant 5 : index
  %y = affine.apply affine_map<(d0)[s0] -> (d0 + ((d0 floordiv s0) * s0 - 1))>(%x)[%k]
  return %y : index
}

// CHECK-LABEL: @more_lanes_than_an_index_counts
// CHECK: vector.shape_cast
func.func @more_lanes_than_an_index_counts(%v: vector<5x1x4611686018427387904xi8>,
    %start: vector<5x4611686018427387904xi8>) -> vector<5x4611686018427387904xi8> {
  %sum = vector.multi_reduction <add>, %v, %start [1]
      : vector<5x1x4611686018427387904xi8> to vector<5x4611686018427387904xi8>
  return %sum : vector<5x4611686018427387904xi8>
}
