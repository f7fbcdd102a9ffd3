// RUN: pleat-opt %s --emit-llvm -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-as %t.ll -o %t.bc

// CHECK: %"pair" = type {i8, [2 x double]}
// CHECK: declare signext i8 @narrow(ptr byval(i64) noundef) nounwind cold "frame"="none"
llvm.func @narrow(!llvm.ptr {llvm.byval = i64, llvm.noundef}) -> (i8 {llvm.signext})
    attributes {no_unwind, passthrough = ["cold", ["frame", "none"]]}
// CHECK: declare i32 @printf(ptr, ...)
llvm.func @printf(!llvm.ptr, ...) -> i32

// CHECK-LABEL: define internal cc 8 i1 @arithmetic(i32 %v0, float %v1) {
llvm.func internal fastcc @arithmetic(%i: i32, %x: f32) -> i1 {
  %seven = llvm.mlir.constant(7 : index) : i32
  // CHECK: %v2 = add nuw nsw i32 %v0, 7
  %0 = llvm.add %i, %seven overflow<nsw, nuw> : i32
  // CHECK-NEXT: sdiv exact i32 %v2, 7
  %1 = llvm.sdiv exact %0, %seven : i32
  // CHECK-NEXT: uitofp nneg i32 %v3 to float
  %2 = llvm.uitofp nneg %1 : i32 to f32
  // CHECK-NEXT: fmul nnan contract float %v1, %v4
  %3 = llvm.fmul %x, %2 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  // CHECK-NEXT: fcmp true float %v5, %v1
  %4 = llvm.fcmp "_true" %3, %x : f32
  // CHECK-NEXT: select i1 %v6, i32 %v0, i32 7
  %5 = llvm.select %4, %i, %seven {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  // CHECK-NEXT: ret i1 %v6
  llvm.return %4 : i1
}

// CHECK-LABEL: @members(
llvm.func @members(%s: !llvm.struct<"pair", (i8, array<2 x f64>)>, %v: vector<2xi8>, %w: vector<[2]xi8>) {
  // CHECK: extractvalue %"pair" %v0, 1, 0
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<"pair", (i8, array<2 x f64>)>
  // CHECK-NEXT: shufflevector <2 x i8> %v1, <2 x i8> %v1, <3 x i32> <i32 3, i32 poison, i32 0>
  %1 = llvm.shufflevector %v, %v [3, -1, 0] : vector<2xi8>
  // CHECK-NEXT: <vscale x 2 x i32> zeroinitializer
  %2 = llvm.shufflevector %w, %w [0, 0] : vector<[2]xi8>
  llvm.return
}

// CHECK-LABEL: @memory(
llvm.func @memory(%n: i64) {
  // CHECK: %v1 = alloca i64, i64 %v0, align 16
  %p = llvm.alloca %n x i64 {alignment = 16} : (i64) -> !llvm.ptr
  // CHECK-NEXT: getelementptr inbounds nuw {i8, i64}, ptr %v1, i64 %v0, i32 1
  %q = llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64)>
  // CHECK-NEXT: load atomic volatile i64, ptr %v2 syncscope("singlethread") acquire, align 8
  %0 = llvm.load volatile %q atomic syncscope("singlethread") acquire {alignment = 8} : !llvm.ptr -> i64
  // CHECK-NEXT: store i64 %v3, ptr %v1
  llvm.store %0, %p : i64, !llvm.ptr
  // CHECK-NEXT: atomicrmw xor ptr %v1, i64 %v0 acq_rel
  %1 = llvm.atomicrmw _xor %p, %n acq_rel : !llvm.ptr, i64
  // CHECK-NEXT: cmpxchg weak ptr %v1, i64 %v0, i64 %v4 seq_cst monotonic
  %2 = llvm.cmpxchg weak %p, %n, %1 seq_cst monotonic : !llvm.ptr, i64
  // CHECK-NEXT: fence release
  llvm.fence release
  llvm.return
}

// CHECK-LABEL: @calls(
llvm.func @calls(%p: !llvm.ptr, %x: f64, %i: i32, %mask: vector<4xi1>, ...) {
  // CHECK: call i32 (ptr, ...) @printf(ptr %v0, double %v1)
  %0 = llvm.call @printf(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  // CHECK-NEXT: tail call void %v0(i32 %v2)
  llvm.call tail %p(%i) : !llvm.ptr, (i32) -> ()
  // CHECK-NEXT: call i32 @llvm.ctlz.i32(i32 %v2, i1 false)
  %1 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK-NEXT: @llvm.masked.load.v4f32.p0(ptr %v0, i32 4, <4 x i1> %v3, <4 x float> poison)
  %2 = llvm.intr.masked.load %p, %mask {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  // CHECK-NEXT: fptrunc.f32.f64(double %v1, metadata !"round.upward", metadata !"fpexcept.ignore")
  %3 = llvm.intr.experimental.constrained.fptrunc %x upward ignore : f64 to f32
  // CHECK-NEXT: call void @llvm.va_start.p0(ptr %v0)
  llvm.intr.vastart %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.assume(i1 true) [ "align"(ptr %v0, i32 %v2) ]
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %i : !llvm.ptr, i32)] : i1
  // CHECK-NEXT: call double @llvm.canonicalize(double %v1)
  %4 = llvm.call_intrinsic "llvm.canonicalize"(%x) : (f64) -> f64
  // CHECK-NEXT: call i32 asm sideeffect "bswap $0", "=r,r"(i32 %v2)
  %5 = llvm.inline_asm has_side_effects "bswap $0", "=r,r" %i : (i32) -> i32
  llvm.return
}

// Two edges pass different values to one block.
// CHECK-LABEL: @edges(
// CHECK:      br i1 %v0, label %b1, label %b0.1
// CHECK:      b1:
// CHECK-NEXT: %v3 = phi i32
// CHECK-DAG:  [ %v1, %b0 ]
// CHECK-DAG:  [ %v2, %b0.1 ]
// CHECK:      switch i32 %v3, label %b2 [
// CHECK-NEXT: i32 -4, label %b1 ]
llvm.func @edges(%c: i1, %a: i32, %b: i32) {
  llvm.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%x: i32):
  llvm.switch %x : i32, ^exit [
    -4: ^join(%a : i32)
  ]
^exit:
  llvm.return
^never(%y: i32):
  llvm.unreachable
}
