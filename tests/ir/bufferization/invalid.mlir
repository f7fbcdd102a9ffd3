// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{has 0 size operands}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %n: index) {
  // expected-error @+1 {{so it needs no others}}
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{needs the same shape and elements}}
  %0 = bufferization.to_buffer %t : tensor<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) {
  // expected-error @+1 {{must say 'writable'}}
  bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{may say 'restrict' only for a memref}}
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %u: tensor<5xf32>) {
  // expected-error @+1 {{cannot put}}
  %0 = bufferization.materialize_in_destination %t in %u : (tensor<4xf32>, tensor<5xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %c: i1) {
  // expected-error @+1 {{has 1 memrefs, but 2 conditions}}
  bufferization.dealloc (%m : memref<f32>) if (%c, %c)
  return
}

// -----

// expected-error @+1 {{has the attribute 'bufferization.writable', which is for a function}}
func.func private @f(tensor<4xf32> {bufferization.writable = true})

// -----

// expected-error @+1 {{has the attribute 'bufferization.access', which must be "none",}}
func.func private @f(tensor<4xf32> {bufferization.access = "peek"})

// -----

// expected-error @+1 {{has the attribute 'bufferization.buffer_layout', which must be the}}
func.func private @f(tensor<4xf32> {bufferization.buffer_layout = 1})

// -----

// expected-error @+1 {{has the attribute 'bufferization.manual_deallocation', which is for}}
%0 = arith.constant {bufferization.manual_deallocation} 0 : i32
