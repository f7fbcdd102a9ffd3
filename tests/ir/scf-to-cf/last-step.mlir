// The step after the last trip is cut short only where it could wrap round.
// RUN: pleat-opt %s --allow-unregistered-dialect --convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: @near_the_end_of_the_type(
// CHECK: arith.minui
func.func @near_the_end_of_the_type() {
  %zero = arith.constant 0 : i8
  %end = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %zero to %end step %step : i8 {
    "guest.use"(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: @whole_steps(
// CHECK-NOT: arith.minui
func.func @whole_steps(%start: i8) {
  %span = arith.constant 12 : i8
  %step = arith.constant 4 : i8
  %end = arith.addi %start, %span : i8
  scf.for %i = %start to %end step %step : i8 {
    "guest.use"(%i) : (i8) -> ()
  }
  return
}
