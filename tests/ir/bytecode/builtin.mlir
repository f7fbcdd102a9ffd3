// Each kind of builtin type, attribute and location goes both ways, and is read from each version.
// DEFINE: %{pleat} = pleat-opt --allow-unregistered-dialect --mlir-print-debuginfo
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect --mlir-print-debuginfo
// RUN: %{mlir} %s > %t
// RUN: %{pleat} %s --emit-bytecode | %{mlir} | diff %t -
// RUN: %{pleat} %s --emit-bytecode | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=0 | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=1 | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=2 | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=3 | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=4 | %{pleat} | diff %t -
// RUN: %{mlir} %s --emit-bytecode --emit-bytecode-version=5 | %{pleat} | diff %t -

"a.types"() {
  numbers = [i0, i1, si7, ui64, i1000, index, none, complex<f32>],
  floats = [bf16, f16, f32, f64, f80, f128, tf32, f8E5M2],
  lists = [tuple<>, tuple<i1, tuple<f32>>, (i8, f32) -> (), () -> (i1, i2)],
  vectors = [vector<f32>, vector<2x3xi8>, vector<2x[4]xf16>],
  tensors = [tensor<f32>, tensor<?x0x5xi8>, tensor<2xi8, "packed">, tensor<*xf32>],
  memrefs = [memref<?x4xf32>, memref<4xf32, strided<[2], offset: ?>, 3>,
             memref<4xf32, affine_map<(i) -> (i * 2)>>, memref<*xi8>, memref<*xi8, "far">],
  others = [!a.b<"c">, !llvm.ptr<1>]
} : () -> ()

"a.attributes"() {
  integers = [true, -1 : i3, 200 : ui8, -2 : i16, -9223372036854775808, 7 : index, 0 : i128,
              -1 : i65, 36893488147419103232 : i200],
  floats = [1.5 : f16, -0.0 : f32, 0x7FF8000000000001 : f64, 2.5 : f80, 3.0 : f128, 1.0 : f8E5M2],
  strings = ["", "a\00b\FF", "typed" : i8],
  symbols = [@a, @a::@b::@"c d"],
  arrays = [array<i1: true, false>, array<i8: -1>, array<i64>, array<f32: 1.5>, array<i128: -2>],
  others = [unit, [], {}, {"a b" = 1}, affine_set<(i) : (i >= 0)>, #a.b<1> : i8, loc("x":1:2),
            distinct[0]<[distinct[1]<>]>, distinct[1]<>, #arith.fastmath<nnan>]
} : () -> ()

"a.constants"() {
  bits = [dense<true> : tensor<9xi1>, dense<false> : vector<3xi1>, dense<> : tensor<0xi1>,
          dense<[1, 0, 0, 1, 1, 0, 1, 0, 1]> : tensor<9xi1>],
  numbers = [dense<[-1, 2]> : tensor<2xi4>, dense<1.5> : tensor<1000000x1000000xf32>,
             dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>, dense<[1, 2]> : tensor<2xindex>],
  strings = [dense<"a"> : tensor<2x!a.s>, dense<["a", "b"]> : tensor<2x!a.s>],
  sparse = [sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>, sparse<> : tensor<3xf32>]
} : () -> ()

"a.locations"() ({
^bb0(%a: i8 loc(unknown), %b: i8 loc("named"("f":3:4))):
  "nodot"() : () -> () loc("f":1:2 to 3:4)
  "a.op"() : () -> () loc("f":1:2 to :9)
  "a.op"() : () -> () loc(callsite("f" at fused<"why">["f":1:1, "g":4000000000:2]))
  "a.op"() : () -> () loc(fused["a", "b"])
}, {}) : () -> ()

// Values and blocks that are used before they are defined, also from an inner region.
"a.graph"() ({
  "a.use"(%late#1) ({
    "a.use"(%late#0, %late#1) : (i8, f32) -> ()
  }) : (f32) -> ()
  %late:2 = "a.define"(%late#0) : (i8) -> (i8, f32)
}) : () -> ()

func.func @branches(%c: i1, %m: memref<8xf32>, %i: index) -> index attributes {a.b} {
  cf.br ^second
^first:
  %view = memref.subview %m[%sum] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %sum : index
^second:
  %sum = arith.addi %i, %i overflow<nsw> : index
  cf.cond_br %c, ^first, ^second
}
