// RUN: pleat-opt %s --emit-bytecode -o %t

// RUN: head -c 40 %t | not pleat-opt 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: <stdin>:0:0: error: the bytecode is cut short after 40 bytes

// RUN: printf 'ML\357R\017x\0' | not pleat-opt 2>&1 | FileCheck %s --check-prefix=NEWER
// NEWER: error: the bytecode has version 7, which is newer than the 6 that Pleat reads

// RUN: cat %t %t | not pleat-opt 2>&1 | FileCheck %s --check-prefix=DAMAGED
// DAMAGED: error: the bytecode is damaged near byte {{[0-9]+}}: there is no kind of section #77

// An error at a place in the text that the file came from shows no line of the bytecode.
// RUN: pleat-opt --emit-bytecode < %s | pleat-opt --canonicalize --explain-folds 2>&1 -o /dev/null \
// RUN:   | FileCheck %s --check-prefix=PLACE
// PLACE: <stdin>:[[@LINE+3]]:8: remark:
// PLACE-NOT: ^
func.func @f(%x: i32) -> i32 attributes {marker = "// ----- "} {
  %0 = arith.subi %x, %x : i32
  return %0 : i32
}

// Bytecode has no parts.
// RUN: pleat-opt %t --split-input-file | grep -c arith.subi

// RUN: not pleat-opt %s --emit-bytecode --emit-llvm 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: LLVM IR or bytecode, but not both

// RUN: echo '%%0 = arith.constant 1' | not pleat-opt --no-implicit-module --emit-bytecode 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RESULTS
// RESULTS: error: cannot write bytecode: the outermost op can have no results
