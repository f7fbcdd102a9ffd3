// What the verifiers of arith refuse.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{cannot hold 1 : si8: an integer must be signless}}
%0 = arith.constant 1 : si8

// -----

// expected-error @+1 {{300 is out of range for i8}}
%0 = arith.constant 300 : i8

// -----

// expected-error @+1 {{cannot hold dense<[1, 2]> : vector<[2]xi8>: the elements of a}}
%0 = arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs 'lhs' to be of type 'like<int|index>', but it is f32}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{must cast to a wider type, but casts 'i8' to 'i8'}}
  %0 = arith.extsi %x : i8 to i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must cast to a narrower type, but casts 'f32' to 'f64'}}
  %0 = arith.truncf %x : f32 to f64
  return
}

// -----

func.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{needs one shape throughout, but has vector<2xi8> and vector<3xi16>}}
  %0 = arith.extui %x : vector<2xi8> to vector<3xi16>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{must cast between index and an integer, but casts 'i8' to 'i16'}}
  %0 = arith.index_cast %x : i8 to i16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{must keep the width, but casts 'i8' to 'f16'}}
  %0 = arith.bitcast %x : i8 to f16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{'olt' is no case of arith.cmpi_predicate, which has: eq, ne, slt,}}
  %0 = arith.cmpi olt, %x, %x : i8
  return
}
