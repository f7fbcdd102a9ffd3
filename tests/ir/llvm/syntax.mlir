// RUN: pleat-opt %s | pleat-opt | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt | FileCheck %s

// CHECK: llvm.mlir.global internal thread_local @counter(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64} : i32
llvm.mlir.global internal thread_local @counter(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64} : i32
// CHECK: llvm.mlir.global private unnamed_addr constant @text("hi") {addr_space = 0 : i32}
llvm.mlir.global private unnamed_addr constant @text("hi") {addr_space = 0 : i32}
// CHECK: llvm.mlir.global_ctors ctors = [@constants], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_ctors ctors = [@constants], priorities = [1 : i32], data = [#llvm.zero]
// CHECK: llvm.mlir.global_dtors dtors = [@constants], priorities = [2 : i32], data = [@counter]
llvm.mlir.global_dtors dtors = [@constants], priorities = [2 : i32], data = [@counter]
// CHECK: llvm.func extern_weak @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
llvm.func extern_weak @printf(!llvm.ptr {llvm.noundef}, ...) -> i32

// CHECK-LABEL: llvm.func @integers(
llvm.func @integers(%i: i32, %c: i1) {
  // CHECK: llvm.add %{{.+}}, %{{.+}} : i32
  %0 = llvm.add %i, %i : i32
  // CHECK: llvm.sub %{{.+}}, %{{.+}} : i32
  %1 = llvm.sub %i, %i : i32
  // CHECK: llvm.mul %{{.+}}, %{{.+}} : i32
  %2 = llvm.mul %i, %i : i32
  // CHECK: llvm.udiv %{{.+}}, %{{.+}} : i32
  %3 = llvm.udiv %i, %i : i32
  // CHECK: llvm.sdiv %{{.+}}, %{{.+}} : i32
  %4 = llvm.sdiv %i, %i : i32
  // CHECK: llvm.urem %{{.+}}, %{{.+}} : i32
  %5 = llvm.urem %i, %i : i32
  // CHECK: llvm.srem %{{.+}}, %{{.+}} : i32
  %6 = llvm.srem %i, %i : i32
  // CHECK: llvm.and %{{.+}}, %{{.+}} : i32
  %7 = llvm.and %i, %i : i32
  // CHECK: llvm.or %{{.+}}, %{{.+}} : i32
  %8 = llvm.or %i, %i : i32
  // CHECK: llvm.xor %{{.+}}, %{{.+}} : i32
  %9 = llvm.xor %i, %i : i32
  // CHECK: llvm.shl %{{.+}}, %{{.+}} : i32
  %10 = llvm.shl %i, %i : i32
  // CHECK: llvm.lshr %{{.+}}, %{{.+}} : i32
  %11 = llvm.lshr %i, %i : i32
  // CHECK: llvm.ashr %{{.+}}, %{{.+}} : i32
  %12 = llvm.ashr %i, %i : i32
  // CHECK: llvm.add %{{.+}}, %{{.+}} overflow<nsw, nuw> : i32
  %13 = llvm.add %i, %i overflow<nsw, nuw> : i32
  // CHECK: llvm.udiv exact %{{.+}}, %{{.+}} : i32
  %14 = llvm.udiv exact %i, %i : i32
  // CHECK: llvm.or disjoint %{{.+}}, %{{.+}} : i32
  %15 = llvm.or disjoint %i, %i : i32
  // CHECK: llvm.icmp "ule" %{{.+}}, %{{.+}} : i32
  %16 = llvm.icmp "ule" %i, %i : i32
  // CHECK: llvm.select %{{.+}}, %{{.+}}, %{{.+}} : i1, i32
  %17 = llvm.select %c, %i, %i : i1, i32
  // CHECK: llvm.freeze %{{.+}} : i32
  %18 = llvm.freeze %i : i32
  llvm.return
}

