// RUN: pleat-opt %s --sccp --allow-unregistered-dialect | FileCheck %s
// SCCP folds with the values of the first trip, which must not stay in the ops.

// CHECK: ^bb1(%[[I:.*]]: index):
// CHECK: vector.extract %{{.*}}[%[[I]]]
// CHECK: vector.insert %{{.*}} [%[[I]]]
// CHECK: affine.min #{{.*}}(%[[I]], %arg1)
// CHECK: affine.delinearize_index %arg1 into (%[[I]])
func.func @loop(%v: vector<4xi16>, %n: index) {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  cf.br ^again(%three : index)
^again(%i: index):
  %a = vector.extract %v[%i] : i16 from vector<4xi16>
  %b = vector.insert %a, %v[%i] : i16 into vector<4xi16>
  %c = affine.min affine_map<(d0, d1) -> (d0, d1)>(%i, %n)
  %d:2 = affine.delinearize_index %n into (%i) : index, index
  %more = "user.ask"(%b, %c, %d#0) : (vector<4xi16>, index, index) -> i1
  %next = arith.subi %i, %one : index
  cf.cond_br %more, ^again(%next : index), ^out
^out:
  return
}
