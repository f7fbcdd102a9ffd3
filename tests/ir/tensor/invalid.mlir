// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{has 0 size operands, but tensor<?xf32> has 1 dynamic sizes}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{has 1 operands, which is not one for each element of tensor<2xf32>}}
  %0 = "tensor.from_elements"(%x) : (f32) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast tensor<4xf32> to tensor<5xf32>}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast tensor<4xf32> to tensor<4xi16>}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{has 0 indices, but tensor<4xf32> has rank 1}}
  %0 = tensor.extract %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  // expected-error @+1 {{has the inputs (tensor<2x3xf32>, tensor<2x4xf32>), which may differ only in dimension 0}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{gives tensor<5xf32>, but its inputs join to the shape [4]}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{joins along dimension 1, but tensor<4xf32> has rank 1}}
  %0 = tensor.concat dim(1) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{lists [2], but those must be dimensions of tensor<4x6xf32> in rising order}}
  %0 = tensor.gather %t[%at] gather_dims([2]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x6xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{has parts of type tensor<3x4xf32>, but its indices pick tensor<3x1x6xf32> or tensor<3x6xf32>}}
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<4xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{needs 'unique', the promise that no coordinate repeats}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0]) : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{has the slice [0] [3] [2], which leaves dimension 0 of the shape [4]}}
  %0 = tensor.extract_slice %t[0] [3] [2] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{has the offsets [-1], but none may be negative}}
  %0 = tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%s: tensor<2xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{has 1 offsets, but needs 2}}
  %0 = tensor.insert_slice %s into %t[0] [2] [1] : tensor<2xf32> into tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{gives tensor<7xf32>, but the padded source has the shape [6]}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: i32) {
  // expected-error @+1 {{the yielded values are (i32), but the result's elements are (f32)}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %shape: tensor<2xindex>) {
  // expected-error @+1 {{reshapes tensor<6xf32> to tensor<2x4xf32>, which has another number of elements}}
  %0 = tensor.reshape %t(%shape) : (tensor<6xf32>, tensor<2xindex>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x4xf32>) {
  // expected-error @+1 {{has the groups [[0, 2], [1]], but they must list the dimensions of tensor<2x3x4xf32> in order}}
  %0 = tensor.collapse_shape %t [[0, 2], [1]] : tensor<2x3x4xf32> into tensor<8x3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @+1 {{has the groups [[0, 1]], which do not collapse tensor<2x3xf32> to tensor<?xf32>}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<?xf32>
  return
}
