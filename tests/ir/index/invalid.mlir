// RUN: pleat-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: i32) {
  // expected-error @+1 {{casts between index and an integer type}}
  %0 = index.casts %x : i32 to i64
  return
}
