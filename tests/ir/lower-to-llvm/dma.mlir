// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s

memref.global "private" constant @slow : memref<3x3xi32> = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]>

// CHECK: ( 5, 6, 8, 9 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %slow = memref.get_global @slow : memref<3x3xi32>
  %fast = memref.alloc() : memref<4xi32, 1>
  %tag = memref.alloca() : memref<1xi32>
  affine.dma_start %slow[1, 1], %fast[0], %tag[0], %c4, %c3, %c2 : memref<3x3xi32>, memref<4xi32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c4 : memref<1xi32>
  %0 = vector.load %fast[%c0] : memref<4xi32, 1>, vector<4xi32>
  vector.print %0 : vector<4xi32>
  memref.dealloc %fast : memref<4xi32, 1>
  return
}
