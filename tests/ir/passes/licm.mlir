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

// CHECK-LABEL: func @sizes_that_may_differ
// CHECK-NEXT: arith.muli %arg0, %arg0
// CHECK-NEXT: affine.for
// CHECK-NEXT: arith.cmpi
func.func @sizes_that_may_differ(%a: tensor<?xi32>, %b: tensor<?xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %less = arith.cmpi slt, %a, %b : tensor<?xi32>
    %square = arith.muli %a, %a : tensor<?xi32>
  }
  return
}

// CHECK-LABEL: func @parts_that_may_not_fit
// CHECK: vector.scalable.extract %arg0[0]
// CHECK-NEXT: affine.for
// CHECK-NEXT: vector.scalable.extract %arg0[2]
// CHECK-NEXT: vector.scalable.insert
// CHECK-NEXT: tensor.insert_slice
func.func @parts_that_may_not_fit(%v: vector<[3]xi8>, %t: tensor<2xi8>, %n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to %n {
    %first = vector.scalable.extract %v[0] : vector<2xi8> from vector<[3]xi8>
    %second = vector.scalable.extract %v[2] : vector<2xi8> from vector<[3]xi8>
    %whole = vector.scalable.insert %first, %v[2] : vector<2xi8> into vector<[3]xi8>
    %overlapped = tensor.insert_slice %t into %t[0] [2] [%c0] : tensor<2xi8> into tensor<2xi8>
  }
  return
}
