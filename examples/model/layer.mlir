func.func @layer(%x: tensor<1x2xf32>) -> tensor<1x3xf32> {
  %weights = arith.constant dense<[[1.0, 2.0, -3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %zero = arith.constant dense<0.0> : tensor<1x3xf32>
  %product = linalg.matmul ins(%x, %weights : tensor<1x2xf32>, tensor<2x3xf32>)
                           outs(%zero : tensor<1x3xf32>) -> tensor<1x3xf32>
  %positive = arith.maximumf %product, %zero : tensor<1x3xf32>
  return %positive : tensor<1x3xf32>
}
