// What the names of values, blocks and aliases stand for.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope \
// RUN:   --mlir-print-debuginfo | FileCheck %s

// CHECK: %[[ALL:.*]]:4 = "guest.many"
// CHECK: "guest.use"(%[[ALL]]#0, %[[ALL]]#2, %[[ALL]]#1, %[[ALL]]#3)
%first, %a-b.c$:2, %7 = "guest.many"() : () -> (i1, i2, i3, i4)
"guest.use"(%first#0, %a-b.c$#1, %a-b.c$, %7) : (i1, i3, i2, i4) -> ()

// -----

// A value may be used before it is defined, also from an inner region.
// CHECK: "guest.early"(%[[LATE:.*]]#1)
// CHECK: %[[LATE]]:2 = "guest.late"(%[[LATE]]#0)
"guest.scope"() ({
  "guest.early"(%late#1) : (i2) -> ()
}) : () -> ()
%late:2 = "guest.late"(%late#0) : (i1) -> (i1, i2)

// -----

// Each region has its own names, and blocks stay in the order of their labels.
// CHECK:      "guest.jump"()[^bb2, ^bb1]
// CHECK-NEXT: ^bb1(%{{.*}}: i1 {{.*}}):
// CHECK:      ^bb2:
// CHECK:      ^bb0(%{{.*}}: i8 {{.*}}):
"guest.scope"() ({
  "guest.jump"()[^z, ^y] : () -> ()
^y(%x: i1):
  "guest.end"() : () -> ()
^z:
  "guest.end"() : () -> ()
}, {
^y(%x: i8):
  "guest.end"() : () -> ()
}) : () -> ()

// -----

// CHECK: "guest.op"() <{size = 4 : i64}> {sizes = [4, 4]} : () -> tensor<2xi8>
!byte = i8
#size = 4
!maker = () -> tensor<2x!byte>
%0 = "guest.op"() <{size = #size}> {sizes = [#size, #size]} : !maker

// -----

// The alias of a location may come after its use.
// CHECK: func.func @f(%arg0: i1 loc("argument"))
// CHECK: return loc("model.py":3:4)
func.func @f(%x: i1 loc(#argument)) {
  return loc(#statement)
}
#argument = loc("argument")
#statement = loc("model.py":3:4)

// -----

// An op without a location is where its name is.
// CHECK: "guest.here"() : () -> i1 loc("{{.*}}":{{[0-9]+}}:8)
  %0 = "guest.here"() : () -> i1

// -----

// A property may stand among the attributes.
// CHECK: arith.constant 1 : i8
%0 = "arith.constant"() {value = 1 : i8} : () -> i8
