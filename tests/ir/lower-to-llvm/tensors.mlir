// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --decompose-tensor-ops --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --decompose-tensor-ops | FileCheck %s --check-prefix=GONE --implicit-check-not='{{linalg.(un)?pack|linalg.softmax|tensor.(gather|scatter|bitcast)}}'

// GONE: func @main

func.func @pack(%t: tensor<5xi32>, %pad: i32) -> tensor<3x2xi32> {
  %e = tensor.empty() : tensor<3x2xi32>
  %0 = linalg.pack %t padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<5xi32> -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

func.func @unpack(%t: tensor<3x2xi32>) -> tensor<5xi32> {
  %e = tensor.empty() : tensor<5xi32>
  %0 = linalg.unpack %t inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<3x2xi32> -> tensor<5xi32>
  return %0 : tensor<5xi32>
}

func.func @exchange(%t: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %from = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %to = arith.constant dense<[[0], [2]]> : tensor<2x1xi32>
  %0 = tensor.gather %t[%from] gather_dims([0]) : (tensor<3x2xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %1 = tensor.scatter %0 into %t[%to] scatter_dims([0]) unique : (tensor<2x2xi32>, tensor<3x2xi32>, tensor<2x1xi32>) -> tensor<3x2xi32>
  return %1 : tensor<3x2xi32>
}

func.func @columns(%t: tensor<2x3xi32>) -> tensor<2x2x1xi32> {
  %from = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
  %0 = tensor.gather %t[%from] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xi32>) -> tensor<2x2x1xi32>
  return %0 : tensor<2x2x1xi32>
}

func.func @put_rows(%rows: tensor<1x2xi32>, %t: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %to = arith.constant dense<1> : tensor<1x1xi32>
  %0 = tensor.scatter %rows into %t[%to] scatter_dims([0]) unique : (tensor<1x2xi32>, tensor<3x2xi32>, tensor<1x1xi32>) -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

func.func @bits_of(%t: tensor<2xi32>) -> tensor<2xf32> {
  %0 = tensor.bitcast %t : tensor<2xi32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @even_shares(%init: tensor<2xf32>) -> tensor<2xf32> {
  %t = arith.constant dense<3.0> : tensor<2xf32>
  %0 = linalg.softmax dimension(0) ins(%t : tensor<2xf32>) outs(%init : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @softmax(%bits: tensor<2xi32>) -> tensor<2xf32> {
  %t = tensor.bitcast %bits : tensor<2xi32> to tensor<2xf32>
  %0 = linalg.softmax dimension(0) ins(%t : tensor<2xf32>) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// Its own buffer is not freed for it, and is no copy.
func.func @own_memory(%t: tensor<5xi32>) -> memref<5xi32> {
  %0 = memref.alloc() : memref<5xi32>
  bufferization.materialize_in_destination %t in writable %0 : (tensor<5xi32>, memref<5xi32>) -> ()
  return %0 : memref<5xi32>
}

// Nothing is known of what this gives, so the rest is not evaluated ahead.
memref.global "private" @cell : memref<i32> = dense<0>

func.func @main() {
  %c0 = arith.constant 0 : index
  %nan = arith.constant 0x7FC00000 : f32
  %cell = memref.get_global @cell : memref<i32>
  %zero = memref.load %cell[] : memref<i32>
  %numbers = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %t = tensor.insert %zero into %numbers[%c0] : tensor<5xi32>

  // CHECK: ( ( 0, 2 ), ( 3, 4 ), ( 5, 0 ) )
  %packed = call @pack(%t, %zero) : (tensor<5xi32>, i32) -> tensor<3x2xi32>
  %0 = vector.transfer_read %packed[%c0, %c0], %zero : tensor<3x2xi32>, vector<3x2xi32>
  vector.print %0 : vector<3x2xi32>

  // CHECK: ( 5, 0, 3, 4, 0 )
  %exchanged = call @exchange(%packed) : (tensor<3x2xi32>) -> tensor<3x2xi32>
  %plain = call @unpack(%exchanged) : (tensor<3x2xi32>) -> tensor<5xi32>
  %memory = call @own_memory(%plain) : (tensor<5xi32>) -> memref<5xi32>
  %1 = vector.load %memory[%c0] : memref<5xi32>, vector<5xi32>
  vector.print %1 : vector<5xi32>
  memref.dealloc %memory : memref<5xi32>

  // CHECK: ( 0.268941, 0.731059 )
  %one = arith.constant 0x3F800000 : i32
  %bits = tensor.from_elements %zero, %one : tensor<2xi32>
  %shares = call @softmax(%bits) : (tensor<2xi32>) -> tensor<2xf32>
  %2 = vector.transfer_read %shares[%c0], %nan : tensor<2xf32>, vector<2xf32>
  vector.print %2 : vector<2xf32>
  return
}
