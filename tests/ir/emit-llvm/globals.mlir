// RUN: pleat-opt %s --emit-llvm -o %t.ll
// RUN: FileCheck %s --match-full-lines < %t.ll
// RUN: llvm-as %t.ll -o %t.bc

// CHECK: target triple = "x86_64-unknown-linux-gnu"
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  // CHECK: @"a \22name\22\0A" = private unnamed_addr constant [5 x i8] c"\C3\A9\5C$\00"
  llvm.mlir.global private unnamed_addr constant @"a \"name\"\n"("é\\$\00")
  // CHECK: @"0" = external thread_local addrspace(1) global i32, section "s", align 8
  llvm.mlir.global external thread_local @"0"() {addr_space = 1 : i32, alignment = 8, section = "s"} : i32
  // CHECK: @unset = internal global i32 undef
  llvm.mlir.global internal @unset() : i32

  // CHECK: @floats = global {half, bfloat, float, x86_fp80, fp128} {half 0xH3C00, bfloat 0xR3F80, float 0x7FF0000020000000, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000}
  llvm.mlir.global @floats([1.0 : f16, 1.0 : bf16, 0x7F800001 : f32, 1.0 : f80, 1.0 : f128])
      : !llvm.struct<(f16, bf16, f32, f80, f128)>
  // CHECK: @table = global [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 -4>]
  llvm.mlir.global @table(dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
  // CHECK: @zeros = global [1000000000 x float] zeroinitializer
  llvm.mlir.global @zeros(dense<0.0> : tensor<1000000000xf32>) : !llvm.array<1000000000 x f32>
  // CHECK: @ones = global <4 x i1> splat (i1 true)
  llvm.mlir.global @ones(dense<true> : vector<4xi1>) : vector<4xi1>
  // CHECK: @few = global [3 x i16] [i16 0, i16 0, i16 9]
  llvm.mlir.global @few(sparse<[[2]], [9]> : tensor<3xi16>) : !llvm.array<3 x i16>
  // CHECK: @unit = global [1 x {double, double}] [{double, double} {double 0x0000000000000000, double 0x3FF0000000000000}]
  llvm.mlir.global @unit(dense<(0.0, 1.0)> : tensor<1xcomplex<f64>>) : !llvm.array<1 x struct<(f64, f64)>>

  // CHECK: @built = global <{ptr, [2 x i8]}> <{ptr getelementptr (i8, ptr @table, i32 3), [2 x i8] [i8 104, i8 5]}>
  llvm.mlir.global @built() : !llvm.struct<packed (ptr, array<2 x i8>)> {
    %table = llvm.mlir.addressof @table : !llvm.ptr
    %last = llvm.getelementptr %table[3] : (!llvm.ptr) -> !llvm.ptr, i8
    %text = llvm.mlir.constant("hi") : !llvm.array<2 x i8>
    %five = llvm.mlir.constant(5 : i8) : i8
    %0 = llvm.mlir.poison : !llvm.struct<packed (ptr, array<2 x i8>)>
    %1 = llvm.insertvalue %five, %0[1, 0] : !llvm.struct<packed (ptr, array<2 x i8>)>
    %2 = llvm.insertvalue %text, %1[1] : !llvm.struct<packed (ptr, array<2 x i8>)>
    %3 = llvm.insertvalue %five, %2[1, 1] : !llvm.struct<packed (ptr, array<2 x i8>)>
    %4 = llvm.insertvalue %last, %3[0] : !llvm.struct<packed (ptr, array<2 x i8>)>
    llvm.return %4 : !llvm.struct<packed (ptr, array<2 x i8>)>
  }

  // CHECK: @llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 7, ptr @start, ptr null}]
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.func @start() {
    llvm.return
  }
}
