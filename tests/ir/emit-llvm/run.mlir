// RUN: pleat-opt %s --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll -o %t
// RUN: %t | FileCheck %s

// CHECK: 0123456789

func.func private @putchar(i32) -> i32

func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %first = arith.constant 48 : i32
  %end = arith.constant 58 : i32
  scf.for %digit = %first to %end step %one : i32 {
    %0 = func.call @putchar(%digit) : (i32) -> i32
  }
  return %zero : i32
}
