// A symbol that is computed inside a loop stays one.
// RUN: pleat-opt %s --arith-expand | FileCheck %s
// RUN: pleat-opt %s --convert-arith-to-llvm | FileCheck %s --check-prefix=LLVM

// CHECK: arith.select
// CHECK-NEXT: affine.for
// LLVM: llvm.intr.smax
// LLVM: affine.for
func.func @f(%m: memref<?xi8>, %a: index, %b: index, %v: i8) {
  affine.for %i = 0 to 4 {
    %n = arith.maxsi %a, %b : index
    %at = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
    affine.store %v, %m[%at] : memref<?xi8>
  }
  return
}
