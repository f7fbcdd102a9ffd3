// DEFINE: %{pleat} = pleat-opt --allow-unregistered-dialect
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect
// RUN: %{pleat} %s > %t
// RUN: %{pleat} %s --emit-bytecode | %{mlir} | diff %t -
// RUN: %{pleat} %s --emit-bytecode | %{pleat} | diff %t -
// RUN: %{mlir} %s > %t
// RUN: %{mlir} %s --emit-bytecode | %{pleat} | diff %t -

// A fold reads one, though it lies at an odd address.
// RUN: %{mlir} %s --emit-bytecode | %{pleat} --canonicalize | FileCheck %s
// CHECK: arith.constant dense<[2, 4]> : tensor<2xi32>
func.func @f() -> tensor<2xi32> {
  %0 = arith.constant dense_resource<packed> : tensor<2xi32>
  %1 = arith.addi %0, %0 : tensor<2xi32>
  return %1 : tensor<2xi32>
}

"a.use"() {a = dense_resource<wide> : tensor<1xi8>, b = dense_resource<elided> : tensor<1xi8>,
           c = dense_resource<"no bytes"> : tensor<0xi8>} : () -> ()

{-#
  dialect_resources: {builtin: {packed: "0x010000000100000002000000", wide: "0x1000000007",
                                "no bytes": "0x04000000"}},
  external_resources: {tool: {blob: "0x08000000AB01", flag: false, text: "a\22b"}, other: {on: true}}
#-}
