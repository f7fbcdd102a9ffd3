// The verifier lets this op through, but would refuse its lowering.
// RUN: pleat-opt %s --lower-affine | FileCheck %s

// CHECK: affine.dma_wait
func.func @too_many_indices(%tag: memref<1xi1>, %n: index) {
  affine.dma_wait %tag[%n, %n], %n : memref<1xi1>
  return
}
