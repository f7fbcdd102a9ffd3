// RUN: pleat-opt %s --one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map" | FileCheck %s

// CHECK-LABEL: func @loop_in_place(
// CHECK-NOT: memref.alloc
// CHECK: affine.for {{.*}} -> (memref<4xi32>)
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @loop_in_place(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %t) -> tensor<4xi32> {
    %1 = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) -> tensor<4xi32> {
      %2 = tensor.insert %x into %a[%i] : tensor<4xi32>
      affine.yield %2 : tensor<4xi32>
    } else {
      affine.yield %a : tensor<4xi32>
    }
    affine.yield %1 : tensor<4xi32>
  }
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @next_trip_reads(
// CHECK: scf.for
// CHECK: memref.copy %arg0
func.func @next_trip_reads(%t: tensor<4xi32>, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %x) -> i32 {
    %1 = tensor.insert %x into %t[%i] : tensor<4xi32>
    %2 = tensor.extract %1[%c0] : tensor<4xi32>
    %3 = arith.addi %sum, %2 : i32
    scf.yield %3 : i32
  }
  return %0 : i32
}

// CHECK-LABEL: func @branches_exclude_each_other(
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @branches_exclude_each_other(%t: tensor<4xi32>, %c: i1, %x: i32, %i: index, %j: index) -> i32 {
  %0 = scf.if %c -> i32 {
    %1 = tensor.insert %x into %t[%i] : tensor<4xi32>
    %2 = tensor.extract %1[%j] : tensor<4xi32>
    scf.yield %2 : i32
  } else {
    %1 = tensor.extract %t[%i] : tensor<4xi32>
    scf.yield %1 : i32
  }
  return %0 : i32
}

// CHECK-LABEL: func @yields_one_buffer_twice(
// CHECK: scf.for
// CHECK: memref.copy
// CHECK: scf.yield
func.func @yields_one_buffer_twice(%a: tensor<2xi32>, %b: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%p = %a, %q = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    %1 = tensor.insert %x into %p[%i] : tensor<2xi32>
    %2 = tensor.extract %q[%i] : tensor<2xi32>
    %3 = tensor.extract %1[%c0] : tensor<2xi32>
    %4 = tensor.from_elements %2, %3 : tensor<2xi32>
    scf.yield %4, %4 : tensor<2xi32>, tensor<2xi32>
  }
  return %0#0 : tensor<2xi32>
}

// CHECK-LABEL: func @body_writes_the_carried_empty(
// CHECK-COUNT-2: memref.alloc
func.func @body_writes_the_carried_empty(%x: i32, %y: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %e = tensor.empty() : tensor<2xi32>
  %0 = scf.for %i = %c0 to %c1 step %c1 iter_args(%a = %e) -> tensor<2xi32> {
    %1 = linalg.fill ins(%x : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
    %2 = linalg.fill ins(%y : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
    %3 = linalg.sub ins(%1, %2 : tensor<2xi32>, tensor<2xi32>) outs(%1 : tensor<2xi32>) -> tensor<2xi32>
    scf.yield %3 : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func @while_in_place(
// CHECK-NOT: memref.alloc
// CHECK: scf.while {{.*}} -> (memref<4xi32>, index)
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @while_in_place(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0:2 = scf.while (%a = %t, %i = %c0) : (tensor<4xi32>, index) -> (tensor<4xi32>, index) {
    %more = arith.cmpi ult, %i, %c3 : index
    scf.condition(%more) %a, %i : tensor<4xi32>, index
  } do {
  ^bb0(%a: tensor<4xi32>, %i: index):
    %1 = tensor.insert %x into %a[%i] : tensor<4xi32>
    %2 = arith.addi %i, %c1 : index
    scf.yield %1, %2 : tensor<4xi32>, index
  }
  return %0#0 : tensor<4xi32>
}

// CHECK-LABEL: func @each_trip_has_its_own(
// CHECK: scf.forall
// CHECK-NEXT: memref.alloc
// CHECK: memref.subview %arg0
func.func @each_trip_has_its_own(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<1xi32>
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xi32> {
    %1 = linalg.fill ins(%x : i32) outs(%e : tensor<1xi32>) -> tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %o[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @later_block_reads(
// CHECK: memref.copy %arg0
// CHECK: ^bb2(%{{.*}}: memref<4xi32>):
func.func @later_block_reads(%t: tensor<4xi32>, %c: i1, %x: i32, %i: index) -> (tensor<4xi32>, i32) {
  cf.cond_br %c, ^write, ^end(%t : tensor<4xi32>)
^write:
  %0 = tensor.insert %x into %t[%i] : tensor<4xi32>
  cf.br ^end(%0 : tensor<4xi32>)
^end(%r: tensor<4xi32>):
  %1 = tensor.extract %t[%i] : tensor<4xi32>
  return %r, %1 : tensor<4xi32>, i32
}
