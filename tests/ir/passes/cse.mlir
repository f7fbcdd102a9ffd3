// Common subexpressions.
// RUN: pleat-opt %s --cse --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @commutative(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT: return %0, %0, %1, %2 : i8, i8, i8, i8
func.func @commutative(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.addi %a, %b : i8
  %1 = arith.addi %b, %a : i8
  %2 = arith.subi %a, %b : i8
  %3 = arith.subi %b, %a : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @attributes_differ(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg0 : i8
// CHECK-NEXT: %1 = arith.muli %arg0, %arg0 overflow<nsw> : i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @attributes_differ(%a: i8) -> (i8, i8) {
  %0 = arith.muli %a, %a : i8
  %1 = arith.muli %a, %a overflow<nsw> : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @only_what_dominates(
// CHECK-NEXT: %0 = arith.addi %arg1, %arg1 : i8
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %1 = arith.muli %0, %arg1 : i8
// CHECK-NEXT: return %1 : i8
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: %2 = arith.muli %0, %arg1 : i8
// CHECK-NEXT: return %2 : i8
func.func @only_what_dominates(%c: i1, %a: i8) -> i8 {
  %0 = arith.addi %a, %a : i8
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %a, %a : i8
  %2 = arith.muli %1, %a : i8
  return %2 : i8
^right:
  %3 = arith.muli %0, %a : i8
  return %3 : i8
}

// CHECK-LABEL: @reads_up_to_a_write(
// CHECK-NEXT: %0 = memref.load %arg0[] : memref<i8>
// CHECK-NEXT: memref.store %0, %arg0[] : memref<i8>
// CHECK-NEXT: %1 = memref.load %arg0[] : memref<i8>
// CHECK-NEXT: return %0, %0, %1 : i8, i8, i8
func.func @reads_up_to_a_write(%m: memref<i8>) -> (i8, i8, i8) {
  %0 = memref.load %m[] : memref<i8>
  %1 = memref.load %m[] : memref<i8>
  memref.store %1, %m[] : memref<i8>
  %2 = memref.load %m[] : memref<i8>
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @equal_regions(
// CHECK-NEXT: %0 = scf.if %arg0 -> (i8) {
// CHECK-NEXT: %1 = arith.muli %arg1, %arg1 : i8
// CHECK-NEXT: scf.yield %1 : i8
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %0 : i8, i8
func.func @equal_regions(%c: i1, %a: i8) -> (i8, i8) {
  %0 = scf.if %c -> i8 {
    %1 = arith.muli %a, %a : i8
    scf.yield %1 : i8
  } else {
    scf.yield %a : i8
  }
  %2 = scf.if %c -> i8 {
    %3 = arith.muli %a, %a : i8
    scf.yield %3 : i8
  } else {
    scf.yield %a : i8
  }
  return %0, %2 : i8, i8
}

// CHECK-LABEL: @unknown_ops_stay(
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: %1 = "guest.read"() : () -> i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @unknown_ops_stay() -> (i8, i8) {
  %0 = "guest.read"() : () -> i8
  %1 = "guest.read"() : () -> i8
  return %0, %1 : i8, i8
}
