// Each builtin attribute is read in each of its spellings.
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | pleat-opt --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s

// Integers: a signless one may be written signed or unsigned
// CHECK: {a = [-1 : i8, -128 : i8, 255 : ui8, 127 : si8, 0 : i0, true, false, 7]}
"guest.op"() {a = [255 : i8, -128 : i8, 0xFF : ui8, 127 : si8, 0 : i0, 1 : i1, false, 7]} : () -> ()
// CHECK: {a = [-9223372036854775808, 18446744073709551615 : ui64, 3 : index]}
"guest.op"() {a = [-9223372036854775808, 18446744073709551615 : ui64, 3 : index]} : () -> ()
// CHECK: {a = 340282366920938463463374607431768211455 : ui128}
"guest.op"() {a = 340282366920938463463374607431768211455 : ui128} : () -> ()

// Floats
// CHECK: {a = [1.000000e+00, 2.500000e-01 : f32, -0.000000e+00 : f16, 1.000000e+02 : bf16, 0.69999999999999996]}
"guest.op"() {a = [1., 2.5e-1 : f32, -0.0 : f16, 1.0E+2 : bf16, 0.7]} : () -> ()
// CHECK: {a = [0x7FC00000 : f32, 0xFC00 : f16, 1.000000e+00 : f32, 0x7FF0000000000000 : f64]}
"guest.op"() {a = [0x7FC00000 : f32, 0xFC00 : f16, 0x3F800000 : f32, 1.0e999]} : () -> ()

// Strings and symbols
// CHECK: {a = ["", "a\22b\\c\0A\09\00\FF", "\C3\A9", "0x12", "typed" : i32]}
"guest.op"() {a = ["", "a\"b\\c\n\t\00\fF", "é", "0x12", "typed" : i32]} : () -> ()
// CHECK: {a = [@f, @"two words", @a::@b::@c$.1]}
"guest.op"() {a = [@f, @"two words", @a::@"b"::@c$.1]} : () -> ()

// Containers
// CHECK{LITERAL}: {a = {"a b", i32 = [[], [1]], m = {}, z}}
"guest.op"() {a = {z, "a b" = unit, m = {}, i32 = [[], [1]]}} : () -> ()
// CHECK: {a = [array<i8>, array<i1: true, false>, array<i16: -1, -1>, array<f32: 1.500000e+00>]}
"guest.op"() {a = [array<i8>, array<i1: true, false>, array<i16: -1, 65535>, array<f32: 1.5>]} : () -> ()

// Dense constants
// CHECK: {a = [dense<7> : tensor<2x2xi8>, dense<7> : vector<2xi8>, dense<true> : tensor<i1>]}
"guest.op"() {a = [dense<7> : tensor<2x2xi8>, dense<[7, 7]> : vector<2xi8>, dense<1> : tensor<i1>]} : () -> ()
// CHECK{LITERAL}: {a = dense<[[1, -2], [3, 4]]> : tensor<2x2xindex>}
"guest.op"() {a = dense<[[1, -2], [0x3, 4]]> : tensor<2x2xindex>} : () -> ()
// CHECK: {a = [dense<> : tensor<0xf32>, dense<> : tensor<2x0xi1>]}
"guest.op"() {a = [dense<> : tensor<0xf32>, dense<[[], []]> : tensor<2x0xi1>]} : () -> ()
// CHECK: {a = dense<[(1.000000e+00,-2.000000e+00), (0x7F800000,5.000000e-01)]> : tensor<2xcomplex<f32>>}
"guest.op"() {a = dense<[(1.0, -2.0), (0x7F800000, 0.5)]> : tensor<2xcomplex<f32>>} : () -> ()
// CHECK: {a = dense<["x", "y"]> : tensor<2x!guest.text>}
"guest.op"() {a = dense<["x", "y"]> : tensor<2x!guest.text>} : () -> ()
// CHECK: {a = [dense<[1, -2]> : tensor<2xi16>, dense<1.000000e+00> : tensor<9xf32>]}
"guest.op"() {a = [dense<"0x0100feFF"> : tensor<2xi16>, dense<"0x0000803F"> : tensor<9xf32>]} : () -> ()
// CHECK: {a = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>]}
"guest.op"() {a = [dense<"0x05"> : tensor<3xi1>, dense<"0xFF"> : tensor<20xi1>]} : () -> ()

// Sparse constants
// CHECK{LITERAL}: {a = sparse<[[0, 1], [2, 0]], [1.500000e+00, 2.500000e+00]> : tensor<3x2xf32>}
"guest.op"() {a = sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf32>} : () -> ()
// CHECK: {a = [sparse<> : tensor<4xi8>, sparse<1, 9> : tensor<2x2xi8>]}
"guest.op"() {a = [sparse<> : tensor<4xi8>, sparse<1, 9> : tensor<2x2xi8>]} : () -> ()

// Affine maps and sets
// CHECK: {a = affine_map<(d0, d1)[s0] -> (-d0 + (d1 - 1) * 2, d0 floordiv s0, (d1 ceildiv 4) mod 3)>}
"guest.op"() {a = affine_map<(i, j)[n] -> (-i + 2 * (j - 1), i floordiv n, j ceildiv 4 mod 3)>} : () -> ()
// CHECK: {a = [affine_map<() -> ()>, affine_map<(d0) -> (11, 0, d0)>]}
"guest.op"() {a = [affine_map<() -> ()>, affine_map<(i)[] -> (3 + 4 * 2, i - i, --i)>]} : () -> ()
// CHECK: {a = [affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 * 2 - 4 == 0, -d0 + 1 >= 0)>, affine_set<(d0) : (0 == 0)>]}
"guest.op"() {a = [affine_set<(i)[n] : (i <= n, i * 2 == 4, 1 >= i)>, affine_set<(i) : ()>]} : () -> ()

// Locations
// CHECK: {a = [loc(unknown), loc("name"), loc("name"("f":1:2)), loc("f":3:0)]}
"guest.op"() {a = [loc(unknown), loc("name"), loc("name"("f":1:2)), loc("f":3)]} : () -> ()
// CHECK: {a = [loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc(callsite("g" at "f":1:1))]}
"guest.op"() {a = [loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc(callsite("g" at "f":1:1))]} : () -> ()
// CHECK: {a = [loc(fused["a", "b"]), loc(fused<"why">["a"])]}
"guest.op"() {a = [loc(fused["a", unknown, fused["b", "a"]]), loc(fused<"why">["a"])]} : () -> ()
// CHECK: {a = loc("f":4294967295:4294967295)}
"guest.op"() {a = loc("f":4294967295:4294967295)} : () -> ()

// The others
// CHECK: {a = [distinct[0]<1 : i64>, distinct[1]<1 : i64>, distinct[0]<1 : i64>, distinct[2]<>]}
"guest.op"() {a = [distinct[7]<1>, distinct[3]<1>, distinct[7]<1>, distinct[9]<>]} : () -> ()
// CHECK: {a = [strided<[?, 1], offset: -4>, strided<[2]>]}
"guest.op"() {a = [strided<[?, 1], offset: -4>, strided<[2], offset: 0>]} : () -> ()
// CHECK: {a = [#arith.fastmath<nnan,nsz>, #arith.overflow<nsw>]}
"guest.op"() {a = [#arith.fastmath<nsz, nnan>, #arith<overflow<nsw>>]} : () -> ()
// CHECK: {a = [#guest.flag, #guest.pair<1, "]"> : i32, #guest<[free form]>]}
"guest.op"() {a = [#guest.flag, #guest.pair<1, "]"> : i32, #guest<[free form]>]} : () -> ()
