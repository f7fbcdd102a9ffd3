// RUN: pleat-opt %s --sroa --split-input-file | FileCheck %s

!nested = !llvm.struct<(i64, array<4 x i16>, f64)>

// CHECK-LABEL: @members
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x i16
// CHECK-NOT: llvm.alloca
// CHECK: llvm.store %arg0, %[[SLOT]] {alignment = 2 : i64}
// CHECK: %[[HIGH:.*]] = llvm.getelementptr %[[SLOT]][1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK: llvm.load %[[HIGH]]
llvm.func @members(%x: i16) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !nested : (i32) -> !llvm.ptr
  %0 = llvm.getelementptr %slot[0, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !nested
  llvm.store %x, %0 {alignment = 4} : i16, !llvm.ptr
  %1 = llvm.getelementptr %slot[13] : (!llvm.ptr) -> !llvm.ptr, i8
  %2 = llvm.load %1 : !llvm.ptr -> i8
  llvm.return %2 : i8
}

// An index that is an operand counts once it has been folded in.
// CHECK-LABEL: @index_not_yet_folded
// CHECK: llvm.alloca %{{.*}} x !llvm.array<2 x i32>
llvm.func @index_not_yet_folded() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %0 = llvm.getelementptr %slot[0, %one] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// CHECK-LABEL: @fill
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x f64
// CHECK-NOT: llvm.alloca
// CHECK: %[[SIZE:.*]] = llvm.mlir.constant(8 : i64)
// CHECK-NEXT: "llvm.intr.memset"(%[[SLOT]], %arg0, %[[SIZE]])
llvm.func @fill(%byte: i8) -> f64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(24) : i64
  %slot = llvm.alloca %one x !nested : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%slot, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %0 = llvm.getelementptr %slot[0, 2] : (!llvm.ptr) -> !llvm.ptr, !nested
  %1 = llvm.load %0 : !llvm.ptr -> f64
  llvm.return %1 : f64
}

// The byte between the members is data to another member of a union.
// CHECK-LABEL: @padding_is_copied
// CHECK-COUNT-3: llvm.alloca
// CHECK: llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK: llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i8
llvm.func @padding_is_copied(%from: !llvm.ptr, %to: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, i16)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%slot, %from) <{isVolatile = false, len = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %slot) <{isVolatile = false, len = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @stay
// CHECK-COUNT-2: llvm.alloca %{{.*}} x !llvm.array<2 x i32>
llvm.func @stay(%i: i1, %x: i64) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %indexed = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %spanned = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %index = llvm.zext %i : i1 to i32
  %0 = llvm.getelementptr %indexed[0, %index] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %one, %0 : i32, !llvm.ptr
  llvm.store %x, %spanned : i64, !llvm.ptr
  %1 = llvm.load %spanned : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

#pair = #llvm.di_composite_type<tag = DW_TAG_structure_type, sizeInBits = 64>
#variable = #llvm.di_local_variable<scope = #llvm.di_subprogram<name = "f">, name = "p", type = #pair>

// CHECK-LABEL: @debug
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x f32
// CHECK: llvm.intr.dbg.declare {{.*}}<[DW_OP_LLVM_fragment(32, 32)]> = %[[SLOT]]
llvm.func @debug(%x: f32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i32, f32)> : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #variable = %slot : !llvm.ptr
  %0 = llvm.getelementptr %slot[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %0 : f32, !llvm.ptr
  llvm.return
}

// -----

// CHECK-LABEL: @memref
// CHECK-COUNT-2: memref.alloca() : memref<i32>
// CHECK: memref.store %arg0, %[[SLOT:[a-z_0-9]+]][]
// CHECK: memref.load %[[SLOT]][]
func.func @memref(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %slot = memref.alloca() : memref<2x2xi32>
  memref.store %x, %slot[%c1, %c0] : memref<2x2xi32>
  memref.store %y, %slot[%c0, %c1] : memref<2x2xi32>
  %0 = memref.load %slot[%c1, %c0] : memref<2x2xi32>
  return %0 : i32
}

// Both indices name one element.
// CHECK-LABEL: @overlapping_layout
// CHECK: memref.alloca() : memref<2xi32,
func.func @overlapping_layout(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %slot = memref.alloca() : memref<2xi32, affine_map<(i) -> (0)>>
  memref.store %x, %slot[%c0] : memref<2xi32, affine_map<(i) -> (0)>>
  %0 = memref.load %slot[%c1] : memref<2xi32, affine_map<(i) -> (0)>>
  return %0 : i32
}
