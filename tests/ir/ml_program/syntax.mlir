// RUN: pleat-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt --mlir-print-local-scope | FileCheck %s

// CHECK-DAG: ml_program.global private mutable @count(0 : i32) : i32
// CHECK-DAG: ml_program.global public @bias(#ml_program.extern : tensor<2xf32>) : tensor<2xf32>
ml_program.global private mutable @count(0 : i32) : i32
ml_program.global public @bias(#ml_program.extern : tensor<2xf32>) : tensor<2xf32>

// CHECK-LABEL: @in_order(
// CHECK-NEXT: %count = ml_program.global_load @count : i32
// CHECK-NEXT: %bias = ml_program.global_load_const @bias : tensor<2xf32>
// CHECK-NEXT: ml_program.global_store @count = %arg0 : i32
// CHECK-NEXT: ml_program.return %count : i32
ml_program.func @in_order(%new: i32) -> i32 {
  %old = ml_program.global_load @count : i32
  %bias = ml_program.global_load_const @bias : tensor<2xf32>
  ml_program.global_store @count = %new : i32
  ml_program.return %old : i32
}

// CHECK-LABEL: @by_tokens(
// CHECK-NEXT: %0 = ml_program.global_store_graph @count = %arg0 ordering(%produceToken ->
// CHECK-NEXT: %result, %produceToken = ml_program.global_load_graph @count ordering(() ->
// CHECK-NEXT: %1 = ml_program.token
// CHECK-NEXT: ml_program.output %result : i32
ml_program.subgraph @by_tokens(%new: i32) -> i32 {
  %done = ml_program.global_store_graph @count = %new ordering(%read -> !ml_program.token) : i32
  %old, %read = ml_program.global_load_graph @count ordering(() -> !ml_program.token) : i32
  %token = ml_program.token
  ml_program.output %old : i32
}
