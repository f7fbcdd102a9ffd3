// Each loop would overflow the stack if its trips kept their memory, whatever the order of passes.
// RUN: pleat-opt %s --convert-vector-to-scf --lower-affine --convert-scf-to-cf \
// RUN:   --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll %S/inputs/show.c -o %t
// RUN: %t | FileCheck %s --match-full-lines
// RUN: pleat-opt %s --convert-vector-to-scf --lower-affine --finalize-memref-to-llvm \
// RUN:   --convert-func-to-llvm --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll %S/inputs/show.c -o %t
// RUN: %t | FileCheck %s --match-full-lines

func.func private @show(index)

func.func @buffers(%trips: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %sum = scf.for %i = %zero to %trips step %one iter_args(%acc = %zero) -> index {
    %small = memref.alloca() : memref<8xindex>
    %sized = memref.alloca(%one) : memref<?x16xindex>
    memref.store %one, %small[%one] : memref<8xindex>
    memref.store %acc, %sized[%zero, %one] : memref<?x16xindex>
    %a = memref.load %small[%one] : memref<8xindex>
    %b = memref.load %sized[%zero, %one] : memref<?x16xindex>
    %next = arith.addi %a, %b : index
    scf.yield %next : index
  }
  scf.forall (%i) in (%trips) {
    %own = memref.alloca(%one) : memref<?x16xindex>
  }
  return %sum : index
}

func.func @rows(%m: memref<?x?xi32>, %trips: index) {
  %zero = arith.constant 0 : index
  %rows = arith.constant dense<7> : vector<2x8xi32>
  affine.for %i = 0 to %trips {
    vector.transfer_write %rows, %m[%zero, %zero] : vector<2x8xi32>, memref<?x?xi32>
  }
  return
}

func.func @same(%u: memref<*xi32>) -> memref<*xi32> {
  return %u : memref<*xi32>
}

func.func @descriptors(%m: memref<?x?xi32>, %shape: memref<?xindex>, %trips: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %sum = scf.for %i = %zero to %trips step %one iter_args(%acc = %zero) -> index {
    %which = arith.andi %i, %one : index
    %size = memref.dim %m, %which : memref<?x?xi32>
    %u = memref.cast %m : memref<?x?xi32> to memref<*xi32>
    %back = func.call @same(%u) : (memref<*xi32>) -> memref<*xi32>
    %far = memref.memory_space_cast %back : memref<*xi32> to memref<*xi32, 1>
    %again = memref.dim %far, %which : memref<*xi32, 1>
    %flat = memref.reshape %m(%shape) : (memref<?x?xi32>, memref<?xindex>) -> memref<*xi32>
    %count = memref.dim %flat, %zero : memref<*xi32>
    %both = arith.addi %size, %again : index
    %all = arith.addi %both, %count : index
    %next = arith.addi %acc, %all : index
    scf.yield %next : index
  }
  return %sum : index
}

// The memrefs of the last two trips are still there when the next one is made.
func.func @carried(%m: memref<?x?xi32>, %trips: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %first = memref.cast %m : memref<?x?xi32> to memref<*xi32>
  %r:3 = scf.for %i = %zero to %trips step %one
      iter_args(%a = %first, %b = %first, %c = %first) -> (memref<*xi32>, memref<*xi32>, memref<*xi32>) {
    %scratch = memref.alloca(%one) : memref<?xindex>
    %view = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1]
        : memref<?x?xi32> to memref<?xi32>
    %new = memref.cast %view : memref<?xi32> to memref<*xi32>
    scf.yield %b, %c, %new : memref<*xi32>, memref<*xi32>, memref<*xi32>
  }
  %x = memref.dim %r#0, %zero : memref<*xi32>
  func.call @show(%x) : (index) -> ()
  %y = memref.dim %r#1, %zero : memref<*xi32>
  func.call @show(%y) : (index) -> ()
  %z = memref.dim %r#2, %zero : memref<*xi32>
  func.call @show(%z) : (index) -> ()
  return
}

func.func @main() -> i32 {
  %trips = arith.constant 1000000 : index
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %six = arith.constant 6 : index
  %m = memref.alloc(%two, %three) : memref<?x?xi32>
  %shape = memref.alloc(%one) : memref<?xindex>
  memref.store %six, %shape[%zero] : memref<?xindex>
  // CHECK: 1000000
  %sum = call @buffers(%trips) : (index) -> index
  call @show(%sum) : (index) -> ()
  call @rows(%m, %trips) : (memref<?x?xi32>, index) -> ()
  // CHECK-NEXT: 11000000
  %sizes = call @descriptors(%m, %shape, %trips) : (memref<?x?xi32>, memref<?xindex>, index) -> index
  call @show(%sizes) : (index) -> ()
  // CHECK-NEXT: 999997
  // CHECK-NEXT: 999998
  // CHECK-NEXT: 999999
  call @carried(%m, %trips) : (memref<?x?xi32>, index) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
