// What MLIR has and Pleat lacks is named as such, and gets no hint.
// DEFINE: %{check} = FileCheck %s --implicit-check-not='did you mean'
// RUN: not pleat-opt %s --convert-vector-to-gpu 2>&1 | %{check} --check-prefix=PASS
// RUN: not pleat-opt %s -p 'builtin.module(convert-vector-to-gpu)' 2>&1 | %{check} --check-prefix=PASS
// PASS: 'convert-vector-to-gpu' is a pass of MLIR that Pleat lacks
// RUN: not pleat-opt %s --test-stats-pass 2>&1 | %{check} --check-prefix=TEST
// TEST: Pleat lacks MLIR's test passes
// RUN: not pleat-opt %s --convert-vector-to-llvm=enable-amx 2>&1 | %{check} --check-prefix=OPTION
// OPTION: 'enable-amx' is an option of MLIR's 'convert-vector-to-llvm' that Pleat lacks
// RUN: not pleat-opt %s --mlir-print-ir-tree-dir=x 2>&1 | %{check} --check-prefix=FLAG
// FLAG: '--mlir-print-ir-tree-dir' is a flag of mlir-opt that Pleat lacks
