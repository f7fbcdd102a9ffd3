// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @+1 {{has 1 size operands, but memref<4xf32> has 0 dynamic sizes}}
  %0 = memref.alloc(%n) : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 0 symbol operands, but the layout of memref<4xf32, strided<[?]>> has 1}}
  %0 = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has the alignment 12, which is no power of two}}
  %0 = memref.alloca() {alignment = 12} : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{resizes memref<4xf32> to memref<4xi32>, but both must have rank 1 and the same elements}}
  %0 = memref.realloc %m : memref<4xf32> to memref<4xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index) {
  // expected-error @+1 {{has 1 indices, but memref<4x4xf32> has rank 2}}
  %0 = memref.load %m[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{copies memref<4xf32> to memref<5xf32>, but their shapes or elements differ}}
  memref.copy %a, %b : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{has the locality 4, but that must be from 0 to 3}}
  memref.prefetch %m[%i], read, locality<4>, data : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xi32>, %i: index, %x: i32) {
  // expected-error @+1 {{has the kind 'addf', which does not apply to i32}}
  %0 = memref.atomic_rmw addf %x, %m[%i] : (i32, memref<4xi32>) -> i32
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{expected a stride and a count after the tag, but found 1 operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{cannot cast memref<4xf32> to memref<4xf32, strided<[2]>>}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{cannot cast memref<4xf32> to memref<?xf32, 1>}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @+1 {{asks for a size, but memref<f32> has no dimensions}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @missing, which is no memref.global}}
  %0 = memref.get_global @missing : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{has the slice [3] [2] [1], which leaves dimension 0 of the shape [4]}}
  %0 = memref.subview %m[3] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 3>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{gives memref<2xf32>, but the slice has the layout of memref<2xf32, strided<[1], offset: 1>>}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{has a slice of type memref<2xf32>, but that must be memref<2x2xf32, strided<[4, 1]>>, less any unit dimensions}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{has the sizes [2], but memref<3xf32> has [3]}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<4xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<16xi8>, %i: index) {
  // expected-error @+1 {{has the source memref<16xi8> and the result memref<2xf32, strided<[2]>>, but neither may have a layout}}
  %0 = memref.view %m[%i][] : memref<16xi8> to memref<2xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{gives memref<3x2xf32>, but the transposed source is memref<3x2xf32, strided<[1, 3]>>}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>, %shape: memref<1xindex>) {
  // expected-error @+1 {{has a shape of type memref<1xindex>, but memref<2x3xf32> has rank 2}}
  %0 = memref.reshape %m(%shape) : (memref<6xf32>, memref<1xindex>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @+1 {{has the groups [[0, 1]], which do not collapse memref<2x4xf32> to memref<6xf32>}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<6xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{has the groups [[0, 1]], which are not contiguous in memref<2x3xf32, strided<[4, 1]>>}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}
