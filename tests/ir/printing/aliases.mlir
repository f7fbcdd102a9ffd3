// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=LOCAL --implicit-check-not='#'

// An alias comes after those that it mentions; a map that is printed in place gets none.
// CHECK:      #map = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #map1 = affine_map<(d0)[s0] -> (d0 - s0)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 - 1 >= 0)>
// CHECK-NEXT: !tuple = tuple<i1, {{.*}}, memref<2xi8, #map>>
// CHECK-NEXT: module {
// CHECK-NEXT: {a = #set, b = [#map, #map1, #map]}
// CHECK-NEXT: () -> !tuple
// CHECK: affine.load %arg0[%arg1 + 7]

// LOCAL: {a = affine_set<(d0) : (d0 - 1 >= 0)>, b = [affine_map<(d0) -> (d0 * 2)>,
// LOCAL-NEXT: memref<2xi8, affine_map<(d0) -> (d0 * 2)>>>
#double = affine_map<(i) -> (2 * i)>
"guest.op"() {b = [#double, affine_map<(i)[n] -> (i - n)>, #double],
              a = affine_set<(i) : (i - 1 >= 0)>} : () -> ()
%t = "guest.op"() : () -> tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1,
                                memref<2xi8, #double>>
func.func @in_place(%m: memref<9xi8>, %i: index) {
  %x = affine.load %m[%i + 7] : memref<9xi8>
  return
}
