// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: vector<2xf32>, %n: vector<3xi32>) {
  // expected-error @+1 {{needs one shape throughout}}
  %0 = math.fpowi %x, %n : vector<2xf32>, vector<3xi32>
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{operand}}
  %0 = math.sqrt %x : i32
  return
}
