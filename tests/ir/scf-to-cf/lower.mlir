// Each structured op as blocks and branches.
// RUN: pleat-opt %s --convert-scf-to-cf --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @for(
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg2 : i8, f32)
// CHECK-NEXT: ^bb1(%0: i8, %1: f32):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %2 = arith.cmpi ult, %0, %arg1 : i8
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: %3 = arith.addf %1, %1 : f32
// CHECK-NEXT: %4 = arith.subi %arg1, %0 : i8
// CHECK-NEXT: %5 = arith.minui %arg0, %4 : i8
// CHECK-NEXT: %6 = arith.addi %0, %5 : i8
// CHECK-NEXT: cf.br ^bb1(%6, %3 : i8, f32)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: return %1 : f32
func.func @for(%m: i8, %n: i8, %x: f32) -> f32 {
  %0 = scf.for unsigned %i = %m to %n step %m iter_args(%y = %x) -> f32 : i8 {
    %1 = arith.addf %y, %y : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @if(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: cf.br ^bb3(%0 : i8)
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3(%arg1 : i8)
// CHECK-NEXT: ^bb3(%1: i8):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT: cf.br ^bb4
// CHECK-NEXT: ^bb4:  // pred: ^bb3
// CHECK-NEXT: return %1 : i8
func.func @if(%c: i1, %a: i8) -> i8 {
  %0 = scf.if %c -> i8 {
    %1 = "guest.read"() : () -> i8
    scf.yield %1 : i8
  } else {
    scf.yield %a : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @while(
// CHECK-NEXT: cf.br ^bb1(%arg0 : i8)
// CHECK-NEXT: ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %1 = "guest.test"(%0) : (i8) -> i1
// CHECK-NEXT: cf.cond_br %1, ^bb2(%0 : i8), ^bb3
// CHECK-NEXT: ^bb2(%2: i8):  // pred: ^bb1
// CHECK-NEXT: %3 = "guest.work"(%2) : (i8) -> i8
// CHECK-NEXT: cf.br ^bb1(%3 : i8)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: return %0 : i8
func.func @while(%a: i8) -> i8 {
  %0 = scf.while (%x = %a) : (i8) -> i8 {
    %c = "guest.test"(%x) : (i8) -> i1
    scf.condition(%c) %x : i8
  } do {
^body(%y: i8):
    %1 = "guest.work"(%y) : (i8) -> i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @parallel(
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg2 : index, f32)
// CHECK-NEXT: ^bb1(%0: index, %1: f32):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %2 = arith.cmpi slt, %0, %arg1 : index
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: %3 = arith.mulf %1, %arg2 : f32
// CHECK-NEXT: %4 = arith.addi %0, %arg0 : index
// CHECK-NEXT: cf.br ^bb1(%4, %3 : index, f32)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: return %1 : f32
func.func @parallel(%m: index, %n: index, %x: f32) -> f32 {
  %0 = scf.parallel (%i) = (%m) to (%n) step (%m) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %1 = arith.mulf %a, %b : f32
      scf.reduce.return %1 : f32
    }
  }
  return %0 : f32
}

// CHECK-LABEL: @forall(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: cf.br ^bb1(%c0 : index)
// CHECK-NEXT: ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %arg0 : index
// CHECK-NEXT: cf.cond_br %1, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: "guest.work"(%0) : (index) -> ()
// CHECK-NEXT: %2 = arith.addi %0, %c1 : index
// CHECK-NEXT: cf.br ^bb1(%2 : index)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: return
func.func @forall(%n: index) {
  scf.forall (%i) in (%n) {
    "guest.work"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @execute_region(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: cf.br ^bb2(%0 : i8)
// CHECK-NEXT: ^bb2(%1: i8):  // pred: ^bb1
// CHECK-NEXT: return %1 : i8
func.func @execute_region() -> i8 {
  %0 = scf.execute_region -> i8 {
    %1 = "guest.read"() : () -> i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// All 64 bits of the selector count.
// CHECK-LABEL: @index_switch(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT: cf.switch %0 : i64, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 1: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: "guest.one"() : () -> ()
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT: return
func.func @index_switch(%n: index) {
  scf.index_switch %n
  case 1 {
    "guest.one"() : () -> ()
    scf.yield
  }
  default {
  }
  return
}
