// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @branches(
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.if %arg0 -> (index) {
// CHECK-NEXT: scf.yield %arg1 : index
// CHECK-NEXT: } else {
// CHECK-NEXT: %1 = scf.execute_region -> index no_inline {
// CHECK-NEXT: scf.yield %arg1 : index
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %1 : index
// CHECK-NEXT: }
// CHECK-NEXT: scf.index_switch %arg1
// CHECK-NEXT: case 3 {
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: default {
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @branches(%c: i1, %n: index) {
  scf.if %c {
  }
  %0 = scf.if %c -> index {
    scf.yield %n : index
  } else {
    %1 = scf.execute_region -> index no_inline {
      scf.yield %n : index
    }
    scf.yield %1 : index
  }
  scf.index_switch %n
  case 3 {
    scf.yield
  }
  default {
  }
  return
}

// CHECK-LABEL: @loops(
// CHECK-NEXT: %0 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2) -> (f32)  : i8 {
// CHECK-NEXT: scf.yield %arg4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = scf.while (%arg3 = %arg2) : (f32) -> i8 {
// CHECK-NEXT: scf.condition(%arg0) %arg1 : i8
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg3: i8):
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: } attributes {guest.tag}
// CHECK-NEXT: return
func.func @loops(%c: i1, %n: i8, %x: f32) {
  %0 = scf.for unsigned %i = %n to %n step %n iter_args(%y = %x) -> f32 : i8 {
    scf.yield %y : f32
  }
  %1 = scf.while (%y = %x) : (f32) -> i8 {
    scf.condition(%c) %n : i8
  } do {
^bb0(%m: i8):
    scf.yield %x : f32
  } attributes {guest.tag}
  return
}

// CHECK-LABEL: @parallel(
// CHECK-NEXT: %0 = scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) init (%arg1) -> f32 {
// CHECK-NEXT: scf.reduce(%arg1 : f32) {
// CHECK-NEXT: ^bb0(%arg6: f32, %arg7: f32):
// CHECK-NEXT: scf.reduce.return %arg6 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %1 = scf.forall (%arg4) = (1) to (%arg0) step (2) shared_outs(%arg5 = %arg2) -> (tensor<?xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg3 into %arg5[%arg4] [1] [1] : tensor<1xf32> into tensor<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: scf.forall (%arg4, %arg5) in (4, %arg0) {
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @parallel(%n: index, %x: f32, %t: tensor<?xf32>, %one: tensor<1xf32>) {
  %0 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  %1 = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%out = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  scf.forall (%i, %j) in (4, %n) {
  }
  return
}
