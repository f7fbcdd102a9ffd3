// RUN: pleat-opt %s | pleat-opt | FileCheck %s
// The default of a switch may pass one result of many.

func.func private @pair() -> (i32, i1)

// CHECK: default: ^bb1(%0#1 : i1)
func.func @one_of_two_results(%x: i32) -> i1 {
  %r:2 = call @pair() : () -> (i32, i1)
  cf.switch %x : i32, [default: ^end(%r#1 : i1)]
^end(%second: i1):
  return %second : i1
}
