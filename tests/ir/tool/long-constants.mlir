// The flags that say how constants and resources are printed.
// RUN: pleat-opt %s --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// HEX: a = dense<[1, 2]> {{.*}} b = dense<"0x010203">
// RUN: pleat-opt %s --mlir-print-elementsattrs-with-hex-if-larger=-1 | FileCheck %s --check-prefix=NO-HEX
// NO-HEX: c = dense<[true, false, false,

// RUN: pleat-opt %s --mlir-elide-resource-strings-if-larger=14 | FileCheck %s --check-prefix=SHORT
// SHORT: dense_resource<long>
// SHORT: builtin: {
// SHORT-NEXT: short: "0x0100000001"{{$}}
// SHORT: tool: {
// SHORT-NEXT: on: true{{$}}
func.func private @f() attributes {
  a = dense<[1, 2]> : tensor<2xi8>, b = dense<[1, 2, 3]> : tensor<3xi8>,
  c = dense<"0x01000000000000000000000000"> : tensor<104xi1>,
  d = dense_resource<long> : tensor<2xi8>, e = dense_resource<short> : tensor<1xi8>}
{-# dialect_resources: {builtin: {long: "0x010000000102", short: "0x0100000001"}},
    external_resources: {tool: {on: true, text: "more than fourteen"}} #-}