// CHECK-LABEL: llvm.func @floats(
llvm.func @floats(%f: f32) {
  // CHECK: llvm.fadd %{{.+}}, %{{.+}} : f32
  %0 = llvm.fadd %f, %f : f32
  // CHECK: llvm.fsub %{{.+}}, %{{.+}} : f32
  %1 = llvm.fsub %f, %f : f32
  // CHECK: llvm.fmul %{{.+}}, %{{.+}} : f32
  %2 = llvm.fmul %f, %f : f32
  // CHECK: llvm.fdiv %{{.+}}, %{{.+}} : f32
  %3 = llvm.fdiv %f, %f : f32
  // CHECK: llvm.frem %{{.+}}, %{{.+}} : f32
  %4 = llvm.frem %f, %f : f32
  // CHECK: llvm.fneg %{{.+}} {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  %5 = llvm.fneg %f {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  // CHECK: llvm.fcmp "uno" %{{.+}}, %{{.+}} : f32
  %6 = llvm.fcmp "uno" %f, %f : f32
  llvm.return
}

// CHECK-LABEL: llvm.func @casts(
llvm.func @casts(%i: i32, %f: f32, %p: !llvm.ptr) {
  // CHECK: llvm.trunc %{{.+}} overflow<nuw> : i32 to i8
  %0 = llvm.trunc %i overflow<nuw> : i32 to i8
  // CHECK: llvm.zext nneg %{{.+}} : i32 to i64
  %1 = llvm.zext nneg %i : i32 to i64
  // CHECK: llvm.sext %{{.+}} : i32 to i64
  %2 = llvm.sext %i : i32 to i64
  // CHECK: llvm.fptrunc %{{.+}} : f32 to f16
  %3 = llvm.fptrunc %f : f32 to f16
  // CHECK: llvm.fpext %{{.+}} : f32 to f64
  %4 = llvm.fpext %f : f32 to f64
  // CHECK: llvm.fptoui %{{.+}} : f32 to i32
  %5 = llvm.fptoui %f : f32 to i32
  // CHECK: llvm.fptosi %{{.+}} : f32 to i32
  %6 = llvm.fptosi %f : f32 to i32
  // CHECK: llvm.uitofp %{{.+}} : i32 to f32
  %7 = llvm.uitofp %i : i32 to f32
  // CHECK: llvm.sitofp %{{.+}} : i32 to f32
  %8 = llvm.sitofp %i : i32 to f32
  // CHECK: llvm.ptrtoint %{{.+}} : !llvm.ptr to i64
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  // CHECK: llvm.inttoptr %{{.+}} : i32 to !llvm.ptr
  %10 = llvm.inttoptr %i : i32 to !llvm.ptr
  // CHECK: llvm.bitcast %{{.+}} : i32 to f32
  %11 = llvm.bitcast %i : i32 to f32
  // CHECK: llvm.addrspacecast %{{.+}} : !llvm.ptr to !llvm.ptr<1>
  %12 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: llvm.func @constants(
llvm.func @constants() {
  // CHECK: llvm.mlir.constant(3 : index) : i64
  %0 = llvm.mlir.constant(3 : index) : i64
  // CHECK: llvm.mlir.undef : !llvm.struct<packed (i8, ptr)>
  %1 = llvm.mlir.undef : !llvm.struct<packed (i8, ptr)>
  // CHECK: llvm.mlir.poison : !llvm.array<2 x vector<[4]xf32>>
  %2 = llvm.mlir.poison : !llvm.array<2 x vector<[4]xf32>>
  // CHECK: llvm.mlir.zero : !llvm.struct<"node", (i32, ptr)>
  %3 = llvm.mlir.zero : !llvm.struct<"node", (i32, ptr)>
  // CHECK: llvm.mlir.none : !llvm.token
  %4 = llvm.mlir.none : !llvm.token
  // CHECK: llvm.mlir.addressof @counter : !llvm.ptr
  %5 = llvm.mlir.addressof @counter : !llvm.ptr
  // CHECK: llvm.dso_local_equivalent @casts : !llvm.ptr
  %6 = llvm.dso_local_equivalent @casts : !llvm.ptr
  // CHECK: llvm.blockaddress <function = @branches, tag = <id = 1>> : !llvm.ptr
  %7 = llvm.blockaddress <function = @branches, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: llvm.func @aggregates(
llvm.func @aggregates(%s: !llvm.struct<(i32, f32)>, %v: vector<4xi32>, %i: i32) {
  // CHECK: llvm.extractvalue %{{.+}}[1] : !llvm.struct<(i32, f32)>
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32, f32)>
  // CHECK: llvm.insertvalue %{{.+}}, %{{.+}}[0] : !llvm.struct<(i32, f32)>
  %1 = llvm.insertvalue %i, %s[0] : !llvm.struct<(i32, f32)>
  // CHECK: llvm.extractelement %{{.+}}[%{{.+}} : i32] : vector<4xi32>
  %2 = llvm.extractelement %v[%i : i32] : vector<4xi32>
  // CHECK: llvm.insertelement %{{.+}}, %{{.+}}[%{{.+}} : i32] : vector<4xi32>
  %3 = llvm.insertelement %i, %v[%i : i32] : vector<4xi32>
  // CHECK: llvm.shufflevector %{{.+}}, %{{.+}} [7, -1] : vector<4xi32>
  %4 = llvm.shufflevector %v, %v [7, -1] : vector<4xi32>
  llvm.return
}

// CHECK-LABEL: llvm.func @memory(
llvm.func @memory(%p: !llvm.ptr, %i: i32) {
  // CHECK: llvm.alloca %{{.+}} x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
  %0 = llvm.alloca %i x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
  // CHECK: llvm.getelementptr inbounds|nuw %{{.+}}[%{{.+}}, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i8>
  %1 = llvm.getelementptr inbounds|nuw %p[%i, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i8>
  // CHECK: llvm.load volatile %{{.+}} : !llvm.ptr -> f32
  %2 = llvm.load volatile %p : !llvm.ptr -> f32
  // CHECK: llvm.store %{{.+}}, %{{.+}} atomic syncscope("agent") release {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %i, %p atomic syncscope("agent") release {alignment = 4 : i64} : i32, !llvm.ptr
  // CHECK: llvm.atomicrmw umax %{{.+}}, %{{.+}} acq_rel : !llvm.ptr, i32
  %3 = llvm.atomicrmw umax %p, %i acq_rel : !llvm.ptr, i32
  // CHECK: llvm.cmpxchg weak %{{.+}}, %{{.+}}, %{{.+}} seq_cst monotonic : !llvm.ptr, i32
  %4 = llvm.cmpxchg weak %p, %i, %i seq_cst monotonic : !llvm.ptr, i32
  // CHECK: llvm.fence acquire
  llvm.fence acquire
  // CHECK: llvm.va_arg %{{.+}} : (!llvm.ptr) -> i32
  %5 = llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.return
}

// CHECK-LABEL: llvm.func @calls(
llvm.func @calls(%p: !llvm.ptr, %i: i32) {
  // CHECK: llvm.call @printf(%{{.+}}, %{{.+}}) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %0 = llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  // CHECK: llvm.call fastcc tail %{{.+}}(%{{.+}}) : !llvm.ptr, (i32) -> ()
  llvm.call fastcc tail %p(%i) : !llvm.ptr, (i32) -> ()
  // CHECK: llvm.call_intrinsic "llvm.bswap"(%{{.+}}) : (i32) -> i32
  %1 = llvm.call_intrinsic "llvm.bswap"(%i) : (i32) -> i32
  // CHECK: llvm.inline_asm has_side_effects "bswap $0", "=r,0" %{{.+}} : (i32) -> i32
  %2 = llvm.inline_asm has_side_effects "bswap $0", "=r,0" %i : (i32) -> i32
  llvm.return
}

// CHECK-LABEL: llvm.func @branches(
llvm.func @branches(%c: i1, %i: i32) {
  // CHECK: llvm.cond_br %{{.+}} weights([1, 9]), ^{{.+}}, ^{{.+}}
  llvm.cond_br %c weights([1, 9]), ^choose, ^never
^choose:
  // CHECK: llvm.blocktag <id = 1>
  llvm.blocktag <id = 1>
  // CHECK: llvm.switch %{{.+}} : i32, ^{{.+}} [
  llvm.switch %i : i32, ^never [
    4: ^on
  ]
^on:
  // CHECK: llvm.br ^{{.+}}(%{{.+}} : i32)
  llvm.br ^end(%i : i32)
^end(%x: i32):
  // CHECK: llvm.return
  llvm.return
^never:
  // CHECK: llvm.unreachable
  llvm.unreachable
}

// CHECK-LABEL: llvm.func @float_intrinsics(
llvm.func @float_intrinsics(%f: f32, %i: i32) {
  // CHECK: llvm.intr.acos(%{{.+}}) : (f32) -> f32
  %0 = llvm.intr.acos(%f) : (f32) -> f32
  // CHECK: llvm.intr.asin(%{{.+}}) : (f32) -> f32
  %1 = llvm.intr.asin(%f) : (f32) -> f32
  // CHECK: llvm.intr.atan(%{{.+}}) : (f32) -> f32
  %2 = llvm.intr.atan(%f) : (f32) -> f32
  // CHECK: llvm.intr.ceil(%{{.+}}) : (f32) -> f32
  %3 = llvm.intr.ceil(%f) : (f32) -> f32
  // CHECK: llvm.intr.cos(%{{.+}}) : (f32) -> f32
  %4 = llvm.intr.cos(%f) : (f32) -> f32
  // CHECK: llvm.intr.cosh(%{{.+}}) : (f32) -> f32
  %5 = llvm.intr.cosh(%f) : (f32) -> f32
  // CHECK: llvm.intr.exp(%{{.+}}) : (f32) -> f32
  %6 = llvm.intr.exp(%f) : (f32) -> f32
  // CHECK: llvm.intr.exp10(%{{.+}}) : (f32) -> f32
  %7 = llvm.intr.exp10(%f) : (f32) -> f32
  // CHECK: llvm.intr.exp2(%{{.+}}) : (f32) -> f32
  %8 = llvm.intr.exp2(%f) : (f32) -> f32
  // CHECK: llvm.intr.fabs(%{{.+}}) : (f32) -> f32
  %9 = llvm.intr.fabs(%f) : (f32) -> f32
  // CHECK: llvm.intr.floor(%{{.+}}) : (f32) -> f32
  %10 = llvm.intr.floor(%f) : (f32) -> f32
  // CHECK: llvm.intr.log(%{{.+}}) : (f32) -> f32
  %11 = llvm.intr.log(%f) : (f32) -> f32
  // CHECK: llvm.intr.log10(%{{.+}}) : (f32) -> f32
  %12 = llvm.intr.log10(%f) : (f32) -> f32
  // CHECK: llvm.intr.log2(%{{.+}}) : (f32) -> f32
  %13 = llvm.intr.log2(%f) : (f32) -> f32
  // CHECK: llvm.intr.nearbyint(%{{.+}}) : (f32) -> f32
  %14 = llvm.intr.nearbyint(%f) : (f32) -> f32
  // CHECK: llvm.intr.rint(%{{.+}}) : (f32) -> f32
  %15 = llvm.intr.rint(%f) : (f32) -> f32
  // CHECK: llvm.intr.round(%{{.+}}) : (f32) -> f32
  %16 = llvm.intr.round(%f) : (f32) -> f32
  // CHECK: llvm.intr.roundeven(%{{.+}}) : (f32) -> f32
  %17 = llvm.intr.roundeven(%f) : (f32) -> f32
  // CHECK: llvm.intr.sin(%{{.+}}) : (f32) -> f32
  %18 = llvm.intr.sin(%f) : (f32) -> f32
  // CHECK: llvm.intr.sinh(%{{.+}}) : (f32) -> f32
  %19 = llvm.intr.sinh(%f) : (f32) -> f32
  // CHECK: llvm.intr.sqrt(%{{.+}}) : (f32) -> f32
  %20 = llvm.intr.sqrt(%f) : (f32) -> f32
  // CHECK: llvm.intr.tan(%{{.+}}) : (f32) -> f32
  %21 = llvm.intr.tan(%f) : (f32) -> f32
  // CHECK: llvm.intr.tanh(%{{.+}}) : (f32) -> f32
  %22 = llvm.intr.tanh(%f) : (f32) -> f32
  // CHECK: llvm.intr.trunc(%{{.+}}) : (f32) -> f32
  %23 = llvm.intr.trunc(%f) : (f32) -> f32
  // CHECK: llvm.intr.atan2(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %24 = llvm.intr.atan2(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.copysign(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %25 = llvm.intr.copysign(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.maximum(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %26 = llvm.intr.maximum(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.maxnum(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %27 = llvm.intr.maxnum(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.minimum(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %28 = llvm.intr.minimum(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.minnum(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %29 = llvm.intr.minnum(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.pow(%{{.+}}, %{{.+}}) : (f32, f32) -> f32
  %30 = llvm.intr.pow(%f, %f) : (f32, f32) -> f32
  // CHECK: llvm.intr.fma(%{{.+}}, %{{.+}}, %{{.+}}) : (f32, f32, f32) -> f32
  %31 = llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  // CHECK: llvm.intr.fmuladd(%{{.+}}, %{{.+}}, %{{.+}}) : (f32, f32, f32) -> f32
  %32 = llvm.intr.fmuladd(%f, %f, %f) : (f32, f32, f32) -> f32
  // CHECK: llvm.intr.ldexp(%{{.+}}, %{{.+}}) : (f32, i32) -> f32
  %33 = llvm.intr.ldexp(%f, %i) : (f32, i32) -> f32
  // CHECK: llvm.intr.powi(%{{.+}}, %{{.+}}) : (f32, i32) -> f32
  %34 = llvm.intr.powi(%f, %i) : (f32, i32) -> f32
  // CHECK: llvm.intr.sincos(%{{.+}}) : (f32) -> !llvm.struct<(f32, f32)>
  %35 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  // CHECK: llvm.intr.llrint(%{{.+}}) : (f32) -> i64
  %36 = llvm.intr.llrint(%f) : (f32) -> i64
  // CHECK: llvm.intr.llround(%{{.+}}) : (f32) -> i64
  %37 = llvm.intr.llround(%f) : (f32) -> i64
  // CHECK: llvm.intr.lrint(%{{.+}}) : (f32) -> i64
  %38 = llvm.intr.lrint(%f) : (f32) -> i64
  // CHECK: llvm.intr.lround(%{{.+}}) : (f32) -> i64
  %39 = llvm.intr.lround(%f) : (f32) -> i64
  // CHECK: "llvm.intr.is.fpclass"(%{{.+}}) <{bit = 3 : i32}> : (f32) -> i1
  %40 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  // CHECK: llvm.intr.experimental.constrained.fptrunc %{{.+}} upward ignore : f32 to f16
  %41 = llvm.intr.experimental.constrained.fptrunc %f upward ignore : f32 to f16
  // CHECK: llvm.intr.experimental.constrained.sitofp %{{.+}} tonearest strict : i32 to f32
  %42 = llvm.intr.experimental.constrained.sitofp %i tonearest strict : i32 to f32
  // CHECK: llvm.intr.experimental.constrained.uitofp %{{.+}} dynamic maytrap : i32 to f32
  %43 = llvm.intr.experimental.constrained.uitofp %i dynamic maytrap : i32 to f32
  // CHECK: llvm.intr.experimental.constrained.fpext %{{.+}} ignore : f32 to f64
  %44 = llvm.intr.experimental.constrained.fpext %f ignore : f32 to f64
  llvm.return
}

// CHECK-LABEL: llvm.func @integer_intrinsics(
llvm.func @integer_intrinsics(%i: i32, %c: i1) {
  // CHECK: llvm.intr.bitreverse(%{{.+}}) : (i32) -> i32
  %0 = llvm.intr.bitreverse(%i) : (i32) -> i32
  // CHECK: llvm.intr.bswap(%{{.+}}) : (i32) -> i32
  %1 = llvm.intr.bswap(%i) : (i32) -> i32
  // CHECK: llvm.intr.ctpop(%{{.+}}) : (i32) -> i32
  %2 = llvm.intr.ctpop(%i) : (i32) -> i32
  // CHECK: "llvm.intr.abs"(%{{.+}}) <{is_int_min_poison = true}> : (i32) -> i32
  %3 = "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  // CHECK: "llvm.intr.ctlz"(%{{.+}}) <{is_zero_poison = false}> : (i32) -> i32
  %4 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK: "llvm.intr.cttz"(%{{.+}}) <{is_zero_poison = false}> : (i32) -> i32
  %5 = "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK: llvm.intr.smax(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %6 = llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.smin(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %7 = llvm.intr.smin(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.umax(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %8 = llvm.intr.umax(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.umin(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %9 = llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.sadd.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %10 = llvm.intr.sadd.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.ssub.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %11 = llvm.intr.ssub.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.sshl.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %12 = llvm.intr.sshl.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.uadd.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %13 = llvm.intr.uadd.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.usub.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %14 = llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.ushl.sat(%{{.+}}, %{{.+}}) : (i32, i32) -> i32
  %15 = llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  // CHECK: llvm.intr.fshl(%{{.+}}, %{{.+}}, %{{.+}}) : (i32, i32, i32) -> i32
  %16 = llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK: llvm.intr.fshr(%{{.+}}, %{{.+}}, %{{.+}}) : (i32, i32, i32) -> i32
  %17 = llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK: llvm.intr.scmp(%{{.+}}, %{{.+}}) : (i32, i32) -> i2
  %18 = llvm.intr.scmp(%i, %i) : (i32, i32) -> i2
  // CHECK: llvm.intr.ucmp(%{{.+}}, %{{.+}}) : (i32, i32) -> i2
  %19 = llvm.intr.ucmp(%i, %i) : (i32, i32) -> i2
  // CHECK: "llvm.intr.sadd.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %20 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: "llvm.intr.ssub.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %21 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: "llvm.intr.smul.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %22 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: "llvm.intr.uadd.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %23 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: "llvm.intr.usub.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %24 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: "llvm.intr.umul.with.overflow"(%{{.+}}, %{{.+}}) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %25 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: llvm.intr.expect %{{.+}}, %{{.+}} : i32
  %26 = llvm.intr.expect %i, %i : i32
  // CHECK: "llvm.intr.is.constant"(%{{.+}}) : (i32) -> i1
  %27 = "llvm.intr.is.constant"(%i) : (i32) -> i1
  // CHECK: llvm.intr.assume %{{.+}} : i1
  llvm.intr.assume %c : i1
  // CHECK: llvm.intr.trap
  llvm.intr.trap
  // CHECK: llvm.intr.debugtrap
  llvm.intr.debugtrap
  llvm.return
}

// CHECK-LABEL: llvm.func @memory_intrinsics(
llvm.func @memory_intrinsics(%p: !llvm.ptr, %n: i64, %b: i8) {
  // CHECK: "llvm.intr.memcpy"(%{{.+}}, %{{.+}}, %{{.+}}) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  // CHECK: "llvm.intr.memmove"(%{{.+}}, %{{.+}}, %{{.+}}) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  // CHECK: "llvm.intr.memset"(%{{.+}}, %{{.+}}, %{{.+}}) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset"(%p, %b, %n) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
  // CHECK: "llvm.intr.prefetch"(%{{.+}}) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  // CHECK: llvm.intr.ptrmask %{{.+}}, %{{.+}} : (!llvm.ptr, i64) -> !llvm.ptr
  %0 = llvm.intr.ptrmask %p, %n : (!llvm.ptr, i64) -> !llvm.ptr
  // CHECK: "llvm.intr.threadlocal.address"(%{{.+}}) : (!llvm.ptr) -> !llvm.ptr
  %1 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  // CHECK: llvm.intr.stacksave : !llvm.ptr
  %2 = llvm.intr.stacksave : !llvm.ptr
  // CHECK: llvm.intr.stackrestore %{{.+}} : !llvm.ptr
  llvm.intr.stackrestore %p : !llvm.ptr
  // CHECK: llvm.intr.lifetime.start %{{.+}} : !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  // CHECK: llvm.intr.lifetime.end %{{.+}} : !llvm.ptr
  llvm.intr.lifetime.end %p : !llvm.ptr
  // CHECK: llvm.intr.vastart %{{.+}} : !llvm.ptr
  llvm.intr.vastart %p : !llvm.ptr
  // CHECK: llvm.intr.vaend %{{.+}} : !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  // CHECK: llvm.intr.vacopy %{{.+}} to %{{.+}} : !llvm.ptr, !llvm.ptr
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: llvm.func @vector_intrinsics(
llvm.func @vector_intrinsics(%v: vector<4xi32>, %w: vector<4xf32>, %m: vector<4xi1>, %p: !llvm.ptr, %ps: vector<4x!llvm.ptr>, %i: i32, %f: f32, %s: vector<[4]xi32>) {
  // CHECK: "llvm.intr.vscale"() : () -> i64
  %0 = "llvm.intr.vscale"() : () -> i64
  // CHECK: llvm.intr.stepvector : vector<4xi32>
  %1 = llvm.intr.stepvector : vector<4xi32>
  // CHECK: llvm.intr.get.active.lane.mask %{{.+}}, %{{.+}} : i32, i32 to vector<4xi1>
  %2 = llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<4xi1>
  // CHECK: llvm.intr.masked.load %{{.+}}, %{{.+}}, %{{.+}} {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  %3 = llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK: llvm.intr.masked.store %{{.+}}, %{{.+}}, %{{.+}} {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  // CHECK: llvm.intr.masked.gather %{{.+}}, %{{.+}} {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
  %4 = llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
  // CHECK: llvm.intr.masked.scatter %{{.+}}, %{{.+}}, %{{.+}} {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  llvm.intr.masked.scatter %v, %ps, %m {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  // CHECK: "llvm.intr.masked.expandload"(%{{.+}}, %{{.+}}, %{{.+}}) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  %5 = "llvm.intr.masked.expandload"(%p, %m, %v) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK: "llvm.intr.masked.compressstore"(%{{.+}}, %{{.+}}, %{{.+}}) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.compressstore"(%v, %p, %m) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  // CHECK: llvm.intr.matrix.column.major.load %{{.+}}, <stride = %{{.+}}> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xi32> from !llvm.ptr stride i32
  %6 = llvm.intr.matrix.column.major.load %p, <stride = %i> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xi32> from !llvm.ptr stride i32
  // CHECK: llvm.intr.matrix.column.major.store %{{.+}}, %{{.+}}, <stride = %{{.+}}> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xi32> to !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %v, %p, <stride = %i> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xi32> to !llvm.ptr stride i32
  // CHECK: llvm.intr.matrix.multiply %{{.+}}, %{{.+}} {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %7 = llvm.intr.matrix.multiply %v, %v {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  // CHECK: llvm.intr.matrix.transpose %{{.+}} {columns = 2 : i32, rows = 2 : i32} : vector<4xi32> into vector<4xi32>
  %8 = llvm.intr.matrix.transpose %v {columns = 2 : i32, rows = 2 : i32} : vector<4xi32> into vector<4xi32>
  // CHECK: llvm.intr.vector.extract %{{.+}}[0] : vector<4xi32> from vector<[4]xi32>
  %9 = llvm.intr.vector.extract %s[0] : vector<4xi32> from vector<[4]xi32>
  // CHECK: llvm.intr.vector.insert %{{.+}}, %{{.+}}[0] : vector<4xi32> into vector<[4]xi32>
  %10 = llvm.intr.vector.insert %v, %s[0] : vector<4xi32> into vector<[4]xi32>
  // CHECK: "llvm.intr.vector.interleave2"(%{{.+}}, %{{.+}}) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  %11 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  // CHECK: "llvm.intr.vector.deinterleave2"(%{{.+}}) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %12 = "llvm.intr.vector.deinterleave2"(%v) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  // CHECK: "llvm.intr.vector.reduce.add"(%{{.+}}) : (vector<4xi32>) -> i32
  %13 = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.mul"(%{{.+}}) : (vector<4xi32>) -> i32
  %14 = "llvm.intr.vector.reduce.mul"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.and"(%{{.+}}) : (vector<4xi32>) -> i32
  %15 = "llvm.intr.vector.reduce.and"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.or"(%{{.+}}) : (vector<4xi32>) -> i32
  %16 = "llvm.intr.vector.reduce.or"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.xor"(%{{.+}}) : (vector<4xi32>) -> i32
  %17 = "llvm.intr.vector.reduce.xor"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.smax"(%{{.+}}) : (vector<4xi32>) -> i32
  %18 = "llvm.intr.vector.reduce.smax"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.smin"(%{{.+}}) : (vector<4xi32>) -> i32
  %19 = "llvm.intr.vector.reduce.smin"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.umax"(%{{.+}}) : (vector<4xi32>) -> i32
  %20 = "llvm.intr.vector.reduce.umax"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.umin"(%{{.+}}) : (vector<4xi32>) -> i32
  %21 = "llvm.intr.vector.reduce.umin"(%v) : (vector<4xi32>) -> i32
  // CHECK: "llvm.intr.vector.reduce.fadd"(%{{.+}}, %{{.+}}) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  %22 = "llvm.intr.vector.reduce.fadd"(%f, %w) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  // CHECK: "llvm.intr.vector.reduce.fmul"(%{{.+}}, %{{.+}}) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  %23 = "llvm.intr.vector.reduce.fmul"(%f, %w) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  // CHECK: llvm.intr.vector.reduce.fmax(%{{.+}}) : (vector<4xf32>) -> f32
  %24 = llvm.intr.vector.reduce.fmax(%w) : (vector<4xf32>) -> f32
  // CHECK: llvm.intr.vector.reduce.fmin(%{{.+}}) : (vector<4xf32>) -> f32
  %25 = llvm.intr.vector.reduce.fmin(%w) : (vector<4xf32>) -> f32
  // CHECK: llvm.intr.vector.reduce.fmaximum(%{{.+}}) : (vector<4xf32>) -> f32
  %26 = llvm.intr.vector.reduce.fmaximum(%w) : (vector<4xf32>) -> f32
  // CHECK: llvm.intr.vector.reduce.fminimum(%{{.+}}) : (vector<4xf32>) -> f32
  %27 = llvm.intr.vector.reduce.fminimum(%w) : (vector<4xf32>) -> f32
  // CHECK: "llvm.intr.vp.reduce.add"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %28 = "llvm.intr.vp.reduce.add"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.mul"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %29 = "llvm.intr.vp.reduce.mul"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.and"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %30 = "llvm.intr.vp.reduce.and"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.or"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %31 = "llvm.intr.vp.reduce.or"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.xor"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %32 = "llvm.intr.vp.reduce.xor"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.smax"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %33 = "llvm.intr.vp.reduce.smax"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.smin"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %34 = "llvm.intr.vp.reduce.smin"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.umax"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %35 = "llvm.intr.vp.reduce.umax"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.umin"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %36 = "llvm.intr.vp.reduce.umin"(%i, %v, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: "llvm.intr.vp.reduce.fadd"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %37 = "llvm.intr.vp.reduce.fadd"(%f, %w, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: "llvm.intr.vp.reduce.fmul"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %38 = "llvm.intr.vp.reduce.fmul"(%f, %w, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: "llvm.intr.vp.reduce.fmax"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %39 = "llvm.intr.vp.reduce.fmax"(%f, %w, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: "llvm.intr.vp.reduce.fmin"(%{{.+}}, %{{.+}}, %{{.+}}, %{{.+}}) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %40 = "llvm.intr.vp.reduce.fmin"(%f, %w, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  llvm.return
}
