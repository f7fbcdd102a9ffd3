// Products and transposes as LLVM's matrix intrinsics.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-llvm="vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr" --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: contract_to_intrinsic
// CHECK-LABEL: @contract_to_intrinsic(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = ub.poison : vector<1x2xf32>
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %2 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %4 = ub.poison : vector<4xf32>
// CHECK-NEXT: %5 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %6 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %7 = llvm.shufflevector %6, %6 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %8 = llvm.shufflevector %7, %4 [0, 1, 6, 7] : vector<4xf32>
// CHECK-NEXT: %9 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %10 = llvm.shufflevector %9, %9 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %11 = llvm.shufflevector %10, %8 [4, 5, 0, 1] : vector<4xf32>
// CHECK-NEXT: %12 = llvm.intr.matrix.multiply %11, %5 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 1 : i32} : (vector<4xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: %13 = llvm.insertvalue %12, %3[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %14 = builtin.unrealized_conversion_cast %13 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: %15 = arith.addf %arg0, %14 : vector<1x2xf32>
// CHECK-NEXT: return %15 : vector<1x2xf32>
func.func @contract_to_intrinsic(%a: vector<1x2xf32>, %b: vector<2x2xf32>) -> vector<1x2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %a : vector<1x2xf32>, vector<2x2xf32> into vector<1x2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: transpose_to_intrinsic
// CHECK-LABEL: @transpose_to_intrinsic(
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
// CHECK-NEXT: %10 = llvm.intr.matrix.transpose %9 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
// CHECK-NEXT: %11 = llvm.shufflevector %10, %10 [0, 1] : vector<4xf32>
// CHECK-NEXT: %12 = llvm.insertvalue %11, %2[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %13 = llvm.shufflevector %10, %10 [2, 3] : vector<4xf32>
// CHECK-NEXT: %14 = llvm.insertvalue %13, %12[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %15 = builtin.unrealized_conversion_cast %14 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
// CHECK-NEXT: return %15 : vector<2x2xf32>
func.func @transpose_to_intrinsic(%v: vector<2x2xf32>) -> vector<2x2xf32> {
  %r = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}
