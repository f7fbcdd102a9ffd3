// The choices that the options give.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-llvm="reassociate-fp-reductions force-32bit-vector-indices=false use-vector-alignment vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d" --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// CHECK-LABEL: @reassociated(
// CHECK-NEXT: %0 = llvm.mlir.constant(-0.000000e+00 : f32) : f32
// CHECK-NEXT: %1 = "llvm.intr.vector.reduce.fadd"(%0, %arg0) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT: return %1 : f32
func.func @reassociated(%v: vector<4xf32>) -> f32 {
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  return %r : f32
}

// RULE-DAG: create_mask_to_cmpi64
// CHECK-LABEL: @create_mask_to_cmpi64(
// CHECK-NEXT: %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi64>
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT: %1 = llvm.mlir.poison : vector<4xi64>
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %3 = llvm.insertelement %0, %1[%2 : i32] : vector<4xi64>
// CHECK-NEXT: %4 = llvm.shufflevector %3, %1 [0, 0, 0, 0] : vector<4xi64>
// CHECK-NEXT: %5 = arith.cmpi sgt, %4, %cst : vector<4xi64>
// CHECK-NEXT: return %5 : vector<4xi1>
func.func @create_mask_to_cmpi64(%n: index) -> vector<4xi1> {
  %r = vector.create_mask %n : vector<4xi1>
  return %r : vector<4xi1>
}

// CHECK-LABEL: @aligned(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT: %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT: %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: %4 = llvm.load %3 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
// CHECK-NEXT: return %4 : vector<4xf32>
func.func @aligned(%m: memref<?xf32>, %i: index) -> vector<4xf32> {
  %r = vector.load %m[%i] : memref<?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: contract_to_outer_products
// CHECK-LABEL: @contract_to_outer_products(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x1xf16> to !llvm.array<2 x vector<1xf16>>
// CHECK-NEXT: %1 = ub.poison : vector<1x2xf16>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : vector<1x2xf16> to !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<1xf16>>
// CHECK-NEXT: %4 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %5 = llvm.extractelement %3[%4 : i64] : vector<1xf16>
// CHECK-NEXT: %6 = llvm.extractvalue %2[0] : !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %7 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %8 = llvm.insertelement %5, %6[%7 : i64] : vector<2xf16>
// CHECK-NEXT: %9 = llvm.insertvalue %8, %2[0] : !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %10 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<1xf16>>
// CHECK-NEXT: %11 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %12 = llvm.extractelement %10[%11 : i64] : vector<1xf16>
// CHECK-NEXT: %13 = llvm.extractvalue %9[0] : !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %14 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %15 = llvm.insertelement %12, %13[%14 : i64] : vector<2xf16>
// CHECK-NEXT: %16 = llvm.insertvalue %15, %9[0] : !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %17 = llvm.extractvalue %16[0] : !llvm.array<1 x vector<2xf16>>
// CHECK-NEXT: %18 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %19 = llvm.extractelement %arg1[%18 : i64] : vector<1xf16>
// CHECK-NEXT: %20 = arith.extf %17 : vector<2xf16> to vector<2xf32>
// CHECK-NEXT: %21 = arith.extf %19 : f16 to f32
// CHECK-NEXT: %22 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %23 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %24 = llvm.insertelement %21, %22[%23 : i32] : vector<2xf32>
// CHECK-NEXT: %25 = llvm.shufflevector %24, %22 [0, 0] : vector<2xf32>
// CHECK-NEXT: %26 = llvm.intr.fmuladd(%20, %25, %arg2) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: return %26 : vector<2xf32>
func.func @contract_to_outer_products(%a: vector<2x1xf16>, %b: vector<1xf16>, %acc: vector<2xf32>) -> vector<2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      %a, %b, %acc : vector<2x1xf16>, vector<1xf16> into vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: transpose_to_shuffle
// CHECK-LABEL: @transpose_to_shuffle(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %1 = ub.poison : vector<2x2xf32>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %3 = ub.poison : vector<4xf32>
// CHECK-NEXT: %4 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %5 = llvm.shufflevector %4, %4 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %6 = llvm.shufflevector %5, %3 [0, 1, 6, 7] : vector<4xf32>
// CHECK-NEXT: %7 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %8 = llvm.shufflevector %7, %7 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %9 = llvm.shufflevector %8, %6 [4, 5, 0, 1] : vector<4xf32>
// CHECK-NEXT: %10 = llvm.shufflevector %9, %9 [0, 2, 1, 3] : vector<4xf32>
// CHECK-NEXT: %11 = llvm.shufflevector %10, %10 [0, 1] : vector<4xf32>
// CHECK-NEXT: %12 = llvm.insertvalue %11, %2[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %13 = llvm.shufflevector %10, %10 [2, 3] : vector<4xf32>
// CHECK-NEXT: %14 = llvm.insertvalue %13, %12[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %15 = builtin.unrealized_conversion_cast %14 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
// CHECK-NEXT: return %15 : vector<2x2xf32>
func.func @transpose_to_shuffle(%v: vector<2x2xf32>) -> vector<2x2xf32> {
  %r = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}
