// RUN: pleat-opt %s --reconcile-unrealized-casts --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @round_trip(
// CHECK-NEXT: return %arg0
func.func @round_trip(%x: i64) -> i64 {
  %halves:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %float = builtin.unrealized_conversion_cast %halves#0, %halves#1 : i32, i32 to f64
  %back = builtin.unrealized_conversion_cast %float : f64 to i64
  return %back : i64
}

// CHECK-LABEL: @swapped(
// CHECK-COUNT-2: builtin.unrealized_conversion_cast
// CHECK-NEXT: return
func.func @swapped(%x: i64) -> i64 {
  %halves:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %back = builtin.unrealized_conversion_cast %halves#1, %halves#0 : i32, i32 to i64
  %unused = builtin.unrealized_conversion_cast %back : i64 to f64
  return %back : i64
}

// CHECK: module @cycle {
// CHECK-NEXT: }
module @cycle {
  %a = builtin.unrealized_conversion_cast %b : f32 to i32
  %b = builtin.unrealized_conversion_cast %a : i32 to f32
}
