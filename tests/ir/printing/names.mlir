// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// A region's values are numbered before those inside it, and sibling regions reuse names.
// CHECK-LABEL: func.func @first(%arg0: i1) {
// CHECK-NEXT:    %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:      %2 = "guest.one"()
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:    %0:2 = "guest.two"()
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%0#0 : i8), ^bb1(%0#1 : i8)
// CHECK-NEXT:  ^bb1(%1: i8):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:    return
// CHECK-NEXT:  ^bb2:  // no predecessors
func.func @first(%c: i1) {
  %a = arith.constant 1 : i32
  scf.if %c {
    %b = arith.constant 1 : i32
    %x = "guest.one"() : () -> i8
  } else {
    %b = arith.constant 1 : i32
  }
  %d = arith.constant 1 : i32
  %p, %q = "guest.two"() : () -> (i8, i8)
  cf.cond_br %c, ^next(%p : i8), ^next(%q : i8)
^next(%r: i8):
  return
^lost:
  return
}

// In generic form no number is used twice, and the last function has the first.
// GENERIC: sym_name = "first"
// GENERIC-NEXT: ^bb0(%arg1: i1):
// GENERIC: sym_name = "second"
// GENERIC-NEXT: ^bb0(%arg0: i1):
// CHECK: func.func @second(%arg0: i1) {
func.func @second(%c: i1) {
  return
}
