// RUN: pleat-opt %s --convert-ml-program-to-func | FileCheck %s

// CHECK: memref.global "private" @count : memref<i32> = dense<5>
// CHECK: func.func private @count_up(
// CHECK: memref.load
// CHECK: arith.addi
// CHECK: memref.store
// CHECK: return
ml_program.global private mutable @count(5 : i32) : i32

ml_program.subgraph private @count_up(%step: i32) -> i32 {
  %done = ml_program.global_store_graph @count = %new ordering(%read -> !ml_program.token) : i32
  %new = arith.addi %old, %step : i32
  %old, %read = ml_program.global_load_graph @count ordering(() -> !ml_program.token) : i32
  ml_program.output %new : i32
}
