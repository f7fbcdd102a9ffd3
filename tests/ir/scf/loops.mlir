// Rules for scf.for and scf.while.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @for_keeps_init(
// CHECK-NEXT: return %arg1 : i8
func.func @for_keeps_init(%n: index, %a: i8) -> i8 {
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %a) -> i8 {
    "guest.work"(%x) : (i8) -> ()
    scf.yield %x : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @carried_value_never_changes(
// CHECK-NEXT: scf.for %arg3 = %arg0 to %arg1 step %arg1 {
// CHECK-NEXT: "guest.work"(%arg2) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @carried_value_never_changes(%m: index, %n: index, %a: i8) {
  %0 = scf.for %i = %m to %n step %n iter_args(%x = %a) -> i8 {
    "guest.work"(%x) : (i8) -> ()
    scf.yield %x : i8
  }
  return
}

// CHECK-LABEL: @one_trip(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = "guest.work"(%c2, %arg0) : (index, i8) -> i8
// CHECK-NEXT: return %0 : i8
func.func @one_trip(%a: i8) -> i8 {
  %two = arith.constant 2 : index
  %four = arith.constant 4 : index
  %0 = scf.for %i = %two to %four step %four iter_args(%x = %a) -> i8 {
    %1 = "guest.work"(%i, %x) : (index, i8) -> i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @for_of_cast(
// CHECK-NEXT: %0 = scf.for %arg3 = %arg0 to %arg1 step %arg1 iter_args(%arg4 = %arg2) -> (tensor<4xi8>) {
// CHECK-NEXT:   %cast_0 = tensor.cast %arg4 : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT:   %1 = arith.muli %cast_0, %cast_0 : tensor<?xi8>
// CHECK-NEXT:   %cast_1 = tensor.cast %1 : tensor<?xi8> to tensor<4xi8>
// CHECK-NEXT:   scf.yield %cast_1 : tensor<4xi8>
// CHECK-NEXT: }
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast : tensor<?xi8>
func.func @for_of_cast(%m: index, %n: index, %t: tensor<4xi8>) -> tensor<?xi8> {
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %0 = scf.for %i = %m to %n step %n iter_args(%x = %cast) -> tensor<?xi8> {
    %1 = arith.muli %x, %x : tensor<?xi8>
    scf.yield %1 : tensor<?xi8>
  }
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: @while_knows_its_condition(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: scf.while : () -> () {
// CHECK-NEXT: %0 = "guest.read"() : () -> i8
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %arg0 : i8
// CHECK-NEXT: scf.condition(%1)
// CHECK-NEXT: } do {
// CHECK-NEXT: "guest.work"(%true, %false) : (i1, i1) -> ()
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @while_knows_its_condition(%limit: i8) {
  %0:2 = scf.while : () -> (i1, i8) {
    %x = "guest.read"() : () -> i8
    %less = arith.cmpi slt, %x, %limit : i8
    scf.condition(%less) %less, %x : i1, i8
  } do {
^body(%held: i1, %y: i8):
    %at_least = arith.cmpi sge, %y, %limit : i8
    "guest.work"(%held, %at_least) : (i1, i1) -> ()
    scf.yield
  }
  return
}

// CHECK-LABEL: @align_while_arguments(
// CHECK-NEXT: %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i8, f32) -> (i8, f32) {
// CHECK-NEXT: %1 = "guest.test"() : () -> i1
// CHECK-NEXT: scf.condition(%1) %arg2, %arg3 : i8, f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i8, %arg3: f32):
// CHECK-NEXT: %1:2 = "guest.work"(%arg3, %arg2) : (f32, i8) -> (i8, f32)
// CHECK-NEXT: scf.yield %1#0, %1#1 : i8, f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0#1, %0#0 : f32, i8
func.func @align_while_arguments(%a: i8, %b: f32) -> (f32, i8) {
  %0:2 = scf.while (%i = %a, %x = %b) : (i8, f32) -> (f32, i8) {
    %c = "guest.test"() : () -> i1
    scf.condition(%c) %x, %i : f32, i8
  } do {
^body(%y: f32, %j: i8):
    %1:2 = "guest.work"(%y, %j) : (f32, i8) -> (i8, f32)
    scf.yield %1#0, %1#1 : i8, f32
  }
  return %0#0, %0#1 : f32, i8
}
