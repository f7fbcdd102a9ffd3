// RUN: pleat-opt %s --emit-llvm --split-input-file --verify-diagnostics

llvm.func @f(%x: i32) {
  // expected-error @+1 {{lower it to the llvm dialect first}}
  %0 = arith.addi %x, %x : i32
  llvm.return
}

// -----

// expected-error @+1 {{which has no type i0}}
llvm.func @f(i0)

// -----

// expected-error @+1 {{which has no name}}
llvm.func @"a\00b"()

// -----

// expected-error @+1 {{which has no constant dense_resource<__elided__>}}
llvm.mlir.global @weights(dense_resource<__elided__> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{which has no constant expression for llvm.fneg}}
llvm.mlir.global @g() : f32 {
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %0 = llvm.fneg %one : f32
  llvm.return %0 : f32
}

// -----

// expected-error @+1 {{has the attribute 'omp.declare_target'}}
llvm.func @f() attributes {omp.declare_target}

// -----

// expected-error @+1 {{which has no function attribute "readnone"}}
llvm.func @f() attributes {passthrough = ["readnone"]}

// -----

// expected-error @+1 {{which has no function attribute ["alignstack", "3"]}}
llvm.func @f() attributes {passthrough = [["alignstack", "3"]]}

// -----

// expected-error @+1 {{both noinline and alwaysinline}}
llvm.func @f() attributes {no_inline, passthrough = ["alwaysinline"]}

// -----

// expected-error @+1 {{which has no data layout entry "mine.key" = 1}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"mine.key" = 1>} {}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{which has no such cast from i8 to i32}}
  %0 = llvm.trunc %x : i8 to i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{which has no alignment 3}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i8
  llvm.return
}
