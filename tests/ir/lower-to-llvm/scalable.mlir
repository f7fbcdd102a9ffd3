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

// LLVM-LABEL: llvm.func @scalable_columns
// LLVM-COUNT-6: llvm.intr.fmuladd{{.*}} -> vector<[4]xf32>
func.func @scalable_columns(%a: vector<2x3xf32>, %b: vector<3x[4]xf32>, %c: vector<2x[4]xf32>) -> vector<2x[4]xf32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %b, %c : vector<2x3xf32>, vector<3x[4]xf32> into vector<2x[4]xf32>
  return %0 : vector<2x[4]xf32>
}
