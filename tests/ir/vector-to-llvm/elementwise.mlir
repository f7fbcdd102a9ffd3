// Contractions whose sums have one term.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-llvm="vector-contract-lowering=parallelarith" --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: contract_to_elementwise
// CHECK-LABEL: @contract_to_elementwise(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %1 = ub.poison : vector<1x2xf32>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %4 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %5 = llvm.extractelement %3[%4 : i64] : vector<1xf32>
// CHECK-NEXT: %6 = llvm.extractvalue %2[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %7 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %8 = llvm.insertelement %5, %6[%7 : i64] : vector<2xf32>
// CHECK-NEXT: %9 = llvm.insertvalue %8, %2[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %10 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %11 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %12 = llvm.extractelement %10[%11 : i64] : vector<1xf32>
// CHECK-NEXT: %13 = llvm.extractvalue %9[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %14 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %15 = llvm.insertelement %12, %13[%14 : i64] : vector<2xf32>
// CHECK-NEXT: %16 = llvm.insertvalue %15, %9[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %17 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %18 = llvm.extractelement %arg1[%17 : i64] : vector<1xf32>
// CHECK-NEXT: %19 = llvm.extractvalue %2[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %20 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %21 = llvm.insertelement %18, %19[%20 : i64] : vector<2xf32>
// CHECK-NEXT: %22 = llvm.insertvalue %21, %2[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %23 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %24 = llvm.extractelement %arg1[%23 : i64] : vector<1xf32>
// CHECK-NEXT: %25 = llvm.extractvalue %22[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %26 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %27 = llvm.insertelement %24, %25[%26 : i64] : vector<2xf32>
// CHECK-NEXT: %28 = llvm.insertvalue %27, %22[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %29 = llvm.extractvalue %16[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %30 = llvm.extractvalue %28[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %31 = llvm.intr.fmuladd(%29, %30, %arg2) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: return %31 : vector<2xf32>
func.func @contract_to_elementwise(%a: vector<2x1xf32>, %b: vector<1xf32>, %acc: vector<2xf32>) -> vector<2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      %a, %b, %acc : vector<2x1xf32>, vector<1xf32> into vector<2xf32>
  return %r : vector<2xf32>
}
