// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @all(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = ub.poison : vector<2xf32>
// CHECK-NEXT: ub.unreachable
func.func @all() {
  %0 = ub.poison : i32
  %1 = ub.poison <#ub.poison> : vector<2xf32>
  ub.unreachable
}
