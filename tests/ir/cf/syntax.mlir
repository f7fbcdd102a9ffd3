// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @all(
// CHECK-NEXT: cf.assert %arg0, "must \22hold\22"
// CHECK-NEXT: cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i32), ^bb3
// CHECK-NEXT: ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: cf.switch %0 : i32, [
// CHECK-NEXT: default: ^bb3,
// CHECK-NEXT: 1: ^bb1(%arg1 : i32),
// CHECK-NEXT: 4294967294: ^bb2
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT: return
func.func @all(%c: i1, %i: i32) {
  cf.assert %c, "must \"hold\""
  cf.cond_br %c weights([3, 1]), ^choose(%i : i32), ^end
^choose(%j: i32):
  cf.switch %j : i32, [default: ^end, 1: ^choose(%i : i32), -2: ^on]
^on:
  cf.br ^end
^end:
  return
}
