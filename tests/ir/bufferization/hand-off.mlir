// A tensor program goes to mlir-opt to be bufferized, and comes back to be lowered and run.
// RUN: pleat-opt %s --canonicalize --cse \
// RUN:   | mlir-opt --one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline \
// RUN:   | pleat-opt --canonicalize --convert-linalg-to-loops --expand-strided-metadata \
// RUN:       --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:       --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll -o %t
// RUN: %t | FileCheck %s

// CHECK: 19 22 43 50

llvm.mlir.global private constant @format("%d \00")
llvm.func @printf(!llvm.ptr, ...) -> i32

func.func @main() -> i32 {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %b = arith.constant dense<[[5, 6], [7, 8]]> : tensor<2x2xi32>
  %zero = arith.constant 0 : i32
  %empty = bufferization.alloc_tensor() : tensor<2x2xi32>
  %init = linalg.fill ins(%zero : i32) outs(%empty : tensor<2x2xi32>) -> tensor<2x2xi32>
  %product = linalg.matmul ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>)
                           outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>

  %format = llvm.mlir.addressof @format : !llvm.ptr
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %x = tensor.extract %product[%i, %j] : tensor<2x2xi32>
      %0 = llvm.call @printf(%format, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    }
  }
  return %zero : i32
}
