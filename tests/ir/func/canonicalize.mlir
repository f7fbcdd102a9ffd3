// An indirect call of a known function.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK: func.func private @callee()
func.func private @callee()

// CHECK-LABEL: @call_known_function(
// CHECK-NEXT: call @callee() : () -> ()
// CHECK-NEXT: return
func.func @call_known_function() {
  %f = func.constant @callee : () -> ()
  func.call_indirect %f() : () -> ()
  return
}
