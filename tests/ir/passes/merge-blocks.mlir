// Blocks that differ only in their operands become one.
// RUN: pleat-opt %s --canonicalize=region-simplify=aggressive --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @twins(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: %1 = "guest.work"(%0) : (i8) -> i8
// CHECK-NEXT: return %1 : i8
func.func @twins(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^left, ^right
^left:
  %0 = "guest.work"(%a) : (i8) -> i8
  return %0 : i8
^right:
  %1 = "guest.work"(%b) : (i8) -> i8
  return %1 : i8
}

// CHECK-LABEL: @unlike(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %0 = "guest.work"(%arg1) : (i8) -> i8
// CHECK-NEXT: return %0 : i8
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: %1 = "guest.rest"(%arg1) : (i8) -> i8
// CHECK-NEXT: return %1 : i8
func.func @unlike(%c: i1, %a: i8) -> i8 {
  cf.cond_br %c, ^left, ^right
^left:
  %0 = "guest.work"(%a) : (i8) -> i8
  return %0 : i8
^right:
  %1 = "guest.rest"(%a) : (i8) -> i8
  return %1 : i8
}

// CHECK-LABEL: @dead_argument_and_block(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: return
func.func @dead_argument_and_block(%c: i1, %a: i8) {
  cf.br ^loop(%a : i8)
^loop(%x: i8):
  %next = arith.addi %x, %a : i8
  "guest.work"() : () -> ()
  cf.cond_br %c, ^loop(%next : i8), ^end
^unreached:
  cf.br ^end
^end:
  return
}
