// RUN: pleat-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{needs an initial value}}
ml_program.global private @g : i32

// -----

ml_program.func @f(%x: i32) {
  // expected-error @+1 {{is no ml_program.global}}
  %0 = ml_program.global_load @g : i32
  ml_program.return
}

// -----

ml_program.global private @g(1 : i32) : i32
ml_program.func @f(%x: i32) {
  // expected-error @+1 {{which is not mutable}}
  ml_program.global_store @g = %x : i32
  ml_program.return
}

// -----

ml_program.global private mutable @g(1 : i32) : i32
ml_program.func @f(%x: i32) {
  // expected-error @+1 {{but it is mutable}}
  %0 = ml_program.global_load_const @g : i32
  ml_program.return
}

// -----

ml_program.global private @g(1 : i32) : i32
ml_program.func @f(%x: i32) {
  // expected-error @+1 {{has the type f32}}
  %0 = ml_program.global_load @g : f32
  ml_program.return
}

// -----

ml_program.subgraph @f() -> i32 {
  // expected-error @+1 {{calls for (i32)}}
  ml_program.output
}
