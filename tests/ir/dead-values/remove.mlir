// RUN: pleat-opt %s --remove-dead-values | FileCheck %s

// CHECK-LABEL: @helper(%arg0: i8 {llvm.zeroext}) -> i8
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 : i8
// CHECK-NEXT: return %0 : i8
func.func private @helper(%dead: i8 {llvm.noundef}, %live: i8 {llvm.zeroext}) -> (i8, i8) {
  %a = arith.muli %dead, %dead : i8
  %b = arith.addi %live, %live : i8
  return %a, %b : i8, i8
}

// CHECK-LABEL: @arguments_and_results(
// CHECK-NEXT: %0 = call @helper(%arg1) : (i8) -> i8
// CHECK-NEXT: return %0 : i8
func.func @arguments_and_results(%x: i8, %y: i8) -> i8 {
  %more = arith.addi %x, %y : i8
  %r:2 = call @helper(%more, %y) : (i8, i8) -> (i8, i8)
  return %r#1 : i8
}

// CHECK-LABEL: @recursive(%arg0: i2)
// CHECK-NEXT: %c0_i2 = arith.constant 0 : i2
// CHECK-NEXT: %c1_i2 = arith.constant 1 : i2
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c0_i2 : i2
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: } else {
// CHECK-NEXT: %1 = arith.subi %arg0, %c1_i2 : i2
// CHECK-NEXT: func.call @recursive(%1) : (i2) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func private @recursive(%n: i2, %only_passed_on: i8) -> i8 {
  %c0 = arith.constant 0 : i2
  %c1 = arith.constant 1 : i2
  %is_done = arith.cmpi eq, %n, %c0 : i2
  %r = scf.if %is_done -> i8 {
    scf.yield %only_passed_on : i8
  } else {
    %less = arith.subi %n, %c1 : i2
    %rest = func.call @recursive(%less, %only_passed_on) : (i2, i8) -> i8
    scf.yield %rest : i8
  }
  return %r : i8
}

// CHECK-LABEL: @calls_recursive(
// CHECK-NEXT: call @recursive(%arg0) : (i2) -> ()
// CHECK-NEXT: return %arg1 : i8
func.func @calls_recursive(%n: i2, %x: i8) -> i8 {
  %unused = call @recursive(%n, %x) : (i2, i8) -> i8
  return %x : i8
}

// CHECK-LABEL: @address_is_taken(%arg0: i8) -> i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: return %c1_i8 : i8
func.func private @address_is_taken(%unused: i8) -> i8 {
  %c1 = arith.constant 1 : i8
  return %c1 : i8
}

// CHECK-LABEL: @keeps_signatures(
// CHECK-NEXT: %f = constant @address_is_taken : (i8) -> i8
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 : i8
// CHECK-NEXT: %1 = call @address_is_taken(%0) : (i8) -> i8
// CHECK-NEXT: %2 = call_indirect %f(%arg0) : (i8) -> i8
// CHECK-NEXT: return %2 : i8
func.func @keeps_signatures(%x: i8) -> i8 {
  %f = constant @address_is_taken : (i8) -> i8
  %twice = arith.addi %x, %x : i8
  %unused = call @address_is_taken(%twice) : (i8) -> i8
  %r = call_indirect %f(%x) : (i8) -> i8
  return %r : i8
}

// The second value is needed only inside the loop, and the third only by itself.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0_i4 = arith.constant 0 : i4
// CHECK-NEXT: %c1_i4 = arith.constant 1 : i4
// CHECK-NEXT: %0:2 = scf.for %arg2 = %c0_i4 to %arg0 step %c1_i4 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i4, i4)  : i4 {
// CHECK-NEXT: %1 = arith.addi %arg3, %arg4 : i4
// CHECK-NEXT: %2 = arith.addi %arg4, %arg2 : i4
// CHECK-NEXT: scf.yield %1, %2 : i4, i4
// CHECK-NEXT: }
// CHECK-NEXT: return %0#0 : i4
func.func @loop(%n: i4, %x: i4) -> i4 {
  %c0 = arith.constant 0 : i4
  %c1 = arith.constant 1 : i4
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %x, %c = %x) -> (i4, i4, i4) : i4 {
    %next_a = arith.addi %a, %b : i4
    %next_b = arith.addi %b, %i : i4
    %next_c = arith.muli %c, %a : i4
    scf.yield %next_a, %next_b, %next_c : i4, i4, i4
  }
  return %r#0 : i4
}

