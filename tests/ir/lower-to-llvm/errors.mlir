// RUN: pleat-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --lower-to-llvm

func.func @foreign(%x: i32) {
  // expected-error @below {{needs a pattern for it in the interface convert-to-llvm}}
  "my.use"(%x) : (i32) -> ()
  return
}

// -----

func.func @wide(%x: f128) -> f128 {
  // expected-error @below {{'math.erf' op has no lowering to LLVM for the types (f128) -> (f128)}}
  %0 = math.erf %x : f128
  return %0 : f128
}
