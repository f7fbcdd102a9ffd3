// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

!row = tensor<4xf32>
!any = tensor<?xf32>
!wide = tensor<2x4xf32>
!tall = tensor<4x2xf32>
#same = affine_map<(i) -> (i)>

// CHECK-LABEL: @erase_op_on_empty_memref(
// CHECK-NEXT: return
func.func @erase_op_on_empty_memref(%m: memref<3x0xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<3x0xf32>)
  return
}

// CHECK-LABEL: @share_static_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %0 = linalg.exp ins(%arg0 : tensor<4xf32>) outs(%cast : tensor<4xf32>) ->
// CHECK-NEXT: %cast_0 = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast_0 : tensor<?xf32>
func.func @share_static_sizes(%a: !row, %b: !any) -> !any {
  %0 = linalg.exp ins(%a : !row) outs(%b : !any) -> !any
  return %0 : !any
}

// CHECK-LABEL: @absorb_tensor_casts_and_retype(
// CHECK-NEXT: %0 = linalg.fill ins(%arg1 : f32) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @absorb_tensor_casts_and_retype(%a: !row, %x: f32) -> !any {
  %0 = tensor.cast %a : !row to !any
  %1 = linalg.fill ins(%x : f32) outs(%0 : !any) -> !any
  return %1 : !any
}

// CHECK-LABEL: @absorb_cast_of_result(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %0 = linalg.fill ins(%arg1 : f32) outs(%cast : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @absorb_cast_of_result(%a: !any, %x: f32) -> !row {
  %0 = linalg.fill ins(%x : f32) outs(%a : !any) -> !any
  %1 = tensor.cast %0 : !any to !row
  return %1 : !row
}

// CHECK-LABEL: @absorb_memref_casts(
// CHECK-NEXT: linalg.fill ins(%arg1 : f32) outs(%arg0 : memref<4xf32>)
// CHECK-NEXT: return
func.func @absorb_memref_casts(%m: memref<4xf32>, %x: f32) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%0 : memref<?xf32>)
  return
}

// CHECK-LABEL: @forward_yielded_operands(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @forward_yielded_operands(%a: !row, %b: !row, %m: memref<4xf32>) -> !row {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
      ins(%a : !row) outs(%b : !row) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> !row
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
      ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return %0 : !row
}

// CHECK-LABEL: @copy_to_itself(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
func.func @copy_to_itself(%a: !row, %m: memref<4xf32>) -> !row {
  %0 = linalg.copy ins(%a : !row) outs(%a : !row) -> !row
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return %0 : !row
}

// CHECK-LABEL: @index_of_unit_loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types =
// CHECK-NEXT: ^bb0(%out: index):
// CHECK-NEXT: linalg.yield %c0 : index
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @index_of_unit_loop(%m: memref<1xindex>) {
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]}
      outs(%m : memref<1xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return
}

// CHECK-LABEL: @transpose_by_identity(
// CHECK-NEXT: return %arg0 : tensor<2x4xf32>
func.func @transpose_by_identity(%a: !wide, %b: !wide) -> !wide {
  %0 = linalg.transpose ins(%a : !wide) outs(%b : !wide) permutation = [0, 1]
  return %0 : !wide
}

// CHECK-LABEL: @transpose_of_linalg_transpose(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg2 :
// CHECK-NEXT: return %transposed : tensor<4x3x2xf32>
func.func @transpose_of_linalg_transpose(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>,
                                         %c: tensor<4x3x2xf32>) -> tensor<4x3x2xf32> {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>)
      permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%c : tensor<4x3x2xf32>)
      permutation = [1, 0, 2]
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @transpose_before_broadcast(
// CHECK-NEXT: %0 = tensor.empty() : tensor<4x2xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x4xf32>) outs(%0 :
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%transposed : tensor<4x2xf32>) outs(%arg2 :
// CHECK-NEXT: return %broadcasted : tensor<3x4x2xf32>
func.func @transpose_before_broadcast(%a: !wide, %b: tensor<2x3x4xf32>, %c: tensor<3x4x2xf32>)
    -> tensor<3x4x2xf32> {
  %0 = linalg.broadcast ins(%a : !wide) outs(%b : tensor<2x3x4xf32>) dimensions = [1]
  %1 = linalg.transpose ins(%0 : tensor<2x3x4xf32>) outs(%c : tensor<3x4x2xf32>)
      permutation = [1, 2, 0]
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @broadcast_of_broadcast(
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg2 :
// CHECK-NEXT: return %broadcasted : tensor<3x4x2xf32>
func.func @broadcast_of_broadcast(%a: !row, %b: !tall, %c: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
  %0 = linalg.broadcast ins(%a : !row) outs(%b : !tall) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : !tall) outs(%c : tensor<3x4x2xf32>) dimensions = [0]
  return %1 : tensor<3x4x2xf32>
}
