// Finding the rule at fault.
// RUN: pleat-opt %s --canonicalize --max-rewrites=0 2>%t | FileCheck %s --check-prefix=NONE
// RUN: grep 'no fold or pattern was applied' %t
// NONE: arith.subi
// NONE: arith.muli
// NONE: scf.if

// RUN: pleat-opt %s --canonicalize --max-rewrites=1 --threads=4 2>%t | FileCheck %s --check-prefix=ONE
// RUN: FileCheck %s --check-prefix=FIRST < %t
// ONE-NOT: arith.subi
// ONE: arith.muli
// ONE: scf.if

// The count goes on from pass to pass.
// RUN: pleat-opt %s --canonicalize --canonicalize --max-rewrites=2 | FileCheck %s --check-prefix=TWO
// TWO-NOT: arith.muli
// TWO: scf.if

// RUN: pleat-opt %s --canonicalize --max-rewrites=100 2>&1 | FileCheck %s --check-prefix=ALL
// ALL: the last rewrite was number 3: '{{.*}}' on 'scf.if'

// What a lowering needs goes on.
// RUN: pleat-opt %s --canonicalize --convert-scf-to-cf --convert-to-llvm --max-rewrites=0 \
// RUN:   --emit-llvm | FileCheck %s --check-prefix=LOWERED
// LOWERED: sub i32

// RUN: pleat-opt %s --canonicalize --cse --mlir-pass-statistics -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=COUNTS
// COUNTS:      {{^}}canonicalize
// COUNTS-NEXT: 1 runs
// COUNTS-NEXT: 1 runs that changed the IR
// COUNTS-NEXT: 10 ops before
// COUNTS-NEXT: 5 ops after
// COUNTS-NEXT: 1 {{.*}} on arith.muli
// COUNTS-NEXT: 1 {{.*}} on arith.subi
// COUNTS-NEXT: 1 {{.*}} on scf.if
// COUNTS-NEXT: {{^}}cse

func.func @f(%x: i32) -> i32 {
  // FIRST: rewrites.mlir:[[@LINE+1]]:8: remark: the last rewrite was number 1: '{{.*}}' on 'arith.subi'
  %0 = arith.subi %x, %x : i32
  return %0 : i32
}

func.func @g(%x: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.muli %x, %one : i32
  %1 = scf.if %c -> i32 {
    scf.yield %0 : i32
  } else {
    scf.yield %0 : i32
  }
  return %1 : i32
}
