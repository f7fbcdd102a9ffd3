// RUN: pleat-opt %s --canonicalize | FileCheck %s
// A lane that is masked off holds the padding, and not what the source holds.

// CHECK-LABEL: @copy_through_a_mask
// CHECK: %[[READ:.*]] = vector.transfer_read
// CHECK-NEXT: %[[WRITTEN:.*]] = vector.transfer_write %[[READ]]
// CHECK-NEXT: return %[[WRITTEN]]
func.func @copy_through_a_mask(%a: tensor<3xi32>, %b: tensor<3xi32>, %padding: i32,
                               %mask: vector<3xi1>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %a[%c0], %padding, %mask {in_bounds = [true]}
      : tensor<3xi32>, vector<3xi32>
  %t = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<3xi32>, tensor<3xi32>
  return %t : tensor<3xi32>
}
