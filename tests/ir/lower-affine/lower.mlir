// RUN: pleat-opt %s --lower-affine --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @remainder(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = arith.muli %arg0, %c3 overflow<nsw> : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %1 = arith.addi %0, %c1 : index
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %2 = arith.remsi %1, %c5 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %3 = arith.cmpi slt, %2, %c0 : index
// CHECK-NEXT: %4 = arith.addi %2, %c5 : index
// CHECK-NEXT: %5 = arith.select %3, %4, %2 : index
// CHECK-NEXT: return %5 : index
func.func @remainder(%a: index) -> index {
  %0 = affine.apply affine_map<(d0) -> ((d0 * 3 + 1) mod 5)>(%a)
  return %0 : index
}

// CHECK-LABEL: @quotients(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c0 : index
// CHECK-NEXT: %1 = arith.subi %c-1, %arg0 : index
// CHECK-NEXT: %2 = arith.select %0, %1, %arg0 : index
// CHECK-NEXT: %3 = arith.divsi %2, %arg1 : index
// CHECK-NEXT: %4 = arith.subi %c-1, %3 : index
// CHECK-NEXT: %5 = arith.select %0, %4, %3 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %6 = arith.cmpi sle, %arg0, %c0_0 : index
// CHECK-NEXT: %7 = arith.subi %arg0, %c1 : index
// CHECK-NEXT: %8 = arith.select %6, %arg0, %7 : index
// CHECK-NEXT: %9 = arith.divsi %8, %c3 : index
// CHECK-NEXT: %10 = arith.addi %9, %c1 : index
// CHECK-NEXT: %11 = arith.select %6, %9, %10 : index
// CHECK-NEXT: %12 = arith.minsi %5, %11 : index
// CHECK-NEXT: return %12 : index
func.func @quotients(%a: index, %b: index) -> index {
  %0 = affine.min affine_map<(d0)[s0] -> (d0 floordiv s0, d0 ceildiv 3)>(%a)[%b]
  return %0 : index
}

// CHECK-LABEL: @folding_comes_first(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: return %c4 : index
func.func @folding_comes_first() -> index {
  %a = arith.constant 9 : index
  %0 = affine.max affine_map<(d0) -> (d0 floordiv 2, 1)>(%a)
  return %0 : index
}

// CHECK-LABEL: @a_negative_divisor_stays(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 mod -2)>(%arg0)
// CHECK-NEXT: return %0 : index
func.func @a_negative_divisor_stays(%a: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 mod -2)>(%a)
  return %0 : index
}

// CHECK-LABEL: @accesses(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = arith.addi %arg1, %c1 : index
// CHECK-NEXT: %1 = memref.load %arg0[%0] : memref<9xf32>
// CHECK-NEXT: memref.store %1, %arg0[%arg1] : memref<9xf32>
// CHECK-NEXT: %2 = vector.load %arg0[%arg1] : memref<9xf32>, vector<2xf32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: vector.store %2, %arg0[%c0] : memref<9xf32>, vector<2xf32>
// CHECK-NEXT: memref.prefetch %arg0[%arg1], read, locality<1>, data : memref<9xf32>
// CHECK-NEXT: return
func.func @accesses(%m: memref<9xf32>, %i: index) {
  %x = affine.load %m[%i + 1] : memref<9xf32>
  affine.store %x, %m[%i] : memref<9xf32>
  %v = affine.vector_load %m[%i] : memref<9xf32>, vector<2xf32>
  affine.vector_store %v, %m[0] : memref<9xf32>, vector<2xf32>
  affine.prefetch %m[%i], read, locality<1>, data : memref<9xf32>
  return
}

