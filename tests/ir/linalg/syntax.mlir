// RUN: pleat-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt --mlir-print-local-scope | FileCheck %s
// The ops that are not rows of the table of named ops.

!row = tensor<4xf32>
!square = tensor<4x4xf32>
!batch = tensor<2x4x4xf32>
#ij = affine_map<(i, j) -> (i, j)>
#i = affine_map<(i, j) -> (i)>

// CHECK-LABEL: @generic(
// CHECK-NEXT: %0 = linalg.generic {doc = "sums", indexing_maps = [affine_map<(d0, d1) -> (d0,
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = linalg.index 1 : index
// CHECK-NEXT: %2 = arith.addf %in, %out : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return
func.func @generic(%a: !square, %b: !row) {
  %0 = linalg.generic {doc = "sums", indexing_maps = [#ij, #i], library_call = "sum",
                       iterator_types = ["parallel", "reduction"]}
      ins(%a : !square) outs(%b : !row) attrs = {note} {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    %next = arith.addf %x, %sum : f32
    linalg.yield %next : f32
  } -> !row
  return
}

// CHECK-LABEL: @map(
// CHECK-NEXT: %mapped = linalg.map { arith.subf } ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>)
// CHECK-NEXT: %mapped_0 = linalg.map ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 :
// CHECK-NEXT: (%in: f32, %in_1: f32, %init: f32) {
// CHECK-NEXT: %0 = arith.subf %in_1, %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @map(%a: !row) {
  %0 = linalg.map { arith.subf } ins(%a, %a : !row, !row) outs(%a : !row)
  %1 = linalg.map ins(%a, %a : !row, !row) outs(%a : !row) (%x: f32, %y: f32, %unused: f32) {
    %z = arith.subf %y, %x : f32
    linalg.yield %z : f32
  }
  return
}

// CHECK-LABEL: @reduce(
// CHECK-NEXT: %reduced = linalg.reduce { arith.addf {fastmath = #arith.fastmath<nnan>} } ins(%arg0
// CHECK-NEXT: %reduced_0:2 = linalg.reduce ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>)
// CHECK-NEXT: (%in: f32, %in_1: f32, %init: f32, %init_2: f32) {
// CHECK-NEXT: linalg.yield %in_1, %init : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @reduce(%a: !square, %b: !row) {
  %0 = linalg.reduce { arith.addf {fastmath = #arith.fastmath<nnan>} }
      ins(%a : !square) outs(%b : !row) dimensions = [1]
  %1:2 = linalg.reduce ins(%a, %a : !square, !square) outs(%b, %b : !row, !row) dimensions = [0]
      (%x: f32, %y: f32, %p: f32, %q: f32) {
    linalg.yield %y, %p : f32, f32
  }
  return
}

// CHECK-LABEL: @moves(
// CHECK-NEXT: linalg.broadcast ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2x3xi8>) dimensions =
// CHECK-NEXT: linalg.transpose ins(%arg1 : memref<2x3xi8>) outs(%arg2 : memref<3x2xi8>)
// CHECK-NEXT: return
func.func @moves(%a: memref<2xi8>, %b: memref<2x3xi8>, %c: memref<3x2xi8>) {
  linalg.broadcast ins(%a : memref<2xi8>) outs(%b : memref<2x3xi8>) dimensions = [1]
  linalg.transpose ins(%b : memref<2x3xi8>) outs(%c : memref<3x2xi8>) permutation = [1, 0]
  return
}

// CHECK-LABEL: @products(
// CHECK-NEXT: %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 :
// CHECK-NEXT: %1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-NEXT: %2 = linalg.batch_matmul ins(%arg1, %arg1 : tensor<2x4x4xf32>, tensor<2x4x4xf32>)
// CHECK-NEXT: %3 = linalg.batch_reduce_matmul ins(%arg1, %arg1 : tensor<2x4x4xf32>,
// CHECK-NEXT: %4 = linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-NEXT: return
func.func @products(%a: !square, %b: !batch, %c: !row) {
  %0 = linalg.matmul ins(%a, %a : !square, !square) outs(%a : !square) -> !square
  %1 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%c, %a : !row, !square) outs(%a : !square) -> !square
  %2 = linalg.batch_matmul ins(%b, %b : !batch, !batch) outs(%b : !batch) -> !batch
  %3 = linalg.batch_reduce_matmul ins(%b, %b : !batch, !batch) outs(%a : !square) -> !square
  %4 = linalg.contract indexing_maps = [#ij, #ij, #i]
      ins(%a, %a : !square, !square) outs(%c : !row) -> !row
  return
}

// CHECK-LABEL: @elementwise(
// CHECK-NEXT: %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg1 :
// CHECK-NEXT: %1 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps =
// CHECK-NEXT: %2 = linalg.softmax dimension(0) ins(%arg1 : tensor<4xf32>) outs(%arg1 :
// CHECK-NEXT: return
func.func @elementwise(%a: !square, %b: !row) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%b : !row) outs(%b : !row) -> !row
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#ij, #i, #ij]
      ins(%a, %b : !square, !row) outs(%a : !square) -> !square
  %2 = linalg.softmax dimension(0) ins(%b : !row) outs(%b : !row) -> !row
  return
}

// CHECK-LABEL: @packing(
// CHECK-NEXT: %pack = linalg.pack %arg0 padding_value(%arg2 : i8) outer_dims_perm = [1, 0]
// CHECK-NEXT: %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
// CHECK-NEXT: return
func.func @packing(%a: tensor<5x?xi8>, %b: tensor<?x3x2x?xi8>, %pad: i8, %n: index) {
  %0 = linalg.pack %a padding_value(%pad : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
      inner_tiles = [2, %n] into %b : tensor<5x?xi8> -> tensor<?x3x2x?xi8>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
      inner_tiles = [2, %n] into %a : tensor<?x3x2x?xi8> -> tensor<5x?xi8>
  return
}

!filter = tensor<7x3x3x2xf32>
!image = tensor<1x8x8x2xf32>
!tiles = tensor<4x4x3x3x1x2xf32>

// CHECK-LABEL: @winograd(
// CHECK-NEXT: %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%arg0 : tensor<7x3x3x2xf32>)
// CHECK-NEXT: %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg2 : tensor<1x8x8x2xf32>)
// CHECK-NEXT: %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%arg3 :
// CHECK-NEXT: return
func.func @winograd(%f: !filter, %g: tensor<4x4x2x7xf32>, %x: !image, %t: !tiles,
                    %y: tensor<1x6x6x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : !filter)
      outs(%g : tensor<4x4x2x7xf32>) -> tensor<4x4x2x7xf32>
  %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%x : !image) outs(%t : !tiles) -> !tiles
  %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%t : !tiles)
      outs(%y : tensor<1x6x6x2xf32>) -> tensor<1x6x6x2xf32>
  return
}
