// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

!plain = tensor<6xi8>
!packed = tensor<3x2xi8>

// CHECK-LABEL: @repack_splat(
// CHECK-NEXT: %cst = arith.constant dense<1> : tensor<3x2xi8>
// CHECK-NEXT: return %cst : tensor<3x2xi8>
func.func @repack_splat(%a: !packed) -> !packed {
  %ones = arith.constant dense<1> : !plain
  %0 = linalg.pack %ones inner_dims_pos = [0] inner_tiles = [2] into %a : !plain -> !packed
  return %0 : !packed
}

// CHECK-LABEL: @unknown_padding_is_no_splat(
// CHECK-NEXT: %cst = arith.constant dense<1> : tensor<5xi8>
// CHECK-NEXT: %pack = linalg.pack %cst padding_value(%arg1 : i8) inner_dims_pos = [0] inner_tiles
// CHECK-NEXT: return %pack : tensor<3x2xi8>
func.func @unknown_padding_is_no_splat(%a: !packed, %x: i8) -> !packed {
  %ones = arith.constant dense<1> : tensor<5xi8>
  %0 = linalg.pack %ones padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [2] into %a
      : tensor<5xi8> -> !packed
  return %0 : !packed
}

// CHECK-LABEL: @absorb_casts_into_tiles(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 :
// CHECK-NEXT: return %unpack : tensor<6xi8>
func.func @absorb_casts_into_tiles(%a: !packed, %b: !plain) -> !plain {
  %two = arith.constant 2 : index
  %0 = tensor.cast %a : !packed to tensor<3x?xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%two] into %b : tensor<3x?xi8> -> !plain
  return %1 : !plain
}

// CHECK-LABEL: @undo_repacking(
// CHECK-NEXT: return %arg0 : tensor<6xi8>
func.func @undo_repacking(%a: !plain, %b: !packed, %c: !plain) -> !plain {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : !plain -> !packed
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %c : !packed -> !plain
  return %1 : !plain
}

// CHECK-LABEL: @drop_unused_padding(
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 :
// CHECK-NEXT: return %pack : tensor<3x2xi8>
func.func @drop_unused_padding(%a: !plain, %b: !packed, %x: i8) -> !packed {
  %0 = linalg.pack %a padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [2] into %b
      : !plain -> !packed
  return %0 : !packed
}

// CHECK-LABEL: @share_untiled_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x6xi8> to tensor<7x6xi8>
// CHECK-NEXT: %pack = linalg.pack %cast outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles
// CHECK-NEXT: return %pack : tensor<3x7x2xi8>
func.func @share_untiled_sizes(%a: tensor<?x6xi8>, %b: tensor<3x7x2xi8>) -> tensor<3x7x2xi8> {
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %b
      : tensor<?x6xi8> -> tensor<3x7x2xi8>
  return %0 : tensor<3x7x2xi8>
}

// CHECK-LABEL: @unpack_into_earlier_dest(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 :
// CHECK-NEXT: return %unpack : tensor<6xi8>
func.func @unpack_into_earlier_dest(%a: !packed, %b: !plain, %x: i8) -> !plain {
  %0 = linalg.fill ins(%x : i8) outs(%b : !plain) -> !plain
  %1 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2] into %0 : !packed -> !plain
  return %1 : !plain
}

// CHECK-LABEL: @slice_into_unpack(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[0] [5] [1] : tensor<6xi8> to
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into
// CHECK-NEXT: return %unpack : tensor<5xi8>
func.func @slice_into_unpack(%a: !packed, %b: !plain) -> tensor<5xi8> {
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2] into %b : !packed -> !plain
  %1 = tensor.extract_slice %0[0] [5] [1] : !plain to tensor<5xi8>
  return %1 : tensor<5xi8>
}