// CHECK-LABEL: @transfers(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: memref.dma_start %arg0[%c1], %arg1[%c2], %arg3, %arg2[%c0], %arg4, %arg4 :
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: memref.dma_wait %arg2[%c0_0], %arg3 : memref<1xi32>
// CHECK-NEXT: return
func.func @transfers(%a: memref<9xf32>, %b: memref<9xf32, 1>, %tag: memref<1xi32>, %n: index,
                     %stride: index) {
  affine.dma_start %a[1], %b[2], %tag[0], %n, %stride, %stride
      : memref<9xf32>, memref<9xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = arith.maxsi %c0, %arg0 : index
// CHECK-NEXT: %c40 = arith.constant 40 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %1 = scf.for %arg2 = %0 to %c40 step %c2 iter_args(%arg3 = %arg1) -> (f32) {
// CHECK-NEXT: %2 = arith.addf %arg3, %arg1 : f32
// CHECK-NEXT: scf.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %1 : f32
func.func @loop(%n: index, %x: f32) -> f32 {
  %0 = affine.for %i = max affine_map<()[s0] -> (0, s0)>()[%n] to 40 step 2
      iter_args(%y = %x) -> f32 {
    %z = arith.addf %y, %x : f32
    affine.yield %z : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @branch(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %0 = arith.addi %arg0, %c-1 : index
// CHECK-NEXT: %1 = arith.cmpi sge, %0, %c0 : index
// CHECK-NEXT: %c-4 = arith.constant -4 : index
// CHECK-NEXT: %2 = arith.addi %arg0, %c-4 : index
// CHECK-NEXT: %3 = arith.cmpi eq, %2, %c0 : index
// CHECK-NEXT: %4 = arith.andi %1, %3 : i1
// CHECK-NEXT: %5 = scf.if %4 -> (f32) {
// CHECK-NEXT: scf.yield %arg1 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %5 : f32
func.func @branch(%n: index, %x: f32, %y: f32) -> f32 {
  %0 = affine.if affine_set<()[s0] : (s0 - 1 >= 0, s0 - 4 == 0)>()[%n] -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @parallel(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %0:2 = scf.parallel (%arg2) = (%c0) to (%c8) step (%c1) init (%cst, %c-1_i32) ->
// CHECK-NEXT: %1 = memref.load %arg0[%arg2] : memref<8xf32>
// CHECK-NEXT: scf.reduce(%1, %arg1 : f32, i32) {
// CHECK-NEXT: ^bb0(%arg3: f32, %arg4: f32):
// CHECK-NEXT: %2 = arith.maximumf %arg3, %arg4 : f32
// CHECK-NEXT: scf.reduce.return %2 : f32
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg3: i32, %arg4: i32):
// CHECK-NEXT: %2 = arith.andi %arg3, %arg4 : i32
// CHECK-NEXT: scf.reduce.return %2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %0#0, %0#1 : f32, i32
func.func @parallel(%m: memref<8xf32>, %k: i32) -> (f32, i32) {
  %0:2 = affine.parallel (%i) = (0) to (8) reduce ("maximumf", "andi") -> (f32, i32) {
    %x = affine.load %m[%i] : memref<8xf32>
    affine.yield %x, %k : f32, i32
  }
  return %0#0, %0#1 : f32, i32
}

// CHECK-LABEL: @delinearize(
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %c5_0 = arith.constant 5 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %c5_0 overflow<nsw, nuw> : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %1 = arith.floordivsi %arg0, %0 : index
// CHECK-NEXT: %2 = arith.remsi %arg0, %0 : index
// CHECK-NEXT: %3 = arith.cmpi slt, %2, %c0 : index
// CHECK-NEXT: %4 = arith.addi %2, %0 overflow<nsw> : index
// CHECK-NEXT: %5 = arith.select %3, %4, %2 : index
// CHECK-NEXT: %6 = arith.divsi %5, %c5 : index
// CHECK-NEXT: %7 = arith.remsi %arg0, %c5 : index
// CHECK-NEXT: %8 = arith.cmpi slt, %7, %c0 : index
// CHECK-NEXT: %9 = arith.addi %7, %c5 overflow<nsw> : index
// CHECK-NEXT: %10 = arith.select %8, %9, %7 : index
// CHECK-NEXT: return %1, %6, %10 : index, index, index
func.func @delinearize(%a: index, %n: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %a into (%n, 5) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

// The terms that do not change in the loop are added first.
// CHECK-LABEL: @linearize(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.for %arg3 = %c0 to %c4 step %c1 {
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %c15 = arith.constant 15 : index
// CHECK-NEXT: %0 = arith.muli %arg3, %c15 overflow<nsw> : index
// CHECK-NEXT: %1 = arith.muli %arg1, %c5 overflow<nsw> : index
// CHECK-NEXT: %2 = arith.addi %1, %arg2 overflow<nsw> : index
// CHECK-NEXT: %3 = arith.addi %2, %0 overflow<nsw> : index
// CHECK-NEXT: memref.store %3, %arg0[%arg3] : memref<?xindex>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @linearize(%m: memref<?xindex>, %a: index, %b: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.linearize_index [%i, %a, %b] by (4, 3, 5) : index
    affine.store %0, %m[%i] : memref<?xindex>
  }
  return
}
