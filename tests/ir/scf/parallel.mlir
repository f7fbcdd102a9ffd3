// Rules for scf.parallel and scf.forall.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @drop_trivial_parallel_dims(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg1) = (%c0) to (%arg0) step (%c1) {
// CHECK-NEXT: "guest.work"(%c0, %arg1) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @drop_trivial_parallel_dims(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%one, %n) step (%one, %one) {
    "guest.work"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: @merge_nested_parallels(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: scf.parallel (%arg2, %arg3) = (%arg0, %c2) to (%arg1, %c9) step (%arg0, %c2) {
// CHECK-NEXT:   "guest.work"(%arg2, %arg3) : (index, index) -> ()
// CHECK-NEXT:   scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @merge_nested_parallels(%m: index, %n: index) {
  %two = arith.constant 2 : index
  %nine = arith.constant 9 : index
  scf.parallel (%i) = (%m) to (%n) step (%m) {
    scf.parallel (%j) = (%two) to (%nine) step (%two) {
      "guest.work"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @constant_bounds(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: scf.forall (%arg1) in (%arg0) {
// CHECK-NEXT: "guest.work"(%c0, %arg1) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @constant_bounds(%n: index) {
  %one = arith.constant 1 : index
  scf.forall (%i, %j) in (%one, %n) {
    "guest.work"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: @forall_constant_induction_variable(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: scf.forall (%arg1, %arg2) in (1, %arg0) {
// CHECK-NEXT: "guest.work"(%c0, %arg2) : (index, index) -> ()
// CHECK-NEXT: } {mapping = [#guest.x, #guest.y]}
// CHECK-NEXT: return
func.func @forall_constant_induction_variable(%n: index) {
  scf.forall (%i, %j) in (1, %n) {
    "guest.work"(%i, %j) : (index, index) -> ()
  } {mapping = [#guest.x, #guest.y]}
  return
}

// CHECK-LABEL: @outputs(
// CHECK-NEXT: %0 = scf.forall (%arg4) in (%arg0) shared_outs(%arg5 = %arg1) -> (tensor<4xi8>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg3 into %arg5[%arg4] [1] [1] : tensor<1xi8> into tensor<4xi8>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %arg2 : tensor<?xi8>, tensor<?xi8>
func.func @outputs(%n: index, %t: tensor<4xi8>, %idle: tensor<?xi8>, %part: tensor<1xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %0:2 = scf.forall (%i) in (%n) shared_outs(%a = %cast, %b = %idle) -> (tensor<?xi8>, tensor<?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  return %0#0, %0#1 : tensor<?xi8>, tensor<?xi8>
}

// CHECK-LABEL: @dim_of_forall(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg1, %c0 : tensor<?xi8>
// CHECK-NEXT: return %dim : index
func.func @dim_of_forall(%n: index, %t: tensor<?xi8>, %part: tensor<1xi8>) -> index {
  %zero = arith.constant 0 : index
  %0 = scf.forall (%i) in (%n) shared_outs(%a = %t) -> tensor<?xi8> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  %1 = tensor.dim %0, %zero : tensor<?xi8>
  return %1 : index
}

// CHECK-LABEL: @inlined_trip_is_merged_from_its_end(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = arith.addi %arg0, %c1 : index
// CHECK-NEXT: %1 = arith.addi %arg0, %c2 : index
// CHECK-NEXT: "guest.work"(%0, %1, %0) : (index, index, index) -> ()
// CHECK-NEXT: return
func.func @inlined_trip_is_merged_from_its_end(%x: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %minus_one = arith.constant -1 : index
  scf.parallel (%i) = (%zero) to (%one) step (%one) {
    %0 = arith.addi %x, %one : index
    %1 = arith.addi %0, %one : index
    %2 = arith.addi %1, %minus_one : index
    "guest.work"(%0, %1, %2) : (index, index, index) -> ()
  }
  return
}
