// RUN: pleat-opt %s --allow-unregistered-dialect --print-op-stats -o %t 2>&1 \
// RUN:   | FileCheck %s --strict-whitespace
// RUN: pleat-opt %s --allow-unregistered-dialect --print-op-stats=json -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=JSON

// CHECK: Operations encountered:
// CHECK-NEXT: -----------------------
// CHECK-NEXT: {{^}}    arith.constant , 2
// CHECK-NEXT: {{^}}          bare     , 1
// CHECK-NEXT: {{^}}  builtin.module   , 1

// JSON: {
// JSON-NEXT: "arith.constant" : 2,
// JSON-NEXT: "bare" : 1,
// JSON-NEXT: "builtin.module" : 1
// JSON-NEXT: }
%a = arith.constant 1 : i32
%b = arith.constant 2 : i32
"bare"() : () -> ()
