// RUN: pleat-opt %s --convert-elementwise-to-linalg --linalg-fuse-elementwise-ops | FileCheck %s
// RUN: pleat-opt %s --convert-elementwise-to-linalg --linalg-fuse-elementwise-ops --lower-to-llvm | FileCheck %s --check-prefix=LLVM

// LLVM: llvm.func

#id = affine_map<(i, j) -> (i, j)>
#turn = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>
!T = tensor<2x2xi32>

// CHECK-LABEL: func @chain(
// CHECK: linalg.generic {{.*}} ins(%arg0, %arg1 :
// CHECK: arith.addi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.cmpi
// CHECK-NOT: linalg.generic
func.func @chain(%a: tensor<4xi32>, %b: tensor<4xi32>) -> tensor<4xi1> {
  %0 = arith.addi %a, %b : tensor<4xi32>
  %1 = arith.muli %0, %a : tensor<4xi32>
  %2 = arith.cmpi slt, %1, %b : tensor<4xi32>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: func @dynamic_sizes(
// CHECK: tensor.empty(%dim) : tensor<?xi1>
func.func @dynamic_sizes(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi1> {
  %0 = arith.cmpi slt, %a, %b : tensor<?xi32>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: func @two_users(
// CHECK-COUNT-2: linalg.generic
func.func @two_users(%a: !T) -> (!T, !T) {
  %0 = arith.addi %a, %a : !T
  %1 = arith.muli %0, %a : !T
  return %0, %1 : !T, !T
}

// CHECK-LABEL: func @indices_and_init(
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<2x2xi32>) outs(%arg1
// CHECK: linalg.index 1
// CHECK-NOT: linalg.generic
func.func @indices_and_init(%a: !T, %sums: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%a : !T) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %x = arith.addi %old, %n : i32
    linalg.yield %x : i32
  } -> !T
  %1 = linalg.generic {indexing_maps = [#turn, #row], iterator_types = ["parallel", "reduction"]} ins(%0 : !T) outs(%sums : tensor<2xi32>) {
  ^bb0(%x: i32, %sum: i32):
    %y = arith.addi %x, %sum : i32
    linalg.yield %y : i32
  } -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: func @uniform_inputs(
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<2x2xi32>)
// CHECK: arith.addi %in, %arg1
// CHECK: arith.muli %{{.*}}, %c3_i32
func.func @uniform_inputs(%a: !T, %x: i32) -> !T {
  %three = arith.constant dense<3> : !T
  %0 = linalg.fill ins(%x : i32) outs(%a : !T) -> !T
  %1 = arith.addi %a, %0 : !T
  %2 = arith.muli %1, %three : !T
  return %2 : !T
}

// CHECK-LABEL: func @idle_result(
// CHECK: %[[ONE:.*]] = linalg.generic
// CHECK-NOT: arith.addi
// CHECK: return %[[ONE]]
func.func @idle_result(%a: !T, %b: !T, %sums: tensor<2xi32>) -> !T {
  %0:2 = linalg.generic {indexing_maps = [#id, #id, #row], iterator_types = ["parallel", "reduction"]} ins(%a : !T) outs(%b, %sums : !T, tensor<2xi32>) {
  ^bb0(%x: i32, %old: i32, %sum: i32):
    %y = arith.muli %x, %old : i32
    %z = arith.addi %x, %sum : i32
    linalg.yield %y, %z : i32, i32
  } -> (!T, tensor<2xi32>)
  return %0#0 : !T
}

// CHECK-LABEL: func @diagonal_keeps_its_init(
// CHECK: outs(%arg0
func.func @diagonal_keeps_its_init(%a: !T, %x: i32) -> !T {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%a : !T) {
  ^bb0(%old: i32):
    linalg.yield %x : i32
  } -> !T
  return %0 : !T
}

// CHECK-LABEL: func @transposed_constant(
// CHECK: dense<{{\[\[\[}}1, 4]], {{\[\[}}2, 5]], {{\[\[}}3, 6]]]> : tensor<3x1x2xi32>
// CHECK-NEXT: return
func.func @transposed_constant(%init: tensor<3x1x2xi32>) -> tensor<3x1x2xi32> {
  %c = arith.constant dense<[[[1, 2, 3], [4, 5, 6]]]> : tensor<1x2x3xi32>
  %0 = linalg.transpose ins(%c : tensor<1x2x3xi32>) outs(%init : tensor<3x1x2xi32>) permutation = [2, 0, 1]
  return %0 : tensor<3x1x2xi32>
}

// CHECK-LABEL: func @through_collapse(
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<2x2xi32>)
// CHECK: affine.apply
// CHECK: tensor.collapse_shape
func.func @through_collapse(%a: !T, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tensor.collapse_shape %a [[0, 1]] : !T into tensor<4xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%0 : tensor<4xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %old: i32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %y = arith.addi %x, %n : i32
    linalg.yield %y : i32
  } -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: func @through_expansion(
// CHECK: linalg.transpose ins(%{{.*}} : tensor<2x2x3xi32>) outs(%{{.*}} : tensor<3x2x2xi32>) permutation = [2, 0, 1]
// CHECK-NEXT: return
func.func @through_expansion(%a: tensor<4x3xi32>, %init: tensor<3x4xi32>) -> tensor<3x2x2xi32> {
  %0 = linalg.transpose ins(%a : tensor<4x3xi32>) outs(%init : tensor<3x4xi32>) permutation = [1, 0]
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [3, 2, 2] : tensor<3x4xi32> into tensor<3x2x2xi32>
  return %1 : tensor<3x2x2xi32>
}
