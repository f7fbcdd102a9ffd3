// Blobs pass through, and folds read them unless they are missing. Those of other tools are kept.
// RUN: pleat-opt %s | pleat-opt --canonicalize | FileCheck %s
// RUN: pleat-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @folded
// CHECK-NEXT:  arith.constant dense<[2, 4]> : tensor<2xi8>
func.func @folded() -> tensor<2xi8> {
  %w = arith.constant dense_resource<small> : tensor<2xi8>
  %sum = arith.addi %w, %w : tensor<2xi8>
  return %sum : tensor<2xi8>
}

// CHECK-LABEL:   @left_alone
// CHECK-COUNT-2: arith.addi
func.func @left_alone() -> (tensor<2xi8>, tensor<2xi8>) {
  %elided = arith.constant dense_resource<__elided__> : tensor<2xi8>
  %long = arith.constant dense_resource<"too long"> : tensor<2xi8>
  %a = arith.addi %elided, %elided : tensor<2xi8>
  %b = arith.addi %long, %long : tensor<2xi8>
  return %a, %b : tensor<2xi8>, tensor<2xi8>
}

// CHECK-NOT: small
// CHECK:     "too long": "0x010000000A0B0C"
// CHECK:      external_resources: {
// CHECK-NEXT:   tracer: {
// CHECK-NEXT:     enabled: true,
// CHECK-NEXT:     mode: "all"
// CHECK-NEXT:   },
// CHECK-NEXT:   tuner: {
// CHECK-NEXT:     "the table": "0x0800000001020304"
{-#
  dialect_resources: {
    builtin: {
      small: "0x010000000102",
      "too long": "0x010000000a0b0c"
    }
  },
  external_resources: {
    tracer: {enabled: true, mode: "all"},
    tuner: {"the table": "0x0800000001020304"}
  }
#-}
