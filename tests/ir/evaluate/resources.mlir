// A result is a resource where its input was one.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

// CHECK-LABEL: @transpose
// CHECK-NEXT: arith.constant dense_resource<weights> : tensor<3x2xi8>
// CHECK-NEXT: return
// CHECK: weights: "0x04000000010402050306"
func.func @transpose() -> tensor<3x2xi8> {
  %w = arith.constant dense_resource<weights> : tensor<2x3xi8>
  %empty = tensor.empty() : tensor<3x2xi8>
  %r = linalg.transpose ins(%w : tensor<2x3xi8>) outs(%empty : tensor<3x2xi8>) permutation = [1, 0]
  return %r : tensor<3x2xi8>
}

{-#
  dialect_resources: {builtin: {weights: "0x04000000010203040506"}}
#-}
