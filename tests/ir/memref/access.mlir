// Loads, stores, copies and allocations.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --allow-unregistered-dialect --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: absorb_memref_casts
// CHECK-LABEL: @absorb_memref_casts(
// CHECK-NEXT: %0 = memref.load %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: return %0 : f32
func.func @absorb_memref_casts(%m: memref<4xf32>, %i: index) -> f32 {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %r = memref.load %0[%i] : memref<?xf32>
  return %r : f32
}

// RULE-DAG: absorb_memref_casts_after_value
// CHECK-LABEL: @absorb_memref_casts_after_value(
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<2xf32> to memref<?xf32>
// CHECK-NEXT: memref.store %cast, %arg0[%arg2] : memref<4xmemref<?xf32>>
// CHECK-NEXT: return
func.func @absorb_memref_casts_after_value(%m: memref<4xmemref<?xf32>>, %v: memref<2xf32>, %i: index) {
  %0 = memref.cast %m : memref<4xmemref<?xf32>> to memref<?xmemref<?xf32>>
  %1 = memref.cast %v : memref<2xf32> to memref<?xf32>
  memref.store %1, %0[%i] : memref<?xmemref<?xf32>>
  return
}

// RULE-DAG: copy_of_cast
// CHECK-LABEL: @copy_of_cast(
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: return
func.func @copy_of_cast(%a: memref<4xf32>, %b: memref<?xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.copy %0, %b : memref<?xf32> to memref<?xf32>
  return
}

// RULE-DAG: copy_of_nothing
// CHECK-LABEL: @copy_of_nothing(
// CHECK-NEXT: return
func.func @copy_of_nothing(%a: memref<4xf32>, %b: memref<0xf32>, %c: memref<?xf32>) {
  memref.copy %a, %a : memref<4xf32> to memref<4xf32>
  memref.copy %b, %c : memref<0xf32> to memref<?xf32>
  return
}

// RULE-DAG: alloc_of_constant_sizes
// CHECK-LABEL: @alloc_of_constant_sizes(
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<4x?xf32>
// CHECK-NEXT: %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
// CHECK-NEXT: return %cast : memref<?x?xf32>
func.func @alloc_of_constant_sizes(%n: index) -> memref<?x?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.alloc(%c4, %n) {alignment = 16} : memref<?x?xf32>
  return %r : memref<?x?xf32>
}

// CHECK-LABEL: @negative_size_stays_dynamic(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %alloc = memref.alloc(%c-1) : memref<?xf32>
// CHECK-NEXT: return %alloc : memref<?xf32>
func.func @negative_size_stays_dynamic() -> memref<?xf32> {
  %cm1 = arith.constant -1 : index
  %r = memref.alloc(%cm1) : memref<?xf32>
  return %r : memref<?xf32>
}

// RULE-DAG: alloc_never_read
// CHECK-LABEL: @alloc_never_read(
// CHECK-NEXT: return
func.func @alloc_never_read(%x: f32, %i: index) {
  %0 = memref.alloc() : memref<4xf32>
  memref.store %x, %0[%i] : memref<4xf32>
  memref.dealloc %0 : memref<4xf32>
  return
}

// RULE-DAG: inline_alloca_scope
// CHECK-LABEL: @inline_alloca_scope(
// CHECK-NEXT: %0 = arith.negf %arg0 : f32
// CHECK-NEXT: return %0 : f32
func.func @inline_alloca_scope(%x: f32) -> f32 {
  %r = memref.alloca_scope -> f32 {
    %0 = arith.negf %x : f32
    memref.alloca_scope.return %0 : f32
  }
  return %r : f32
}

// RULE-DAG: hoist_allocas
// CHECK-LABEL: @hoist_allocas(
// CHECK-NEXT: %alloca = memref.alloca() : memref<f32>
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:     "test.use"(%alloca) : (memref<f32>) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @hoist_allocas(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca() : memref<f32>
      "test.use"(%0) : (memref<f32>) -> ()
    }
  }
  return
}

// RULE-DAG: dim_of_static_size
// CHECK-LABEL: @dim_of_static_size(
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: return %c7 : index
func.func @dim_of_static_size(%m: memref<?x7xf32>) -> index {
  %c1 = arith.constant 1 : index
  %r = memref.dim %m, %c1 : memref<?x7xf32>
  return %r : index
}

// CHECK-LABEL: @dim_out_of_range(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c2 : memref<3x7xf32>
// CHECK-NEXT: return %dim : index
func.func @dim_out_of_range(%m: memref<3x7xf32>) -> index {
  %c2 = arith.constant 2 : index
  %r = memref.dim %m, %c2 : memref<3x7xf32>
  return %r : index
}

// RULE-DAG: rank_of_ranked
// CHECK-LABEL: @rank_of_ranked(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: return %c2 : index
func.func @rank_of_ranked(%m: memref<?x7xf32>) -> index {
  %r = memref.rank %m : memref<?x7xf32>
  return %r : index
}

// RULE-DAG: memref_dim_of_sized_op
// CHECK-LABEL: @memref_dim_of_sized_op(
// CHECK-NEXT: return %arg1 : index
func.func @memref_dim_of_sized_op(%n: index, %k: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = memref.alloc(%n, %k) : memref<?x3x?xf32>
  %r = memref.dim %0, %c2 : memref<?x3x?xf32>
  return %r : index
}

// RULE-DAG: memref_dim_of_cast
// CHECK-LABEL: @memref_dim_of_cast(
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: return %c5 : index
func.func @memref_dim_of_cast(%m: memref<5xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.cast %m : memref<5xf32> to memref<?xf32>
  %r = memref.dim %0, %c0 : memref<?xf32>
  return %r : index
}

// RULE-DAG: memref_dim_of_reshape
// CHECK-LABEL: @memref_dim_of_reshape(
// CHECK-NEXT: %0 = memref.load %arg1[%arg2] : memref<?xi32>
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: return %1 : index
func.func @memref_dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index) -> index {
  %0 = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  %r = memref.dim %0, %i : memref<*xf32>
  return %r : index
}
