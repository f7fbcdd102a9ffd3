// RUN: pleat-opt %s --test-lower-to-llvm | FileCheck %s
// RUN: pleat-opt %s --lower-to-llvm | FileCheck %s
// RUN: pleat-opt %s --llvm-request-c-wrappers | pleat-opt --lower-to-llvm | FileCheck %s --check-prefix=WRAPPED

// CHECK: llvm.func @fill(
// CHECK: llvm.store
// WRAPPED: llvm.func @_mlir_ciface_fill(
func.func @fill(%m: memref<?xi32>, %x: i32) {
  linalg.fill ins(%x : i32) outs(%m : memref<?xi32>)
  return
}
