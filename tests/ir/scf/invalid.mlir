// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{the loop carries 1 values, but has 2 result types}}
  %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{but an induction variable of type i32}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{needs an else region}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has two cases for 3}}
  scf.index_switch %n
  case 3 {
    scf.yield
  }
  case 3 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{to end with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{the last op is here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{needs positive steps}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{has 1 results, but 0 reductions}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @+1 {{but the reduction is of f32}}
      scf.reduce.return %n : index
    }
  }
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %s: tensor<1xf32>) {
  scf.forall (%i) in (8) {
    scf.forall.in_parallel {
      // expected-error @+1 {{may update only a shared output}}
      tensor.parallel_insert_slice %s into %t[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs device attributes}}
  scf.forall (%i) in (8) {
  } {mapping = [1]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a block}}
  scf.execute_region {}
  return
}
