// A location of an unregistered dialect is kept, as the metadata of a fusion.
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s

// CHECK: loc(fused<#guest.place<7>>[unknown])
"guest.a"() : () -> () loc(#guest.place<7>)
