// A line is remembered the second time that it is read, so the third is not parsed.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-op-generic --mlir-print-local-scope --mlir-print-debuginfo \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @operands
// CHECK: memref.store %arg1, %arg0[%arg3]
// CHECK: memref.store %arg2, %arg0[%arg4]
// CHECK: memref.store %arg1, %arg0[%arg4]
func.func @operands(%m: memref<?xi8>, %a: i8, %b: i8, %i: index, %j: index) {
  memref.store %a, %m[%i] : memref<?xi8>
  memref.store %b, %m[%j] : memref<?xi8>
  memref.store %a, %m[%j] : memref<?xi8>
  func.return
}

// CHECK-LABEL: @equal_names_are_one_input
// CHECK: affine.load %arg0[%arg1, %arg1]
// GENERIC-COUNT-3: affine_map<(d0, d1) -> (d0, d1)>
// GENERIC: affine_map<(d0) -> (d0, d0)>
func.func @equal_names_are_one_input(%m: memref<4x4xi8>, %i: index, %j: index) {
  %0 = affine.load %m[%i, %j] : memref<4x4xi8>
  %1 = affine.load %m[%j, %i] : memref<4x4xi8>
  %2 = affine.load %m[%i, %j] : memref<4x4xi8>
  %3 = affine.load %m[%i, %i] : memref<4x4xi8>
  %4 = arith.addi %0, %1 : i8
  func.return
}

// CHECK-LABEL: @names_in_strings
// CHECK: text = "%a"
// CHECK: text = "%b"
// CHECK: text = "%c"
func.func @names_in_strings(%a: i8, %b: i8, %c: i8) {
  "some.op"() {text = "%a"} : () -> ()
  "some.op"() {text = "%b"} : () -> ()
  "some.op"() {text = "%c"} : () -> ()
  "some.end"() : () -> ()
}

// GENERIC: "some.op"() : () -> () loc("elsewhere")
func.func @op_that_goes_on_in_the_next_line() {
  "some.op"() : () -> ()
  "some.op"() : () -> ()
  "some.op"() : () -> ()
    loc("elsewhere")
  func.return
}

// GENERIC: "some.placed"(%arg0) : (i8) -> () loc("first":1:2)
// GENERIC: "some.placed"(%arg0) : (i8) -> () loc("second")
// GENERIC: "some.placed"(%arg0) : (i8) -> () loc("late":100:1)
// GENERIC: "some.placed"(%arg0) : (i8) -> () loc("late":0:1)
// GENERIC: "some.placed"(%arg0) : (i8) -> () loc(" loc(in a string")
func.func @locations(%a: i8) {
  "some.placed"(%a) : (i8) -> () loc("first":1:2)
  "some.placed"(%a) : (i8) -> () loc("second")
  "some.placed"(%a) : (i8) -> () loc(#late100)
  "some.placed"(%a) : (i8) -> () loc(#late0100)
  "some.placed"(%a) : (i8) -> () loc(" loc(in a string")
  func.return
}
#late100 = loc("late":100:1)
#late0100 = loc("late":0:1)

// CHECK: func.func private @braces_in_strings({{.*}}"}a"{{.*}}"}a"{{.*}}"}a"{{.*}}"}b"
func.func private @braces_in_strings(i8 {a.a = "}a"}, i8 {a.a = "}a"}, i8 {a.a = "}a"}, i8 {a.a = "}b"})

// -----

func.func @wrong_type(%a: i8, %b: i8, %wide: i16) {
  // expected-note@-1 {{defined here}}
  %0 = arith.addi %a, %b : i8
  %1 = arith.addi %a, %b : i8
  // expected-error@+1 {{'%wide' is used as i8, but its type is i16}}
  %2 = arith.addi %a, %wide : i8
  %3 = arith.addi %a, %b : i8
  func.return
}
