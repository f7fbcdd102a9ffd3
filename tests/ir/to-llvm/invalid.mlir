// RUN: pleat-opt %s --split-input-file --verify-diagnostics --convert-complex-to-llvm --convert-to-llvm

func.func @f(%z: complex<f32>) -> complex<f32> {
  // expected-error @+2 {{'complex.exp' op cannot be legalized}}
  // expected-note @+1 {{it does not fold, and no pattern is for it}}
  %0 = complex.exp %z : complex<f32>
  return %0 : complex<f32>
}

// -----

func.func @f(%z: complex<f8E5M2>) -> complex<f8E5M2> {
  // expected-error @+2 {{'complex.mul' op cannot be legalized}}
  // expected-note @+1 {{LLVM has no arithmetic in this float format}}
  %0 = complex.mul %z, %z : complex<f8E5M2>
  return %0 : complex<f8E5M2>
}

// -----

// expected-note @+1 {{it is defined here}}
llvm.func @malloc(f32)

func.func @f() {
  // expected-error @+1 {{is lowered to a call of @malloc}}
  %0 = memref.alloc() : memref<f32>
  return
}

// -----

// expected-error @+1 {{is variadic, so it cannot have a C interface}}
func.func private @f(i32) attributes {func.varargs = true, llvm.emit_c_interface}

// -----

// expected-error @+1 {{needs an #llvm.linkage}}
func.func private @f() attributes {llvm.linkage = "weak"}

// -----

// expected-error @+1 {{takes no value for 'llvm.readnone'}}
func.func private @f() attributes {llvm.readnone = 1}
