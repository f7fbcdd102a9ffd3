// Rules for assertions and for branches of one or two ways.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @constant_condition(
// CHECK-NEXT: return %arg0 : i8
func.func @constant_condition(%a: i8, %b: i8) -> i8 {
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.cond_br %true, ^end(%a : i8), ^end(%b : i8)
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @past_empty_blocks(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: cf.cond_br %arg1, ^bb3, ^bb1
// CHECK-NEXT: ^bb3:  // 3 preds: ^bb1, ^bb2, ^bb3
// CHECK-NEXT: "guest.more"() : () -> ()
// CHECK-NEXT: cf.cond_br %arg1, ^bb3, ^bb4
// CHECK-NEXT: ^bb4:  // pred: ^bb3
// CHECK-NEXT: return
func.func @past_empty_blocks(%c: i1, %d: i1) {
  cf.cond_br %c, ^work, ^more
^work:
  "guest.work"() : () -> ()
  cf.br ^empty
^more:
  cf.cond_br %d, ^empty, ^work
^empty:
  cf.br ^end
^end:
  "guest.more"() : () -> ()
  cf.cond_br %d, ^end, ^exit
^exit:
  return
}

// CHECK-LABEL: @cond_br_to_one_block(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: return %0 : i8
func.func @cond_br_to_one_block(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^end(%a : i8), ^end(%b : i8)
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @cond_br_after_same_condition(
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb2
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb3
// CHECK-NEXT: ^bb3:  // pred: ^bb2
// CHECK-NEXT: return
func.func @cond_br_after_same_condition(%c: i1) {
  cf.br ^first
^again:
  "guest.work"() : () -> ()
  cf.cond_br %c, ^first, ^end
^first:
  cf.cond_br %c, ^again, ^end
^end:
  return
}

// CHECK-LABEL: @condition_known_in_successor(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: "guest.work"(%true) : (i1) -> ()
// CHECK-NEXT: return %true : i1
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: return %false : i1
func.func @condition_known_in_successor(%c: i1) -> i1 {
  cf.cond_br %c, ^yes, ^no
^yes:
  "guest.work"(%c) : (i1) -> ()
  return %c : i1
^no:
  return %c : i1
}

// CHECK-LABEL: @cond_br_to_unreachable(
// CHECK-NEXT: return
func.func @cond_br_to_unreachable(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return
}
