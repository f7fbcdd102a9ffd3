// RUN: pleat-opt %s --linalg-generalize-named-ops --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @unsigned_product(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>,
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: f32):
// CHECK-NEXT: %0 = arith.uitofp %in : i8 to f32
// CHECK-NEXT: %1 = arith.uitofp %in_0 : i8 to f32
// CHECK-NEXT: %2 = arith.mulf %0, %1 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @unsigned_product(%a: memref<2x2xi8>, %b: memref<2x2xf32>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %a : memref<2x2xi8>, memref<2x2xi8>) outs(%b : memref<2x2xf32>)
  return
}

// CHECK-LABEL: @product_of_truths(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>,
// CHECK-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// CHECK-NEXT: %0 = arith.andi %in, %in_0 : i1
// CHECK-NEXT: %1 = arith.ori %out, %0 : i1
// CHECK-NEXT: linalg.yield %1 : i1
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @product_of_truths(%a: memref<2xi1>, %b: memref<i1>) {
  linalg.dot ins(%a, %a : memref<2xi1>, memref<2xi1>) outs(%b : memref<i1>)
  return
}

// CHECK-LABEL: @reduce(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-NEXT: ^bb0(%in: i8, %out: i8):
// CHECK-NEXT: %1 = arith.maxsi %out, %in : i8
// CHECK-NEXT: linalg.yield %1 : i8
// CHECK-NEXT: } -> tensor<3xi8>
// CHECK-NEXT: return %0 : tensor<3xi8>
func.func @reduce(%a: tensor<2x3xi8>, %b: tensor<3xi8>) -> tensor<3xi8> {
  %0 = linalg.reduce { arith.maxsi } ins(%a : tensor<2x3xi8>) outs(%b : tensor<3xi8>)
      dimensions = [0]
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: @the_rest_is_folded(
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: return %c4_i8 : i8
func.func @the_rest_is_folded() -> i8 {
  %two = arith.constant 2 : i8
  %four = arith.addi %two, %two : i8
  return %four : i8
}
