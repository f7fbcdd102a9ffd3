// RUN: pleat-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @allocation(
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg0) size_hint=%arg0 {memory_space = 1 : i64} :
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%arg1) : tensor<?xi8>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<?xi8>
// CHECK-NEXT: return
func.func @allocation(%n: index, %t: tensor<?xi8>) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 1} : tensor<?xi8>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xi8>
  bufferization.dealloc_tensor %1 : tensor<?xi8>
  return
}

// CHECK-LABEL: @bridges(
// CHECK-NEXT: %0 = bufferization.to_tensor %arg0 restrict writable : memref<4xi8> to tensor<4xi8>
// CHECK-NEXT: %1 = bufferization.to_buffer %arg1 read_only : tensor<4xi8> to memref<4xi8>
// CHECK-NEXT: %2 = bufferization.materialize_in_destination %arg1 in %0 : (tensor<4xi8>,
// CHECK-NEXT: bufferization.materialize_in_destination %arg1 in writable %arg0 : (tensor<4xi8>,
// CHECK-NEXT: return
func.func @bridges(%m: memref<4xi8>, %t: tensor<4xi8>) {
  %0 = bufferization.to_tensor %m restrict writable : memref<4xi8> to tensor<4xi8>
  %1 = bufferization.to_buffer %t read_only : tensor<4xi8> to memref<4xi8>
  %2 = bufferization.materialize_in_destination %t in %0 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  bufferization.materialize_in_destination %t in writable %m : (tensor<4xi8>, memref<4xi8>) -> ()
  return
}

// CHECK-LABEL: @ownership(
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<4xi8> to memref<?xi8>
// CHECK-NEXT: %1 = bufferization.dealloc (%arg0 : memref<4xi8>) if (%arg1) retain (%0 :
// CHECK-NEXT: bufferization.dealloc
// CHECK-NEXT: return
func.func @ownership(%m: memref<4xi8>, %owned: i1) {
  %0 = bufferization.clone %m : memref<4xi8> to memref<?xi8>
  %1 = bufferization.dealloc (%m : memref<4xi8>) if (%owned) retain (%0 : memref<?xi8>)
  bufferization.dealloc
  return
}
