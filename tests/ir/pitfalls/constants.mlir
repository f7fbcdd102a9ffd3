// RUN: pleat-opt %s --canonicalize | FileCheck %s
// A constant may be poison, a resource, elided or empty.

// CHECK-LABEL: @resource
// CHECK-DAG: %[[LAST:.*]] = arith.constant 30 : i16
// CHECK-DAG: %[[SUM:.*]] = arith.constant dense<[20, 40, 60]>
// CHECK: return %[[LAST]], %[[SUM]]
func.func @resource() -> (i16, tensor<3xi16>) {
  %t = arith.constant dense_resource<blob> : tensor<3xi16>
  %two = arith.constant 2 : index
  %last = tensor.extract %t[%two] : tensor<3xi16>
  %sum = arith.addi %t, %t : tensor<3xi16>
  return %last, %sum : i16, tensor<3xi16>
}

// CHECK-LABEL: @elided
// CHECK: vector.extract
// CHECK: vector.insert
// CHECK: vector.shuffle
// CHECK: vector.extract_strided_slice
// CHECK: arith.muli
func.func @elided() -> (i16, vector<3xi16>, vector<2xi16>, vector<2xi16>, vector<3xi16>) {
  %v = arith.constant dense_resource<__elided__> : vector<3xi16>
  %one = arith.constant 1 : i16
  %a = vector.extract %v[1] : i16 from vector<3xi16>
  %b = vector.insert %one, %v[1] : i16 into vector<3xi16>
  %c = vector.shuffle %v, %v [0, 4] : vector<3xi16>, vector<3xi16>
  %d = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]}
      : vector<3xi16> to vector<2xi16>
  %e = arith.muli %v, %v : vector<3xi16>
  return %a, %b, %c, %d, %e : i16, vector<3xi16>, vector<2xi16>, vector<2xi16>, vector<3xi16>
}

// CHECK-LABEL: @poison_elements
// CHECK: tensor.from_elements
// CHECK: vector.from_elements
// CHECK: tensor.splat
func.func @poison_elements() -> (tensor<2xcomplex<f32>>, vector<2xi8>, tensor<2xi8>) {
  %z = complex.constant [5.0 : f32, 6.0 : f32] : complex<f32>
  %no_z = ub.poison : complex<f32>
  %x = arith.constant 5 : i8
  %no_x = ub.poison : i8
  %a = tensor.from_elements %z, %no_z : tensor<2xcomplex<f32>>
  %b = vector.from_elements %x, %no_x : vector<2xi8>
  %c = tensor.splat %no_x : tensor<2xi8>
  return %a, %b, %c : tensor<2xcomplex<f32>>, vector<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @poison_indices
// CHECK: tensor.extract
// CHECK: tensor.dim
// CHECK: affine.delinearize_index
func.func @poison_indices() -> (i8, index, index) {
  %t = arith.constant dense<[1, 2]> : tensor<2xi8>
  %i = ub.poison : index
  %a = tensor.extract %t[%i] : tensor<2xi8>
  %b = tensor.dim %t, %i : tensor<2xi8>
  %c:2 = affine.delinearize_index %i into (2, 2) : index, index
  return %a, %b, %c#1 : i8, index, index
}

// CHECK-LABEL: @empty
// CHECK-DAG: %[[NONE:.*]] = arith.constant dense<> : tensor<0xi8>
// CHECK: %[[ELEMENT:.*]] = tensor.extract
// CHECK: return %[[NONE]], %[[ELEMENT]]
func.func @empty() -> (tensor<0xi8>, i8) {
  %t = arith.constant dense<> : tensor<0xi8>
  %zero = arith.constant 0 : index
  %a = arith.divsi %t, %t : tensor<0xi8>
  %b = tensor.extract %t[%zero] : tensor<0xi8>
  return %a, %b : tensor<0xi8>, i8
}

{-# dialect_resources: { builtin: { blob: "0x020000000A0014001E00" } } #-}
