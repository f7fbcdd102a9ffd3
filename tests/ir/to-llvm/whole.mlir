// RUN: pleat-opt %s --convert-to-llvm | FileCheck %s
// RUN: pleat-opt %s --convert-arith-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts \
// RUN:   | FileCheck %s --check-prefix=STEPS
// RUN: pleat-opt %s --convert-to-llvm=filter-dialects=arith,ub | FileCheck %s --check-prefix=SOME
// RUN: not pleat-opt %s --convert-to-llvm=filter-dialects=scf 2>&1 | FileCheck %s --check-prefix=NONE

// NONE: error: filter-dialects names 'scf', which has no lowering to LLVM

// STEPS-LABEL: llvm.func @double(%arg0: i64) -> i64
// STEPS-NEXT: %[[SUM:.+]] = llvm.add %arg0, %arg0
// STEPS-NEXT: llvm.return %[[SUM]]
// SOME-LABEL: func.func @double(
// SOME: llvm.add
func.func @double(%x: index) -> index {
  %0 = arith.addi %x, %x : index
  return %0 : index
}

// Each addition folds to the other.
// CHECK-LABEL: llvm.func @unreachable_cycle(
// CHECK: ^bb1:
// CHECK: llvm.add
// CHECK-NEXT: llvm.return
func.func @unreachable_cycle(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  return %x : i32
^dead:
  %a = arith.addi %b, %zero : i32
  %b = arith.addi %a, %zero : i32
  return %b : i32
}

// CHECK-LABEL: llvm.func @one_block_only(
// CHECK: cf.assert
func.func @one_block_only(%c: i1) {
  scf.if %c {
    cf.assert %c, "stays"
  }
  return
}

// CHECK-LABEL: llvm.func @assertions(
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb4
// CHECK: llvm.cond_br %arg1, ^bb2, ^bb5
// CHECK: llvm.xor
// CHECK-NEXT: llvm.cond_br %{{.+}}, ^bb3, ^bb6
func.func @assertions(%a: i1, %b: i1) {
  cf.assert %a, "first"
  cf.assert %b, "second"
  %c = arith.xori %a, %b : i1
  cf.assert %c, "third"
  return
}
