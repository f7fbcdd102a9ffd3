// Properties are stored by their layout, as one attribute, or among the attributes.
// DEFINE: %{pleat} = pleat-opt --allow-unregistered-dialect
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect
// RUN: %{pleat} %s --emit-bytecode --verify-roundtrip | %{mlir} | FileCheck %s --check-prefixes=CHECK,MLIR
// RUN: %{pleat} %s --emit-bytecode | %{pleat} | FileCheck %s --check-prefixes=CHECK,PLEAT

// MLIR would take the properties of its own op by their layout, which Pleat does not know.
// RUN: %{mlir} %s --emit-bytecode | not %{pleat} 2>&1 | FileCheck %s --check-prefix=LACKED
// LACKED: error: Pleat lacks the op 'tosa.const', {{.*}}(mlir-opt --mlir-print-op-generic)
// MLIR: "tosa.const"() <{values = dense<1> : tensor<2xi32>}>
// PLEAT: "tosa.const"() {values = dense<1> : tensor<2xi32>}
%0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>

// CHECK: "a.op"() <{a = 1 : i64}> {a = 2 : i64}
"a.op"() <{a = 1}> {a = 2} : () -> ()
// CHECK: "a.op"() <[true]>
"a.op"() <[true]> : () -> ()

// RUN: echo '"tosa.yield"() : () -> ()' | %{pleat} --emit-bytecode | not pleat-opt 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNREGISTERED
// UNREGISTERED: error: 'tosa.yield' is an op of MLIR's tosa dialect{{.*}}--allow-unregistered-dialect

// RUN: echo 'func.func private @f(!quant.uniform<i8:f32, 2.0>)' | mlir-opt --emit-bytecode \
// RUN:   | not %{pleat} 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: error: Pleat cannot decode a type of the dialect "quant" from bytecode; to pass it through
