// What the verifiers of func refuse.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%x: i8) -> f32 {
  // expected-error @+1 {{has the operand types (i8), but @f calls for (f32)}}
  return %x : i8
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @missing, which is not defined}}
  func.call @missing() : () -> ()
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{has the operand types (), but @f calls for (i8)}}
  func.call @f() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has the type '() -> i8', but @f has '() -> ()'}}
  %0 = func.constant @f : () -> i8
  return
}

// -----

// expected-error @+1 {{needs a dialect's prefix}}
func.func private @f(i8 {unprefixed})

// -----

// expected-error @+1 {{has no body, so it must be private or nested}}
func.func @public_without_body()
