// RUN: pleat-opt %s --canonicalize | FileCheck %s
// An overflow flag survives a rewrite only if it still holds.

// 100 + 90 wraps, and yet the sum is 90 for x = -100.
// CHECK-LABEL: @merged_constant_wraps
// CHECK: %[[K:.*]] = arith.constant -66 : i8
// CHECK: arith.addi %arg0, %[[K]] : i8
func.func @merged_constant_wraps(%x: i8) -> i8 {
  %k = arith.constant 100 : i8
  %m = arith.constant 90 : i8
  %a = arith.addi %x, %k overflow<nsw> : i8
  %b = arith.addi %a, %m overflow<nsw> : i8
  return %b : i8
}

// CHECK-LABEL: @merged_constant_fits
// CHECK: arith.addi %arg0, %c120_i8 overflow<nsw> : i8
func.func @merged_constant_fits(%x: i8) -> i8 {
  %k = arith.constant 100 : i8
  %m = arith.constant 20 : i8
  %a = arith.addi %x, %k overflow<nsw> : i8
  %b = arith.addi %a, %m overflow<nsw> : i8
  return %b : i8
}

// 64 * 2 wraps, and yet the product is -128 for x = -1.
// CHECK-LABEL: @merged_factor_wraps
// CHECK: arith.muli %arg0, %c-128_i8 : i8
func.func @merged_factor_wraps(%x: i8) -> i8 {
  %k = arith.constant 64 : i8
  %m = arith.constant 2 : i8
  %a = arith.muli %x, %k overflow<nsw> : i8
  %b = arith.muli %a, %m overflow<nsw> : i8
  return %b : i8
}

// 256 loses a bit in the first step, which had no flag.
// CHECK-LABEL: @only_one_truncation_promises
// CHECK: arith.trunci %arg0 : i16 to i4
func.func @only_one_truncation_promises(%x: i16) -> i4 {
  %a = arith.trunci %x : i16 to i8
  %b = arith.trunci %a overflow<nuw> : i8 to i4
  return %b : i4
}
