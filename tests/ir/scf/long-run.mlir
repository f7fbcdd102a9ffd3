// A long run of conditionals on one condition is merged at once, and a wide op is still folded.
// RUN: python3 %S/inputs/long_run.py | pleat-opt --canonicalize | FileCheck %s

// CHECK: %[[RESULT:.*]] = scf.if %arg0 -> (i32) {
// CHECK-NEXT: arith.muli %arg1, %arg1
// CHECK-COUNT-99: arith.muli %{{[0-9]+}}, %arg1
// CHECK-NEXT: scf.yield
// CHECK-NEXT: } else {
// CHECK-NEXT: arith.subi %arg1, %arg2
// CHECK-COUNT-99: arith.subi %{{[0-9]+}}, %arg2
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: return %[[RESULT]]
