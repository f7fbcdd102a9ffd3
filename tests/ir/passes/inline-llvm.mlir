// A callee's stack slots become its caller's.
// RUN: pleat-opt %s --inline=default-pipeline= | FileCheck %s

// CHECK: llvm.func @use(!llvm.ptr)
llvm.func @use(!llvm.ptr)

// CHECK-LABEL: @with_slots(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT: %2 = llvm.alloca %arg0 x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.call @use(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @use(%2) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.return
llvm.func @with_slots(%n: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %fixed = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %sized = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  llvm.call @use(%fixed) : (!llvm.ptr) -> ()
  llvm.call @use(%sized) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @in_a_loop(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: %2 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT: %3 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: llvm.intr.lifetime.start %1 : !llvm.ptr
// CHECK-NEXT: %4 = llvm.alloca %arg0 x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.call @use(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @use(%4) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.intr.stackrestore %2 : !llvm.ptr
// CHECK-NEXT: llvm.intr.lifetime.end %1 : !llvm.ptr
// CHECK-NEXT: llvm.br ^bb1
llvm.func @in_a_loop(%n: i64) {
  llvm.br ^loop
^loop:
  llvm.call @with_slots(%n) : (i64) -> ()
  llvm.br ^loop
}
