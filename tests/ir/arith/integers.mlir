// Rules for integer arithmetic and logic.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @identities(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: return %arg0, %arg0, %arg0, %c0_i8, %c-1_i8, %c-1_i8, %c0_i8, %arg0, %c0_i8 : i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @identities(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %0 = arith.addi %zero, %x : i8
  %1 = arith.muli %x, %one : i8
  %2 = arith.andi %x, %ones : i8
  %3 = arith.muli %x, %zero : i8
  %4 = arith.ori %x, %ones : i8
  %5 = arith.maxui %x, %ones : i8
  %6 = arith.xori %x, %x : i8
  %7 = arith.minsi %x, %x : i8
  %8 = arith.remsi %x, %one : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @inverses(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nuw> : i8
// CHECK-NEXT: %1 = arith.subi %c0_i8, %arg1 : i8
// CHECK-NEXT: %2 = arith.divsi %0, %arg1 : i8
// CHECK-NEXT: return %arg0, %arg1, %1, %arg0, %2 : i8, i8, i8, i8, i8
func.func @inverses(%a: i8, %b: i8) -> (i8, i8, i8, i8, i8) {
  %difference = arith.subi %a, %b : i8
  %sum = arith.addi %a, %b : i8
  %product = arith.muli %a, %b overflow<nuw> : i8
  %0 = arith.addi %difference, %b : i8
  %1 = arith.subi %sum, %a : i8
  %2 = arith.subi %difference, %a : i8
  %3 = arith.divui %product, %b : i8
  %4 = arith.divsi %product, %b : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @add_negated_operand(
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: return %0 : i8
func.func @add_negated_operand(%a: i8, %b: i8) -> i8 {
  %c = arith.constant -1 : i8
  %0 = arith.muli %b, %c : i8
  %1 = arith.addi %0, %a : i8
  return %1 : i8
}

// CHECK-LABEL: @chains_of_constants(
// CHECK-NEXT: %c50_i32 = arith.constant 50 : i32
// CHECK-NEXT: %c10_i32 = arith.constant 10 : i32
// CHECK-NEXT: %c8_i32 = arith.constant 8 : i32
// CHECK-NEXT: %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT: %0 = arith.subi %c3_i32, %arg0 : i32
// CHECK-NEXT: %1 = arith.subi %c8_i32, %arg0 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %c10_i32 : i32
// CHECK-NEXT: %3 = arith.muli %arg0, %c50_i32 : i32
// CHECK-NEXT: return %0, %1, %2, %3 : i32, i32, i32, i32
func.func @chains_of_constants(%x: i32) -> (i32, i32, i32, i32) {
  %two = arith.constant 2 : i32
  %five = arith.constant 5 : i32
  %0 = arith.addi %x, %two : i32
  %1 = arith.subi %five, %0 : i32
  %2 = arith.addi %1, %five : i32
  %3 = arith.muli %x, %two : i32
  %4 = arith.muli %3, %five : i32
  %5 = arith.muli %4, %five : i32
  return %1, %2, %4, %5 : i32, i32, i32, i32
}

// CHECK-LABEL: @logic(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: return %c0_i8, %c-1_i8, %0, %arg0 : i8, i8, i8, i8
func.func @logic(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %ones = arith.constant -1 : i8
  %not = arith.xori %a, %ones : i8
  %and = arith.andi %a, %b : i8
  %xor = arith.xori %a, %b : i8
  %0 = arith.andi %a, %not : i8
  %1 = arith.ori %not, %a : i8
  %2 = arith.andi %and, %a : i8
  %3 = arith.xori %b, %xor : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @before_extension(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.extsi %2 : i8 to i32
// CHECK-NEXT: %4 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: %5 = arith.cmpi ult, %0, %1 : i32
// CHECK-NEXT: return %3, %4, %5 : i32, i1, i1
func.func @before_extension(%a: i8, %b: i8) -> (i32, i1, i1) {
  %wide_a = arith.extsi %a : i8 to i32
  %wide_b = arith.extsi %b : i8 to i32
  %0 = arith.ori %wide_a, %wide_b : i32
  %1 = arith.cmpi ne, %wide_a, %wide_b : i32
  %2 = arith.cmpi ult, %wide_a, %wide_b : i32
  return %0, %1, %2 : i32, i1, i1
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi sge, %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.cmpi sgt, %arg0, %c0_i8 : i8
// CHECK-NEXT: return %0, %true, %arg2, %1 : i1, i1, i1, i1
func.func @comparisons(%a: i8, %b: i8, %c: i1) -> (i1, i1, i1, i1) {
  %true = arith.constant true
  %zero = arith.constant 0 : i8
  %less = arith.cmpi slt, %a, %b : i8
  %wide = arith.extui %c : i1 to i8
  %0 = arith.xori %less, %true : i1
  %1 = arith.cmpi uge, %a, %a : i8
  %2 = arith.cmpi ne, %wide, %zero : i8
  %3 = arith.cmpi slt, %zero, %a : i8
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: @signed_bound(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: return %arg0, %c-128_i8 : i8, i8
func.func @signed_bound(%x: i8) -> (i8, i8) {
  %least = arith.constant -128 : i8
  %0 = arith.maxsi %x, %least : i8
  %1 = arith.minsi %x, %least : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %c62_i8 = arith.constant 62 : i8
// CHECK-NEXT: %c-36893488147419103231_i128 = arith.constant -36893488147419103231 : i128
// CHECK-NEXT: %cst = arith.constant dense<[-56, -6]> : vector<2xi8>
// CHECK-NEXT: return %c-4_i8, %c62_i8, %c-36893488147419103231_i128, %cst : i8, i8, i128, vector<2xi8>
func.func @constants() -> (i8, i8, i128, vector<2xi8>) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %big = arith.constant 18446744073709551615 : i128
  %v = arith.constant dense<[100, -3]> : vector<2xi8>
  %0 = arith.floordivsi %a, %b : i8
  %1 = arith.shrui %a, %b : i8
  %2 = arith.muli %big, %big : i128
  %3 = arith.addi %v, %v : vector<2xi8>
  return %0, %1, %2, %3 : i8, i8, i128, vector<2xi8>
}

// CHECK-LABEL: @undefined_behaviour_stays(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.remui %c-128_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: return %0, %1, %2 : i8, i8, i8
func.func @undefined_behaviour_stays() -> (i8, i8, i8) {
  %least = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %0 = arith.divsi %least, %minus_one : i8
  %1 = arith.remui %least, %zero : i8
  %2 = arith.shli %least, %minus_one : i8
  return %0, %1, %2 : i8, i8, i8
}
