// The tensor and linalg dialects.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

// CHECK-LABEL: @generate(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[0, 1, 2], [10, 11, 12]]> : tensor<2x3xindex>
// CHECK-NEXT: return %cst : tensor<2x3xindex>
func.func @generate() -> tensor<2x3xindex> {
  %r = tensor.generate {
  ^bb0(%i: index, %j: index):
    %n = affine.apply affine_map<(d0, d1) -> (d0 * 10 + d1)>(%i, %j)
    tensor.yield %n : index
  } : tensor<2x3xindex>
  return %r : tensor<2x3xindex>
}

// The body would divide by zero at the source's place, where it does not run.
// CHECK-LABEL: @pad(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[7, 12, 6], [12, 6, 4]]> : tensor<2x3xindex>
// CHECK-NEXT: return %cst : tensor<2x3xindex>
func.func @pad() -> tensor<2x3xindex> {
  %source = arith.constant dense<[[7]]> : tensor<1x1xindex>
  %c12 = arith.constant 12 : index
  %r = tensor.pad %source low[0, 0] high[1, 2] {
  ^bb0(%i: index, %j: index):
    %sum = arith.addi %i, %j : index
    %n = arith.divui %c12, %sum : index
    tensor.yield %n : index
  } : tensor<1x1xindex> to tensor<2x3xindex>
  return %r : tensor<2x3xindex>
}

// CHECK-LABEL: @slices(
// CHECK-NEXT: %cst = arith.constant dense<[5, 8]> : tensor<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[5, 2, 3, 7], [8, 5, 6, 8]]> : tensor<2x4xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<{{\[}}[5, 2], [3, 7], [8, 5], [6, 8]]> : tensor<4x2xi32>
// CHECK-NEXT: return %cst, %cst_0, %cst_1 : tensor<2xi32>, tensor<2x4xi32>, tensor<4x2xi32>
func.func @slices() -> (tensor<2xi32>, tensor<2x4xi32>, tensor<4x2xi32>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %b = arith.constant dense<[[7], [8]]> : tensor<2x1xi32>
  %joined = tensor.concat dim(1) %a, %b : (tensor<2x3xi32>, tensor<2x1xi32>) -> tensor<2x4xi32>
  %odd = tensor.extract_slice %joined[1, 1] [1, 2] [1, 2] : tensor<2x4xi32> to tensor<2xi32>
  %inserted = tensor.insert_slice %odd into %joined[0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x4xi32>
  %flat = tensor.collapse_shape %inserted [[0, 1]] : tensor<2x4xi32> into tensor<8xi32>
  %tall = tensor.expand_shape %flat [[0, 1]] output_shape [4, 2] : tensor<8xi32> into tensor<4x2xi32>
  return %odd, %inserted, %tall : tensor<2xi32>, tensor<2x4xi32>, tensor<4x2xi32>
}

// CHECK-LABEL: @open_sizes(
// CHECK-NEXT: %cst = arith.constant dense<[4, 9]> : tensor<2xi32>
// CHECK-NEXT: %cast = tensor.cast %cst : tensor<2xi32> to tensor<?xi32>
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: return %cast, %c2 : tensor<?xi32>, index
func.func @open_sizes() -> (tensor<?xi32>, index) {
  %a = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %slice = tensor.extract_slice %a[1] [%c2] [1] : tensor<3xi32> to tensor<?xi32>
  %r = arith.muli %slice, %slice : tensor<?xi32>
  %size = tensor.dim %r, %c0 : tensor<?xi32>
  return %r, %size : tensor<?xi32>, index
}

// CHECK-LABEL: @gather_and_scatter(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[5, 6], [1, 2]]> : tensor<2x2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[5, 6], [1, 2], [5, 6]]> : tensor<3x2xi32>
// CHECK-NEXT: return %cst, %cst_0 : tensor<2x2xi32>, tensor<3x2xi32>
func.func @gather_and_scatter() -> (tensor<2x2xi32>, tensor<3x2xi32>) {
  %a = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %from = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %to = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
  %rows = tensor.gather %a[%from] gather_dims([0]) : (tensor<3x2xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %r = tensor.scatter %rows into %a[%to] scatter_dims([0]) unique
      : (tensor<2x2xi32>, tensor<3x2xi32>, tensor<2x1xindex>) -> tensor<3x2xi32>
  return %rows, %r : tensor<2x2xi32>, tensor<3x2xi32>
}

// CHECK-LABEL: @matmul_of_transpose(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[15, 33], [33, 78]]> : tensor<2x2xi32>
// CHECK-NEXT: return %cst : tensor<2x2xi32>
func.func @matmul_of_transpose() -> tensor<2x2xi32> {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = arith.constant 1 : i32
  %tall = tensor.empty() : tensor<3x2xi32>
  %b = linalg.transpose ins(%a : tensor<2x3xi32>) outs(%tall : tensor<3x2xi32>) permutation = [1, 0]
  %square = tensor.empty() : tensor<2x2xi32>
  %ones = linalg.fill ins(%c1 : i32) outs(%square : tensor<2x2xi32>) -> tensor<2x2xi32>
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x2xi32>) outs(%ones : tensor<2x2xi32>)
      -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @convolution(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}[13], [35]]]> : tensor<1x2x1xi32>
