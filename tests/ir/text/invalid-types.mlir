// Types that are misspelled or cannot exist.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{expected a type, but found 'float'}}
!t = float

// -----

// expected-error @+1 {{16777215}}
!t = i16777216

// -----

// expected-error @+1 {{expected 'x' after a dimension}}
!t = tensor<4f32>

// -----

// expected-error @+1 {{the size does not fit in 63 bits}}
!t = tensor<9223372036854775808xf32>

// -----

// expected-error @+1 {{tensor}}
!t = tensor<4xtensor<4xf32>>

// -----

// expected-error @+1 {{expected a static size, but found '?'}}
!t = vector<?xf32>

// -----

// expected-error @+1 {{vector}}
!t = vector<0xf32>

// -----

// expected-error @+1 {{expected ']'}}
!t = vector<[4xf32>

// -----

// expected-error @+1 {{complex}}
!t = complex<index>

// -----

// expected-error @+1 {{expected a type}}
!t = tuple<i32,>

// -----

// expected-error @+1 {{expected '->'}}
!t = (i32) i32

// -----

// expected-error @+1 {{the memref has rank 2, but its layout has rank 1}}
!t = memref<4x4xf32, strided<[1]>>

// -----

// expected-error @+1 {{the memref has rank 1, but its layout has rank 2}}
!t = memref<4xf32, affine_map<(d0, d1) -> (d0, d1)>>

// -----

// expected-error @+1 {{an unranked memref has no layout}}
!t = memref<*xf32, strided<[1]>>

// -----

// expected-error @+1 {{the layout goes before the memory space}}
!t = memref<4xf32, 1, strided<[1]>>

// -----

// expected-error @+1 {{a memref has only one memory space}}
!t = memref<4xf32, 1, 2>

// -----

// expected-error @+1 {{the alias '!missing' is not defined}}
!t = !missing

// -----

// expected-error @+1 {{a name with a '.' is a dialect's, and no alias}}
!a.b = i32

// -----

// expected-error @+1 {{the brackets and quotes after this '<' do not pair up}}
!t = !guest.box<(]>

// -----

!t = i32
// expected-error @+1 {{the alias '!t' is defined twice}}
!t = i64
