// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{casts between types of one width}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{casts between a complex type and}}
  %0 = complex.bitcast %x : i32 to f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs two numbers of type f32}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}
