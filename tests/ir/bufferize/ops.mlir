// RUN: pleat-opt %s --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// CHECK: memref.global "private" @state : memref<2xi32> = dense<[1, 2]>
ml_program.global private mutable @state(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>

// CHECK-LABEL: func @exchange(
// CHECK: %[[GLOBAL:.*]] = memref.get_global @state
// CHECK: memref.copy %[[GLOBAL]], %[[OLD:.*]] :
// CHECK: memref.copy %arg0
// CHECK: return %[[OLD]]
func.func @exchange(%t: tensor<2xi32>) -> tensor<2xi32> {
  %0 = ml_program.global_load @state : tensor<2xi32>
  ml_program.global_store @state = %t : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func @views(
// CHECK: memref.expand_shape %arg0
// CHECK: memref.subview
// CHECK: memref.copy
// CHECK: memref.collapse_shape
// CHECK: memref.cast
// CHECK: memref.dim
// CHECK: memref.rank
func.func @views(%t: tensor<6xi32>, %i: index) -> (tensor<?xi32>, index, index) {
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  %1 = tensor.extract_slice %0[0, 1] [2, 2] [1, 1] : tensor<2x3xi32> to tensor<2x2xi32>
  %2 = tensor.collapse_shape %1 [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %3 = tensor.cast %2 : tensor<4xi32> to tensor<?xi32>
  %4 = tensor.dim %3, %i : tensor<?xi32>
  %5 = tensor.rank %3 : tensor<?xi32>
  return %3, %4, %5 : tensor<?xi32>, index, index
}

// CHECK-LABEL: func @reshape(
// CHECK: memref.copy %arg0, %[[DENSE:.*]] :
// CHECK: memref.reshape %[[DENSE]]
func.func @reshape(%t: tensor<4xi32>) -> tensor<2x2xi32> {
  %shape = arith.constant dense<2> : tensor<2xindex>
  %0 = tensor.reshape %t(%shape) : (tensor<4xi32>, tensor<2xindex>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// CHECK-LABEL: func @makers(
// CHECK-COUNT-3: linalg.map
// CHECK: memref.subview %{{.*}}[1] [2] [1]
// CHECK: memref.subview %{{.*}}[0] [4] [1]
// CHECK: memref.subview %{{.*}}[4] [2] [1]
func.func @makers(%x: index) -> tensor<6xindex> {
  %0 = tensor.splat %x : tensor<2xindex>
  %1 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xindex>
  %2 = tensor.pad %0 low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xindex> to tensor<4xindex>
  %3 = tensor.concat dim(0) %2, %1 : (tensor<4xindex>, tensor<2xindex>) -> tensor<6xindex>
  return %3 : tensor<6xindex>
}

// CHECK-LABEL: func @transfers(
// CHECK: vector.transfer_read %arg0
// CHECK: memref.copy %arg1, %[[COPY:.*]] :
// CHECK: vector.mask %arg2 { vector.transfer_write %{{.*}}, %[[COPY]]
func.func @transfers(%a: tensor<4xi32>, %b: tensor<4xi32>, %m: vector<4xi1>) -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %0 = vector.transfer_read %a[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %1 = vector.mask %m { vector.transfer_write %0, %b[%c0] : vector<4xi32>, tensor<4xi32> } : vector<4xi1> -> tensor<4xi32>
  return %1, %b : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @bridges(
// CHECK: memref.alloc() {{.*}} : memref<2xi32, 1>
// CHECK: memref.copy %arg0
// CHECK: memref.copy %{{.*}}, %arg1
func.func @bridges(%m: memref<2xi32>, %out: memref<2xi32>) {
  %0 = bufferization.to_tensor %m restrict : memref<2xi32> to tensor<2xi32>
  %1 = bufferization.alloc_tensor() copy(%0) {memory_space = 1} : tensor<2xi32>
  bufferization.materialize_in_destination %1 in writable %out : (tensor<2xi32>, memref<2xi32>) -> ()
  return
}
