// What passes may not do to the llvm dialect's ops.
// RUN: pleat-opt %s --inline --loop-invariant-code-motion --cse \
// RUN:   --canonicalize=region-simplify=aggressive | FileCheck %s

// CHECK-LABEL: @assembly
// CHECK-NEXT: "store", "=*m"
// CHECK-NEXT: "fence", "~{memory}"
// CHECK-NEXT: llvm.return
llvm.func @assembly(%p: !llvm.ptr) {
  llvm.inline_asm operand_attrs = [{elementtype = i32}] "store", "=*m" %p : (!llvm.ptr) -> ()
  llvm.inline_asm "fence", "~{memory}" : () -> ()
  %unused = llvm.inline_asm "compute", "=r" : () -> i32
  llvm.return
}

llvm.func @take(f64, f64, f16)

// CHECK-LABEL: @environment
// CHECK-NEXT: fpext %arg0 ignore
// CHECK-NEXT: scf.for
// CHECK-NEXT: fpext %arg0 maytrap
// CHECK-NEXT: fpext %arg0 strict
// CHECK-NEXT: fptrunc %arg0 dynamic ignore
func.func @environment(%x: f32, %from: index, %to: index) {
  scf.for %i = %from to %to step %to {
    %a = llvm.intr.experimental.constrained.fpext %x ignore : f32 to f64
    %b = llvm.intr.experimental.constrained.fpext %x maytrap : f32 to f64
    %unused = llvm.intr.experimental.constrained.fpext %x strict : f32 to f64
    %c = llvm.intr.experimental.constrained.fptrunc %x dynamic ignore : f32 to f16
    llvm.call @take(%a, %b, %c) : (f64, f64, f16) -> ()
  }
  return
}

// CHECK-LABEL: @null_is_valid
// CHECK: llvm.icmp
llvm.func @null_is_valid(%n: i32) -> i1 attributes {passthrough = ["null_pointer_is_valid"]} {
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %same = llvm.icmp "eq" %slot, %null : !llvm.ptr
  llvm.return %same : i1
}

// CHECK-LABEL: @lifetimes
// CHECK-COUNT-2: llvm.intr.lifetime.end
llvm.func @lifetimes(%n: i32, %which: i1) {
  %a = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %b = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.cond_br %which, ^first, ^second
^first:
  llvm.intr.lifetime.end %a : !llvm.ptr
  llvm.return
^second:
  llvm.intr.lifetime.end %b : !llvm.ptr
  llvm.return
}

llvm.func @read(!llvm.ptr)
llvm.func @may_jump(%p: !llvm.ptr) {
  llvm.call tail @read(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @must_jump(%p: !llvm.ptr) {
  llvm.call musttail @read(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @kept() attributes {passthrough = ["noinline"]} {
  llvm.return
}

// CHECK-LABEL: @calls
// CHECK: llvm.call @read(
// CHECK-NEXT: llvm.call tail @read(%arg1)
// CHECK-NEXT: llvm.call @must_jump(
// CHECK-NEXT: llvm.call @may_jump(%arg1) ["deopt"()]
// CHECK-NEXT: llvm.call @kept()
llvm.func @calls(%n: i32, %outside: !llvm.ptr) {
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @may_jump(%slot) : (!llvm.ptr) -> ()
  llvm.call tail @may_jump(%outside) : (!llvm.ptr) -> ()
  llvm.call @must_jump(%slot) : (!llvm.ptr) -> ()
  llvm.call @may_jump(%outside) ["deopt"()] : (!llvm.ptr) -> ()
  llvm.call @kept() : () -> ()
  llvm.return
}
