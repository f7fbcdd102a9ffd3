// RUN: not pleat-opt %s --lower-affine 2>&1 | FileCheck %s

// CHECK: error: 'affine.if' op cannot be legalized
func.func @remainder_by_zero() {
  affine.for %i = 0 to 10 {
    affine.if affine_set<(d0) : (d0 mod 0 == 0)>(%i) {
    }
  }
  return
}
