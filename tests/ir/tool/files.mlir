// Where the input comes from and where the output goes.
// RUN: pleat-opt %s --canonicalize | FileCheck %s
// RUN: pleat-opt -canonicalize < %s | FileCheck %s
// RUN: pleat-opt - --canonicalize -o - < %s | FileCheck %s
// RUN: pleat-opt %s --canonicalize -o %t && FileCheck %s < %t
// RUN: cp %s %t && pleat-opt %t --canonicalize -o %t && FileCheck %s < %t

// A failed run leaves the file as it was.
// RUN: echo 'arith.adi' | not pleat-opt -o %t && FileCheck %s < %t

// RUN: not pleat-opt %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cannot read '{{.*}}.missing': No such file or directory

// CHECK-LABEL: @f(
// CHECK-NEXT: return %arg0
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  return %0 : i32
}
