// RUN: pleat-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s
// Each function is named for the rule that it shows.

// CHECK-LABEL: @make_basis_static(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (6) : index, index
// CHECK-NEXT: return %0#0, %0#1 : index, index
func.func @make_basis_static(%a: index) -> (index, index) {
  %six = arith.constant 6 : index
  %0:2 = affine.delinearize_index %a into (%six) : index, index
  return %0#0, %0#1 : index, index
}

// The op may never run, so it must stay valid.
// CHECK-LABEL: @a_zero_size_stays_dynamic(
// CHECK-NEXT: %c17 = arith.constant 17 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %c17 into (3, %c0) : index, index
// CHECK-NEXT: return %0#1 : index
func.func @a_zero_size_stays_dynamic() -> index {
  %a = arith.constant 17 : index
  %zero = arith.constant 0 : index
  %0:2 = affine.delinearize_index %a into (3, %zero) : index, index
  return %0#1 : index
}

// CHECK-LABEL: @delinearize_into_one(
// CHECK-NEXT: return %arg0 : index
func.func @delinearize_into_one(%a: index) -> index {
  %0 = affine.delinearize_index %a into (8) : index
  return %0 : index
}

// CHECK-LABEL: @delinearize_constant(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: return %c-1, %c0, %c3 : index, index, index
func.func @delinearize_constant() -> (index, index, index) {
  %a = arith.constant -7 : index
  %0:3 = affine.delinearize_index %a into (2, 5) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL: @cancel_linearized_tail(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg1] by (2, 3) : index
// CHECK-NEXT: return %0, %arg2 : index, index
func.func @cancel_linearized_tail(%a: index, %b: index, %c: index) -> (index, index) {
  %0 = affine.linearize_index disjoint [%a, %b, %c] by (2, 3, 5) : index
  %1:2 = affine.delinearize_index %0 into (6, 5) : index, index
  return %1#0, %1#1 : index, index
}

// CHECK-LABEL: @drop_unit_digits(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (4, 5) : index, index
// CHECK-NEXT: return %0#0, %c0, %0#1 : index, index, index
func.func @drop_unit_digits(%a: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %a into (4, 1, 5) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL: @split_last_linearized_digit(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg1 into (2, 3) : index, index
// CHECK-NEXT: return %arg0, %0#0, %0#1 : index, index, index
func.func @split_last_linearized_digit(%a: index, %b: index) -> (index, index, index) {
  %0 = affine.linearize_index disjoint [%a, %b] by (7, 6) : index
  %1:3 = affine.delinearize_index %0 into (7, 2, 3) : index, index, index
  return %1#0, %1#1, %1#2 : index, index, index
}

// CHECK-LABEL: @linearize_at_most_one(
// CHECK-NEXT: return %arg0 : index
func.func @linearize_at_most_one(%a: index) -> index {
  %0 = affine.linearize_index [%a] by (4) : index
  return %0 : index
}

// The second overflows.
// CHECK-LABEL: @linearize_constants(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c33 = arith.constant 33 : index
// CHECK-NEXT: %0 = affine.linearize_index [%c3, %c3] by (4611686018427387904) : index
// CHECK-NEXT: return %c33, %0 : index, index
func.func @linearize_constants() -> (index, index) {
  %a = arith.constant 3 : index
  %0 = affine.linearize_index [%a, %a] by (4, 10) : index
  %1 = affine.linearize_index [%a, %a] by (4611686018427387904) : index
  return %0, %1 : index, index
}

// CHECK-LABEL: @merge_delinearized_digits(
// CHECK-NEXT: %0 = affine.linearize_index [%arg1, %arg0] by (2, 15) : index
// CHECK-NEXT: return %0 : index
func.func @merge_delinearized_digits(%a: index, %b: index) -> index {
  %0:2 = affine.delinearize_index %a into (3, 5) : index, index
  %1 = affine.linearize_index [%b, %0#0, %0#1] by (2, 3, 5) : index
  return %1 : index
}

// CHECK-LABEL: @drop_leading_zero_digit(
// CHECK-NEXT: %0 = affine.linearize_index [%arg0, %arg1] by (3, 5) : index
// CHECK-NEXT: return %0 : index
func.func @drop_leading_zero_digit(%a: index, %b: index) -> index {
  %zero = arith.constant 0 : index
  %0 = affine.linearize_index [%zero, %a, %b] by (2, 3, 5) : index
  return %0 : index
}

// CHECK-LABEL: @drop_zero_unit_digits(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg2] by (2, 5) : index
// CHECK-NEXT: return %0 : index
func.func @drop_zero_unit_digits(%a: index, %b: index, %c: index) -> index {
  %0 = affine.linearize_index disjoint [%a, %b, %c] by (2, 1, 5) : index
  return %0 : index
}

// CHECK-LABEL: @digits_add_up_to_their_number(
// CHECK-NEXT: return %arg0 : index
func.func @digits_add_up_to_their_number(%a: index) -> index {
  %0:2 = affine.delinearize_index %a into (3, 5) : index, index
  %1 = affine.apply affine_map<()[s0, s1] -> (s0 * 5 + s1)>()[%0#0, %0#1]
  return %1 : index
}
