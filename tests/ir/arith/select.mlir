// Rules for arith.select.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @known_choice(
// CHECK-NEXT: return %arg1, %arg2, %arg2, %arg2 : i8, i8, i8, i8
func.func @known_choice(%c: i1, %a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %false = arith.constant false
  %poison = ub.poison : i8
  %equal = arith.cmpi eq, %a, %b : i8
  %0 = arith.select %c, %a, %a : i8
  %1 = arith.select %false, %a, %b : i8
  %2 = arith.select %c, %poison, %b : i8
  %3 = arith.select %equal, %a, %b : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @of_constants(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %1 = arith.extui %0 : i1 to i8
// CHECK-NEXT: return %arg0, %1 : i1, i8
func.func @of_constants(%c: i1) -> (i1, i8) {
  %true = arith.constant true
  %false = arith.constant false
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %0 = arith.select %c, %true, %false : i1
  %1 = arith.select %c, %zero, %one : i8
  return %0, %1 : i1, i8
}

// CHECK-LABEL: @select_on_same_condition(
// CHECK-NEXT: %0 = arith.select %arg0, %arg3, %arg2 : i8
// CHECK-NEXT: return %0 : i8
func.func @select_on_same_condition(%c: i1, %a: i8, %b: i8, %d: i8) -> i8 {
  %0 = arith.select %c, %a, %b : i8
  %1 = arith.select %c, %d, %0 : i8
  return %1 : i8
}

// CHECK-LABEL: @select_on_negation(
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg1 : i8
// CHECK-NEXT: return %0 : i8
func.func @select_on_negation(%c: i1, %a: i8, %b: i8) -> i8 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = arith.select %not, %a, %b : i8
  return %0 : i8
}
