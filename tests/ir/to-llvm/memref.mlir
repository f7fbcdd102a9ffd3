// RUN: pleat-opt %s --finalize-memref-to-llvm | FileCheck %s
// RUN: pleat-opt %s --finalize-memref-to-llvm="use-aligned-alloc use-generic-functions" \
// RUN:   | FileCheck %s --check-prefix=ALIGNED

// CHECK: llvm.mlir.global private constant @table(dense<{{.+}}> : tensor<2x1xi8>) {{.+}} : !llvm.array<2 x array<1 x i8>>
// CHECK: llvm.mlir.global external @scalar(1.000000e+00 : f32)
// CHECK: llvm.mlir.global external @blank()
// CHECK-NEXT: llvm.mlir.undef
memref.global "private" constant @table : memref<2x1xi8> = dense<[[1], [2]]>
memref.global @scalar : memref<f32> = dense<1.0>
memref.global @blank : memref<4xi32> = uninitialized

// CHECK-LABEL: @buffers(
// CHECK: %[[MEMORY:.+]] = llvm.call @malloc
// CHECK: llvm.ptrtoint %[[MEMORY]]
// CHECK: llvm.urem
// CHECK: llvm.call @free
// CHECK: llvm.alloca %{{.+}} x f64 {alignment = 32 : i64}
// CHECK: llvm.mlir.addressof @table
// ALIGNED-LABEL: @buffers(
// ALIGNED: %[[ALIGNMENT:.+]] = llvm.mlir.constant(64 : index)
// ALIGNED: llvm.call @_mlir_memref_to_llvm_aligned_alloc(%[[ALIGNMENT]],
// ALIGNED: llvm.call @_mlir_memref_to_llvm_free
func.func @buffers(%n: index) {
  %heap = memref.alloc(%n) {alignment = 64} : memref<?x3xf32>
  memref.dealloc %heap : memref<?x3xf32>
  %stack = memref.alloca() {alignment = 32} : memref<2xf64>
  %table = memref.get_global @table : memref<2x1xi8>
  return
}

// CHECK-LABEL: @accesses(
// CHECK: %[[STRIDE:.+]] = llvm.mlir.constant(8 : index)
// CHECK: llvm.mul %{{.+}}, %[[STRIDE]] overflow<nsw, nuw>
// CHECK: %[[ADDRESS:.+]] = llvm.getelementptr inbounds|nuw
// CHECK-NEXT: llvm.load %[[ADDRESS]] {nontemporal}
// CHECK: llvm.store
// CHECK: llvm.atomicrmw umin {{.+}} acq_rel
// CHECK: "llvm.intr.prefetch"(%{{.+}}) <{cache = 1 : i32, hint = 2 : i32, rw = 1 : i32}>
// CHECK: llvm.intr.assume %{{.+}} ["align"
// CHECK: llvm.intr.assume %{{.+}} ["separate_storage"
func.func @accesses(%m: memref<?x8xi32>, %other: memref<i8>, %i: index) {
  %x = memref.load %m[%i, %i] {nontemporal = true} : memref<?x8xi32>
  memref.store %x, %m[%i, %i] : memref<?x8xi32>
  %old = memref.atomic_rmw minu %x, %m[%i, %i] : (i32, memref<?x8xi32>) -> i32
  memref.prefetch %m[%i, %i], write, locality<2>, data : memref<?x8xi32>
  %aligned = memref.assume_alignment %m, 16 : memref<?x8xi32>
  %apart:2 = memref.distinct_objects %m, %other : memref<?x8xi32>, memref<i8>
  return
}

// CHECK-LABEL: @backwards(
// CHECK: llvm.mul %{{.+}}, %{{.+}} overflow<nsw> :
// CHECK-NEXT: llvm.getelementptr inbounds %
func.func @backwards(%m: memref<4xf32, strided<[-1], offset: 3>>, %i: index) -> f32 {
  %x = memref.load %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return %x : f32
}

// CHECK-LABEL: @copies(
// CHECK: "llvm.intr.memcpy"
// CHECK: llvm.intr.stacksave
// CHECK: llvm.call @memrefCopy
// CHECK-NEXT: llvm.intr.stackrestore
func.func @copies(%a: memref<4xf32>, %b: memref<4xf32>, %gaps: memref<4xf32, strided<[2]>>) {
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  memref.copy %a, %gaps : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// CHECK-LABEL: @spaces(
// CHECK-COUNT-4: llvm.addrspacecast %{{.+}} : !llvm.ptr to !llvm.ptr<1>
// CHECK: "llvm.intr.memcpy"
func.func @spaces(%m: memref<4xf32>, %u: memref<*xf32>) {
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %1 = memref.memory_space_cast %u : memref<*xf32> to memref<*xf32, 1>
  return
}

// CHECK-LABEL: @stays(
// CHECK-NEXT: memref.subview
// CHECK-NEXT: memref.alloc
func.func @stays(%m: memref<4xf32>) {
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %1 = memref.alloc() : memref<2xf32, strided<[3]>>
  return
}
