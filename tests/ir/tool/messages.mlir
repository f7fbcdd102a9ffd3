// What the tool says about itself and about names that it does not know.
// RUN: pleat-opt --version | FileCheck %s --check-prefix=VERSION
// VERSION: pleat-opt {{[0-9.]+}}, for MLIR 22 text

// RUN: pleat-opt --help | FileCheck %s --check-prefix=HELP
// HELP: --pass-pipeline
// HELP: --canonicalize

// RUN: pleat-opt --list-passes | FileCheck %s --check-prefix=PASSES
// PASSES: {{^}}  --canonicalize
// PASSES: {{^}}    --max-iterations=int
// RUN: pleat-opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: affine,arith,{{.*}},vector

// RUN: not pleat-opt %s --canonicalise 2>&1 | FileCheck %s --check-prefix=PASS
// RUN: not pleat-opt %s --pass-pipeline='builtin.module(canonicalise)' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PASS
// PASS: did you mean '{{-*}}canonicalize'?

// RUN: not pleat-opt %s --canonicalize=topdown=true 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: has no option 'topdown'; did you mean 'top-down'?

// RUN: not pleat-opt %s --mlir-print-generic 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: did you mean '--mlir-print-op-generic'?

// RUN: not pleat-opt %s 2>&1 | FileCheck %s --match-full-lines --strict-whitespace
//      CHECK:{{.*}}messages.mlir:[[@LINE+3]]:6: error: 'gpu.block_id' {{.*}} which Pleat lacks; {{.*}}generic form{{.*}}
// CHECK-NEXT:%0 = gpu.block_id x
// CHECK-NEXT:     ^
%0 = gpu.block_id x
