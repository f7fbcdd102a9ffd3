// Transfers and prints become loops.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-scf --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK: #map = affine_map<(d0)[s0] -> (d0 + s0)>

// RULE-DAG: transfer_to_loops
// CHECK-LABEL: @transfer_to_loops(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %alloca = memref.alloca() : memref<vector<2x4xf32>>
// CHECK-NEXT: %alloca_0 = memref.alloca() : memref<vector<2x4xi1>>
// CHECK-NEXT: memref.store %arg3, %alloca_0[] : memref<vector<2x4xi1>>
// CHECK-NEXT: %0 = vector.type_cast %alloca : memref<vector<2x4xf32>> to memref<2xvector<4xf32>>
// CHECK-NEXT: %1 = vector.type_cast %alloca_0 : memref<vector<2x4xi1>> to memref<2xvector<4xi1>>
// CHECK-NEXT: scf.for %arg4 = %c0 to %c2 step %c1 {
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
// CHECK-NEXT:   %3 = affine.apply #map(%arg4)[%arg1]
// CHECK-NEXT:   %4 = arith.cmpi ugt, %dim, %3 : index
// CHECK-NEXT:   scf.if %4 {
// CHECK-NEXT:     %5 = affine.apply #map(%arg4)[%arg1]
// CHECK-NEXT:     %6 = memref.load %1[%arg4] : memref<2xvector<4xi1>>
// CHECK-NEXT:     %7 = vector.transfer_read %arg0[%5, %arg1], %arg2, %6 : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT:     memref.store %7, %0[%arg4] : memref<2xvector<4xf32>>
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %5 = vector.broadcast %arg2 : f32 to vector<4xf32>
// CHECK-NEXT:     memref.store %5, %0[%arg4] : memref<2xvector<4xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: %2 = memref.load %alloca[] : memref<vector<2x4xf32>>
// CHECK-NEXT: return %2 : vector<2x4xf32>
func.func @transfer_to_loops(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<2x4xi1>) -> vector<2x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %x, %k : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: @write_in_bounds(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %alloca = memref.alloca() : memref<vector<2x3x4xf32>>
// CHECK-NEXT: memref.store %arg2, %alloca[] : memref<vector<2x3x4xf32>>
// CHECK-NEXT: %0 = vector.type_cast %alloca : memref<vector<2x3x4xf32>> to memref<2xvector<3x4xf32>>
// CHECK-NEXT: scf.for %arg3 = %c0 to %c2 step %c1 {
// CHECK-NEXT:   %1 = affine.apply #map(%arg3)[%arg1]
// CHECK-NEXT:   %2 = vector.type_cast %0 : memref<2xvector<3x4xf32>> to memref<2x3xvector<4xf32>>
// CHECK-NEXT:   scf.for %arg4 = %c0 to %c3 step %c1 {
// CHECK-NEXT:     %3 = affine.apply #map(%arg4)[%arg1]
// CHECK-NEXT:     %4 = memref.load %2[%arg3, %arg4] : memref<2x3xvector<4xf32>>
// CHECK-NEXT:     vector.transfer_write %4, %arg0[%1, %3, %arg1] {in_bounds = [true]} : vector<4xf32>, memref<?x?x?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @write_in_bounds(%m: memref<?x?x?xf32>, %i: index, %v: vector<2x3x4xf32>) {
  vector.transfer_write %v, %m[%i, %i, %i] {in_bounds = [true, true, true]} : vector<2x3x4xf32>, memref<?x?x?xf32>
  return
}

// RULE-DAG: transfer_to_elements
// CHECK-LABEL: @transfer_to_elements(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %c4_vscale = arith.muli %vscale, %c4 : index
// CHECK-NEXT: %0 = vector.broadcast %arg2 : f32 to vector<[4]xf32>
// CHECK-NEXT: %1 = scf.for %arg4 = %c0 to %c4_vscale step %c1 iter_args(%arg5 = %0) -> (vector<[4]xf32>) {
// CHECK-NEXT:   %2 = affine.apply #map(%arg4)[%arg1]
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
// CHECK-NEXT:   %3 = affine.apply #map(%arg4)[%arg1]
// CHECK-NEXT:   %4 = arith.cmpi ugt, %dim, %3 : index
// CHECK-NEXT:   %5 = vector.extract %arg3[%arg4] : i1 from vector<[4]xi1>
// CHECK-NEXT:   %6 = arith.select %4, %5, %false : i1
// CHECK-NEXT:   %7 = scf.if %6 -> (vector<[4]xf32>) {
// CHECK-NEXT:     %8 = memref.load %arg0[%2, %arg1] : memref<?x?xf32>
// CHECK-NEXT:     %9 = vector.insert %8, %arg5 [%arg4] : f32 into vector<[4]xf32>
// CHECK-NEXT:     scf.yield %9 : vector<[4]xf32>
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg5 : vector<[4]xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.yield %7 : vector<[4]xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %1 : vector<[4]xf32>
func.func @transfer_to_elements(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<[4]xi1>) -> vector<[4]xf32> {
  %r = vector.transfer_read %m[%i, %i], %x, %k {permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf32>, vector<[4]xf32>
  return %r : vector<[4]xf32>
}

// CHECK-LABEL: @strided_write(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.for %arg3 = %c0 to %c4 step %c1 {
// CHECK-NEXT:   %0 = affine.apply #map(%arg3)[%arg1]
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[2]>>
// CHECK-NEXT:   %1 = affine.apply #map(%arg3)[%arg1]
// CHECK-NEXT:   %2 = arith.cmpi ugt, %dim, %1 : index
// CHECK-NEXT:   scf.if %2 {
// CHECK-NEXT:     %3 = vector.extract %arg2[%arg3] : f32 from vector<4xf32>
// CHECK-NEXT:     memref.store %3, %arg0[%0] : memref<?xf32, strided<[2]>>
// CHECK-NEXT:   } else {
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @strided_write(%m: memref<?xf32, strided<[2]>>, %i: index, %v: vector<4xf32>) {
  vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32, strided<[2]>>
  return
}

// RULE-DAG: print_to_loops
// CHECK-LABEL: @print_to_loops(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = arith.extsi %arg0 : vector<2x2xi4> to vector<2x2xi8>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2x2xi8> to vector<4xi8>
// CHECK-NEXT: vector.print punctuation <open>
// CHECK-NEXT: scf.for %arg1 = %c0 to %c2 step %c1 {
// CHECK-NEXT:   vector.print punctuation <open>
// CHECK-NEXT:   scf.for %arg2 = %c0 to %c2 step %c1 {
// CHECK-NEXT:     %3 = arith.muli %arg1, %c2 : index
// CHECK-NEXT:     %4 = arith.addi %arg2, %3 : index
// CHECK-NEXT:     %5 = vector.extract %1[%4] : i8 from vector<4xi8>
// CHECK-NEXT:     vector.print %5 : i8 punctuation <no_punctuation>
// CHECK-NEXT:     %6 = arith.cmpi ult, %arg2, %c1 : index
// CHECK-NEXT:     scf.if %6 {
// CHECK-NEXT:       vector.print punctuation <comma>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   vector.print punctuation <close>
// CHECK-NEXT:   %2 = arith.cmpi ult, %arg1, %c1 : index
// CHECK-NEXT:   scf.if %2 {
// CHECK-NEXT:     vector.print punctuation <comma>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: vector.print punctuation <close>
// CHECK-NEXT: vector.print
// CHECK-NEXT: return
func.func @print_to_loops(%v: vector<2x2xi4>) {
  vector.print %v : vector<2x2xi4>
  return
}
