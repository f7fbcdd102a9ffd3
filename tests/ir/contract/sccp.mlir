// RUN: pleat-opt %s %probe --sccp | FileCheck %s

// The change in place is undone, and the op stays for its side effects.
// CHECK-LABEL: @partial_and_in_place
// CHECK: %[[SEVEN:.+]] = arith.constant 7
// CHECK: %[[OP:.+]]:2 = "probe.op"() {own = [7 : i8, unit, "in_place"]}
// CHECK: return %[[SEVEN]], %[[OP]]#1
func.func @partial_and_in_place() -> (i8, i8) {
  %0:2 = "probe.op"() {own = [7 : i8, unit, "in_place"]} : () -> (i8, i8)
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @constants_come_from_the_lattice
// CHECK: %[[EIGHT:.+]] = arith.constant 8
// CHECK: return %[[EIGHT]]
func.func @constants_come_from_the_lattice() -> i8 {
  %k = arith.constant 8 : i8
  cf.br ^next(%k : i8)
^next(%x: i8):
  %0 = "probe.op"(%x) {own = ["constant:0"]} : (i8) -> i8
  return %0 : i8
}

// CHECK-LABEL: @forwarded_value_changes
// CHECK: %[[OP:.+]] = "probe.op"
// CHECK: return %[[OP]]
func.func @forwarded_value_changes(%again: i1, %other: i8) -> i8 {
  %k = arith.constant 9 : i8
  cf.br ^loop(%k : i8)
^loop(%x: i8):
  %0 = "probe.op"(%x) {own = ["operand:0"]} : (i8) -> i8
  cf.cond_br %again, ^loop(%other : i8), ^exit
^exit:
  return %0 : i8
}

// Other folds see a constant in its result's type, or not at all if it cannot have that type.
// CHECK-LABEL: @constant_of_another_type
// CHECK-DAG: %[[SUM:.+]] = arith.constant 45 : i8
// CHECK-DAG: %[[WIDER:.+]] = arith.constant 44 : i16
// CHECK: %[[ELEMENT:.+]] = vector.extract
// CHECK: return %[[SUM]], %[[WIDER]], %[[ELEMENT]]
func.func @constant_of_another_type() -> (i8, i16, f32) {
  %k = arith.constant 1 : i8
  %0:2 = "probe.op"() {own = [300 : i128, dense<[1, 2]> : vector<2xi8>]} : () -> (i8, vector<64xf32>)
  %1 = arith.addi %0#0, %k : i8
  %2 = arith.extsi %0#0 : i8 to i16
  %3 = vector.extract %0#1[63] : f32 from vector<64xf32>
  return %1, %2, %3 : i8, i16, f32
}
