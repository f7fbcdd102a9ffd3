// The ways in which mlir-opt lets a command be spelled.
// RUN: pleat-opt -p 'builtin.module(canonicalize{top-down=FALSE})' --verify-each=True -- %s \
// RUN:   | FileCheck %s
// RUN: not pleat-opt -- --cse 2>&1 | FileCheck %s --check-prefix=DASHES
// DASHES: cannot read '--cse'

// A file of arguments may have quotes, a byte-order mark, CRLF line ends, and another such file.
// RUN: printf '\357\273\277-p "builtin.module( cse,"\\ canonicalize)\r\n@%t.inner\r\n' > %t.outer
// RUN: echo "'%s'" > %t.inner
// RUN: pleat-opt @%t.outer | FileCheck %s
// RUN: echo @%t.loop > %t.loop
// RUN: not pleat-opt @%t.loop 2>&1 | FileCheck %s --check-prefix=LOOP
// LOOP: files of arguments name each other too often

// RUN: echo 'func.func @f() -> i64 { %%0 = arith.constant 1 return %%0 : i64 }' \
// RUN:   | pleat-opt --convert-to-llvm='filter-dialects=arith filter-dialects=func' \
// RUN:   | FileCheck %s --check-prefix=LIST
// LIST: llvm.func @f
// LIST: llvm.mlir.constant

// RUN: printf 'module @a {}\n//next\nmodule @b {}' \
// RUN:   | pleat-opt --split-input-file=//next --output-split-marker=//then \
// RUN:   | FileCheck %s --check-prefix=SPLIT
// SPLIT: module @a
// SPLIT: //then
// SPLIT-NEXT: module @b

// RUN: pleat-opt %s --no-implicit-module --canonicalize | FileCheck %s --implicit-check-not=module
// RUN: pleat-opt %s --no-implicit-module --emit-bytecode | pleat-opt --no-implicit-module \
// RUN:   -p 'func.func(canonicalize)' | FileCheck %s --implicit-check-not=module
// RUN: echo 'module {} module {}' | not pleat-opt --no-implicit-module 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TWO
// TWO: error: without an implicit module, a file must hold exactly one op

// RUN: pleat-opt %s --verify-roundtrip --canonicalize | FileCheck %s

// CHECK: arith.constant 0
// CHECK: tensor.extract_slice %arg1[1] [2] [1] : tensor
func.func @f(%x: i32, %t: tensor<4xi8>) -> (i32, tensor<2xi8>) {
  %0 = arith.subi %x, %x : i32
  %1 = "tensor.extract_slice"(%t) {operand_segment_sizes = array<i32: 1, 0, 0, 0>,
      static_offsets = array<i64: 1>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}
      : (tensor<4xi8>) -> tensor<2xi8>
  return %0, %1 : i32, tensor<2xi8>
}
