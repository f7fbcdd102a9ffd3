// Each builtin type is read in each of its spellings.
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | pleat-opt --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s

// Scalars
// CHECK: {a = [i0, i1, si7, ui64, i16777215, index, none]}
"guest.op"() {a = [i0, i1, si7, ui64, i16777215, index, none]} : () -> ()
// CHECK: {a = [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ]}
"guest.op"() {a = [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ]} : () -> ()
// CHECK: {a = [f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64]}
"guest.op"() {a = [f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64]} : () -> ()
// CHECK: {a = [f80, f128, complex<f32>, complex<i8>]}
"guest.op"() {a = [f80, f128, complex<f32>, complex<i8>]} : () -> ()

// Shapes, in which 0x starts no hex number
// CHECK: {a = [tensor<f32>, tensor<0xf32>, tensor<0x0x?xbf16>, tensor<*xi1>]}
"guest.op"() {a = [tensor<f32>, tensor<0xf32>, tensor<0x0x?xbf16>, tensor<*xi1>]} : () -> ()
// CHECK: {a = [tensor<2x?x3xf32>, tensor<*xindex>, tensor<4xf32, "sparse">]}
"guest.op"() {a = [tensor<2 x ? x 3 x f32>, tensor<* x index>, tensor<4xf32, "sparse">]} : () -> ()
// CHECK: {a = [vector<f32>, vector<2x[4]x[8]xi1>, vector<[2]xindex>]}
"guest.op"() {a = [vector<f32>, vector<2x[4]x[8]xi1>, vector<[ 2 ] x index>]} : () -> ()
// CHECK: {a = tensor<9223372036854775807xvector<2xf16>>}
"guest.op"() {a = tensor<9223372036854775807xvector<2xf16>>} : () -> ()

// Memrefs, which drop an identity layout and memory space 0
// CHECK: {a = memref<4x?xf32>}
"guest.op"() {a = memref<4x?xf32, affine_map<(i, j) -> (i, j)>, 0>} : () -> ()
// CHECK: {a = memref<4x?xf32, affine_map<(d0, d1)[s0] -> (d1 + s0, d0)>, 3>}
"guest.op"() {a = memref<4x?xf32, affine_map<(i, j)[s] -> (j + s, i)>, 3>} : () -> ()
// CHECK: {a = [memref<4xf32, strided<[-2], offset: ?>>, memref<f32, strided<[]>>]}
"guest.op"() {a = [memref<4xf32, strided<[-2], offset: ?>>, memref<f32, strided<[]>>]} : () -> ()
// CHECK: {a = [memref<*xf32, "shared">, memref<2xmemref<?xi8>, {bank = 1 : i64}>]}
"guest.op"() {a = [memref<*xf32, "shared">, memref<2xmemref<?xi8>, {bank = 1}>]} : () -> ()

// Functions and tuples
// CHECK: {a = [() -> (), (i1) -> i8, (i1, i8) -> (i8, i1), () -> (() -> i1)]}
"guest.op"() {a = [() -> (), (i1) -> (i8), (i1, i8) -> (i8, i1), () -> (() -> i1)]} : () -> ()
// CHECK: {a = [tuple<>, tuple<i1, tuple<() -> i1>>]}
"guest.op"() {a = [tuple<>, tuple<i1, tuple<() -> i1>>]} : () -> ()

// Types of unknown dialects keep their text
// CHECK: {a = [!guest.plain, !guest.box<(a) -> [b, {c}], ">">, !guest<"any thing">]}
"guest.op"() {a = [!guest.plain, !guest.box<(a) -> [b, {c}], ">">, !guest<"any thing">]} : () -> ()
// CHECK: {a = [tensor<2x!guest.box<1>>, tensor<2x!guest.box<1 >>]}
"guest.op"() {a = [tensor<2x!guest.box<1>>, tensor<2x!guest.box<1 >>]} : () -> ()
