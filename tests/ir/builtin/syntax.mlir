// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @all(
// CHECK-NEXT: %0:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i64, f64 {why = "width"}
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast to i1
// CHECK-NEXT: builtin.module attributes {guest.tag} {
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @all(%i: i32, %x: f32) {
  %0:2 = builtin.unrealized_conversion_cast %i, %x : i32, f32 to i64, f64 {why = "width"}
  %1 = builtin.unrealized_conversion_cast to i1
  builtin.module attributes {guest.tag} {
  }
  return
}
