// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @two_results(%a: index) {
  // expected-error @+1 {{has one result, but its map has 2}}
  %0 = "affine.apply"(%a) {map = affine_map<(d0) -> (d0, d0)>} : (index) -> index
  return
}

// -----

func.func @dimension_as_symbol() {
  affine.for %i = 0 to 4 {
  // expected-error @+1 {{uses a dimension as symbol s0}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @no_results() {
  // expected-error @+1 {{needs a map with at least one result}}
  %0 = affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @rank(%m: memref<2x2xf32>) {
  // expected-error @+1 {{has 1 subscripts, but memref<2x2xf32> has rank 2}}
  %0 = affine.load %m[0] : memref<2x2xf32>
  return
}

// -----

func.func @loaded_subscript(%m: memref<2xindex>) {
  affine.for %i = 0 to 2 {
    %j = affine.load %m[%i] : memref<2xindex>
  // expected-error @+1 {{dimension}}
    %k = affine.load %m[%j] : memref<2xindex>
  }
  return
}

// -----

func.func @vector_elements(%m: memref<8xf32>) {
  // expected-error @+1 {{whose elements are not those of memref<8xf32>}}
  %0 = affine.vector_load %m[0] : memref<8xf32>, vector<2xi8>
  return
}

// -----

func.func @negative_step() {
  // expected-error @+1 {{the step -1 is negative}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @bound_without_min(%n: index) {
  // expected-error @+1 {{expected 'min' before a bound with several results}}
  affine.for %i = 0 to affine_map<(d0) -> (d0, 4)>(%n) {}
  return
}

// -----

func.func @yielded_type(%x: f32, %k: i8) {
  %0 = affine.for %i = 0 to 4 iter_args(%y = %x) -> f32 {
  // expected-error @+1 {{the results of its parent}}
    affine.yield %k : i8
  }
  return
}

// -----

func.func @no_else(%x: f32) {
  // expected-error @+1 {{has results, so it needs an else region}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @bound_count() {
  // expected-error @+1 {{has 2 steps, so it needs as many lower bounds}}
  affine.parallel (%i, %j) = (0) to (4, 4) {}
  return
}

// -----

func.func @reduction_type(%x: f32) {
  // expected-error @+1 {{cannot reduce f32 with "addi"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @half_a_stride(%a: memref<2xi8>, %n: index) {
  // expected-error @+1 {{both stride operands or neither}}
  affine.dma_start %a[0], %a[1], %a[0], %n, %n : memref<2xi8>, memref<2xi8>, memref<2xi8>
  return
}

// -----

func.func @zero_size(%a: index) {
  // expected-error @+1 {{needs positive sizes, but its basis is [2, 0]}}
  %0:2 = affine.delinearize_index %a into (2, 0) : index, index
  return
}

// -----

func.func @digit_count(%a: index) {
  // expected-error @+1 {{has 1 indices, but its basis has 2 sizes}}
  %0 = affine.linearize_index [%a] by (2, 3) : index
  return
}

// -----

func.func @own_variable_as_bound() {
  // expected-error @+1 {{'%i' is used before the region that it belongs to}}
  affine.for %i = affine_map<(d0) -> (d0)>(%i) to 4 {}
  return
}
