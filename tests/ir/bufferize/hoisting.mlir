// RUN: pleat-opt %s --buffer-loop-hoisting | FileCheck %s --check-prefix=LOOP
// RUN: pleat-opt %s --buffer-hoisting | FileCheck %s --check-prefix=BRANCH

// LOOP-LABEL: func @temporary(
// LOOP-NEXT: memref.alloc() : memref<2xi32>
// LOOP-NEXT: affine.for
// LOOP-NEXT: memref.alloc() : memref<3xi32>
func.func @temporary(%m: memref<2xi32>) {
  affine.for %i = 0 to 4 {
    %0 = memref.alloc() : memref<2xi32>
    %freed = memref.alloc() : memref<3xi32>
    memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
    memref.dealloc %freed : memref<3xi32>
  }
  return
}

// LOOP-LABEL: func @carried(
// LOOP-NEXT: affine.for
func.func @carried(%m: memref<2xi32>) -> memref<2xi32> {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %m) -> memref<2xi32> {
    %1 = memref.alloc() : memref<2xi32>
    memref.copy %a, %1 : memref<2xi32> to memref<2xi32>
    affine.yield %1 : memref<2xi32>
  }
  return %0 : memref<2xi32>
}

// LOOP-LABEL: func @parallel(
// LOOP-NEXT: scf.forall
func.func @parallel(%m: memref<2xi32>) {
  scf.forall (%i) in (4) {
    %0 = memref.alloc() : memref<2xi32>
    memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  }
  return
}

// BRANCH-LABEL: func @passed_on(
// BRANCH-NEXT: memref.alloc
// BRANCH-NEXT: cf.cond_br
func.func @passed_on(%m: memref<2xi32>, %c: i1) -> memref<2xi32> {
  cf.cond_br %c, ^copy, ^end(%m : memref<2xi32>)
^copy:
  %0 = scf.if %c -> memref<2xi32> {
    %1 = memref.alloc() : memref<2xi32>
    memref.copy %m, %1 : memref<2xi32> to memref<2xi32>
    scf.yield %1 : memref<2xi32>
  } else {
    scf.yield %m : memref<2xi32>
  }
  cf.br ^end(%0 : memref<2xi32>)
^end(%r: memref<2xi32>):
  return %r : memref<2xi32>
}
