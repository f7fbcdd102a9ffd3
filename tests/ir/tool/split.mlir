// Each part is a file of its own: its names, numbers and resources do not reach the next.
// RUN: pleat-opt %s --split-input-file | FileCheck %s

// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: {a = dense_resource<w> : tensor<1xi8>, b = distinct[0]<>, c = #map}
// CHECK: w: "0x0100000001"
// CHECK: external_resources
func.func private @f() attributes {a = dense_resource<w> : tensor<1xi8>, b = distinct[7]<>,
                                   c = affine_map<(i) -> (i + 1)>}
{-# dialect_resources: {builtin: {w: "0x0100000001"}}, external_resources: {tool: {on: true}} #-}

// -----

// CHECK:     #map = affine_map<(d0) -> (d0 + 2)>
// CHECK:     {a = dense_resource<w> : tensor<1xi8>, b = distinct[0]<>, c = #map}
// CHECK:     w: "0x0100000002"
// CHECK-NOT: external_resources
func.func private @f() attributes {a = dense_resource<w> : tensor<1xi8>, b = distinct[7]<>,
                                   c = affine_map<(i) -> (i + 2)>}
{-# dialect_resources: {builtin: {w: "0x0100000002"}} #-}
