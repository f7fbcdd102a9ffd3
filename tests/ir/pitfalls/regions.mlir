// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s
// A value that leaves a region twice is the same both times.

// The body runs only when %more holds, so it never sees %fallback.
// CHECK: } do {
// CHECK: %[[NEXT:.*]] = "user.next"
// CHECK: "user.keep"(%[[NEXT]], %[[NEXT]])
func.func @forwarded_twice(%fallback: i32) {
  %last:2 = scf.while : () -> (i32, i32) {
    %more = "user.ask"() : () -> i1
    %item = scf.if %more -> i32 {
      %next = "user.next"() : () -> i32
      scf.yield %next : i32
    } else {
      scf.yield %fallback : i32
    }
    scf.condition(%more) %item, %item : i32, i32
  } do {
  ^body(%a: i32, %b: i32):
    "user.keep"(%a, %b) : (i32, i32) -> ()
    scf.yield
  }
  return
}
