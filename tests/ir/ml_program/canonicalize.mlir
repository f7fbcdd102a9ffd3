// RUN: pleat-opt %s --canonicalize --cse | FileCheck %s

ml_program.global private mutable @count : i32

// CHECK-LABEL: @loads_merge_up_to_a_store(
// CHECK-NEXT: %count = ml_program.global_load @count : i32
// CHECK-NEXT: ml_program.global_store @count = %arg0 : i32
// CHECK-NEXT: %count_0 = ml_program.global_load @count : i32
// CHECK-NEXT: ml_program.return %count, %count, %count_0 : i32, i32, i32
ml_program.func @loads_merge_up_to_a_store(%new: i32) -> (i32, i32, i32) {
  %0 = ml_program.global_load @count : i32
  %1 = ml_program.global_load @count : i32
  ml_program.global_store @count = %new : i32
  %2 = ml_program.global_load @count : i32
  ml_program.return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: @a_store_outlives_its_token(
// CHECK-NEXT: %0 = ml_program.global_store_graph @count = %arg0 ordering(() -> !ml_program.token)
// CHECK-NEXT: ml_program.output
ml_program.subgraph @a_store_outlives_its_token(%new: i32) {
  %done = ml_program.global_store_graph @count = %new ordering(() -> !ml_program.token) : i32
  ml_program.output
}
