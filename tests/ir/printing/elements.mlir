// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=3 \
// RUN:   | FileCheck %s --check-prefix=ELIDED

// CHECK: dense<{{\[}}[1, -2], [3, 4]]> : tensor<2x2xi8>
// ELIDED: dense_resource<__elided__> : tensor<2x2xi8>
"guest.op"() {a = dense<"0x01FE0304"> : tensor<2x2xi8>} : () -> ()

// CHECK: dense<7> : tensor<9xi8>
// ELIDED: dense<7> : tensor<9xi8>
"guest.op"() {a = dense<7> : tensor<9xi8>} : () -> ()

// CHECK: dense<[(1.000000e+00,0x7FC00000), (0.000000e+00,-2.500000e+00)]>
// ELIDED: dense<[(1.000000e+00,0x7FC00000),
"guest.op"() {a = dense<[(1.0, 0x7FC00000), (0.0, -2.5)]> : tensor<2xcomplex<f32>>} : () -> ()

// More than a hundred elements are written in hex.
// CHECK: dense<"0x0123456789ABCDEF0123456789"> : tensor<104xi1>
"guest.op"() {a = dense<"0x0123456789abcdef0123456789"> : tensor<104xi1>} : () -> ()

// CHECK: {a = [1, 2 : i8, 1.000000e+00, true], "b c" = "\22\\\0A\C3\A9", d = array<i1: true>, e}
"guest.op"() {e, "b c" = "\"\\\né", d = array<i1: true>, a = [1, 2 : i8, 1.0, true]} : () -> ()

// Only resources that are mentioned are written.
// CHECK: dense_resource<used>
// CHECK: builtin: {
// CHECK-NEXT: used: "0x010000000A0B"
// CHECK-NEXT: }
"guest.op"() {a = dense_resource<used> : tensor<2xi8>} : () -> ()

{-#
  dialect_resources: {builtin: {unused: "0x0100000000", used: "0x010000000a0b"}}
#-}
