// RUN: pleat-opt %s --canonicalize | pleat-opt --mlir-print-local-scope | FileCheck %s
// No rule makes a dimension a divisor, since that could not be read back.

// CHECK-LABEL: @composed
// CHECK: affine.apply affine_map<(d0) -> (d0 + 1)>
// CHECK: affine.apply {{.*}} floordiv s
func.func @composed(%n: index, %m: index, %cell: memref<index>) {
  scf.for %i = %n to %m step %n {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %share = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%m, %next]
    memref.store %share, %cell[] : memref<index>
  }
  return
}

// CHECK-LABEL: @induction_variable_as_symbol
// CHECK: affine.min {{.*}} floordiv s
func.func @induction_variable_as_symbol(%n: index, %cell: memref<index>) {
  affine.for %i = 1 to 9 {
    %share = affine.min affine_map<()[s0, s1] -> (s0 floordiv s1, 4)>()[%n, %i]
    memref.store %share, %cell[] : memref<index>
  }
  return
}
