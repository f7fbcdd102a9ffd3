// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt | FileCheck %s

// CHECK-LABEL: @creation(
// CHECK-NEXT: %0 = tensor.empty(%arg0) : tensor<?x2xf32>
// CHECK-NEXT: %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xf32>
// CHECK-NEXT: %generated = tensor.generate %arg0 {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT:   tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<?xf32>
// CHECK-NEXT: return
func.func @creation(%n: index, %x: f32) {
  %0 = tensor.empty(%n) : tensor<?x2xf32>
  %1 = tensor.splat %x[%n] : tensor<?xf32>
  %2 = tensor.from_elements %x, %x : tensor<2xf32>
  %3 = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg2 : tensor<4x6xf32>
// CHECK-NEXT: %rank = tensor.rank %arg0 : tensor<4x6xf32>
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg2, %arg2] : tensor<4x6xf32>
// CHECK-NEXT: %inserted = tensor.insert %extracted into %arg0[%arg2, %arg2] : tensor<4x6xf32>
// CHECK-NEXT: %gather = tensor.gather %arg0[%arg1] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x6xf32>
// CHECK-NEXT: %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([0]) unique : (tensor<3x6xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
// CHECK-NEXT: return
func.func @elements(%t: tensor<4x6xf32>, %at: tensor<3x1xindex>, %i: index) {
  %0 = tensor.dim %t, %i : tensor<4x6xf32>
  %1 = tensor.rank %t : tensor<4x6xf32>
  %2 = tensor.extract %t[%i, %i] : tensor<4x6xf32>
  %3 = tensor.insert %2 into %t[%i, %i] : tensor<4x6xf32>
  %4 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x6xf32>
  %5 = tensor.scatter %4 into %t[%at] scatter_dims([0]) unique : (tensor<3x6xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
  return
}

// CHECK-LABEL: @shapes(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<*xf32>
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<?xf32> to tensor<?xi32>
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%arg1) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [%arg2, 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %expanded {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: %padded = tensor.pad %arg0 nofold low[1] high[%arg2] {
// CHECK-NEXT: ^bb0(%arg4: index):
// CHECK-NEXT:   tensor.yield %arg3 : f32
// CHECK-NEXT: } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT: return
func.func @shapes(%t: tensor<?xf32>, %shape: tensor<2xi32>, %n: index, %x: f32) {
  %0 = tensor.cast %t : tensor<?xf32> to tensor<*xf32>
  %1 = tensor.bitcast %t : tensor<?xf32> to tensor<?xi32>
  %2 = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %3 = tensor.expand_shape %t [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  %4 = tensor.collapse_shape %3 [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  %5 = tensor.concat dim(0) %t, %t : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %6 = tensor.pad %t nofold low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return
}

// CHECK-LABEL: @slices(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg1, 0] [1, 3] [1, 2] : tensor<3xf32> into tensor<4x6xf32>
// CHECK-NEXT: %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<4x6xf32>) {
// CHECK-NEXT:   scf.forall.in_parallel {
// CHECK-NEXT:     tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @slices(%t: tensor<4x6xf32>, %i: index) {
  %0 = tensor.extract_slice %t[%i, 0] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
  %1 = tensor.insert_slice %0 into %t[%i, 0] [1, 3] [1, 2] : tensor<3xf32> into tensor<4x6xf32>
  %2 = scf.forall (%j) in (4) shared_outs(%out = %t) -> tensor<4x6xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %out[%j, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
    }
  }
  return
}
