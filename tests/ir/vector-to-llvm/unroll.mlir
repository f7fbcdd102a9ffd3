// Ops that are first taken apart into rows.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --convert-vector-to-llvm --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: unroll_bitcast
// CHECK-LABEL: @unroll_bitcast(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %1 = ub.poison : vector<2x1xi64>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : vector<2x1xi64> to !llvm.array<2 x vector<1xi64>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %4 = llvm.bitcast %3 : vector<2xf32> to vector<1xi64>
// CHECK-NEXT: %5 = llvm.insertvalue %4, %2[0] : !llvm.array<2 x vector<1xi64>>
// CHECK-NEXT: %6 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %7 = llvm.bitcast %6 : vector<2xf32> to vector<1xi64>
// CHECK-NEXT: %8 = llvm.insertvalue %7, %5[1] : !llvm.array<2 x vector<1xi64>>
// CHECK-NEXT: %9 = builtin.unrealized_conversion_cast %8 : !llvm.array<2 x vector<1xi64>> to vector<2x1xi64>
// CHECK-NEXT: return %9 : vector<2x1xi64>
func.func @unroll_bitcast(%v: vector<2x2xf32>) -> vector<2x1xi64> {
  %r = vector.bitcast %v : vector<2x2xf32> to vector<2x1xi64>
  return %r : vector<2x1xi64>
}

// RULE-DAG: unroll_interleave
// CHECK-LABEL: @unroll_interleave(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x4xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %cst : vector<1x4xf32> to !llvm.array<1 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %4 = llvm.shufflevector %2, %3 [0, 2, 1, 3] : vector<2xf32>
// CHECK-NEXT: %5 = llvm.insertvalue %4, %1[0] : !llvm.array<1 x vector<4xf32>>
// CHECK-NEXT: %6 = builtin.unrealized_conversion_cast %5 : !llvm.array<1 x vector<4xf32>> to vector<1x4xf32>
// CHECK-NEXT: return %6 : vector<1x4xf32>
func.func @unroll_interleave(%v: vector<1x2xf32>) -> vector<1x4xf32> {
  %r = vector.interleave %v, %v : vector<1x2xf32> -> vector<1x4xf32>
  return %r : vector<1x4xf32>
}

// RULE-DAG: unroll_deinterleave
// CHECK-LABEL: @unroll_deinterleave(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x4xf32> to !llvm.array<1 x vector<4xf32>>
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %cst : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<4xf32>>
// CHECK-NEXT: %3 = llvm.mlir.poison : vector<4xf32>
// CHECK-NEXT: %4 = llvm.shufflevector %2, %3 [0, 2] : vector<4xf32>
// CHECK-NEXT: %5 = llvm.shufflevector %2, %3 [1, 3] : vector<4xf32>
// CHECK-NEXT: %6 = llvm.insertvalue %4, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %6 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: %8 = llvm.insertvalue %5, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %9 = builtin.unrealized_conversion_cast %8 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %7, %9 : vector<1x2xf32>, vector<1x2xf32>
func.func @unroll_deinterleave(%v: vector<1x4xf32>) -> (vector<1x2xf32>, vector<1x2xf32>) {
  %r:2 = vector.deinterleave %v : vector<1x4xf32> -> vector<1x2xf32>
  return %r#0, %r#1 : vector<1x2xf32>, vector<1x2xf32>
}

