// Rules of the index dialect.
// RUN: pleat-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @units(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: return %arg0, %arg0, %idx0 : index, index, index
func.func @units(%x: index) -> (index, index, index) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.sub %x, %zero
  %1 = index.mul %x, %one
  %2 = index.mul %x, %zero
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @index_combine_constants(
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %0 = index.add %arg0, %idx4
// CHECK-NEXT: return %0 : index
func.func @index_combine_constants(%x: index) -> index {
  %two = index.constant 2
  %0 = index.add %x, %two
  %1 = index.add %0, %two
  return %1 : index
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: return %true, %true, %0 : i1, i1, i1
func.func @comparisons(%x: index, %y: index) -> (i1, i1, i1) {
  %zero = index.constant 0
  %nine = index.constant 9
  %bounded = index.mins %x, %zero
  %difference = index.sub %x, %y
  %0 = index.cmp slt(%bounded, %nine)
  %1 = index.cmp ule(%x, %x)
  %2 = index.cmp eq(%difference, %zero)
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @holds_for_32_and_64_bits(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx3
// CHECK-NEXT: return %idx3, %0 : index, index
func.func @holds_for_32_and_64_bits() -> (index, index) {
  %small = index.constant 10
  %large = index.constant 4294967296
  %three = index.constant 3
  %0 = index.divu %small, %three
  %1 = index.divu %large, %three
  return %0, %1 : index, index
}
