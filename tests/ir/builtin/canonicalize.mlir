// Casts that undo each other.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @cast_round_trip(
// CHECK-NEXT: return %arg0, %arg1 : i8, f32
func.func @cast_round_trip(%a: i8, %b: f32) -> (i8, f32) {
  %0 = builtin.unrealized_conversion_cast %a, %b : i8, f32 to i64
  %1:2 = builtin.unrealized_conversion_cast %0 : i64 to i8, f32
  return %1#0, %1#1 : i8, f32
}