// CHECK-NEXT: return %cst : tensor<1x2x1xi32>
func.func @convolution() -> tensor<1x2x1xi32> {
  %image = arith.constant dense<[[[1], [2], [3], [4], [5]]]> : tensor<1x5x1xi32>
  %filter = arith.constant dense<[[[10]], [[1]]]> : tensor<2x1x1xi32>
  %zeros = arith.constant dense<0> : tensor<1x2x1xi32>
  %r = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%image, %filter : tensor<1x5x1xi32>, tensor<2x1x1xi32>) outs(%zeros : tensor<1x2x1xi32>)
      -> tensor<1x2x1xi32>
  return %r : tensor<1x2x1xi32>
}

// In any other order the ones would not be lost in the large term.
// CHECK-LABEL: @order_of_a_sum(
// CHECK-NEXT: %cst = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: return %cst : tensor<f32>
func.func @order_of_a_sum() -> tensor<f32> {
  %terms = arith.constant dense<[[1.0e8, 1.0, 1.0], [-1.0e8, 1.0, 1.0]]> : tensor<2x3xf32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r = linalg.reduce { arith.addf } ins(%terms : tensor<2x3xf32>) outs(%zero : tensor<f32>)
      dimensions = [0, 1]
  return %r : tensor<f32>
}

// CHECK-LABEL: @greatest_and_its_place(
// CHECK-NEXT: %cst = arith.constant dense<[9, 8]> : tensor<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 0]> : tensor<2xindex>
// CHECK-NEXT: return %cst, %cst_0 : tensor<2xi32>, tensor<2xindex>
func.func @greatest_and_its_place() -> (tensor<2xi32>, tensor<2xindex>) {
  %a = arith.constant dense<[[3, 9, 4], [8, 1, 8]]> : tensor<2x3xi32>
  %least = arith.constant dense<0> : tensor<2xi32>
  %first = arith.constant dense<0> : tensor<2xindex>
  %r:2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x3xi32>) outs(%least, %first : tensor<2xi32>, tensor<2xindex>) {
  ^bb0(%x: i32, %best: i32, %place: index):
    %j = linalg.index 1 : index
    %is_better = arith.cmpi sgt, %x, %best : i32
    %next_best = arith.select %is_better, %x, %best : i32
    %next_place = arith.select %is_better, %j, %place : index
    linalg.yield %next_best, %next_place : i32, index
  } -> (tensor<2xi32>, tensor<2xindex>)
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xindex>
}

