// RUN: pleat-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @maps(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 - s0)>(%arg0)[%arg1] {note}
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (d0, 7)>(%arg0)
// CHECK-NEXT: %2 = affine.max affine_map<()[s0] -> (s0 floordiv 2, 0)>()[%arg1]
// CHECK-NEXT: %3:3 = affine.delinearize_index %arg0 into (%arg1, 5) : index, index, index
// CHECK-NEXT: %4 = affine.linearize_index disjoint [%arg0, %0] by (3, %arg1) : index
// CHECK-NEXT: %5 = affine.linearize_index [%arg0, %0] by (9) : index
// CHECK-NEXT: return
func.func @maps(%a: index, %n: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 - s0)>(%a)[%n] {note}
  %1 = affine.min affine_map<(d0) -> (d0, 7)>(%a)
  %2 = affine.max affine_map<()[s0] -> (s0 floordiv 2, 0)>()[%n]
  %3:3 = affine.delinearize_index %a into (%n, 5) : index, index, index
  %4 = affine.linearize_index disjoint [%a, %0] by (3, %n) : index
  %5 = affine.linearize_index [%a, %0] by (9) : index
  return
}

// CHECK-LABEL: @accesses(
// CHECK-NEXT: %0 = affine.load %arg0[%arg1 + 1, symbol(%arg2) mod 3] : memref<9x9xf32>
// CHECK-NEXT: affine.store %0, %arg0[0, %arg1] {note} : memref<9x9xf32>
// CHECK-NEXT: %1 = affine.vector_load %arg0[%arg1, 1] : memref<9x9xf32>, vector<4xf32>
// CHECK-NEXT: affine.vector_store %1, %arg0[%arg1, 2] : memref<9x9xf32>, vector<4xf32>
// CHECK-NEXT: affine.prefetch %arg0[%arg1, %arg1], write, locality<2>, instr : memref<9x9xf32>
// CHECK-NEXT: return
func.func @accesses(%m: memref<9x9xf32>, %i: index, %n: index) {
  %x = affine.load %m[%i + 1, symbol(%n) mod 3] : memref<9x9xf32>
  affine.store %x, %m[0, %i] {note} : memref<9x9xf32>
  %v = affine.vector_load %m[%i, 1] : memref<9x9xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i, 2] : memref<9x9xf32>, vector<4xf32>
  affine.prefetch %m[%i, %i], write, locality<2>, instr : memref<9x9xf32>
  return
}

// CHECK-LABEL: @transfers(
// CHECK-NEXT: affine.dma_start %arg0[%arg3 + 1], %arg1[0], %arg2[0], %arg3 : memref<9xf32>,
// CHECK-NEXT: affine.dma_start %arg0[0], %arg1[0], %arg2[0], %arg3, %arg3, %arg3 : memref<9xf32>,
// CHECK-NEXT: affine.dma_wait %arg2[0], %arg3 : memref<1xi32>
// CHECK-NEXT: return
func.func @transfers(%a: memref<9xf32>, %b: memref<9xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.dma_start %a[%n + 1], %b[0], %tag[0], %n : memref<9xf32>, memref<9xf32, 1>, memref<1xi32>
  affine.dma_start %a[0], %b[0], %tag[0], %n, %n, %n
      : memref<9xf32>, memref<9xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

// CHECK-LABEL: @loops(
// CHECK-NEXT: affine.for %arg2 = 0 to %arg0 step 3 {
// CHECK-NEXT: affine.for %arg3 = max affine_map<(d0) -> (d0, 2)>(%arg2) to min affine_map<(d0) ->
// CHECK-NEXT: } {note}
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.for %arg2 = -2 to 4 iter_args(%arg3 = %arg1) -> (f32) {
// CHECK-NEXT: affine.yield %arg3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: affine.parallel (%arg2, %arg3) = (0, max(%arg0, 1)) to (min(symbol(%arg0), 8), 9)
// CHECK-NEXT: }
// CHECK-NEXT: %1 = affine.parallel (%arg2) = (0) to (5) reduce ("addf") -> (f32) {
// CHECK-NEXT: affine.yield %arg1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @loops(%n: index, %x: f32) {
  affine.for %i = 0 to %n step 3 {
    affine.for %j = max affine_map<(d0) -> (d0, 2)>(%i) to min affine_map<(d0) -> (d0 + 3, 9)>(%i) {
    } {note}
  }
  %last = affine.for %i = -2 to 4 iter_args(%y = %x) -> f32 {
    affine.yield %y : f32
  }
  affine.parallel (%i, %j) = (0, max(%n, 1)) to (min(symbol(%n), 8), 9) step (1, 2) {
  }
  %sum = affine.parallel (%i) = (0) to (5) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// CHECK-LABEL: @branches(
// CHECK-NEXT: affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%arg0) {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.if affine_set<()[s0] : (s0 mod 2 == 0)>()[%arg0] -> f32 {
// CHECK-NEXT: affine.yield %arg1 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: affine.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @branches(%n: index, %x: f32, %y: f32) {
  affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%n) {
  }
  %z = affine.if affine_set<()[s0] : (s0 mod 2 == 0)>()[%n] -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  return
}

// CHECK-LABEL: @a_last_quotient_joins_its_dividend(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1 mod 4)>(%arg0, %arg1)
// CHECK-NEXT: return
func.func @a_last_quotient_joins_its_dividend(%a: index, %b: index) {
  %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1 + (d1 floordiv 4) * -4)>(%a, %b)
  return
}
