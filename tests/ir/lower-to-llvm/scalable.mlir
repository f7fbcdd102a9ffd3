// RUN: pleat-opt %s --expand-for-llvm | FileCheck %s
// RUN: pleat-opt %s --lower-to-llvm | FileCheck %s --check-prefix=LLVM

// CHECK-LABEL: func @each_lane
// CHECK: %[[SCALE:.*]] = vector.vscale
// CHECK: %[[COUNT:.*]] = arith.muli %[[SCALE]], %c4
// CHECK: scf.for %[[LANE:.*]] = %c0 to %[[COUNT]]
// CHECK-NEXT: vector.extract %arg0[%[[LANE]]]
// CHECK-NEXT: math.erf {{.*}} : f32
// LLVM: llvm.intr.vscale
// LLVM: llvm.call @erff
func.func @each_lane(%v: vector<[4]xf32>) -> vector<[4]xf32> {
  %0 = math.erf %v : vector<[4]xf32>
  return %0 : vector<[4]xf32>
}