// RULE-DAG: unroll_fma
// CHECK-LABEL: @unroll_fma(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %cst : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %4 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %5 = llvm.intr.fmuladd(%2, %3, %4) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: %6 = llvm.insertvalue %5, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %6 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %7 : vector<1x2xf32>
func.func @unroll_fma(%v: vector<1x2xf32>) -> vector<1x2xf32> {
  %r = vector.fma %v, %v, %v : vector<1x2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: unroll_from_elements
// CHECK-LABEL: @unroll_from_elements(
// CHECK-NEXT: %0 = ub.poison : vector<1x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %3 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %4 = llvm.insertelement %arg0, %2[%3 : i64] : vector<2xf32>
// CHECK-NEXT: %5 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %6 = llvm.insertelement %arg1, %4[%5 : i64] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.insertvalue %6, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %8 = builtin.unrealized_conversion_cast %7 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %8 : vector<1x2xf32>
func.func @unroll_from_elements(%a: f32, %b: f32) -> vector<1x2xf32> {
  %r = vector.from_elements %a, %b : vector<1x2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: unroll_to_elements
// CHECK-LABEL: @unroll_to_elements(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %1 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT: %3 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %4 = llvm.extractelement %1[%3 : i64] : vector<1xf32>
// CHECK-NEXT: %5 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %6 = llvm.extractelement %2[%5 : i64] : vector<1xf32>
// CHECK-NEXT: return %4, %6 : f32, f32
func.func @unroll_to_elements(%v: vector<2x1xf32>) -> (f32, f32) {
  %r:2 = vector.to_elements %v : vector<2x1xf32>
  return %r#0, %r#1 : f32, f32
}

// RULE-DAG: step_to_constant
// CHECK-LABEL: @step_to_constant(
// CHECK-NEXT: %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xindex>
// CHECK-NEXT: return %cst : vector<4xindex>
func.func @step_to_constant() -> vector<4xindex> {
  %r = vector.step : vector<4xindex>
  return %r : vector<4xindex>
}

// RULE-DAG: unroll_broadcast
// CHECK-LABEL: @unroll_broadcast(
// CHECK-NEXT: %0 = ub.poison : vector<2x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %3 = llvm.extractelement %arg0[%2 : i64] : vector<1xf32>
// CHECK-NEXT: %4 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %5 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %6 = llvm.insertelement %3, %4[%5 : i32] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.shufflevector %6, %4 [0, 0] : vector<2xf32>
// CHECK-NEXT: %8 = llvm.insertvalue %7, %1[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %9 = llvm.insertvalue %7, %8[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %10 = builtin.unrealized_conversion_cast %9 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
// CHECK-NEXT: return %10 : vector<2x2xf32>
func.func @unroll_broadcast(%v: vector<1xf32>) -> vector<2x2xf32> {
  %r = vector.broadcast %v : vector<1xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

// RULE-DAG: unroll_shape_cast
// CHECK-LABEL: @unroll_shape_cast(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %1 = ub.poison : vector<4xf32>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %3 = llvm.shufflevector %2, %2 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %4 = llvm.shufflevector %3, %1 [0, 1, 6, 7] : vector<4xf32>
// CHECK-NEXT: %5 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT: %6 = llvm.shufflevector %5, %5 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.shufflevector %6, %4 [4, 5, 0, 1] : vector<4xf32>
// CHECK-NEXT: return %7 : vector<4xf32>
func.func @unroll_shape_cast(%v: vector<2x2xf32>) -> vector<4xf32> {
  %r = vector.shape_cast %v : vector<2x2xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @scalable_shape_cast(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x[2]xf32> to !llvm.array<2 x vector<[2]xf32>>
// CHECK-NEXT: %1 = ub.poison : vector<[4]xf32>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<[2]xf32>>
// CHECK-NEXT: %3 = llvm.intr.vector.insert %2, %1[0] : vector<[2]xf32> into vector<[4]xf32>
// CHECK-NEXT: %4 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<[2]xf32>>
// CHECK-NEXT: %5 = llvm.intr.vector.insert %4, %3[2] : vector<[2]xf32> into vector<[4]xf32>
// CHECK-NEXT: return %5 : vector<[4]xf32>
func.func @scalable_shape_cast(%v: vector<2x[2]xf32>) -> vector<[4]xf32> {
  %r = vector.shape_cast %v : vector<2x[2]xf32> to vector<[4]xf32>
  return %r : vector<[4]xf32>
}

// RULE-DAG: transpose_to_shape_cast
// CHECK-LABEL: @transpose_to_shape_cast(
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
// CHECK-NEXT: %17 = builtin.unrealized_conversion_cast %16 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %17 : vector<1x2xf32>
func.func @transpose_to_shape_cast(%v: vector<2x1xf32>) -> vector<1x2xf32> {
  %r = vector.transpose %v, [1, 0] : vector<2x1xf32> to vector<1x2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: unroll_transpose
// CHECK-LABEL: @unroll_transpose(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x2x4xf32> to !llvm.array<1 x array<2 x vector<4xf32>>>
// CHECK-NEXT: %1 = ub.poison : vector<2x1x4xf32>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : vector<2x1x4xf32> to !llvm.array<2 x array<1 x vector<4xf32>>>
// CHECK-NEXT: %3 = llvm.extractvalue %0[0, 0] : !llvm.array<1 x array<2 x vector<4xf32>>>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %2[0, 0] : !llvm.array<2 x array<1 x vector<4xf32>>>
// CHECK-NEXT: %5 = llvm.extractvalue %0[0, 1] : !llvm.array<1 x array<2 x vector<4xf32>>>
// CHECK-NEXT: %6 = llvm.insertvalue %5, %4[1, 0] : !llvm.array<2 x array<1 x vector<4xf32>>>
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %6 : !llvm.array<2 x array<1 x vector<4xf32>>> to vector<2x1x4xf32>
// CHECK-NEXT: return %7 : vector<2x1x4xf32>
func.func @unroll_transpose(%v: vector<1x2x4xf32>) -> vector<2x1x4xf32> {
  %r = vector.transpose %v, [1, 0, 2] : vector<1x2x4xf32> to vector<2x1x4xf32>
  return %r : vector<2x1x4xf32>
}

// RULE-DAG: unroll_extract_slice
// CHECK-LABEL: @unroll_extract_slice(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %cst : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %3 = llvm.shufflevector %2, %2 [1, 2] : vector<4xf32>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %5 = builtin.unrealized_conversion_cast %4 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %5 : vector<1x2xf32>
func.func @unroll_extract_slice(%v: vector<2x4xf32>) -> vector<1x2xf32> {
  %r = vector.extract_strided_slice %v {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x4xf32> to vector<1x2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: extract_slice_to_shuffle
// CHECK-LABEL: @extract_slice_to_shuffle(
// CHECK-NEXT: %0 = llvm.shufflevector %arg0, %arg0 [1, 2] : vector<4xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
func.func @extract_slice_to_shuffle(%v: vector<4xf32>) -> vector<2xf32> {
  %r = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return %r : vector<2xf32>
}

// RULE-DAG: unroll_insert_slice
// CHECK-LABEL: @unroll_insert_slice(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %1 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.shufflevector %arg0, %arg0 [0, 1, 0, 0] : vector<2xf32>
// CHECK-NEXT: %3 = llvm.shufflevector %2, %1 [4, 0, 1, 7] : vector<4xf32>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %5 = builtin.unrealized_conversion_cast %4 : !llvm.array<2 x vector<4xf32>> to vector<2x4xf32>
// CHECK-NEXT: return %5 : vector<2x4xf32>
func.func @unroll_insert_slice(%a: vector<2xf32>, %v: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = vector.insert_strided_slice %a, %v {offsets = [1, 1], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// RULE-DAG: unroll_create_mask
// CHECK-LABEL: @unroll_create_mask(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %cst = arith.constant dense<[true, false]> : vector<2xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<false> : vector<2x2xi1>
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %cst_1 : vector<2x2xi1> to !llvm.array<2 x vector<2xi1>>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %1 = arith.cmpi sgt, %arg0, %c0 : index
// CHECK-NEXT: %2 = arith.select %1, %cst, %cst_0 : vector<2xi1>
// CHECK-NEXT: %3 = llvm.insertvalue %2, %0[0] : !llvm.array<2 x vector<2xi1>>
// CHECK-NEXT: %4 = arith.cmpi sgt, %arg0, %c1 : index
// CHECK-NEXT: %5 = arith.select %4, %cst, %cst_0 : vector<2xi1>
// CHECK-NEXT: %6 = llvm.insertvalue %5, %3[1] : !llvm.array<2 x vector<2xi1>>
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %6 : !llvm.array<2 x vector<2xi1>> to vector<2x2xi1>
// CHECK-NEXT: return %7 : vector<2x2xi1>
func.func @unroll_create_mask(%n: index) -> vector<2x2xi1> {
  %c1 = arith.constant 1 : index
  %r = vector.create_mask %n, %c1 : vector<2x2xi1>
  return %r : vector<2x2xi1>
}

// RULE-DAG: create_mask_to_cmpi32
// CHECK-LABEL: @create_mask_to_cmpi32(
// CHECK-NEXT: %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2147483647 = arith.constant 2147483647 : index
// CHECK-NEXT: %0 = arith.maxsi %arg0, %c0 : index
// CHECK-NEXT: %1 = arith.minsi %0, %c2147483647 : index
// CHECK-NEXT: %2 = arith.index_cast %1 : index to i32
// CHECK-NEXT: %3 = llvm.mlir.poison : vector<4xi32>
// CHECK-NEXT: %4 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %5 = llvm.insertelement %2, %3[%4 : i32] : vector<4xi32>
// CHECK-NEXT: %6 = llvm.shufflevector %5, %3 [0, 0, 0, 0] : vector<4xi32>
// CHECK-NEXT: %7 = arith.cmpi sgt, %6, %cst : vector<4xi32>
// CHECK-NEXT: return %7 : vector<4xi1>
func.func @create_mask_to_cmpi32(%n: index) -> vector<4xi1> {
  %r = vector.create_mask %n : vector<4xi1>
  return %r : vector<4xi1>
}

// RULE-DAG: unroll_constant_mask
// CHECK-LABEL: @unroll_constant_mask(
// CHECK-NEXT{LITERAL}: %cst = arith.constant dense<[[true, true, false], [false, false, false]]> : vector<2x3xi1>
// CHECK-NEXT: return %cst : vector<2x3xi1>
func.func @unroll_constant_mask() -> vector<2x3xi1> {
  %r = vector.constant_mask [1, 2] : vector<2x3xi1>
  return %r : vector<2x3xi1>
}

// RULE-DAG: select_of_one_lane
// CHECK-LABEL: @select_of_one_lane(
// CHECK-NEXT: %0 = llvm.mlir.poison : vector<1xi1>
// CHECK-NEXT: %1 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %2 = llvm.insertelement %arg0, %0[%1 : i32] : vector<1xi1>
// CHECK-NEXT: return %2 : vector<1xi1>
func.func @select_of_one_lane(%c: i1) -> vector<1xi1> {
  %0 = arith.constant dense<true> : vector<1xi1>
  %1 = arith.constant dense<false> : vector<1xi1>
  %r = arith.select %c, %0, %1 : vector<1xi1>
  return %r : vector<1xi1>
}

// RULE-DAG: outerproduct_to_rows
// CHECK-LABEL: @outerproduct_to_rows(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg2 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x2xf32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %cst : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %3 = llvm.extractelement %arg0[%2 : i64] : vector<1xf32>
// CHECK-NEXT: %4 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %5 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %6 = llvm.insertelement %3, %4[%5 : i32] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.shufflevector %6, %4 [0, 0] : vector<2xf32>
// CHECK-NEXT: %8 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %9 = llvm.intr.fmuladd(%7, %arg1, %8) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: %10 = llvm.insertvalue %9, %1[0] : !llvm.array<1 x vector<2xf32>>
// CHECK-NEXT: %11 = builtin.unrealized_conversion_cast %10 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
// CHECK-NEXT: return %11 : vector<1x2xf32>
func.func @outerproduct_to_rows(%a: vector<1xf32>, %b: vector<2xf32>, %acc: vector<1x2xf32>) -> vector<1x2xf32> {
  %r = vector.outerproduct %a, %b, %acc : vector<1xf32>, vector<2xf32>
  return %r : vector<1x2xf32>
}

// RULE-DAG: contract_to_reduction
// CHECK-LABEL: @contract_to_reduction(
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg0 : vector<4xf32>
// CHECK-NEXT: %1 = "llvm.intr.vector.reduce.fadd"(%arg1, %0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT: return %1 : f32
func.func @contract_to_reduction(%a: vector<4xf32>, %x: f32) -> f32 {
  %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      %a, %a, %x : vector<4xf32>, vector<4xf32> into f32
  return %r : f32
}

// RULE-DAG: contract_to_dots
// CHECK-LABEL: @contract_to_dots(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x4xi32> to !llvm.array<1 x vector<4xi32>>
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<1xi32>
// CHECK-NEXT: %1 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<4xi32>>
// CHECK-NEXT: %2 = arith.muli %1, %arg1 : vector<4xi32>
// CHECK-NEXT: %3 = "llvm.intr.vector.reduce.add"(%2) : (vector<4xi32>) -> i32
// CHECK-NEXT: %4 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %5 = llvm.insertelement %3, %cst[%4 : i64] : vector<1xi32>
// CHECK-NEXT: %6 = arith.addi %5, %arg2 : vector<1xi32>
// CHECK-NEXT: return %6 : vector<1xi32>
func.func @contract_to_dots(%a: vector<1x4xi32>, %b: vector<4xi32>, %acc: vector<1xi32>) -> vector<1xi32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      %a, %b, %acc : vector<1x4xi32>, vector<4xi32> into vector<1xi32>
  return %r : vector<1xi32>
}

// RULE-DAG: unroll_contract
// CHECK-LABEL: @unroll_contract(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg3 : vector<1x4xi1> to !llvm.array<1 x vector<4xi1>>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : vector<1x4xi32> to !llvm.array<1 x vector<4xi32>>
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<1xi32>
// CHECK-NEXT: %2 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<4xi32>>
// CHECK-NEXT: %3 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %4 = llvm.extractelement %arg2[%3 : i64] : vector<1xi32>
// CHECK-NEXT: %5 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<4xi1>>
// CHECK-NEXT: %6 = arith.muli %2, %arg1 : vector<4xi32>
// CHECK-NEXT: %7 = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT: %8 = "llvm.intr.vp.reduce.add"(%4, %6, %5, %7) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT: %9 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %10 = llvm.insertelement %8, %cst[%9 : i64] : vector<1xi32>
// CHECK-NEXT: return %10 : vector<1xi32>
func.func @unroll_contract(%a: vector<1x4xi32>, %b: vector<4xi32>, %acc: vector<1xi32>, %k: vector<1x4xi1>) -> vector<1xi32> {
  %r = vector.mask %k { vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      %a, %b, %acc : vector<1x4xi32>, vector<4xi32> into vector<1xi32> } : vector<1x4xi1> -> vector<1xi32>
  return %r : vector<1xi32>
}
