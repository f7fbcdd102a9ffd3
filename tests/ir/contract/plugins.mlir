// RUN: not pleat-opt %s --load-dialect-plugin=%t/absent.so 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: cannot load the plug-in '{{.*}}absent.so': {{.*}}No such file

// RUN: not pleat-opt %s --load-pass-plugin=%s 2>&1 | FileCheck %s --check-prefix=TEXT
// TEXT: cannot load the plug-in '{{.*}}plugins.mlir': {{.*(ELF|Exec format)}}

// RUN: not pleat-opt %s --load-dialect-plugin=%build/foreign-plugin.so 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: foreign-plugin.so' is no Pleat plug-in

// RUN: not pleat-opt %s --load-dialect-plugin=%build/newer-plugin.so 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NEWER
// NEWER: which is newer than this library's
// NEWER: newer-plugin.so' failed to register itself

// Build scripts for mlir-opt name a file under both flags.
// RUN: pleat-opt %s %probe --load-pass-plugin=%build/probe-dialect.so --probe-fold 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BOTH
// BOTH: remark: fold: nothing.

"probe.op"() : () -> ()