// Its flows never take the yielded value to the argument, but they go together.
// CHECK-LABEL: @loop_of_one_trip(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1:2 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %0, %arg5 = %arg0) -> (i8, i8) {
// CHECK-NEXT: affine.store %arg5, %arg2[] : memref<i8>
// CHECK-NEXT: %2 = arith.addi %arg1, %arg1 : i8
// CHECK-NEXT: affine.yield %arg1, %2 : i8, i8
// CHECK-NEXT: }
// CHECK-NEXT: return %1#0 : i8
func.func @loop_of_one_trip(%x: i8, %y: i8, %m: memref<i8>) -> i8 {
  %start = arith.addi %x, %y : i8
  %r:3 = affine.for %i = 0 to 1 iter_args(%a = %start, %b = %x, %c = %y) -> (i8, i8, i8) {
    affine.store %b, %m[] : memref<i8>
    %twice = arith.addi %y, %y : i8
    affine.yield %y, %twice, %c : i8, i8, i8
  }
  return %r#0 : i8
}

// CHECK-LABEL: @while(
// CHECK-NEXT: %c1_i4 = arith.constant 1 : i4
// CHECK-NEXT: %0 = scf.while (%arg2 = %arg0) : (i4) -> i4 {
// CHECK-NEXT: %1 = arith.cmpi ugt, %arg2, %c1_i4 : i4
// CHECK-NEXT: scf.condition(%1) %arg2 : i4
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i4):
// CHECK-NEXT: %1 = arith.subi %arg2, %c1_i4 : i4
// CHECK-NEXT: scf.yield %1 : i4
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : i4
func.func @while(%n: i4, %x: i4) -> i4 {
  %c1 = arith.constant 1 : i4
  %r:2 = scf.while (%dead = %x, %i = %n) : (i4, i4) -> (i4, i4) {
    %goes_on = arith.cmpi ugt, %i, %c1 : i4
    scf.condition(%goes_on) %i, %dead : i4, i4
  } do {
  ^bb0(%i: i4, %dead: i4):
    %less = arith.subi %i, %c1 : i4
    %more = arith.addi %dead, %i : i4
    scf.yield %more, %less : i4, i4
  }
  return %r#0 : i4
}

// CHECK-LABEL: @blocks(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%arg1 : i8), ^bb1(%arg2 : i8)
// CHECK-NEXT: ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT: return %0 : i8
func.func @blocks(%condition: i1, %x: i8, %y: i8) -> i8 {
  %product = arith.muli %x, %y : i8
  cf.cond_br %condition, ^end(%product, %x : i8, i8), ^end(%x, %y : i8, i8)
^end(%dead: i8, %live: i8):
  return %live : i8
}

// CHECK-LABEL: @dead_op_with_a_region(
// CHECK-NEXT: return %arg1 : i8
func.func @dead_op_with_a_region(%t: tensor<2xi8>, %x: i8) -> i8 {
  %square = arith.muli %x, %x : i8
  %unused = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %square : i8
  } : tensor<2xi8>
  return %x : i8
}

// An scf.parallel cannot lose a reduction, so what feeds that stays.
// CHECK-LABEL: @reduction_that_stays(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = scf.parallel (%arg1) = (%c0) to (%c2) step (%c1) init (%c0) -> index {
// CHECK-NEXT: memref.store %arg1, %arg0[%arg1] : memref<2xindex>
// CHECK-NEXT: %1 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT: scf.reduce(%1 : index) {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index):
// CHECK-NEXT: %2 = arith.addi %arg2, %arg3 : index
// CHECK-NEXT: scf.reduce.return %2 : index
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @reduction_that_stays(%m: memref<2xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %unused = scf.parallel (%i) = (%c0) to (%c2) step (%c1) init (%c0) -> index {
    memref.store %i, %m[%i] : memref<2xindex>
    %square = arith.muli %i, %i : index
    scf.reduce(%square : index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }
  }
  return
}
