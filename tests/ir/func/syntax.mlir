// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: func.func private @outside(i32 {guest.in}) -> (i32 {guest.out}) attributes {no_inline}
func.func private @outside(i32 {guest.in}) -> (i32 {guest.out}) attributes {no_inline}

// CHECK-LABEL: @calls(
// CHECK-NEXT: %0 = call @outside(%arg0) : (i32) -> i32
// CHECK-NEXT: %f = constant @outside : (i32) -> i32
// CHECK-NEXT: %1 = call_indirect %f(%0) : (i32) -> i32
// CHECK-NEXT: return %1 : i32
func.func @calls(%i: i32) -> i32 {
  %0 = func.call @outside(%i) : (i32) -> i32
  %f = func.constant @outside : (i32) -> i32
  %1 = func.call_indirect %f(%0) : (i32) -> i32
  return %1 : i32
}
