// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @stray_index() {
  // expected-error @+1 {{must stand directly in the body of a linalg op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @loop_number(%m: memref<4xi8>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%m : memref<4xi8>) {
  ^bb0(%x: i8):
  // expected-error @+1 {{asks for loop 1, but its parent has 1}}
    %i = linalg.index 1 : index
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @yielded_type(%m: memref<4xi8>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%m : memref<4xi8>) {
  ^bb0(%x: i8):
  // expected-error @+1 {{the elements of the outs}}
    linalg.yield
  }
  return
}

// -----

func.func @map_count(%m: memref<4xi8>) {
  // expected-error @+1 {{has 1 operands, but 0 indexing maps}}
  linalg.generic {indexing_maps = [], iterator_types = ["parallel"]}
      outs(%m : memref<4xi8>) {
  ^bb0(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @loop_count(%m: memref<4xi8>) {
  // expected-error @+1 {{has 1 loops, so each map needs as many dimensions}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel"]}
      outs(%m : memref<4xi8>) {
  ^bb0(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @loop_without_size(%m: memref<4xi8>) {
  // expected-error @+1 {{has no dimension that d0 alone indexes}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]}
      outs(%m : memref<4xi8>) {
  ^bb0(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @loop_kind() {
  // expected-error @+1 {{a loop is "parallel" or "reduction", not "window"}}
  linalg.generic {indexing_maps = [], iterator_types = ["window"]} {}
  return
}

// -----

func.func @rank(%m: memref<4xi8>, %a: memref<2x2xi8>) {
  // expected-error @+1 {{indexes operand 0, memref<4xi8>, with}}
  linalg.copy ins(%m : memref<4xi8>) outs(%a : memref<2x2xi8>)
  return
}

// -----

func.func @out_of_bounds(%m: memref<4xi8>, %w: memref<2xi8>) {
  // expected-error @+1 {{indexes dimension 0 of operand 0 from 0 to 4, but its size is 4}}
  linalg.conv_1d ins(%m, %w : memref<4xi8>, memref<2xi8>) outs(%m : memref<4xi8>)
  return
}

// -----

func.func @mixed(%m: memref<4xi8>, %t: tensor<4xi8>) {
  // expected-error @+1 {{works on either tensors or memrefs}}
  linalg.copy ins(%t : tensor<4xi8>) outs(%m : memref<4xi8>)
  return
}

// -----

func.func @unranked(%m: memref<*xi8>, %n: memref<i8>) {
  // expected-error @+1 {{linalg cannot cast memref<*xi8> to i8}}
  linalg.copy ins(%m : memref<*xi8>) outs(%n : memref<i8>)
  return
}

// -----

func.func @no_result(%t: tensor<4xi8>) {
  // expected-error @+1 {{the tensors among its outs}}
  linalg.copy ins(%t : tensor<4xi8>) outs(%t : tensor<4xi8>)
  return
}

// -----

func.func @operand_count(%m: memref<4xi8>) {
  linalg.add ins(%m : memref<4xi8>) outs(%m : memref<4xi8>)
  // expected-error @+1 {{'linalg.add' needs 2 ins and 1 outs, but has 1 and 1}}
  return
}

// -----

func.func @no_such_function(%m: memref<4xi8>) {
  // expected-error @+1 {{linalg has no 'exp' of (i8)}}
  linalg.exp ins(%m : memref<4xi8>) outs(%m : memref<4xi8>)
  return
}

// -----

func.func @fill_type(%m: memref<4xi8>, %x: i32) {
  // expected-error @+1 {{cannot fill memref<4xi8> with i32}}
  linalg.fill ins(%x : i32) outs(%m : memref<4xi8>)
  return
}

// -----

func.func @strides(%a: memref<?x?x?xi8>, %w: memref<?xi8>) {
  // expected-error @+1 {{needs its strides and dilations as tensor<1xi64>}}
  linalg.pooling_nwc_max {strides = dense<1> : tensor<2xi64>}
      ins(%a, %w : memref<?x?x?xi8>, memref<?xi8>) outs(%a : memref<?x?x?xi8>)
  return
}

// -----

func.func @stale_maps(%m: memref<4xi8>, %n: memref<i8>) {
  // expected-error @+1 {{but 'linalg.memoized_indexing_maps' says []}}
  linalg.dot {linalg.memoized_indexing_maps = []}
      ins(%m, %m : memref<4xi8>, memref<4xi8>) outs(%n : memref<i8>)
  return
}

// -----

func.func @matmul_map(%a: memref<2x2xi8>) {
  // expected-error @+1 {{cannot index operand 0 with}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>,
                                 affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %a : memref<2x2xi8>, memref<2x2xi8>) outs(%a : memref<2x2xi8>)
  return
}

// -----

func.func @nothing_to_sum(%m: memref<4xi8>) {
  // expected-error @+1 {{has no loop to sum over}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>,
                                   affine_map<(i) -> (i)>]
      ins(%m, %m : memref<4xi8>, memref<4xi8>) outs(%m : memref<4xi8>)
  return
}

// -----

func.func @map_shapes(%m: memref<4xi8>, %n: memref<?xi8>) {
  // expected-error @+1 {{needs ins of the shape [?], not memref<4xi8>}}
  linalg.map { math.absi } ins(%m : memref<4xi8>) outs(%n : memref<?xi8>)
  return
}

// -----

func.func @reduced_dimension(%a: memref<2x2xi8>, %m: memref<2xi8>) {
  // expected-error @+1 {{needs distinct numbers below 2 as its dimensions, not [2]}}
  linalg.reduce { arith.addi } ins(%a : memref<2x2xi8>) outs(%m : memref<2xi8>) dimensions = [2]
  return
}

// -----

func.func @permutation(%a: memref<2x2xi8>) {
  // expected-error @+1 {{needs a permutation of the dimensions of memref<2x2xi8>, not [1, 1]}}
  linalg.transpose ins(%a : memref<2x2xi8>) outs(%a : memref<2x2xi8>) permutation = [1, 1]
  return
}

// -----

func.func @broadcast_shape(%a: memref<2x2xi8>, %m: memref<4xi8>) {
  // expected-error @+1 {{cannot make memref<2x2xi8> by adding the dimensions [0] to memref<4xi8>}}
  linalg.broadcast ins(%m : memref<4xi8>) outs(%a : memref<2x2xi8>) dimensions = [0]
  return
}

// -----

func.func @partial_tile(%a: tensor<5xi8>, %b: tensor<3x2xi8>) {
  // expected-error @+1 {{needs a padding_value, since its tiles do not divide tensor<5xi8>}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
      : tensor<5xi8> -> tensor<3x2xi8>
  return
}

// -----

func.func @packed_shape(%a: tensor<8xi8>, %b: tensor<3x2xi8>) {
  // expected-error @+1 {{needs the packed shape [4, 2] for tensor<8xi8>, not [3, 2]}}
  %0 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a
      : tensor<3x2xi8> -> tensor<8xi8>
  return
}

// -----

func.func @softmax_dimension(%m: memref<4xf32>) {
  // expected-error @+1 {{needs distinct numbers below 1 as its dimension, not [1]}}
  linalg.softmax dimension(1) ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}

// -----

func.func @taps(%f: tensor<1x2x2x1xf32>) {
  // expected-error @+1 {{needs 3 taps along the height, the width or both, not [2, 2]}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<1x2x2x1xf32>)
      outs(%f : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return
}
