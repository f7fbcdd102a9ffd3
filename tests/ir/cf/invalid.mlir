// What the verifiers of cf refuse.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%x: i8) {
  // expected-error @+1 {{passes (i8) to successor #0, which takes (f32)}}
  cf.br ^next(%x : i8)
^next(%y: f32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{passes () to successor #0, which takes (f32)}}
  cf.cond_br %c, ^next, ^next
^next(%y: f32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{has 1 branch weights, but 2 successors}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected 'default', but found '1'}}
  cf.switch %x : i8, [1: ^next]
^next:
  return
}
