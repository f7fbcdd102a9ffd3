// A program that runs in bounded stack still does, and each trip of a parallel loop keeps its own slot.
// RUN: pleat-opt %s --allow-unregistered-dialect --inline | FileCheck %s

func.func private @use_fixed(memref<4xi8>)
func.func private @use_any(memref<?xi8>)

func.func private @with_fixed_slot() {
  %slot = memref.alloca() : memref<4xi8>
  func.call @use_fixed(%slot) : (memref<4xi8>) -> ()
  return
}

func.func private @with_any_slot(%n: index) {
  %slot = memref.alloca(%n) : memref<?xi8>
  func.call @use_any(%slot) : (memref<?xi8>) -> ()
  return
}

// CHECK-LABEL: @calls_in_loop(
// CHECK: memref.alloca() : memref<4xi8>
// CHECK: cf.br
// CHECK-NOT: memref.alloca
// CHECK: call @with_any_slot
func.func @calls_in_loop(%n: index) {
  %one = arith.constant 1 : index
  %five = arith.constant 5 : index
  cf.br ^again(%five : index)
^again(%left: index):
  func.call @with_fixed_slot() : () -> ()
  func.call @with_any_slot(%left) : (index) -> ()
  %next = arith.subi %left, %one : index
  %goes_on = arith.cmpi sgt, %next, %n : index
  cf.cond_br %goes_on, ^again(%next : index), ^done
^done:
  return
}

// The loop of one trip frees its slot each time that the `while` runs it.
// CHECK-LABEL: @single_trip_in_loop(
// CHECK: scf.while
// CHECK: scf.for
// CHECK-NEXT: memref.alloca(
func.func @single_trip_in_loop(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.while : () -> () {
    scf.for %i = %zero to %one step %one {
      %slot = memref.alloca(%n) : memref<?xi8>
      "guest.use"(%slot) : (memref<?xi8>) -> ()
    }
    %goes_on = "guest.more"() : () -> i1
    scf.condition(%goes_on)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: @slot_of_each_trip(
// CHECK: scf.parallel
// CHECK-NEXT: memref.alloca() : memref<4xi8>
func.func @slot_of_each_trip(%c: i1, %n: index) {
  %one = arith.constant 1 : index
  scf.if %c {
    memref.alloca_scope {
      %shared = memref.alloca(%n) : memref<?xi8>
      "guest.use"(%shared) : (memref<?xi8>) -> ()
      scf.parallel (%i) = (%one) to (%n) step (%one) {
        %own = memref.alloca() : memref<4xi8>
        "guest.use"(%own) : (memref<4xi8>) -> ()
      }
    }
  }
  return
}
