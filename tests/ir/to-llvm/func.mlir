// RUN: pleat-opt %s --convert-func-to-llvm | FileCheck %s

// CHECK: llvm.func @types(i64, i8, i8, !llvm.struct<(f32, f32)>, !llvm.array<2 x vector<[3]xi64>>, vector<1xf32>, !llvm.ptr, !llvm.ptr<3>, !llvm.ptr<3>, i64, i64, !llvm.ptr)
func.func private @types(index, ui8, f8E4M3FN, complex<f32>, vector<2x[3]xindex>, vector<f32>,
                         () -> (), memref<f32, 3>, memref<*xf32>)

// CHECK: func.func private @stays(tensor<2xf32>)
func.func private @stays(tensor<2xf32>)

// CHECK: llvm.func weak @described(%arg0: !llvm.ptr {llvm.byval = i64}, ...)
// CHECK-SAME: memory_effects = #llvm.memory_effects<other = none
func.func @described(%p: !llvm.ptr {llvm.byval = index})
    attributes {func.varargs = true, llvm.linkage = #llvm.linkage<weak>, llvm.readnone} {
  return
}

// CHECK-LABEL: llvm.func @pair(%arg0: i32) -> !llvm.struct<(i32, i32)>
// CHECK: %[[F:.+]] = llvm.mlir.addressof @pair
// CHECK: %[[PACKED:.+]] = llvm.call @pair(%arg0)
// CHECK: llvm.extractvalue %[[PACKED]][1]
// CHECK: llvm.call %arg1(
func.func @pair(%x: i32) -> (i32, i32) {
  %f = constant @pair : (i32) -> (i32, i32)
  %0:2 = call @pair(%x) : (i32) -> (i32, i32)
  return %0#1, %0#0 : i32, i32
}

func.func @indirect(%x: i32, %f: (i32) -> ()) {
  call_indirect %f(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: llvm.func @bare(%arg0: !llvm.ptr) -> !llvm.ptr
// CHECK: llvm.mlir.constant(4 : index)
// CHECK: llvm.call @bare(%{{.+}}) : (!llvm.ptr) -> !llvm.ptr
func.func @bare(%m: memref<4xf32>) -> memref<4xf32> attributes {llvm.bareptr} {
  %0 = call @bare(%m) : (memref<4xf32>) -> memref<4xf32>
  return %0 : memref<4xf32>
}

// CHECK-LABEL: llvm.func @unranked(
// CHECK: llvm.call @unranked
// CHECK: llvm.alloca %{{.+}} x i8
// CHECK: llvm.call @free
// CHECK: llvm.call @malloc
// CHECK: llvm.return
func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  %0 = call @unranked(%m) : (memref<*xf32>) -> memref<*xf32>
  return %0 : memref<*xf32>
}

// CHECK-LABEL: llvm.func @_mlir_ciface_for_c(%arg0: !llvm.ptr, %arg1: !llvm.ptr)
// CHECK: llvm.load %arg1
// CHECK: %[[RESULT:.+]] = llvm.call @for_c(
// CHECK-NEXT: llvm.store %[[RESULT]], %arg0
func.func @for_c(%m: memref<?xi8>) -> memref<?xi8> attributes {llvm.emit_c_interface} {
  return %m : memref<?xi8>
}

// CHECK-LABEL: llvm.func private @from_c(
// CHECK: %[[DESCRIPTOR:.+]] = llvm.alloca
// CHECK: llvm.call @_mlir_ciface_from_c(%[[DESCRIPTOR]])
// CHECK: llvm.func @_mlir_ciface_from_c(!llvm.ptr) -> f32
func.func private @from_c(memref<?xi8>) -> f32 attributes {llvm.emit_c_interface}
