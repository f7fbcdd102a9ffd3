// Programs for the check of rules, on the way from shaped ops to loops.
// RUN: pleat-opt %s --convert-vector-to-scf
// RUN: pleat-opt %s --convert-linalg-to-loops

func.func @read_transposed(%m: memref<?x?xi32>, %i: index, %x: i32, %mask: vector<3x2xi1>) -> vector<2x3xi32> {
  %v = vector.transfer_read %m[%i, %i], %x, %mask {permutation_map = affine_map<(i, j) -> (j, i)>}
      : memref<?x?xi32>, vector<2x3xi32>
  return %v : vector<2x3xi32>
}

func.func @read_repeated(%m: memref<?x?xi32>, %i: index, %x: i32) -> vector<2x3xi32> {
  %v = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(i, j) -> (0, j)>, in_bounds = [true, false]}
      : memref<?x?xi32>, vector<2x3xi32>
  return %v : vector<2x3xi32>
}

func.func @write_transposed(%m: memref<?x?xi32>, %i: index, %v: vector<2x3xi32>) {
  vector.transfer_write %v, %m[%i, %i] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xi32>, memref<?x?xi32>
  return
}

func.func @write_past_a_dimension(%m: memref<?x4x?xi32>, %i: index, %v: vector<2x3xi32>) {
  vector.transfer_write %v, %m[%i, %i, %i] {permutation_map = affine_map<(i, j, k) -> (i, k)>}
      : vector<2x3xi32>, memref<?x4x?xi32>
  return
}

func.func @window(%in: memref<1x8x2xi32>, %filter: memref<3x2x2xi32>, %out: memref<1x3x2xi32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>}
      ins(%in, %filter : memref<1x8x2xi32>, memref<3x2x2xi32>) outs(%out : memref<1x3x2xi32>)
  return
}

func.func @numbered(%in: memref<?xindex>, %out: memref<?x3xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%in : memref<?xindex>) outs(%out : memref<?x3xindex>) {
  ^body(%x: index, %old: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = affine.apply affine_map<(d0, d1) -> (d0 * 3 + d1)>(%i, %j)
    %product = arith.muli %sum, %x : index
    linalg.yield %product : index
  }
  return
}
