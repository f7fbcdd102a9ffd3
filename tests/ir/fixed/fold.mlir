// RUN: pleat-opt %s %fixed --check-folds --canonicalize --cse | FileCheck %s

!q = !fixed.q<8>

// (1.5 + 2) * -0.5 = -1.75, which is -2 and a quarter.
// CHECK-LABEL: func.func @constants
// CHECK-DAG: %[[WHOLE:.+]] = arith.constant -2 : i32
// CHECK-DAG: %[[FRACTION:.+]] = fixed.constant 64 : !fixed.q<8>
// CHECK: return %[[WHOLE]], %[[FRACTION]]
func.func @constants() -> (i32, !q) {
  %a = fixed.constant 384 : !q
  %two = arith.constant 2 : i32
  %b = fixed.from_int %two : !q
  %c = fixed.constant -128 : !q
  %sum = fixed.add %a, %b : !q
  %product = fixed.mul %sum, %c : !q
  %whole, %fraction = fixed.split %product : !q
  return %whole, %fraction : i32, !q
}

// CHECK-LABEL: func.func @overflow_wraps
// CHECK-NEXT: fixed.constant -2147483648
func.func @overflow_wraps() -> !q {
  %most = fixed.constant 2147483647 : !q
  %least = fixed.constant 1 : !q
  %sum = fixed.add %most, %least : !q
  return %sum : !q
}

// CHECK-LABEL: func.func @identities_on_the_left
// CHECK-NEXT: return %arg0
func.func @identities_on_the_left(%x: !q) -> !q {
  %zero = fixed.constant 0 : !q
  %one = fixed.constant 256 : !q
  %sum = fixed.add %zero, %x : !q
  %product = fixed.mul %one, %sum : !q
  return %product : !q
}

// CHECK-LABEL: func.func @partial
// CHECK-NEXT: %[[ZERO:.+]] = fixed.constant 0
// CHECK-NEXT: fixed.from_int
// CHECK-NEXT: %[[WHOLE:[a-z0-9]+]]{{.*}} = fixed.split
// CHECK-NEXT: return %[[WHOLE]]{{(#0)?}}, %[[ZERO]]
func.func @partial(%n: i32) -> (i32, !q) {
  %x = fixed.from_int %n : !q
  %whole, %fraction = fixed.split %x : !q
  return %whole, %fraction : i32, !q
}

// CHECK-LABEL: func.func @common_subexpression
// CHECK-NEXT: %[[SUM:.+]] = fixed.add
// CHECK-NEXT: return %[[SUM]], %[[SUM]]
func.func @common_subexpression(%x: !q, %y: !q) -> (!q, !q) {
  %a = fixed.add %x, %y : !q
  %b = fixed.add %y, %x : !q
  return %a, %b : !q, !q
}
