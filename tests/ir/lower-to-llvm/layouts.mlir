// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --expand-memref-layouts | FileCheck %s --check-prefix=PLAIN

!tiled = memref<5x6xi32, affine_map<(i, j) -> (i floordiv 2, j floordiv 4, i mod 2, j mod 4)>>
!transposed = memref<2x3xi32, affine_map<(i, j) -> (2 - j, i)>>

// PLAIN-LABEL: func private @fill(%{{.*}}: memref<3x2x2x4xi32>, %{{.*}}: i32)
func.func private @fill(%m: !tiled, %first: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %one = arith.constant 1 : i32
  scf.for %i = %c0 to %c5 step %c1 iter_args(%row = %first) -> i32 {
    %next = scf.for %j = %c0 to %c6 step %c1 iter_args(%number = %row) -> i32 {
      memref.store %number, %m[%i, %j] : !tiled
      %raised = arith.addi %number, %one : i32
      scf.yield %raised : i32
    }
    scf.yield %next : i32
  }
  return
}

// PLAIN-LABEL: func @chosen
// PLAIN: arith.select {{.*}} : memref<3x2x2x4xi32>
func.func @chosen(%which: i1, %i: index, %j: index) -> i32 {
  %low = arith.constant 0 : i32
  %high = arith.constant 100 : i32
  %a = memref.alloc() : !tiled
  %b = memref.alloca() : !tiled
  call @fill(%a, %low) : (!tiled, i32) -> ()
  call @fill(%b, %high) : (!tiled, i32) -> ()
  %m = arith.select %which, %a, %b : !tiled
  %old = memref.atomic_rmw addi %high, %m[%i, %j] : (i32, !tiled) -> i32
  %new = memref.load %m[%i, %j] : !tiled
  memref.dealloc %a : !tiled
  %sum = arith.addi %old, %new : i32
  return %sum : i32
}

// PLAIN-LABEL: func @reversed
// PLAIN: memref.alloca() : memref<3x2xi32>
func.func @reversed(%x: i32, %y: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.alloca() : !transposed
  memref.store %x, %m[%c0, %c2] : !transposed
  memref.store %y, %m[%c1, %c0] : !transposed
  %first = memref.load %m[%c0, %c2] : !transposed
  %second = memref.load %m[%c1, %c0] : !transposed
  return %first, %second : i32, i32
}

func.func @main() {
  %false = arith.constant false
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %0 = call @chosen(%false, %c4, %c5) : (i1, index, index) -> i32
  // CHECK: 358
  vector.print %0 : i32
  %seven = arith.constant 7 : i32
  %1:2 = call @reversed(%0, %seven) : (i32, i32) -> (i32, i32)
  // CHECK-NEXT: 358
  vector.print %1#0 : i32
  // CHECK-NEXT: 7
  vector.print %1#1 : i32
  return
}
