// An op whose meaning depends on the region around it is merged with none in another.
// RUN: pleat-opt %s --cse --loop-invariant-code-motion | FileCheck %s

#each = affine_map<(i) -> (i)>

// CHECK-LABEL: @index_of_inner_loop(
// CHECK: linalg.index 0
// CHECK: linalg.generic
// CHECK: linalg.index 0
func.func @index_of_inner_loop(%rows: tensor<3xindex>, %columns: tensor<2xindex>) -> tensor<3xindex> {
  %one = arith.constant 1 : index
  %result = linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%rows : tensor<3xindex>) {
  ^outer(%unused: index):
    %row = linalg.index 0 : index
    %sums = linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%columns : tensor<2xindex>) {
    ^inner(%also_unused: index):
      %column = linalg.index 0 : index
      %sum = arith.addi %row, %column : index
      linalg.yield %sum : index
    } -> tensor<2xindex>
    %last = tensor.extract %sums[%one] : tensor<2xindex>
    linalg.yield %last : index
  } -> tensor<3xindex>
  return %result : tensor<3xindex>
}

// CHECK-LABEL: @same_op_under_a_mask(
// CHECK-NEXT: vector.reduction
// CHECK-NEXT: vector.mask {{.+}} vector.reduction
func.func @same_op_under_a_mask(%v: vector<4xi32>, %start: i32, %mask: vector<4xi1>) -> (i32, i32) {
  %all = vector.reduction <add>, %v, %start : vector<4xi32> into i32
  %some = vector.mask %mask { vector.reduction <add>, %v, %start : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %all, %some : i32, i32
}
