// With one channel, the three steps around a product of elements are a convolution.
// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --decompose-tensor-ops | FileCheck %s --check-prefix=DECOMPOSED

// DECOMPOSED-NOT: linalg.winograd
#tiled = affine_map<(a, b, h, w, n, f) -> (a, b, h, w, n, f)>
#product = {
  indexing_maps = [affine_map<(a, b, h, w, n, f) -> (a, b, n, f)>, #tiled, #tiled],
  iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]
}

func.func @f_2_3(%x: tensor<1x4x6x1xf32>, %w: tensor<1x3x3x1xf32>, %y: tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32> {
  %e = tensor.empty() : tensor<4x4x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x3x3x1xf32>) outs(%e : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
  %f = tensor.empty() : tensor<4x4x1x2x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_2_3) ins(%x : tensor<1x4x6x1xf32>) outs(%f : tensor<4x4x1x2x1x1xf32>) -> tensor<4x4x1x2x1x1xf32>
  %p = linalg.generic #product ins(%u, %v : tensor<4x4x1x1xf32>, tensor<4x4x1x2x1x1xf32>) outs(%f : tensor<4x4x1x2x1x1xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<4x4x1x2x1x1xf32>
  %z = linalg.winograd_output_transform fmr(F_2_3) ins(%p : tensor<4x4x1x2x1x1xf32>) outs(%y : tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32>
  return %z : tensor<1x2x4x1xf32>
}

func.func @f_4_3(%x: tensor<1x6x6x1xf32>, %w: tensor<1x3x3x1xf32>, %y: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %e = tensor.empty() : tensor<6x6x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_4_3) ins(%w : tensor<1x3x3x1xf32>) outs(%e : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  %f = tensor.empty() : tensor<6x6x1x1x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_4_3) ins(%x : tensor<1x6x6x1xf32>) outs(%f : tensor<6x6x1x1x1x1xf32>) -> tensor<6x6x1x1x1x1xf32>
  %p = linalg.generic #product ins(%u, %v : tensor<6x6x1x1xf32>, tensor<6x6x1x1x1x1xf32>) outs(%f : tensor<6x6x1x1x1x1xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<6x6x1x1x1x1xf32>
  %z = linalg.winograd_output_transform fmr(F_4_3) ins(%p : tensor<6x6x1x1x1x1xf32>) outs(%y : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %z : tensor<1x4x4x1xf32>
}

func.func @f_2_5(%x: tensor<1x6x6x1xf32>, %w: tensor<1x5x5x1xf32>, %y: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  %e = tensor.empty() : tensor<6x6x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_2_5) ins(%w : tensor<1x5x5x1xf32>) outs(%e : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  %f = tensor.empty() : tensor<6x6x1x1x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_2_5) ins(%x : tensor<1x6x6x1xf32>) outs(%f : tensor<6x6x1x1x1x1xf32>) -> tensor<6x6x1x1x1x1xf32>
  %p = linalg.generic #product ins(%u, %v : tensor<6x6x1x1xf32>, tensor<6x6x1x1x1x1xf32>) outs(%f : tensor<6x6x1x1x1x1xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<6x6x1x1x1x1xf32>
  %z = linalg.winograd_output_transform fmr(F_2_5) ins(%p : tensor<6x6x1x1x1x1xf32>) outs(%y : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return %z : tensor<1x2x2x1xf32>
}

func.func @along_the_width(%x: tensor<1x2x6x1xf32>, %w: tensor<1x1x3x1xf32>, %y: tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32> {
  %e = tensor.empty() : tensor<1x4x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x1x3x1xf32>) outs(%e : tensor<1x4x1x1xf32>) -> tensor<1x4x1x1xf32>
  %f = tensor.empty() : tensor<1x4x2x2x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_2_3) ins(%x : tensor<1x2x6x1xf32>) outs(%f : tensor<1x4x2x2x1x1xf32>) -> tensor<1x4x2x2x1x1xf32>
  %p = linalg.generic #product ins(%u, %v : tensor<1x4x1x1xf32>, tensor<1x4x2x2x1x1xf32>) outs(%f : tensor<1x4x2x2x1x1xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<1x4x2x2x1x1xf32>
  %z = linalg.winograd_output_transform fmr(F_2_3) ins(%p : tensor<1x4x2x2x1x1xf32>) outs(%y : tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32>
  return %z : tensor<1x2x4x1xf32>
}

func.func @along_the_height(%x: tensor<1x6x2x1xf32>, %w: tensor<1x3x1x1xf32>, %y: tensor<1x4x2x1xf32>) -> tensor<1x4x2x1xf32> {
  %e = tensor.empty() : tensor<6x1x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_4_3) ins(%w : tensor<1x3x1x1xf32>) outs(%e : tensor<6x1x1x1xf32>) -> tensor<6x1x1x1xf32>
  %f = tensor.empty() : tensor<6x1x1x2x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_4_3) ins(%x : tensor<1x6x2x1xf32>) outs(%f : tensor<6x1x1x2x1x1xf32>) -> tensor<6x1x1x2x1x1xf32>
  %p = linalg.generic #product ins(%u, %v : tensor<6x1x1x1xf32>, tensor<6x1x1x2x1x1xf32>) outs(%f : tensor<6x1x1x2x1x1xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<6x1x1x2x1x1xf32>
  %z = linalg.winograd_output_transform fmr(F_4_3) ins(%p : tensor<6x1x1x2x1x1xf32>) outs(%y : tensor<1x4x2x1xf32>) -> tensor<1x4x2x1xf32>
  return %z : tensor<1x4x2x1xf32>
}

