// RUN: pleat-opt %s --split-input-file --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" | FileCheck %s

// CHECK-LABEL: func @in_place(
// CHECK-NEXT: memref.store %arg1, %arg0
// CHECK-NEXT: return %arg0
func.func @in_place(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %0 = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @read_later(
// CHECK: memref.copy %arg0, %[[COPY:.*]] :
// CHECK: memref.store %arg1, %[[COPY]]
// CHECK: memref.load %arg0
func.func @read_later(%t: tensor<?xi32>, %x: i32, %i: index) -> (tensor<?xi32>, i32) {
  %0 = tensor.insert %x into %t[%i] : tensor<?xi32>
  %1 = tensor.extract %t[%i] : tensor<?xi32>
  return %0, %1 : tensor<?xi32>, i32
}

// CHECK-LABEL: func @read_only(
// CHECK: memref.get_global @__constant_4xi32
// CHECK: memref.copy
// CHECK: memref.copy %arg0
func.func @read_only(%t: tensor<4xi32> {bufferization.writable = false}, %x: i32, %i: index) -> (tensor<4xi32>, tensor<4xi32>) {
  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %0 = tensor.insert %x into %c[%i] : tensor<4xi32>
  %1 = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %0, %1 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @overwritten_needs_no_copy(
// CHECK: memref.alloc
// CHECK-NEXT: linalg.fill
func.func @overwritten_needs_no_copy(%t: tensor<4xi32>, %x: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %0 = linalg.fill ins(%x : i32) outs(%t : tensor<4xi32>) -> tensor<4xi32>
  return %0, %t : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @diagonal_keeps_the_rest(
// CHECK: memref.copy
func.func @diagonal_keeps_the_rest(%t: tensor<2x2xi32>, %x: i32) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%t : tensor<2x2xi32>) {
  ^bb0(%old: i32):
    linalg.yield %x : i32
  } -> tensor<2x2xi32>
  return %0, %t : tensor<2x2xi32>, tensor<2x2xi32>
}

// CHECK-LABEL: func @elementwise_shares_a_buffer(
// CHECK-NEXT: linalg.add ins(%arg0, %arg0 : {{.*}}) outs(%arg0
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: linalg.transpose
func.func @elementwise_shares_a_buffer(%t: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.add ins(%t, %t : tensor<2x2xi32>, tensor<2x2xi32>) outs(%t : tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = linalg.transpose ins(%0 : tensor<2x2xi32>) outs(%0 : tensor<2x2xi32>) permutation = [1, 0]
  return %1 : tensor<2x2xi32>
}

// CHECK-LABEL: func @slice_goes_back(
// CHECK-NOT: memref.alloc
// CHECK: return %arg0
func.func @slice_goes_back(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %0 = tensor.extract_slice %t[%i] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %1 = linalg.fill ins(%x : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
  %2 = tensor.insert_slice %1 into %t[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: func @slice_goes_elsewhere(
// CHECK: memref.alloc() {{.*}} memref<2xi32>
func.func @slice_goes_elsewhere(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %1 = linalg.fill ins(%x : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
  %2 = tensor.insert_slice %1 into %t[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: func @select_may_be_either(
// CHECK: memref.copy %arg1
// CHECK: arith.select
func.func @select_may_be_either(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: i1, %x: i32, %i: index) -> (tensor<4xi32>, i32) {
  %0 = arith.select %c, %a, %b : tensor<4xi32>
  %1 = tensor.insert %x into %0[%i] : tensor<4xi32>
  %2 = tensor.extract %b[%i] : tensor<4xi32>
  return %1, %2 : tensor<4xi32>, i32
}

// -----

func.func private @twice(%x: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = tensor.from_elements %x, %x : tensor<2xi32>
  return %0, %0 : tensor<2xi32>, tensor<2xi32>
}

func.func private @fixed() -> tensor<2xi32> {
  %0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  return %0 : tensor<2xi32>
}

func.func private @first(%t: tensor<2xi32>, %i: index) -> i32 {
  %0 = tensor.extract %t[%i] : tensor<2xi32>
  return %0 : i32
}

// CHECK-LABEL: func @results_share_a_buffer(
// CHECK: memref.copy
func.func @results_share_a_buffer(%x: i32, %y: i32, %i: index) -> (tensor<2xi32>, i32) {
  %0:2 = call @twice(%x) : (i32) -> (tensor<2xi32>, tensor<2xi32>)
  %1 = tensor.insert %y into %0#0[%i] : tensor<2xi32>
  %2 = tensor.extract %0#1[%i] : tensor<2xi32>
  return %1, %2 : tensor<2xi32>, i32
}

// CHECK-LABEL: func @result_is_a_constant(
// CHECK: memref.copy
func.func @result_is_a_constant(%y: i32, %i: index) -> tensor<2xi32> {
  %0 = call @fixed() : () -> tensor<2xi32>
  %1 = tensor.insert %y into %0[%i] : tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: func @callee_only_reads(
// CHECK-NEXT: call @first(%arg0
func.func @callee_only_reads(%t: tensor<2xi32>, %i: index) -> (i32, tensor<2xi32>) {
  %0 = call @first(%t, %i) : (tensor<2xi32>, index) -> i32
  return %0, %t : i32, tensor<2xi32>
}
