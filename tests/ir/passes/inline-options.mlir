// RUN: pleat-opt %s --inline='default-pipeline=' --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=RAW
// RUN: pleat-opt %s --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: pleat-opt %s --inline='inlining-threshold=100' | FileCheck %s --check-prefix=SMALL

func.func @callee(%x: i32) -> (i32, i32) {
  %a = arith.muli %x, %x : i32 loc("callee.c":2:3)
  %b = arith.muli %x, %x : i32
  return %a, %b : i32, i32
}

// RAW-LABEL: func @caller
// RAW-NEXT: arith.muli {{.*}} loc(callsite("callee.c":2:3 at "caller.c":7:1))
// RAW-NEXT: arith.muli

// CSE-LABEL: func @caller
// CSE-NEXT: %[[A:.*]] = arith.muli
// CSE-NEXT: return %[[A]], %[[A]]

// SMALL-LABEL: func @caller
// SMALL-NEXT: call @callee
func.func @caller(%x: i32) -> (i32, i32) {
  %r:2 = call @callee(%x) : (i32) -> (i32, i32) loc("caller.c":7:1)
  return %r#0, %r#1 : i32, i32
}