// CHECK-LABEL: @body_that_is_interpreted(
// CHECK-NEXT: %cst = arith.constant dense<[30, 10, 30, 10]> : tensor<4xi32>
// CHECK-NEXT: return %cst : tensor<4xi32>
func.func @body_that_is_interpreted() -> tensor<4xi32> {
  %table = arith.constant dense<[10, 20, 30]> : tensor<3xi32>
  %places = arith.constant dense<[2, 0]> : tensor<2xindex>
  %empty = tensor.empty() : tensor<4xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 2)>, affine_map<(i) -> (i)>],
                       iterator_types = ["parallel"]}
      ins(%places : tensor<2xindex>) outs(%empty : tensor<4xi32>) {
  ^bb0(%place: index, %out: i32):
    %entry = tensor.extract %table[%place] : tensor<3xi32>
    linalg.yield %entry : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @diagonal_is_written(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[5, 1], [1, 6]]> : tensor<2x2xi32>
// CHECK-NEXT: return %cst : tensor<2x2xi32>
func.func @diagonal_is_written() -> tensor<2x2xi32> {
  %row = arith.constant dense<[5, 6]> : tensor<2xi32>
  %ones = arith.constant dense<1> : tensor<2x2xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>],
                       iterator_types = ["parallel"]}
      ins(%row : tensor<2xi32>) outs(%ones : tensor<2x2xi32>) {
  ^bb0(%x: i32, %out: i32):
    linalg.yield %x : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @pack_and_unpack(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}[1, 2], [4, 5]], {{\[}}[3, 0], [6, 0]]]> : tensor<2x2x2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// CHECK-NEXT: return %cst, %cst_0 : tensor<2x2x2xi32>, tensor<2x3xi32>
func.func @pack_and_unpack() -> (tensor<2x2x2xi32>, tensor<2x3xi32>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c0 = arith.constant 0 : i32
  %tiles = tensor.empty() : tensor<2x2x2xi32>
  %packed = linalg.pack %a padding_value(%c0 : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1]
      inner_tiles = [2] into %tiles : tensor<2x3xi32> -> tensor<2x2x2xi32>
  %plain = tensor.empty() : tensor<2x3xi32>
  %back = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
      into %plain : tensor<2x2x2xi32> -> tensor<2x3xi32>
  return %packed, %back : tensor<2x2x2xi32>, tensor<2x3xi32>
}

// CHECK-LABEL: @softmax(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[5.000000e-01, 1.000000e+00], [5.000000e-01, 0.000000e+00]]> : tensor<2x2xf32>
// CHECK-NEXT: return %cst : tensor<2x2xf32>
func.func @softmax() -> tensor<2x2xf32> {
  %a = arith.constant dense<[[3.0, 500.0], [3.0, 0.0]]> : tensor<2x2xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %r = linalg.softmax dimension(0) ins(%a : tensor<2x2xf32>) outs(%empty : tensor<2x2xf32>)
      -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// Far more multiplications than max-steps allows, but every element is the same.
// CHECK-LABEL: @matmul_of_splats(
// CHECK-NEXT: %cst = arith.constant dense<1.024500e+03> : tensor<4096x4096xf32>
// CHECK-NEXT: return %cst : tensor<4096x4096xf32>
func.func @matmul_of_splats() -> tensor<4096x4096xf32> {
  %a = arith.constant dense<0.5> : tensor<4096x4096xf32>
  %r = linalg.matmul ins(%a, %a : tensor<4096x4096xf32>, tensor<4096x4096xf32>)
      outs(%a : tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
  return %r : tensor<4096x4096xf32>
}

// The first two updates are made in place, and then found to be needed as a constant.
// CHECK-LABEL: @updates_before_one_that_is_undefined(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %cst = arith.constant dense<[2, 1]> : tensor<2xindex>
// CHECK-NEXT: %inserted = tensor.insert %c0 into %cst[%c2] : tensor<2xindex>
// CHECK-NEXT: return %inserted : tensor<2xindex>
func.func @updates_before_one_that_is_undefined() -> tensor<2xindex> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %empty = tensor.empty() : tensor<2xindex>
  %a = tensor.insert %c2 into %empty[%c0] : tensor<2xindex>
  %b = tensor.insert %c1 into %a[%c1] : tensor<2xindex>
  %c = tensor.insert %c0 into %b[%c2] : tensor<2xindex>
  return %c : tensor<2xindex>
}
