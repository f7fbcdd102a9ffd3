// What is stored as text keeps the resources and the distinct attributes that it shares with the
// rest of the file. Two scopes of one domain would otherwise get a domain each.
// RUN: pleat-opt %s --allow-unregistered-dialect --emit-bytecode \
// RUN:   | pleat-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
// CHECK:      a = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>,
// CHECK-SAME: b = #llvm.alias_scope<id = distinct[2]<>, domain = <id = distinct[1]<>>>,
// CHECK-SAME: c = distinct[1]<>
"a.op"() {a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>,
          b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>, c = distinct[0]<>} : () -> ()

// MLIR's own encoding of a compile unit has no room for this field.
// CHECK: splitDebugFilename = "a.dwo"
"a.op"() {a = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C,
    file = <"a.c" in "">, isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">}
    : () -> ()

// RUN: pleat-opt %s --allow-unregistered-dialect --emit-bytecode \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s --check-prefix=RESOURCE
// RESOURCE: #dlti.dl_entry<"k", dense_resource<w> : tensor<1xi8>>
// RESOURCE: w: "0x0100000007"
"a.op"() {a = #dlti.dl_entry<"k", dense_resource<w> : tensor<1xi8>>} : () -> ()
{-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}
