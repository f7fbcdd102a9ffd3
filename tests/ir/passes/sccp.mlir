// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// The edge that would bring %x is never taken.
// CHECK-LABEL: func @dead_edge
// CHECK: %[[SIX:.*]] = arith.constant 6 : i32
// CHECK: return %[[SIX]]
func.func @dead_edge(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %same = arith.cmpi eq, %three, %three : i32
  cf.cond_br %same, ^join(%three : i32), ^other
^other:
  cf.br ^join(%x : i32)
^join(%y: i32):
  %sum = arith.addi %y, %y : i32
  return %sum : i32
}

// 1 * 1 stays 1 on every trip; the counter does not stay 0.
// CHECK-LABEL: func @round_a_loop
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK: %[[NEXT:.*]] = arith.addi
// CHECK: return %[[ONE]], %[[NEXT]]
func.func @round_a_loop(%again: i1) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  cf.br ^loop(%one, %zero : i32, i32)
^loop(%product: i32, %count: i32):
  %square = arith.muli %product, %product : i32
  %next = arith.addi %count, %one : i32
  cf.cond_br %again, ^loop(%square, %next : i32, i32), ^done
^done:
  return %square, %next : i32, i32
}

// CHECK-LABEL: func @through_regions
// CHECK: %[[TWO:.*]] = arith.constant 2 : index
// CHECK: %[[LOOP:.*]]:2 = scf.for
// CHECK: return %[[TWO]], %[[LOOP]]#1
func.func @through_regions(%c: i1, %n: index) -> (index, index) {
  %two = arith.constant 2 : index
  %r:2 = scf.for %i = %two to %n step %two iter_args(%a = %two, %b = %two) -> (index, index) {
    %either = scf.if %c -> index {
      scf.yield %a : index
    } else {
      scf.yield %two : index
    }
    scf.yield %either, %i : index, index
  }
  return %r#0, %r#1 : index, index
}

// The last xori folds to %y, which is not its operand, and which is 0 only on the first trip.
// CHECK-LABEL: func @forwarded_value_changes
// CHECK: %[[SAME:.*]] = arith.xori
// CHECK-NEXT: %[[BACK:.*]] = arith.xori %[[SAME]]
// CHECK: return %[[BACK]]
func.func @forwarded_value_changes(%x: i32, %again: i1) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^loop(%zero : i32)
^loop(%y: i32):
  %mixed = arith.xori %y, %x : i32
  %back = arith.xori %mixed, %x : i32
  cf.cond_br %again, ^loop(%x : i32), ^done
^done:
  return %back : i32
}

// CHECK-LABEL: func @unknown_branch
// CHECK: ^bb1(%[[Y:.*]]: i32)
// CHECK: return %[[Y]]
func.func @unknown_branch() -> i32 {
  %one = arith.constant 1 : i32
  "guest.jump"(%one)[^next] : (i32) -> ()
^next(%y: i32):
  return %y : i32
}

// -----

// CHECK-LABEL: func private @twice
// CHECK: %[[EIGHT:.*]] = arith.constant 8 : i32
// CHECK: return %[[EIGHT]]
func.func private @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}

// CHECK-LABEL: func @visible
// CHECK-NEXT: return %arg0
func.func @visible(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func private @escapes
// CHECK-NEXT: return %arg0
func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func @caller
// CHECK: %[[EIGHT:.*]] = arith.constant 8 : i32
// CHECK: %[[B:.*]] = call @visible
// CHECK: %[[C:.*]] = call @escapes
// CHECK: return %[[EIGHT]], %[[B]], %[[C]]
func.func @caller() -> (i32, i32, i32) attributes {callback = @escapes} {
  %four = arith.constant 4 : i32
  %a = call @twice(%four) : (i32) -> i32
  %b = call @visible(%four) : (i32) -> i32
  %c = call @escapes(%four) : (i32) -> i32
  return %a, %b, %c : i32, i32, i32
}

// -----

// A value on a cycle in a graph region reaches the callee too.
// CHECK-LABEL: func private @from_cycle
// CHECK-NEXT: return %arg0
func.func private @from_cycle(%x: i32) -> i32 {
  return %x : i32
}
%one = arith.constant 1 : i32
%cycle = arith.muli %cycle, %cycle : i32
%a = func.call @from_cycle(%one) : (i32) -> i32
%b = func.call @from_cycle(%cycle) : (i32) -> i32
