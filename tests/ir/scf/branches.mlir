// Rules for scf.if, scf.index_switch and scf.execute_region.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @inline_single_block(
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: return %0 : i8
func.func @inline_single_block() -> i8 {
  %0 = scf.execute_region -> i8 {
    %1 = "guest.read"() : () -> i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @inline_blocks(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i8)
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: cf.br ^bb2(%0 : i8)
// CHECK-NEXT: ^bb2(%1: i8):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: return %1 : i8
func.func @inline_blocks(%c: i1, %a: i8) -> i8 {
  %0 = scf.execute_region -> i8 {
    cf.cond_br %c, ^read, ^keep
^read:
    %1 = "guest.read"() : () -> i8
    scf.yield %1 : i8
^keep:
    scf.yield %a : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @negated_condition(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "guest.yes"(%true) : (i1) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: "guest.no"(%false) : (i1) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @negated_condition(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    "guest.no"(%c) : (i1) -> ()
  } else {
    "guest.yes"(%c) : (i1) -> ()
  }
  return
}

// CHECK-LABEL: @results_from_outside(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "guest.work"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0 : i8, i8
func.func @results_from_outside(%c: i1, %a: i8, %b: i8) -> (i8, i8) {
  %0:2 = scf.if %c -> (i8, i8) {
    "guest.work"() : () -> ()
    scf.yield %a, %a : i8, i8
  } else {
    scf.yield %a, %b : i8, i8
  }
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @if_yields_booleans(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: return %0 : i1
func.func @if_yields_booleans(%c: i1) -> i1 {
  %0 = scf.if %c -> i1 {
    %false = arith.constant false
    scf.yield %false : i1
  } else {
    %true = arith.constant true
    scf.yield %true : i1
  }
  return %0 : i1
}

// CHECK-LABEL: @merge_adjacent_ifs(
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "guest.first"() : () -> ()
// CHECK-NEXT: "guest.second"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @merge_adjacent_ifs(%c: i1) {
  scf.if %c {
    "guest.first"() : () -> ()
  }
  scf.if %c {
    "guest.second"() : () -> ()
  }
  return
}

// CHECK-LABEL: @merge_nested_ifs(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %false : i1
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT:   "guest.work"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @merge_nested_ifs(%c: i1, %d: i1) {
  scf.if %c {
    scf.if %d {
      "guest.work"() : () -> ()
    }
  }
  return
}

// CHECK-LABEL: @constant_choices(
// CHECK-NEXT: "guest.else"() : () -> ()
// CHECK-NEXT: "guest.two"() : () -> ()
// CHECK-NEXT: return
func.func @constant_choices() {
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false {
    "guest.never"() : () -> ()
  } else {
    "guest.else"() : () -> ()
  }
  scf.index_switch %two
  case 2 {
    "guest.two"() : () -> ()
    scf.yield
  }
  default {
    "guest.never"() : () -> ()
  }
  return
}

// CHECK-LABEL: @merge_twin_inputs(
// CHECK-NEXT: %0 = scf.if %arg0 -> (i8) {
// CHECK-NEXT: %1 = "guest.read"() : () -> i8
// CHECK-NEXT: scf.yield %1 : i8
// CHECK-NEXT: } else {
// CHECK-NEXT: %1 = "guest.guess"() : () -> i8
// CHECK-NEXT: scf.yield %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %0 : i8, i8
func.func @merge_twin_inputs(%c: i1) -> (i8, i8) {
  %0:2 = scf.if %c -> (i8, i8) {
    %1 = "guest.read"() : () -> i8
    scf.yield %1, %1 : i8, i8
  } else {
    %1 = "guest.guess"() : () -> i8
    scf.yield %1, %1 : i8, i8
  }
  return %0#0, %0#1 : i8, i8
}
