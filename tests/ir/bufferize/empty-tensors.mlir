// RUN: pleat-opt %s --eliminate-empty-tensors | FileCheck %s
// RUN: pleat-opt %s --empty-tensor-to-alloc-tensor | FileCheck %s --check-prefix=ALLOC

// CHECK-LABEL: func @into_slice(
// CHECK: %[[PART:.*]] = tensor.extract_slice %arg0[%arg2] [2] [1]
// CHECK: linalg.fill {{.*}} outs(%[[PART]]
// ALLOC: bufferization.alloc_tensor() : tensor<2xi32>
func.func @into_slice(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<2xi32>
  %0 = linalg.fill ins(%x : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  %1 = tensor.insert_slice %0 into %t[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %1 : tensor<4xi32>
}

// The slice may be out of bounds if the branch is not taken.
// CHECK-LABEL: func @insertion_may_not_run(
// CHECK-NOT: tensor.extract_slice
// CHECK: return
func.func @insertion_may_not_run(%t: tensor<4xi32>, %x: i32, %i: index, %c: i1) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<2xi32>
  %0 = linalg.fill ins(%x : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  %1 = scf.if %c -> tensor<4xi32> {
    %2 = tensor.insert_slice %0 into %t[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
    scf.yield %2 : tensor<4xi32>
  } else {
    scf.yield %t : tensor<4xi32>
  }
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: func @into_memref(
// CHECK: %[[PART:.*]] = bufferization.to_tensor %arg0 restrict writable
// CHECK: linalg.fill {{.*}} outs(%[[PART]]
// CHECK: in writable %arg0
func.func @into_memref(%m: memref<2xi32>, %x: i32) {
  %e = tensor.empty() : tensor<2xi32>
  %0 = linalg.fill ins(%x : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  bufferization.materialize_in_destination %0 in restrict writable %m : (tensor<2xi32>, memref<2xi32>) -> ()
  return
}
