// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=LOCAL
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s --check-prefix=NONE

// CHECK:      "guest.a"() : () -> () loc(#loc4)
// CHECK-NEXT: "guest.b"() : () -> () loc(#loc5)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":1:2)
// CHECK-NEXT: #loc2 = loc("b.c":3:4 to :9)
// CHECK-NEXT: #loc3 = loc("name")
// CHECK-NEXT: #loc4 = loc(callsite(#loc1 at #loc2))
// CHECK-NEXT: #loc5 = loc(fused<"why">[#loc3, #loc1])

// LOCAL: loc(callsite("a.c":1:2 at "b.c":3:4 to :9))
// LOCAL: loc(fused<"why">["name", "a.c":1:2])

// NONE-NOT: loc
module {
  "guest.a"() : () -> () loc(callsite("a.c":1:2 at "b.c":3:4 to :9))
  "guest.b"() : () -> () loc(fused<"why">["name", "a.c":1:2])
} loc(unknown)
