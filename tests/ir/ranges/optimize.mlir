// RUN: pleat-opt %s --int-range-optimizations | FileCheck %s

// CHECK-LABEL: @comparison_of_a_remainder(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c9_i8 = arith.constant 9 : i8
// CHECK-NEXT: %c10_i8 = arith.constant 10 : i8
// CHECK-NEXT: %0 = arith.remui %arg0, %c10_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c9_i8 : i8
// CHECK-NEXT: return %true, %1 : i1, i1
func.func @comparison_of_a_remainder(%x: i8) -> (i1, i1) {
  %c9 = arith.constant 9 : i8
  %c10 = arith.constant 10 : i8
  %digit = arith.remui %x, %c10 : i8
  %always = arith.cmpi slt, %digit, %c10 : i8
  %mostly = arith.cmpi slt, %digit, %c9 : i8
  return %always, %mostly : i1, i1
}

// CHECK-LABEL: @remainders_that_do_nothing(
// CHECK-NEXT: %c16_i8 = arith.constant 16 : i8
// CHECK-NEXT: %0 = arith.extui %arg0 : i4 to i8
// CHECK-NEXT: %1 = arith.extsi %arg0 : i4 to i8
// CHECK-NEXT: %2 = arith.remui %1, %c16_i8 : i8
// CHECK-NEXT: return %0, %0, %2 : i8, i8, i8
func.func @remainders_that_do_nothing(%x: i4) -> (i8, i8, i8) {
  %c16 = arith.constant 16 : i8
  %unsigned = arith.extui %x : i4 to i8
  %signed = arith.extsi %x : i4 to i8
  %a = arith.remui %unsigned, %c16 : i8
  %b = arith.remsi %unsigned, %c16 : i8
  %c = arith.remui %signed, %c16 : i8
  return %a, %b, %c : i8, i8, i8
}

// CHECK-LABEL: @sum_that_may_wrap(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = arith.maxsi %arg0, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.addi %0, %c1_i8 : i8
// CHECK-NEXT: %2 = arith.cmpi sgt, %1, %c0_i8 : i8
// CHECK-NEXT: return %2, %true : i1, i1
func.func @sum_that_may_wrap(%x: i8) -> (i1, i1) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %n = arith.maxsi %x, %c0 : i8
  %wrapping = arith.addi %n, %c1 : i8
  %exact = arith.addi %n, %c1 overflow<nsw> : i8
  %a = arith.cmpi sgt, %wrapping, %c0 : i8
  %b = arith.cmpi sgt, %exact, %c0 : i8
  return %a, %b : i1, i1
}

// CHECK-LABEL: @least_integer_rounded_up(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %true : i1
func.func @least_integer_rounded_up(%x: i8) -> i1 {
  %c0 = arith.constant 0 : i8
  %c7 = arith.constant 7 : i8
  %low = arith.constant -100 : i8
  %n = arith.minsi %x, %low : i8
  %quotient = arith.ceildivsi %n, %c7 : i8
  %r = arith.cmpi slt, %quotient, %c0 : i8
  return %r : i1
}

// CHECK-LABEL: @counters(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: scf.for %arg1 = %c0 to %c4 step %c2 {
// CHECK-NEXT: memref.store %true, %arg0[%arg1] : memref<3xi1>
// CHECK-NEXT: }
// CHECK-NEXT: scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%c2, %c2) step (%c1, %c1) {
// CHECK-NEXT: %0 = arith.cmpi eq, %arg1, %c1 : index
// CHECK-NEXT: memref.store %0, %arg0[%arg1] : memref<3xi1>
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.forall (%arg1) in (3) {
// CHECK-NEXT: memref.store %false, %arg0[%arg1] : memref<3xi1>
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg1 = 1 to 3 {
// CHECK-NEXT: memref.store %true, %arg0[%arg1] : memref<3xi1>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @counters(%m: memref<3xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c2 {
    %always = arith.cmpi ule, %i, %c2 : index
    memref.store %always, %m[%i] : memref<3xi1>
  }
  scf.parallel (%i, %j) = (%c0, %c1) to (%c2, %c2) step (%c1, %c1) {
    %sometimes = arith.cmpi eq, %i, %j : index
    memref.store %sometimes, %m[%i] : memref<3xi1>
  }
  scf.forall (%i) in (3) {
    %never = index.cmp sgt(%i, %c2)
    memref.store %never, %m[%i] : memref<3xi1>
  }
  affine.for %i = 1 to 3 {
    %tile = affine.min affine_map<(d0) -> (9 - d0 * 2 + d0 mod 2, 4)>(%i)
    %is_full = arith.cmpi eq, %tile, %c4 : index
    memref.store %is_full, %m[%i] : memref<3xi1>
  }
  return
}

