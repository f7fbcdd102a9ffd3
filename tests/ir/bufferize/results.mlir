// RUN: pleat-opt %s --drop-equivalent-buffer-results | FileCheck %s --check-prefix=DROP
// RUN: pleat-opt %s --buffer-results-to-out-params | FileCheck %s --check-prefix=OUT
// RUN: pleat-opt %s --buffer-results-to-out-params="hoist-static-allocs add-result-attr" | FileCheck %s --check-prefix=HOIST

// DROP: @callee(%arg0: memref<2xi32>) -> memref<2xi32>
// OUT: @callee(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: memref<2xi32>) {
// OUT: memref.copy %arg0, %arg1
// OUT: memref.copy %alloc, %arg2
// HOIST: %arg2: memref<2xi32> {bufferize.result})
// HOIST-NEXT: memref.copy %arg0, %arg2
func.func private @callee(%m: memref<2xi32>) -> (memref<2xi32>, memref<2xi32>) {
  %0 = memref.alloc() : memref<2xi32>
  memref.copy %m, %0 : memref<2xi32> to memref<2xi32>
  return %m, %0 : memref<2xi32>, memref<2xi32>
}

// DROP: memref.load %arg0
// OUT: call @callee(%arg0, %alloc, %alloc_0)
// OUT: memref.load %alloc[
func.func @caller(%m: memref<2xi32>, %i: index) -> (i32, i32) {
  %0:2 = call @callee(%m) : (memref<2xi32>) -> (memref<2xi32>, memref<2xi32>)
  %1 = memref.load %0#0[%i] : memref<2xi32>
  %2 = memref.load %0#1[%i] : memref<2xi32>
  return %1, %2 : i32, i32
}

// The linker may put another function of the same type in its place.
// DROP: @weak(%arg0: memref<2xi32>) -> memref<2xi32>
// OUT: @weak(%arg0: memref<2xi32>) -> memref<2xi32>
func.func private @weak(%m: memref<2xi32>) -> memref<2xi32> attributes {llvm.linkage = #llvm.linkage<weak>} {
  return %m : memref<2xi32>
}
