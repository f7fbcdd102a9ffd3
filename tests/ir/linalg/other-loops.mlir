// RUN: pleat-opt %s --convert-linalg-to-affine-loops | FileCheck %s --check-prefix=AFFINE
// RUN: pleat-opt %s --convert-linalg-to-parallel-loops | FileCheck %s --check-prefix=PARALLEL

// AFFINE-LABEL: func @matmul(
// AFFINE: affine.for %{{.*}} = 0 to %dim
// AFFINE-COUNT-2: affine.for %{{.*}} = 0 to 2
// AFFINE: affine.store
// PARALLEL-LABEL: func @matmul(
// PARALLEL: scf.parallel (%{{.*}}, %{{.*}}) =
// PARALLEL-NEXT: scf.for
func.func @matmul(%a: memref<?x2xi32>, %b: memref<2x2xi32>, %c: memref<?x2xi32>) {
  linalg.matmul ins(%a, %b : memref<?x2xi32>, memref<2x2xi32>) outs(%c : memref<?x2xi32>)
  return
}

// AFFINE-LABEL: func @size_is_no_symbol(
// AFFINE: affine.for
// AFFINE: scf.for
// AFFINE-NEXT: memref.store
func.func @size_is_no_symbol(%m: memref<4xi32>, %x: i32) {
  affine.for %i = 0 to 4 {
    %0 = memref.subview %m[0] [%i] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
    linalg.fill ins(%x : i32) outs(%0 : memref<?xi32, strided<[1]>>)
  }
  return
}

// PARALLEL-LABEL: func @trips_meet(
// PARALLEL-NOT: scf.parallel
func.func @trips_meet(%a: memref<2x2xi32>, %sums: memref<3xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<2x2xi32>) outs(%sums : memref<3xi32>) {
  ^bb0(%x: i32, %sum: i32):
    %0 = arith.addi %x, %sum : i32
    linalg.yield %0 : i32
  }
  return
}
