// RUN: pleat-opt %s --emit-llvm | opt -S | FileCheck %s

// CHECK: target datalayout = "E-p0:32:32:32:32"
// CHECK: module asm ".globl answer"
// CHECK-NEXT: module asm "answer: ret"
module attributes {
    dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", !llvm.ptr = dense<32> : vector<4xi64>>,
    llvm.module_asm = [".globl answer", "answer: ret"], llvm.ident = "a compiler",
    llvm.commandline = "cc -O2", llvm.dependent_libraries = ["m", "z"]} {

// CHECK: define void @settings() #[[SETTINGS:[0-9]+]] !prof ![[COUNT:[0-9]+]]
llvm.func @settings() attributes {
    denormal_fp_math = "preserve-sign,preserve-sign", fp_contract = "fast", arm_streaming,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, no_nans_fp_math = true,
    uwtable_kind = #llvm.uwtableKind<sync>, function_entry_count = 7} {
  llvm.return
}

// CHECK: declare ptr @keywords(i64, i64) #[[KEYWORDS:[0-9]+]]
llvm.func @keywords(i64, i64) -> !llvm.ptr attributes {passthrough = [
    "speculative_load_hardening", "nocf_check", ["allockind", "41"], ["allocsize", "1"],
    ["alignstack", "16"], ["memory", "1"], ["vscale_range", "4294967298"], "mine", ["key", "value"]]}

// CHECK: define ptx_kernel void @cuda(ptr byval(i32) "nvvm.grid_constant" %{{.*}}) #[[CUDA:[0-9]+]]
llvm.func @cuda(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {
    nvvm.kernel, nvvm.maxntid = array<i32: 1, 2, 3>, nvvm.cluster_max_blocks = 8 : i32} {
  llvm.return
}

// CHECK: define amdgpu_kernel void @hip({{.*}}) #[[HIP:[0-9]+]] !reqd_work_group_size
// CHECK: load i32, {{.*}} !nontemporal !{{[0-9]+}}, !amdgpu.last.use
llvm.func @hip(%p: !llvm.ptr) attributes {
    rocdl.kernel, rocdl.max_flat_work_group_size = 128 : i32,
    rocdl.reqd_work_group_size = array<i32: 64, 1, 1>} {
  %0 = llvm.load %p {nontemporal, rocdl.last_use} : !llvm.ptr -> i32
  llvm.return
}

// CHECK: define internal ptr addrspace(1) @pointers(
// CHECK: call addrspace(1) void
// CHECK-NEXT: bitcast ptr addrspace(1)
llvm.func internal hidden @pointers(%p: !llvm.ptr<1>) -> !llvm.ptr<1> {
  llvm.call %p() : !llvm.ptr<1>, () -> ()
  %0 = llvm.addrspacecast %p : !llvm.ptr<1> to !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}
}

// CHECK: #[[SETTINGS]] = { uwtable(sync) "aarch64_pstate_sm_enabled" "denormal-fp-math"="preserve-sign,preserve-sign" "fp-contract"="fast" "frame-pointer"="non-leaf" "no-nans-fp-math"="true" }
// CHECK: #[[KEYWORDS]] = { nocf_check speculative_load_hardening allockind("alloc,uninitialized,aligned") allocsize(0,1) memory(argmem: read) alignstack=16 vscale_range(1,2) "key"="value" "mine" }
// CHECK: #[[CUDA]] = { "nvvm.maxclusterrank"="8" "nvvm.maxntid"="1,2,3" }
// CHECK: #[[HIP]] = { "amdgpu-flat-work-group-size"="1,128" "uniform-work-group-size"="true" }
// CHECK-DAG: !llvm.dependent-libraries = !{!{{[0-9]+}}, !{{[0-9]+}}}
// CHECK-DAG: = !{!"a compiler"}
// CHECK-DAG: = !{!"cc -O2"}
// CHECK-DAG: ![[COUNT]] = !{!"function_entry_count", i64 7}
