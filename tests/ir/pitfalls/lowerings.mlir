// A lowering leaves an op that it cannot turn into valid ones.
// RUN: pleat-opt %s --decompose-tensor-ops --expand-strided-metadata \
// RUN:   --convert-vector-to-llvm=vector-contract-lowering=outerproduct --convert-arith-to-llvm | FileCheck %s

// CHECK-LABEL: @negative_offset(
// CHECK: memref.reinterpret_cast %{{.+}} to offset: [%
func.func @negative_offset(%m: memref<8xi8>) -> memref<2xi8, strided<[1], offset: ?>> {
  %before = arith.constant -3 : index
  %view = memref.subview %m[%before] [2] [1] : memref<8xi8> to memref<2xi8, strided<[1], offset: ?>>
  return %view : memref<2xi8, strided<[1], offset: ?>>
}

// CHECK-LABEL: @constant_memref(
// CHECK-NEXT: arith.constant dense<1> : memref<2xi8>
func.func @constant_memref() -> memref<2xi8> {
  %m = arith.constant dense<1> : memref<2xi8>
  return %m : memref<2xi8>
}

// CHECK-LABEL: @scalable_rows(
// CHECK: vector.contract
func.func @scalable_rows(%a: vector<[2]x1xi32>, %b: vector<1x2xi32>, %c: vector<[2]x2xi32>) -> vector<[2]x2xi32> {
  %d = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %c : vector<[2]x1xi32>, vector<1x2xi32> into vector<[2]x2xi32>
  return %d : vector<[2]x2xi32>
}

// CHECK-LABEL: @result_along_a_reduction(
// CHECK: vector.contract
func.func @result_along_a_reduction(%a: vector<1x2xf32>, %b: vector<2x2xf32>) -> vector<1x2xf32> {
  %d = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, k)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %a : vector<1x2xf32>, vector<2x2xf32> into vector<1x2xf32>
  return %d : vector<1x2xf32>
}

// CHECK-LABEL: @scatter_into_open_size(
// CHECK: tensor.cast {{.+}} : tensor<?xi8> to tensor<3xi8>
func.func @scatter_into_open_size(%x: tensor<1xi8>, %into: tensor<?xi8>, %at: tensor<1x1xindex>) -> tensor<3xi8> {
  %t = tensor.scatter %x into %into[%at] scatter_dims([0]) unique : (tensor<1xi8>, tensor<?xi8>, tensor<1x1xindex>) -> tensor<3xi8>
  return %t : tensor<3xi8>
}

// CHECK-LABEL: @scatter_of_another_size(
// CHECK-NEXT: tensor.scatter
func.func @scatter_of_another_size(%x: tensor<1xi8>, %at: tensor<1x1xindex>) -> tensor<3xi8> {
  %t = tensor.scatter %x into %x[%at] scatter_dims([0]) unique : (tensor<1xi8>, tensor<1xi8>, tensor<1x1xindex>) -> tensor<3xi8>
  return %t : tensor<3xi8>
}
