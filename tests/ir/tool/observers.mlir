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

// RUN: pleat-opt %s --cse --canonicalize --sccp --mlir-print-ir-before=cse,sccp \
// RUN:   --mlir-print-ir-after=canonicalize --mlir-print-ir-after=sccp -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NAMED --implicit-check-not='IR Dump'
// NAMED: IR Dump Before cse
// NAMED: IR Dump After canonicalize
// NAMED: IR Dump Before sccp
// NAMED: IR Dump After sccp
// RUN: not pleat-opt %s --mlir-print-ir-after=cze 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: --mlir-print-ir-after names 'cze'

// RUN: pleat-opt %s -p 'builtin.module(func.func(cse))' --mlir-print-ir-after-all \
// RUN:   --mlir-print-ir-module-scope -o %t 2>&1 | FileCheck %s --check-prefix=SCOPE
// SCOPE: IR Dump After cse ('func.func' operation)
// SCOPE-NEXT: module {

// RUN: not pleat-opt %s --cse --canonicalize='max-iterations=1 test-convergence' \
// RUN:   --mlir-print-ir-after-failure 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILED --implicit-check-not='IR Dump'
// FAILED: IR Dump After canonicalize Failed
// FAILED: func.func @f

// What is shown is a pipeline that gives the same again.
// RUN: pleat-opt %s -p 'builtin.module(inline{default-pipeline={cse, sccp}},func.func(cse))' \
// RUN:   --dump-pass-pipeline -o /dev/null 2> %t.first
// RUN: FileCheck %s --check-prefix=PIPELINE < %t.first
// RUN: sh -c 'pleat-opt %s -p "$(cat %t.first)" --dump-pass-pipeline -o /dev/null' 2>&1 \
// RUN:   | diff %t.first -
// PIPELINE:      builtin.module(
// PIPELINE-NEXT:   inline{default-pipeline={cse, sccp} op-pipelines={} max-iterations=4 {{.*}}},
// PIPELINE-NEXT:   func.func(
// PIPELINE-NEXT:     cse

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  return %0 : i32
}
