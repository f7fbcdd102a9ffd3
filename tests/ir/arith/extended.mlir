// Rules for the ops that also give what does not fit.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @extended_add_zero(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %arg0, %false : i8, i1
func.func @extended_add_zero(%x: i8) -> (i8, i1) {
  %zero = arith.constant 0 : i8
  %0:2 = arith.addui_extended %x, %zero : i8, i1
  return %0#0, %0#1 : i8, i1
}

// CHECK-LABEL: @extended_multiply_by_zero(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c0_i8, %c0_i8 : i8, i8
func.func @extended_multiply_by_zero(%x: i8) -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %0:2 = arith.mulsi_extended %x, %zero : i8
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @multiply_by_one(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.extsi %0 : i1 to i8
// CHECK-NEXT: return %arg0, %c0_i8, %arg0, %1 : i8, i8, i8, i8
func.func @multiply_by_one(%x: i8) -> (i8, i8, i8, i8) {
  %one = arith.constant 1 : i8
  %0:2 = arith.mului_extended %x, %one : i8
  %1:2 = arith.mulsi_extended %x, %one : i8
  return %0#0, %0#1, %1#0, %1#1 : i8, i8, i8, i8
}

// CHECK-LABEL: @high_part_unused(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: return %0 : i8
func.func @high_part_unused(%a: i8, %b: i8) -> i8 {
  %0:2 = arith.mului_extended %a, %b : i8
  return %0#0 : i8
}

// A partial fold that mlir-opt lacks.
// CHECK-LABEL: @small_operands_do_not_overflow(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.extui %arg0 : i4 to i8
// CHECK-NEXT: %1 = arith.extui %arg1 : i4 to i8
// CHECK-NEXT: %2 = arith.muli %0, %1 : i8
// CHECK-NEXT: return %2, %c0_i8 : i8, i8
func.func @small_operands_do_not_overflow(%a: i4, %b: i4) -> (i8, i8) {
  %x = arith.extui %a : i4 to i8
  %y = arith.extui %b : i4 to i8
  %0:2 = arith.mului_extended %x, %y : i8
  return %0#0, %0#1 : i8, i8
}
