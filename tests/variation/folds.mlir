// Programs for the check of rules, where a rule's own test is seldom or never defined.
// RUN: pleat-opt %s --canonicalize

func.func @view_of_constant_size(%m: memref<16xi8>) -> memref<?xi16> {
  %shift = arith.constant 2 : index
  %size = arith.constant 3 : index
  %view = memref.view %m[%shift][%size] : memref<16xi8> to memref<?xi16>
  return %view : memref<?xi16>
}

func.func @view_of_cast(%x: i8) -> memref<2xi16> {
  %shift = arith.constant 4 : index
  %bytes = memref.alloc() : memref<8xi8>
  linalg.fill ins(%x : i8) outs(%bytes : memref<8xi8>)
  %cast = memref.cast %bytes : memref<8xi8> to memref<?xi8>
  %view = memref.view %cast[%shift][] : memref<?xi8> to memref<2xi16>
  return %view : memref<2xi16>
}

func.func @dim_of_reshape(%t: tensor<6xf32>, %which: i1, %i: index) -> index {
  %wide = arith.constant dense<[2, 3]> : tensor<2xi32>
  %tall = arith.constant dense<[6, 1]> : tensor<2xi32>
  %shape = arith.select %which, %wide, %tall : tensor<2xi32>
  %reshaped = tensor.reshape %t(%shape) : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %size = tensor.dim %reshaped, %i : tensor<?x?xf32>
  return %size : index
}

memref.global "private" constant @squares : memref<3xi32> = dense<[1, 4, 9]>

func.func @load_of_constant_global() -> i32 {
  %m = memref.get_global @squares : memref<3xi32>
  %x = affine.load %m[2] : memref<3xi32>
  return %x : i32
}

func.func @digits_of_digits(%a: i1, %b: i1, %c: i1) -> (index, index, index) {
  %i = arith.index_castui %a : i1 to index
  %j = arith.index_castui %b : i1 to index
  %k = arith.index_castui %c : i1 to index
  %three = arith.constant 3 : index
  %whole = affine.linearize_index disjoint [%i, %j, %k] by (2, 3, 5) : index
  %digits:2 = affine.delinearize_index %whole into (6, 5) : index, index
  %known = affine.linearize_index [%three, %three] by (4, 10) : index
  return %digits#0, %digits#1, %known : index, index, index
}

func.func @pad_of_orthogonal_pad(%t: tensor<6x6xf32>, %a: i2, %b: i1, %x: f32) -> tensor<4x3xf32> {
  %three = arith.constant 3 : index
  %four = arith.constant 4 : index
  %below = arith.index_castui %a : i2 to index
  %beside = arith.index_castui %b : i1 to index
  %rows = arith.subi %four, %below : index
  %columns = arith.subi %three, %beside : index
  %seven = arith.constant 7.0 : f32
  %0 = tensor.extract_slice %t[1, 0] [%rows, 6] [1, 1] : tensor<6x6xf32> to tensor<?x6xf32>
  %1 = tensor.pad %0 low[0, 0] high[%below, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : f32
  } : tensor<?x6xf32> to tensor<4x6xf32>
  %2 = tensor.extract_slice %1[0, 2] [4, %columns] [1, 1] : tensor<4x6xf32> to tensor<4x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %beside] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : f32
  } : tensor<4x?xf32> to tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}
