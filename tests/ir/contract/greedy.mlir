// RUN: pleat-opt %s %probe --check-folds --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @side_effects_go_with_the_op
// CHECK-NEXT: return %arg0
func.func @side_effects_go_with_the_op(%x: i8) -> i8 {
  %0 = "probe.op"(%x) {own = ["operand:0"]} : (i8) -> i8
  return %0 : i8
}

// CHECK-LABEL: @no_constant_for_an_unused_result
// CHECK-NEXT: %[[ONE:.+]] = arith.constant 1
// CHECK-NEXT: "probe.op"
// CHECK-NEXT: return %[[ONE]]
func.func @no_constant_for_an_unused_result() -> i8 {
  %0:3 = "probe.op"() {own = [1 : i8, "cannot be built", unit]} : () -> (i8, i8, i8)
  return %0#0 : i8
}

// CHECK-LABEL: @partial_fold_starves_no_other_hook
// CHECK-DAG: %[[TWO:.+]] = arith.constant 2
// CHECK-DAG: %[[THREE:.+]] = arith.constant 3
// CHECK: return %[[TWO]], %[[THREE]]
func.func @partial_fold_starves_no_other_hook() -> (i8, i8) {
  %0:2 = "probe.op"() {own = [2 : i8, unit], fallback = [unit, 3 : i8]} : () -> (i8, i8)
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @all_constants_or_none
// CHECK-NEXT: %0:2 = "probe.op"() {own = [4 : i8, "text"]}
// CHECK-NEXT: return %0#0, %0#1
func.func @all_constants_or_none() -> (i8, i8) {
  %0:2 = "probe.op"() {own = [4 : i8, "text", "in_place"]} : () -> (i8, i8)
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @chain_is_followed
// CHECK-NEXT: return %arg0, %arg0, %arg0
func.func @chain_is_followed(%x: i8) -> (i8, i8, i8) {
  %0:3 = "probe.op"(%x) {first_trait = ["result:1", "result:2", "operand:0"]} : (i8) -> (i8, i8, i8)
  return %0#0, %0#1, %0#2 : i8, i8, i8
}

// CHECK-LABEL: @cycle_is_kept
// CHECK-NEXT: %0:3 = "probe.op"
// CHECK-NEXT: return %0#1, %0#1, %0#2
func.func @cycle_is_kept() -> (i8, i8, i8) {
  %0:3 = "probe.op"() {fallback = ["result:1", "result:2", "result:1"]} : () -> (i8, i8, i8)
  return %0#0, %0#1, %0#2 : i8, i8, i8
}

// CHECK-LABEL: @cycle_starves_no_other_hook
// CHECK-NEXT: return %arg0, %arg0
func.func @cycle_starves_no_other_hook(%x: i8) -> (i8, i8) {
  %0:2 = "probe.op"(%x) {first_trait = ["result:1", "result:0"], fallback = ["operand:0", "operand:0"]}
      : (i8) -> (i8, i8)
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: @op_that_feeds_itself
// CHECK: %0 = "probe.op"(%0)
func.func @op_that_feeds_itself() {
  "probe.graph"() ({
    %0 = "probe.op"(%0) {own = ["operand:0"]} : (i8) -> i8
  }) : () -> ()
  return
}

// CHECK-LABEL: @insertion_regions
// CHECK-NEXT: arith.constant 6
// CHECK-NEXT: "probe.graph"
// CHECK-NEXT: "probe.op"
// CHECK: "probe.scope"
// CHECK-NEXT: arith.constant 6
// CHECK: "probe.isolated"
// CHECK-NEXT: arith.constant 6
func.func @insertion_regions() {
  "probe.graph"() ({
    %0 = "probe.op"() {own = [6 : i8]} : () -> i8
    "probe.op"(%0) : (i8) -> ()
  }) : () -> ()
  "probe.scope"() ({
    %0 = "probe.op"() {own = [6 : i8]} : () -> i8
    "probe.op"(%0) : (i8) -> ()
  }) : () -> ()
  "probe.isolated"() ({
    %0 = "probe.op"() {own = [6 : i8]} : () -> i8
    "probe.op"(%0) : (i8) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @constant_of_another_width
// CHECK-NEXT: %[[SUM:.+]] = arith.constant 3 : i32
// CHECK-NEXT: return %[[SUM]]
func.func @constant_of_another_width() -> i32 {
  %wide = llvm.mlir.constant(1 : index) : i32
  %k = arith.constant 2 : i32
  %sum = arith.addi %wide, %k : i32
  return %sum : i32
}