func.func @print(%t: tensor<1x?x?x1xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %height = tensor.dim %t, %c1 : tensor<1x?x?x1xf32>
  %width = tensor.dim %t, %c2 : tensor<1x?x?x1xf32>
  scf.for %i = %c0 to %height step %c1 {
    scf.for %j = %c0 to %width step %c1 {
      %element = tensor.extract %t[%c0, %i, %j, %c0] : tensor<1x?x?x1xf32>
      %rounded = math.round %element : f32
      vector.print %rounded : f32 punctuation <no_punctuation>
      vector.print str " "
    }
  }
  vector.print
  return
}

func.func @main() {
  %x0 = arith.constant dense<[[[[2.], [9.], [1.], [4.], [1.], [7.]], [[7.], [7.], [6.], [3.], [1.], [7.]], [[0.], [6.], [6.], [9.], [0.], [7.]], [[4.], [3.], [9.], [1.], [5.], [0.]]]]> : tensor<1x4x6x1xf32>
  %w0 = arith.constant dense<[[[[1.], [1.], [5.]], [[1.], [4.], [2.]], [[4.], [1.], [5.]]]]> : tensor<1x3x3x1xf32>
  %y0 = arith.constant dense<1000.0> : tensor<1x2x4x1xf32>
  %z0 = call @f_2_3(%x0, %w0, %y0) : (tensor<1x4x6x1xf32>, tensor<1x3x3x1xf32>, tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32>
  %c0 = tensor.cast %z0 : tensor<1x2x4x1xf32> to tensor<1x?x?x1xf32>
  // CHECK: 1099 1142 1063 1132 1144 1102 1118 1071
  call @print(%c0) : (tensor<1x?x?x1xf32>) -> ()

  %x1 = arith.constant dense<[[[[3.], [7.], [7.], [8.], [3.], [5.]], [[3.], [3.], [7.], [4.], [0.], [6.]], [[8.], [1.], [2.], [4.], [1.], [5.]], [[8.], [6.], [8.], [3.], [4.], [4.]], [[9.], [7.], [8.], [6.], [9.], [0.]], [[7.], [3.], [6.], [6.], [2.], [5.]]]]> : tensor<1x6x6x1xf32>
  %w1 = arith.constant dense<[[[[5.], [3.], [1.]], [[4.], [5.], [1.]], [[2.], [5.], [4.]]]]> : tensor<1x3x3x1xf32>
  %y1 = arith.constant dense<1000.0> : tensor<1x4x4x1xf32>
  %z1 = call @f_4_3(%x1, %w1, %y1) : (tensor<1x6x6x1xf32>, tensor<1x3x3x1xf32>, tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  %c1 = tensor.cast %z1 : tensor<1x4x4x1xf32> to tensor<1x?x?x1xf32>
  // CHECK-NEXT: 1106 1143 1138 1109 1148 1122 1123 1094 1200 1160 1156 1121 1198 1191 1174 1142
  call @print(%c1) : (tensor<1x?x?x1xf32>) -> ()

  %x2 = arith.constant dense<[[[[5.], [7.], [0.], [7.], [0.], [4.]], [[9.], [9.], [9.], [6.], [2.], [2.]], [[8.], [3.], [0.], [3.], [8.], [8.]], [[3.], [6.], [8.], [5.], [9.], [5.]], [[7.], [4.], [8.], [9.], [0.], [6.]], [[8.], [2.], [8.], [8.], [3.], [6.]]]]> : tensor<1x6x6x1xf32>
  %w2 = arith.constant dense<[[[[1.], [4.], [3.], [5.], [5.]], [[2.], [5.], [4.], [4.], [3.]], [[4.], [3.], [1.], [5.], [5.]], [[5.], [5.], [3.], [4.], [5.]], [[1.], [2.], [2.], [5.], [5.]]]]> : tensor<1x5x5x1xf32>
  %y2 = arith.constant dense<1000.0> : tensor<1x2x2x1xf32>
  %z2 = call @f_2_5(%x2, %w2, %y2) : (tensor<1x6x6x1xf32>, tensor<1x5x5x1xf32>, tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %c2 = tensor.cast %z2 : tensor<1x2x2x1xf32> to tensor<1x?x?x1xf32>
  // CHECK-NEXT: 1503 1458 1485 1476
  call @print(%c2) : (tensor<1x?x?x1xf32>) -> ()

  %x3 = arith.constant dense<[[[[2.], [1.], [8.], [4.], [0.], [1.]], [[1.], [0.], [7.], [0.], [4.], [3.]]]]> : tensor<1x2x6x1xf32>
  %w3 = arith.constant dense<[[[[3.], [1.], [5.]]]]> : tensor<1x1x3x1xf32>
  %y3 = arith.constant dense<1000.0> : tensor<1x2x4x1xf32>
  %z3 = call @along_the_width(%x3, %w3, %y3) : (tensor<1x2x6x1xf32>, tensor<1x1x3x1xf32>, tensor<1x2x4x1xf32>) -> tensor<1x2x4x1xf32>
  %c3 = tensor.cast %z3 : tensor<1x2x4x1xf32> to tensor<1x?x?x1xf32>
  // CHECK-NEXT: 1047 1031 1028 1017 1038 1007 1041 1019
  call @print(%c3) : (tensor<1x?x?x1xf32>) -> ()

  %x4 = arith.constant dense<[[[[2.], [5.]], [[4.], [1.]], [[2.], [2.]], [[4.], [8.]], [[2.], [4.]], [[4.], [7.]]]]> : tensor<1x6x2x1xf32>
  %w4 = arith.constant dense<[[[[3.]], [[4.]], [[4.]]]]> : tensor<1x3x1x1xf32>
  %y4 = arith.constant dense<1000.0> : tensor<1x4x2x1xf32>
  %z4 = call @along_the_height(%x4, %w4, %y4) : (tensor<1x6x2x1xf32>, tensor<1x3x1x1xf32>, tensor<1x4x2x1xf32>) -> tensor<1x4x2x1xf32>
  %c4 = tensor.cast %z4 : tensor<1x4x2x1xf32> to tensor<1x?x?x1xf32>
  // CHECK-NEXT: 1030 1027 1036 1043 1030 1054 1036 1068
  call @print(%c4) : (tensor<1x?x?x1xf32>) -> ()
  return
}
