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
