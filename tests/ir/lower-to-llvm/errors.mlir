// RUN: pleat-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --lower-to-llvm

func.func @foreign(%x: i32) {
  // expected-error @below {{needs a pattern for it in the interface convert-to-llvm}}
  "my.use"(%x) : (i32) -> ()
  return
}

// -----

func.func @wide(%x: f128) -> f128 {
  // expected-error @below {{'math.erf' op has no lowering to LLVM for the types (f128) -> (f128)}}
  %0 = math.erf %x : f128
  return %0 : f128
}

// -----

// expected-error @below {{vector<[4]x2xf32> is scalable in an outer dimension}}
func.func @scalable_rows(%v: vector<[4]x2xf32>) -> vector<[4]x2xf32> {
  return %v : vector<[4]x2xf32>
}

// -----

func.func @scalable_rows_inside(%x: f32, %m: memref<?x?xf32>, %i: index) {
  // expected-error @below {{vector<[4]x[2]xf32> is scalable in an outer dimension}}
  %0 = vector.broadcast %x : f32 to vector<[4]x[2]xf32>
  vector.store %0, %m[%i, %i] : memref<?x?xf32>, vector<[4]x[2]xf32>
  return
}

// -----

// expected-error @below {{has a layout without strides, which needs a static shape}}
func.func @tiles_of_any_size(%m: memref<?xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>) {
  return
}

// -----

func.func @rounds_twice(%x: f128) -> f8E5M2 {
  // expected-error @below {{'arith.truncf' op has no lowering to LLVM for the types (f128) -> (f8E5M2)}}
  %0 = arith.truncf %x : f128 to f8E5M2
  return %0 : f8E5M2
}

// -----

func.func @winograd_on_integers(%w: tensor<1x3x3x1xi32>, %u: tensor<4x4x1x1xi32>) -> tensor<4x4x1x1xi32> {
  // expected-error @below {{if it is on floats and the size of its tiles is static}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x3x3x1xi32>) outs(%u : tensor<4x4x1x1xi32>) -> tensor<4x4x1x1xi32>
  return %0 : tensor<4x4x1x1xi32>
}

// -----

func.func @function_in_unknown_hands(%f: (tensor<2xf32>) -> (), %t: tensor<2xf32>) {
  // expected-error @below {{it has a function on tensors as a value}}
  "my.use"(%f) : ((tensor<2xf32>) -> ()) -> ()
  return
}

// -----

func.func private @strided(tensor<2xf32> {bufferization.buffer_layout = affine_map<(i) -> (2 * i)>})

func.func @function_with_own_layout() -> ((tensor<2xf32>) -> ()) {
  // expected-error @below {{which an indirect call cannot know of}}
  %0 = func.constant @strided : (tensor<2xf32>) -> ()
  return %0 : (tensor<2xf32>) -> ()
}
