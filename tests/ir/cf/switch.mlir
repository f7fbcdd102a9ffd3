// Rules for cf.switch.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @switch_with_one_way(
// CHECK-NEXT: return %arg1 : i8
func.func @switch_with_one_way(%a: i8, %b: i8) -> i8 {
  %flag = arith.constant 2 : i32
  cf.switch %flag : i32, [default: ^end(%a : i8), 2: ^end(%b : i8)]
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @cases_like_default_or_empty(
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb1(%arg1 : i8),
// CHECK-NEXT: 2: ^bb1(%arg2 : i8)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT: return %0 : i8
func.func @cases_like_default_or_empty(%flag: i32, %a: i8, %b: i8) -> i8 {
  cf.switch %flag : i32, [default: ^end(%a : i8), 1: ^end(%a : i8), 2: ^empty]
^empty:
  cf.br ^end(%b : i8)
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @switch_after_same_case(
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb2(%arg1 : i8),
// CHECK-NEXT: 1: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: cf.br ^bb2(%arg2 : i8)
// CHECK-NEXT: ^bb2(%0: i8):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: return %0 : i8
func.func @switch_after_same_case(%flag: i32, %a: i8, %b: i8) -> i8 {
  cf.switch %flag : i32, [default: ^end(%a : i8), 1: ^one]
^one:
  "guest.work"() : () -> ()
  cf.switch %flag : i32, [default: ^end(%a : i8), 1: ^end(%b : i8)]
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @switch_after_same_default(
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb1,
// CHECK-NEXT: 1: ^bb2(%arg1 : i8)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb2(%arg1 : i8),
// CHECK-NEXT: 2: ^bb2(%arg2 : i8)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb1, ^bb1
// CHECK-NEXT: return %0 : i8
func.func @switch_after_same_default(%flag: i32, %a: i8, %b: i8) -> i8 {
  cf.switch %flag : i32, [default: ^other, 1: ^end(%a : i8)]
^other:
  "guest.work"() : () -> ()
  cf.switch %flag : i32, [default: ^end(%a : i8), 1: ^end(%b : i8), 2: ^end(%b : i8)]
^end(%r: i8):
  return %r : i8
}
