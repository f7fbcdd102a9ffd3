// RUN: pleat-opt %s --canonicalize | FileCheck %s
// The size of a scalable dimension is only its least length.

// CHECK-LABEL: @transfer
// CHECK-NOT: in_bounds
// CHECK: return
func.func @transfer(%m: memref<12xi16>, %v: vector<[8]xi16>) {
  %at = arith.constant 3 : index
  vector.transfer_write %v, %m[%at] : vector<[8]xi16>, memref<12xi16>
  return
}

// The second write may reach the elements that are read.
// CHECK-LABEL: @writes_that_may_overlap
// CHECK: vector.transfer_read
func.func @writes_that_may_overlap(%t: tensor<?xi8>, %a: vector<[4]xi8>, %b: vector<[4]xi8>,
                                   %padding: i8) -> vector<[4]xi8> {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %u = vector.transfer_write %a, %t[%four] {in_bounds = [true]} : vector<[4]xi8>, tensor<?xi8>
  %w = vector.transfer_write %b, %u[%zero] {in_bounds = [true]} : vector<[4]xi8>, tensor<?xi8>
  %v = vector.transfer_read %w[%four], %padding {in_bounds = [true]} : tensor<?xi8>, vector<[4]xi8>
  return %v : vector<[4]xi8>
}

// CHECK-LABEL: @masks
// CHECK: vector.create_mask
// CHECK: vector.step
// CHECK: arith.cmpi
func.func @masks() -> (vector<[4]xi1>, vector<[4]xi1>) {
  %four = arith.constant 4 : index
  %fours = arith.constant dense<4> : vector<[4]xindex>
  %a = vector.create_mask %four : vector<[4]xi1>
  %lanes = vector.step : vector<[4]xindex>
  %b = arith.cmpi ult, %lanes, %fours : vector<[4]xindex>
  return %a, %b : vector<[4]xi1>, vector<[4]xi1>
}

// CHECK-LABEL: @one_lane_or_more
// CHECK: vector.reduction
// CHECK: vector.insert
func.func @one_lane_or_more(%v: vector<[1]xi8>, %x: i8) -> (i8, vector<[1]xi8>) {
  %sum = vector.reduction <add>, %v : vector<[1]xi8> into i8
  %w = vector.insert %x, %v[0] : i8 into vector<[1]xi8>
  return %sum, %w : i8, vector<[1]xi8>
}
