// Passes as flags and as a pipeline, with their options.
// RUN: pleat-opt %s --cse --canonicalize | FileCheck %s
// RUN: pleat-opt %s --pass-pipeline='builtin.module(func.func(cse,canonicalize{top-down=false}))' \
// RUN:   --mlir-disable-threading --verify-each=false | FileCheck %s
// CHECK-LABEL: @f(
// CHECK-NEXT: arith.constant 0 : i32
// CHECK-NEXT: return

// A nested pipeline runs only on the ops that it names.
// RUN: pleat-opt %s --pass-pipeline='builtin.module(llvm.func(cse))' \
// RUN:   | FileCheck %s --check-prefix=SAME
// RUN: pleat-opt %s --canonicalize | FileCheck %s --check-prefix=SAME
// SAME-COUNT-2: arith.muli

// RUN: not pleat-opt %s --cse --canonicalize='max-iterations=1 test-convergence' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNSETTLED
// UNSETTLED: was still changing

func.func @f(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %2 = arith.subi %0, %1 : i32
  return %2 : i32
}