// CHECK-LABEL: @unsigned_counter(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: %c-55_i8 = arith.constant -55 : i8
// CHECK-NEXT: scf.for unsigned %arg1 = %c100_i8 to %c-55_i8 step %c100_i8  : i8 {
// CHECK-NEXT: %0 = arith.cmpi slt, %arg1, %c0_i8 : i8
// CHECK-NEXT: memref.store %0, %arg0[] : memref<i1>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @unsigned_counter(%m: memref<i1>) {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c201 = arith.constant 201 : i8
  scf.for unsigned %i = %c100 to %c201 step %c100 : i8 {
    %sometimes = arith.cmpi slt, %i, %c0 : i8
    memref.store %sometimes, %m[] : memref<i1>
  }
  return
}

// A value that grows is widened, and may then wrap. One that is capped keeps its bound.
// CHECK-LABEL: @carried(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %0:2 = scf.for %arg1 = %c0_i8 to %arg0 step %c1_i8 iter_args(%arg2 = %c0_i8, %arg3 = %c0_i8) -> (i8, i8)  : i8 {
// CHECK-NEXT: %2 = arith.addi %arg2, %c3_i8 : i8
// CHECK-NEXT: %3 = arith.andi %2, %c3_i8 : i8
// CHECK-NEXT: scf.yield %2, %3 : i8, i8
// CHECK-NEXT: }
// CHECK-NEXT: %1 = arith.cmpi sge, %0#0, %c0_i8 : i8
// CHECK-NEXT: return %1, %true : i1, i1
func.func @carried(%n: i8) -> (i1, i1) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%grows = %c0, %capped = %c0) -> (i8, i8) : i8 {
    %more = arith.addi %grows, %c3 : i8
    %low = arith.andi %more, %c3 : i8
    scf.yield %more, %low : i8, i8
  }
  %a = arith.cmpi sge, %r#0, %c0 : i8
  %b = arith.cmpi sle, %r#1, %c3 : i8
  return %a, %b : i1, i1
}

func.func private @low_bits(%x: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %r = arith.andi %x, %c3 : i8
  return %r : i8
}

// CHECK-LABEL: @through_calls_and_selects(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = call @low_bits(%arg0) : (i8) -> i8
// CHECK-NEXT: return %c0_i8 : i8
func.func @through_calls_and_selects(%x: i8, %condition: i1) -> i8 {
  %c7 = arith.constant 7 : i8
  %c3 = arith.constant 3 : i8
  %low = call @low_bits(%x) : (i8) -> i8
  %either = arith.select %condition, %low, %c7 : i8
  %r = arith.shrui %either, %c3 : i8
  return %r : i8
}

// CHECK-LABEL: @lanes(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: return %cst, %true : vector<4xi1>, i1
func.func @lanes(%x: i2) -> (vector<4xi1>, i1) {
  %c4 = arith.constant 4 : index
  %c7 = arith.constant dense<7> : vector<4xindex>
  %steps = vector.step : vector<4xindex>
  %n = arith.index_castui %x : i2 to index
  %all = vector.broadcast %n : index to vector<4xindex>
  %sum = arith.addi %steps, %all : vector<4xindex>
  %below = arith.cmpi ult, %sum, %c7 : vector<4xindex>
  %changed = vector.insert %c4, %steps[0] : index into vector<4xindex>
  %square = vector.shape_cast %changed : vector<4xindex> to vector<2x2xindex>
  %turned = vector.transpose %square, [1, 0] : vector<2x2xindex> to vector<2x2xindex>
  %lane = vector.extract %turned[1, 0] : index from vector<2x2xindex>
  %is_small = arith.cmpi ule, %lane, %c4 : index
  return %below, %is_small : vector<4xi1>, i1
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %false, %true : i1, i1
func.func @sizes(%t: tensor<?xi8>, %m: memref<2x3xi8>, %which: i1) -> (i1, i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = arith.index_castui %which : i1 to index
  %a = tensor.dim %t, %c0 : tensor<?xi8>
  %b = memref.dim %m, %dim : memref<2x3xi8>
  %is_negative = arith.cmpi slt, %a, %c0 : index
  %is_large = arith.cmpi ugt, %b, %c1 : index
  return %is_negative, %is_large : i1, i1
}

// With an index of 32 bits the second number may be negative.
// CHECK-LABEL: @width_of_an_index(
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.castu %arg0 : i32 to index
// CHECK-NEXT: %1 = index.cmp sge(%0, %idx0)
// CHECK-NEXT: return %true, %1 : i1, i1
func.func @width_of_an_index(%x: i32) -> (i1, i1) {
  %c0 = index.constant 0
  %c32 = index.constant 32
  %width = index.sizeof
  %n = index.castu %x : i32 to index
  %a = index.cmp uge(%width, %c32)
  %b = index.cmp sge(%n, %c0)
  return %a, %b : i1, i1
}
