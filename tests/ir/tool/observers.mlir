// The flags that show what the passes do.
// RUN: pleat-opt %s --cse --canonicalize --mlir-print-ir-before-all --mlir-print-ir-after-all \
// RUN:   -o %t 2>&1 | FileCheck %s --check-prefix=ALL
// ALL: IR Dump Before cse
// ALL: IR Dump After cse
// ALL: IR Dump Before canonicalize
// ALL: arith.addi
// ALL: IR Dump After canonicalize
// ALL-NOT: arith.addi

// RUN: pleat-opt %s --cse --canonicalize --mlir-print-ir-after-all --mlir-print-ir-after-change \
// RUN:   -o %t 2>&1 | FileCheck %s --check-prefix=CHANGED
// CHANGED-NOT: After cse
// CHANGED: IR Dump After canonicalize

// RUN: pleat-opt %s --cse --mlir-timing -o %t 2>&1 | FileCheck %s --check-prefix=TIMING
// TIMING: reading
// TIMING-NEXT: cse
// TIMING-NEXT: writing

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  return %0 : i32
}
