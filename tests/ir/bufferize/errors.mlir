// RUN: pleat-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --one-shot-bufferize=bufferize-function-boundaries

func.func @unknown(%t: tensor<4xi32>) {
  // expected-error @below {{lacks the interface pleat.bufferizable}}
  "my.use"(%t) : (tensor<4xi32>) -> ()
  return
}

// -----

func.func @elementwise(%t: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{run --convert-elementwise-to-linalg first}}
  %0 = arith.addi %t, %t : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

func.func @bitcast(%t: tensor<4xi32>) -> tensor<4xf32> {
  // expected-error @below {{run --decompose-tensor-ops first}}
  %0 = tensor.bitcast %t : tensor<4xi32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @new_buffer(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %t) -> tensor<4xi32> {
    %1 = tensor.splat %x : tensor<4xi32>
    // expected-error @below {{allow-return-allocs-from-loops}}
    affine.yield %1 : tensor<4xi32>
  }
  return %0 : tensor<4xi32>
}

// -----

func.func @not_restrict(%m: memref<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{must say 'restrict'}}
  %0 = bufferization.to_tensor %m : memref<4xi32> to tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

func.func @destination_is_needed(%a: tensor<4xi32>, %b: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  // expected-error @below {{must write operand 1 in place}}
  // expected-note @below {{writes its operand 1}}
  %0 = bufferization.materialize_in_destination %a in %b : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  // expected-note @below {{reads its operand 1}}
  return %0, %b : tensor<4xi32>, tensor<4xi32>
}

// -----

func.func @constant_of_unknown_size() -> tensor<?xi32> {
  // expected-error @below {{its shape is not static}}
  %0 = arith.constant dense_resource<__elided__> : tensor<?xi32>
  return %0 : tensor<?xi32>
}
