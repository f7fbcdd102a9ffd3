// RUN: pleat-opt %s --canonicalize | FileCheck %s
// A constant moves into a type only if the op stays valid, since a bad one may never be reached.

// CHECK-LABEL: @negative
// CHECK: memref.reinterpret_cast %arg0 to offset: [%c-3], sizes: [%c-3]
// CHECK: memref.subview %arg0[%c-3] [%c-3] [1]
// CHECK: memref.alloc(%c-3)
// CHECK: tensor.empty(%c-3)
// CHECK: tensor.extract_slice %arg1[0] [%c-3] [1]
!view = memref<?xi8, strided<[1], offset: ?>>
func.func @negative(%m: memref<32xi8>, %t: tensor<32xi8>)
    -> (!view, !view, memref<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %n = arith.constant -3 : index
  %a = memref.reinterpret_cast %m to offset: [%n], sizes: [%n], strides: [1] : memref<32xi8> to !view
  %b = memref.subview %m[%n] [%n] [1] : memref<32xi8> to !view
  %c = memref.alloc(%n) : memref<?xi8>
  %d = tensor.empty(%n) : tensor<?xi8>
  %e = tensor.extract_slice %t[0] [%n] [1] : tensor<32xi8> to tensor<?xi8>
  return %a, %b, %c, %d, %e : !view, !view, memref<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// The slice leaves out the second dimension of size 1, before and after.
// CHECK-LABEL: @unit_dimensions
// CHECK: tensor.insert_slice {{.*}} : tensor<1x3x5xi8> into
// CHECK: tensor.extract_slice {{.*}} to tensor<1x3x5xi8>
func.func @unit_dimensions(%part: tensor<1x?x?xi8>, %whole: tensor<1x9x1x9xi8>)
    -> (tensor<1x9x1x9xi8>, tensor<1x?x?xi8>) {
  %h = arith.constant 3 : index
  %w = arith.constant 5 : index
  %a = tensor.insert_slice %part into %whole[0, 2, 0, 1] [1, %h, 1, %w] [1, 1, 1, 1]
      : tensor<1x?x?xi8> into tensor<1x9x1x9xi8>
  %b = tensor.extract_slice %whole[0, 2, 0, 1] [1, %h, 1, %w] [1, 1, 1, 1]
      : tensor<1x9x1x9xi8> to tensor<1x?x?xi8>
  return %a, %b : tensor<1x9x1x9xi8>, tensor<1x?x?xi8>
}

// Without its padding, neither source lies within the slice.
// CHECK-LABEL: @padding_that_crops
// CHECK-COUNT-2: tensor.pad
func.func @padding_that_crops(%t: tensor<12xi8>, %x: i8, %n: index)
    -> (tensor<8xi8>, tensor<8xi8>) {
  %empty = tensor.empty() : tensor<8xi8>
  %filled = linalg.fill ins(%x : i8) outs(%empty : tensor<8xi8>) -> tensor<8xi8>
  %cropped = tensor.pad %t low[-8] high[0] {
  ^each(%i: index):
    tensor.yield %x : i8
  } : tensor<12xi8> to tensor<4xi8>
  %unknown = tensor.pad %t low[0] high[%n] {
  ^each(%i: index):
    tensor.yield %x : i8
  } : tensor<12xi8> to tensor<4xi8>
  %a = tensor.insert_slice %cropped into %filled[2] [4] [1] : tensor<4xi8> into tensor<8xi8>
  %b = tensor.insert_slice %unknown into %filled[2] [4] [1] : tensor<4xi8> into tensor<8xi8>
  return %a, %b : tensor<8xi8>, tensor<8xi8>
}

// The least index is how a static list marks a dynamic entry.
// CHECK-LABEL: @least_offset
// CHECK: tensor.insert_slice %arg0 into %{{.*}}[%c-9223372036854775808] [3]
func.func @least_offset(%t: tensor<3xi8>, %x: i8) -> tensor<8xi8> {
  %least = arith.constant -9223372036854775808 : index
  %empty = tensor.empty() : tensor<8xi8>
  %filled = linalg.fill ins(%x : i8) outs(%empty : tensor<8xi8>) -> tensor<8xi8>
  %padded = tensor.pad %t low[0] high[1] {
  ^each(%i: index):
    tensor.yield %x : i8
  } : tensor<3xi8> to tensor<4xi8>
  %a = tensor.insert_slice %padded into %filled[%least] [4] [1] : tensor<4xi8> into tensor<8xi8>
  return %a : tensor<8xi8>
}

// CHECK-LABEL: @sizes_that_disagree
// CHECK: linalg.copy ins(%arg0 : tensor<3xi8>) outs(%{{.*}} : tensor<{{[?3]}}xi8>)
// CHECK: linalg.copy ins(%arg0 : tensor<3xi8>) outs(%{{.*}} : tensor<3xi8>)
// CHECK: linalg.unpack {{.*}} -> tensor<?xi8>
func.func @sizes_that_disagree(%three: tensor<3xi8>, %four: tensor<4xi8>, %any: tensor<?xi8>,
    %tiles: tensor<5x2xi8>) -> (tensor<?xi8>, tensor<4xi8>, tensor<?xi8>) {
  %hidden = tensor.cast %four : tensor<4xi8> to tensor<?xi8>
  %a = linalg.copy ins(%three : tensor<3xi8>) outs(%hidden : tensor<?xi8>) -> tensor<?xi8>
  %b = linalg.copy ins(%three : tensor<3xi8>) outs(%any : tensor<?xi8>) -> tensor<?xi8>
  %asserted = tensor.cast %b : tensor<?xi8> to tensor<4xi8>
  %c = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [2] into %hidden
      : tensor<5x2xi8> -> tensor<?xi8>
  return %a, %asserted, %c : tensor<?xi8>, tensor<4xi8>, tensor<?xi8>
}
