// RUN: pleat-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: func @nest
// CHECK-NEXT: %[[SQUARE:.*]] = arith.muli %arg0, %arg0
// CHECK-NEXT: %[[CUBE:.*]] = arith.muli %[[SQUARE]], %arg0
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT: %[[ROW:.*]] = arith.addi %[[CUBE]], %[[I]]
// CHECK-NEXT: affine.for %[[J:.*]] = 0 to 4
// CHECK-NEXT: arith.addi %[[ROW]], %[[J]]
func.func @nest(%x: index, %out: memref<index>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %square = arith.muli %x, %x : index
      %cube = arith.muli %square, %x : index
      %row = arith.addi %cube, %i : index
      %cell = arith.addi %row, %j : index
      memref.store %cell, %out[] : memref<index>
    }
  }
  return
}

// The loop may not run at all, and then the division by %x must not happen.
// CHECK-LABEL: func @unsafe_ops_stay
// CHECK: arith.divui %arg0, %c2
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divui %c2, %arg0
// CHECK-NEXT: memref.load
func.func @unsafe_ops_stay(%x: index, %in: memref<index>) {
  %two = arith.constant 2 : index
  scf.for %i = %two to %x step %two {
    %unsafe = arith.divui %two, %x : index
    %safe = arith.divui %x, %two : index
    %read = memref.load %in[] : memref<index>
  }
  return
}

// CHECK-LABEL: func @whole_regions
// CHECK-NEXT: scf.if
// CHECK: affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT: scf.if
// CHECK-NEXT: scf.yield %[[I]]
func.func @whole_regions(%c: i1, %x: index) {
  affine.for %i = 0 to 4 {
    %varies = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %x : index
    }
    %fixed = scf.if %c -> index {
      %inner = arith.addi %x, %x : index
      scf.yield %inner : index
    } else {
      scf.yield %x : index
    }
  }
  return
}
