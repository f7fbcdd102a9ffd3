// An op with no effects of its own may move into an affine loop.
// RUN: pleat-opt %s --inline | FileCheck %s

func.func private @twice(%t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = linalg.add ins(%t, %t : tensor<2xi8>, tensor<2xi8>) outs(%t : tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @loop(
// CHECK-NEXT: %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (tensor<2xi8>) {
// CHECK-NEXT: %1 = linalg.add ins(%arg2, %arg2 : tensor<2xi8>, tensor<2xi8>) outs(%arg2 : tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT: affine.yield %1 : tensor<2xi8>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<2xi8>
func.func @loop(%t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = affine.for %i = 0 to 4 iter_args(%x = %t) -> tensor<2xi8> {
    %1 = func.call @twice(%x) : (tensor<2xi8>) -> tensor<2xi8>
    affine.yield %1 : tensor<2xi8>
  }
  return %0 : tensor<2xi8>
}
