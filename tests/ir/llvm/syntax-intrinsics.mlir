// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --emit-llvm -o %t.ll
// RUN: FileCheck %s --check-prefix=IR < %t.ll
// RUN: llvm-as %t.ll -o %t.bc

llvm.func @generic(%v: vector<4xi32>, %f: vector<4xf32>, %m: vector<4xi1>, %n: i32,
                   %w: vector<4xi64>, %d: vector<4xf64>, %q: vector<4x!llvm.ptr>, %p: !llvm.ptr, %byte: i8) {
  // CHECK: "llvm.intr.vp.add"(
  // IR: call {{.*}} @llvm.vp.add.v4i32(
  "llvm.intr.vp.add"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.sub"(
  // IR: call {{.*}} @llvm.vp.sub.v4i32(
  "llvm.intr.vp.sub"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.mul"(
  // IR: call {{.*}} @llvm.vp.mul.v4i32(
  "llvm.intr.vp.mul"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.and"(
  // IR: call {{.*}} @llvm.vp.and.v4i32(
  "llvm.intr.vp.and"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.or"(
  // IR: call {{.*}} @llvm.vp.or.v4i32(
  "llvm.intr.vp.or"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.xor"(
  // IR: call {{.*}} @llvm.vp.xor.v4i32(
  "llvm.intr.vp.xor"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.shl"(
  // IR: call {{.*}} @llvm.vp.shl.v4i32(
  "llvm.intr.vp.shl"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.lshr"(
  // IR: call {{.*}} @llvm.vp.lshr.v4i32(
  "llvm.intr.vp.lshr"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.ashr"(
  // IR: call {{.*}} @llvm.vp.ashr.v4i32(
  "llvm.intr.vp.ashr"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.smax"(
  // IR: call {{.*}} @llvm.vp.smax.v4i32(
  "llvm.intr.vp.smax"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.smin"(
  // IR: call {{.*}} @llvm.vp.smin.v4i32(
  "llvm.intr.vp.smin"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.umax"(
  // IR: call {{.*}} @llvm.vp.umax.v4i32(
  "llvm.intr.vp.umax"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.umin"(
  // IR: call {{.*}} @llvm.vp.umin.v4i32(
  "llvm.intr.vp.umin"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.sdiv"(
  // IR: call {{.*}} @llvm.vp.sdiv.v4i32(
  "llvm.intr.vp.sdiv"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.udiv"(
  // IR: call {{.*}} @llvm.vp.udiv.v4i32(
  "llvm.intr.vp.udiv"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.srem"(
  // IR: call {{.*}} @llvm.vp.srem.v4i32(
  "llvm.intr.vp.srem"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.urem"(
  // IR: call {{.*}} @llvm.vp.urem.v4i32(
  "llvm.intr.vp.urem"(%v, %v, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.fadd"(
  // IR: call {{.*}} @llvm.vp.fadd.v4f32(
  "llvm.intr.vp.fadd"(%f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fsub"(
  // IR: call {{.*}} @llvm.vp.fsub.v4f32(
  "llvm.intr.vp.fsub"(%f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fmul"(
  // IR: call {{.*}} @llvm.vp.fmul.v4f32(
  "llvm.intr.vp.fmul"(%f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fdiv"(
  // IR: call {{.*}} @llvm.vp.fdiv.v4f32(
  "llvm.intr.vp.fdiv"(%f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.frem"(
  // IR: call {{.*}} @llvm.vp.frem.v4f32(
  "llvm.intr.vp.frem"(%f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fneg"(
  // IR: call {{.*}} @llvm.vp.fneg.v4f32(
  "llvm.intr.vp.fneg"(%f, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fma"(
  // IR: call {{.*}} @llvm.vp.fma.v4f32(
  "llvm.intr.vp.fma"(%f, %f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fmuladd"(
  // IR: call {{.*}} @llvm.vp.fmuladd.v4f32(
  "llvm.intr.vp.fmuladd"(%f, %f, %f, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.select"(
  // IR: call {{.*}} @llvm.vp.select.v4i32(
  "llvm.intr.vp.select"(%m, %v, %v, %n) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.merge"(
  // IR: call {{.*}} @llvm.vp.merge.v4i32(
  "llvm.intr.vp.merge"(%m, %v, %v, %n) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.trunc"(
  // IR: call {{.*}} @llvm.vp.trunc.v4i32.v4i64(
  "llvm.intr.vp.trunc"(%w, %m, %n) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.zext"(
  // IR: call {{.*}} @llvm.vp.zext.v4i64.v4i32(
  "llvm.intr.vp.zext"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: "llvm.intr.vp.sext"(
  // IR: call {{.*}} @llvm.vp.sext.v4i64.v4i32(
  "llvm.intr.vp.sext"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: "llvm.intr.vp.uitofp"(
  // IR: call {{.*}} @llvm.vp.uitofp.v4f32.v4i32(
  "llvm.intr.vp.uitofp"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.sitofp"(
  // IR: call {{.*}} @llvm.vp.sitofp.v4f32.v4i32(
  "llvm.intr.vp.sitofp"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.inttoptr"(
  // IR: call {{.*}} @llvm.vp.inttoptr.v4p0.v4i64(
  "llvm.intr.vp.inttoptr"(%w, %m, %n) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  // CHECK: "llvm.intr.vp.fptrunc"(
  // IR: call {{.*}} @llvm.vp.fptrunc.v4f32.v4f64(
  "llvm.intr.vp.fptrunc"(%d, %m, %n) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: "llvm.intr.vp.fpext"(
  // IR: call {{.*}} @llvm.vp.fpext.v4f64.v4f32(
  "llvm.intr.vp.fpext"(%f, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  // CHECK: "llvm.intr.vp.fptoui"(
  // IR: call {{.*}} @llvm.vp.fptoui.v4i32.v4f32(
  "llvm.intr.vp.fptoui"(%f, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.fptosi"(
  // IR: call {{.*}} @llvm.vp.fptosi.v4i32.v4f32(
  "llvm.intr.vp.fptosi"(%f, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.ptrtoint"(
  // IR: call {{.*}} @llvm.vp.ptrtoint.v4i64.v4p0(
  "llvm.intr.vp.ptrtoint"(%q, %m, %n) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: "llvm.intr.vp.load"(
  // IR: call {{.*}} @llvm.vp.load.v4i32.p0(
  "llvm.intr.vp.load"(%p, %m, %n) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.vp.store"(
  // IR: call {{.*}} @llvm.vp.store.v4i32.p0(
  "llvm.intr.vp.store"(%v, %p, %m, %n) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  // CHECK: "llvm.intr.experimental.vp.strided.load"(
  // IR: call {{.*}} @llvm.experimental.vp.strided.load.v4i32.p0.i32(
  "llvm.intr.experimental.vp.strided.load"(%p, %n, %m, %n) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: "llvm.intr.experimental.vp.strided.store"(
  // IR: call {{.*}} @llvm.experimental.vp.strided.store.v4i32.p0.i32(
  "llvm.intr.experimental.vp.strided.store"(%v, %p, %n, %m, %n) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  // CHECK: "llvm.intr.memcpy.inline"(
  // IR: call {{.*}} @llvm.memcpy.inline.p0.p0.i64(
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  // CHECK: "llvm.intr.memset.inline"(
  // IR: call {{.*}} @llvm.memset.inline.p0.i64(
  "llvm.intr.memset.inline"(%p, %byte) <{isVolatile = false, len = 8}> : (!llvm.ptr, i8) -> ()
  // CHECK: "llvm.intr.annotation"(
  // IR: call {{.*}} @llvm.annotation.i32.p0(
  "llvm.intr.annotation"(%n, %p, %p, %n) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  // CHECK: "llvm.intr.ptr.annotation"(
  // IR: call {{.*}} @llvm.ptr.annotation.p0.p0(
  "llvm.intr.ptr.annotation"(%p, %p, %p, %n, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  // CHECK: "llvm.intr.var.annotation"(
  // IR: call {{.*}} @llvm.var.annotation.p0.p0(
  "llvm.intr.var.annotation"(%p, %p, %p, %n, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @custom(%x: f32, %n: i32, %p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %no = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.none : !llvm.token
  // CHECK: llvm.intr.frexp(%{{.*}}) : (f32) -> !llvm.struct<(f32, i32)>
  // IR: @llvm.frexp.f32.i32(
  %0 = llvm.intr.frexp(%x) : (f32) -> !llvm.struct<(f32, i32)>
  // CHECK: llvm.intr.expect.with.probability %{{.*}}, %{{.*}}, 2.500000e-01 : i32
  // IR: @llvm.expect.with.probability.i32(i32 %v1, i32 %v1, double 0x3FD0
  %1 = llvm.intr.expect.with.probability %n, %n, 2.500000e-01 : i32
  // CHECK: llvm.intr.ssa.copy %{{.*}} : f32
  // IR: @llvm.ssa.copy.f32(
  %2 = llvm.intr.ssa.copy %x : f32
  // CHECK: llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  // IR: @llvm.ubsantrap(i8 3)
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  // CHECK: llvm.intr.invariant.start 4, %{{.*}} : !llvm.ptr
  // IR: @llvm.invariant.start.p0(i64 4, ptr
  %3 = llvm.intr.invariant.start 4, %p : !llvm.ptr
  // CHECK: llvm.intr.invariant.end %{{.*}}, 4, %{{.*}} : !llvm.ptr
  // IR: @llvm.invariant.end.p0(ptr %{{.*}}, i64 4, ptr
  llvm.intr.invariant.end %3, 4, %p : !llvm.ptr
  // CHECK: llvm.intr.launder.invariant.group %{{.*}} : !llvm.ptr
  // IR: @llvm.launder.invariant.group.p0(
  %4 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  // CHECK: llvm.intr.strip.invariant.group %{{.*}} : !llvm.ptr
  // IR: @llvm.strip.invariant.group.p0(
  %5 = llvm.intr.strip.invariant.group %p : !llvm.ptr
  // CHECK: llvm.intr.eh.typeid.for %{{.*}} : (!llvm.ptr) -> i32
  // IR: @llvm.eh.typeid.for.p0(
  %6 = llvm.intr.eh.typeid.for %null : (!llvm.ptr) -> i32
  // CHECK: llvm.intr.coro.id %{{.*}}, %{{.*}}, %{{.*}}, %{{.*}} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  // IR: token @llvm.coro.id(
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  // CHECK: llvm.intr.coro.begin %{{.*}}, %{{.*}} : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // IR: @llvm.coro.begin(token
  %frame = llvm.intr.coro.begin %id, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK: llvm.intr.coro.size : i64
  // IR: @llvm.coro.size.i64()
  %7 = llvm.intr.coro.size : i64
  // CHECK: llvm.intr.coro.align : i32
  // IR: @llvm.coro.align.i32()
  %8 = llvm.intr.coro.align : i32
  // CHECK: llvm.intr.coro.save %{{.*}} : (!llvm.ptr) -> !llvm.token
  // IR: @llvm.coro.save(
  %save = llvm.intr.coro.save %frame : (!llvm.ptr) -> !llvm.token
  // CHECK: llvm.intr.coro.suspend %{{.*}}, %{{.*}} : i8
  // IR: @llvm.coro.suspend(
  %9 = llvm.intr.coro.suspend %save, %no : i8
  // CHECK: llvm.intr.coro.promise %{{.*}}, %{{.*}}, %{{.*}} : (!llvm.ptr, i32, i1) -> !llvm.ptr
  // IR: @llvm.coro.promise(
  %10 = llvm.intr.coro.promise %frame, %zero, %no : (!llvm.ptr, i32, i1) -> !llvm.ptr
  // CHECK: llvm.intr.coro.resume %{{.*}} : !llvm.ptr
  // IR: @llvm.coro.resume(
  llvm.intr.coro.resume %frame : !llvm.ptr
  // CHECK: llvm.intr.coro.free %{{.*}}, %{{.*}} : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // IR: @llvm.coro.free(
  %11 = llvm.intr.coro.free %id, %frame : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK: llvm.intr.coro.end %{{.*}}, %{{.*}}, %{{.*}} : (!llvm.ptr, i1, !llvm.token) -> i1
  // IR: call void @llvm.coro.end(
  %12 = llvm.intr.coro.end %frame, %no, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}

// One name without its types is used with two, and another intrinsic is variadic.
llvm.func @by_name(%x: f32, %y: f64) {
  // IR: call float @llvm.round(
  %0 = llvm.call_intrinsic "llvm.round"(%x) : (f32) -> f32
  // IR: call double @llvm.round.f64.f64(
  %1 = llvm.call_intrinsic "llvm.round"(%y) : (f64) -> f64
  // IR: call void (...) @llvm.fake.use(float
  llvm.call_intrinsic "llvm.fake.use"(%x) : (f32) -> ()
  llvm.return
}

// IR: declare <4 x i32> @llvm.vp.add.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32)
// IR: declare void @llvm.fake.use(...)
