// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has index 4, which is outside dimension 0 of vector<4xf32>}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has 2 indices, but vector<4xf32> has rank 1}}
  %0 = vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %v: vector<2x4xf32>) {
  // expected-error @+1 {{inserts vector<3xf32> at a position that holds vector<4xf32>}}
  %0 = vector.insert %a, %v[0] : vector<3xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{cannot stretch vector<3xf32> to vector<3x4xf32>: each dimension must be 1 or match the result's, counting from the last}}
  %0 = vector.broadcast %v : vector<3xf32> to vector<3x4xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{has index 4, which is in neither vector<2xf32> nor vector<2xf32>}}
  %0 = vector.shuffle %v, %v [4] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{needs vector<6xf32> to be vector<2xf32> with its last size doubled}}
  %0 = vector.interleave %v, %v : vector<2xf32> -> vector<6xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @+1 {{has [0, 0], which is no permutation of the dimensions of vector<2x3xf32>}}
  %0 = vector.transpose %v, [0, 0] : vector<2x3xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>) {
  // expected-error @+1 {{casts vector<[4]xf32> to vector<4xf32>, which has another number of lanes}}
  %0 = vector.shape_cast %v : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{casts vector<3xf32> to vector<2xi64>, whose rows have another number of bits}}
  %0 = vector.bitcast %v : vector<3xf32> to vector<2xi64>
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  // expected-error @+1 {{needs the same sizes in all, but the source has [2, 4] and the result [4, 2]}}
  %0 = vector.type_cast %m : memref<2x4xf32> to memref<vector<4x2xf32>>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has 2 lanes from offset 3, which do not fit in dimension 0 of vector<4xf32>}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{has strides [2], but each must be 1}}
  %0 = vector.insert_strided_slice %a, %v {offsets = [0], strides = [2]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<[8]xf32>) {
  // expected-error @+1 {{has position 2, which is no multiple of the length of vector<4xf32>}}
  %0 = vector.scalable.extract %v[2] : vector<4xf32> from vector<[8]xf32>
  return
}

// -----

func.func @f(%a: vector<4xf32>, %b: vector<3xf32>, %x: f32) {
  // expected-error @+1 {{needs the shape [4] for operand 1, but has vector<3xf32>}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      %a, %b, %x : vector<4xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<4xf32>, %b: vector<2x2xf32>) {
  // expected-error @+1 {{needs a scalar or a 1-d vector as its second factor, but has vector<2x2xf32>}}
  %0 = vector.outerproduct %a, %b : vector<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{cannot combine elements of type f32 with 'xor'}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  // expected-error @+1 {{gives vector<4xf32>, but its result is declared as vector<2xf32>}}
  %0 = vector.multi_reduction <add>, %v, %acc [0] : vector<2x4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  // expected-error @+1 {{scans dimension 2, but vector<2x4xf32> has rank 2}}
  %0:2 = vector.scan <add>, %v, %acc {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has the bound 5, which is outside dimension 0 of vector<4xi1>}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must set all or none of scalable dimension 0 of vector<[4]xi1>}}
  %0 = vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 1 bounds, but vector<4x4xi1> needs 2}}
  %0 = vector.create_mask %n : vector<4x4xi1>
  return
}

// -----

func.func @f(%k: vector<3xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{has a mask of type vector<3xi1>, but 'vector.reduction' needs vector<4xi1>}}
  %0 = vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{cannot mask 'arith.negf'}}
  %0 = vector.mask %k { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{needs a last stride of 1 to move vector<4xf32>, but has memref<?xf32, strided<[2]>>}}
  %0 = vector.load %m[%i] : memref<?xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %k: vector<3xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs one shape, but the mask is vector<3xi1> and the vector is vector<4xf32>}}
  vector.maskedstore %m[%i], %k, %v : memref<?xf32>, vector<3xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{has the map affine_map<(d0) -> (d0 + 1)>, but each result must be a different dimension, or 0}}
  %0 = vector.transfer_read %m[%i], %x {permutation_map = affine_map<(i) -> (i + 1)>} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) {
  // expected-error @+1 {{has the map affine_map<(d0) -> (0)>, but each result must be a different dimension}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) {
  // expected-error @+1 {{has 2 entries in 'in_bounds', but its map has 1 results}}
  vector.transfer_write %v, %m[%i] {in_bounds = [true, true]} : vector<4xf32>, memref<?xf32>
  return
}
