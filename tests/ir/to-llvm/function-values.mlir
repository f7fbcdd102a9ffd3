// RUN: pleat-opt %s --convert-func-to-llvm | FileCheck %s

// A function on tensors is not lowered, so llvm.mlir.addressof could not name it.
// CHECK: func.func private @on_tensors(
// CHECK: func.constant @on_tensors
func.func private @on_tensors(tensor<2xi32>)

func.func @address() -> ((tensor<2xi32>) -> ()) {
  %f = constant @on_tensors : (tensor<2xi32>) -> ()
  return %f : (tensor<2xi32>) -> ()
}
