// --verify-diagnostics fails for a diagnostic that is not expected, and for one that does not come.
// RUN: not pleat-opt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s

// CHECK: :[[@LINE+1]]:{{.*}}unexpected error
%0 = arith.constant 300 : i8

// -----

// CHECK: :[[@LINE+1]]:{{.*}}too large
// expected-error @below {{too large}}
%0 = arith.constant 3 : i8
