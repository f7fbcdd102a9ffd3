// RUN: pleat-opt %s --split-input-file --convert-vector-to-llvm --convert-to-llvm | FileCheck %s

// A size_t is as wide as a pointer, and a double may be aligned to 4 bytes.
// CHECK-LABEL: llvm.func @malloc(i32)
// CHECK-LABEL: llvm.func @small_pointers
// CHECK: llvm.load {{.*}}alignment = 4{{.*}} -> vector<2xf64>
// CHECK: llvm.mlir.constant(4 : index)
// CHECK: llvm.intr.memcpy
module attributes {llvm.data_layout = "e-p:32:32-f64:32:64"} {
  func.func @small_pointers(%i: index) -> (memref<*xf64>, vector<2xf64>) {
    %m = memref.alloc() : memref<4xf64>
    %v = vector.load %m[%i] : memref<4xf64>, vector<2xf64>
    %u = memref.cast %m : memref<4xf64> to memref<*xf64>
    return %u, %v : memref<*xf64>, vector<2xf64>
  }
}

// -----

// An address does not pass through an index that is too narrow for it, and a module inside another
// has its own layout.
// CHECK-LABEL: llvm.func @narrow_index(%{{.*}}: i32)
// CHECK-NOT: llvm.inttoptr
// CHECK-LABEL: llvm.func @outside(%{{.*}}: i64)
module {
  module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
    func.func @narrow_index(%n: index) -> memref<?xf32> {
      %m = memref.alloc(%n) {alignment = 64} : memref<?xf32>
      return %m : memref<?xf32>
    }
  }
  func.func @outside(%n: index) {
    return
  }
}

// -----

// CHECK-LABEL: llvm.func @stack_in_its_own_space
// CHECK: %[[SLOT:.+]] = llvm.alloca {{.*}} -> !llvm.ptr<5>
// CHECK: llvm.addrspacecast %[[SLOT]]
module attributes {llvm.data_layout = "e-p5:32:32-A5"} {
  func.func @stack_in_its_own_space(%i: index, %x: f32) {
    %m = memref.alloca() : memref<4xf32>
    memref.store %x, %m[%i] : memref<4xf32>
    return
  }
}

// -----

// CHECK: llvm.mlir.global external @elsewhere
memref.global "private" @elsewhere : memref<2xi8>

// CHECK: llvm.func weak @_mlir_ciface_replaceable
func.func @replaceable() attributes {llvm.emit_c_interface, llvm.linkage = #llvm.linkage<weak>} {
  return
}

// The lanes that are off become an infinity.
// CHECK-LABEL: llvm.func @finite_lanes
// CHECK: llvm.intr.vector.reduce.fmaximum
// CHECK-NOT: ninf
func.func @finite_lanes(%v: vector<2xf32>, %m: vector<2xi1>) -> f32 {
  %r = vector.mask %m { vector.reduction <maximumf>, %v fastmath<ninf> : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
