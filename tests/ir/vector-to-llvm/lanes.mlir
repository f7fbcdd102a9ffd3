// Ops on lanes and rows that LLVM has.
// RUN: pleat-opt %s --convert-vector-to-llvm | FileCheck %s

// CHECK-LABEL: @extract(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %3 = llvm.extractelement %2[%0 : i64] : vector<4xf32>
// CHECK-NEXT: return %3 : f32
func.func @extract(%v: vector<2x4xf32>, %i: index) -> f32 {
  %r = vector.extract %v[1, %i] : f32 from vector<2x4xf32>
  return %r : f32
}

// CHECK-LABEL: @dynamic_row_stays(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg1] : vector<4xf32> from vector<2x4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @dynamic_row_stays(%v: vector<2x4xf32>, %i: index) -> vector<4xf32> {
  %r = vector.extract %v[%i] : vector<4xf32> from vector<2x4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @insert(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %1 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.mlir.constant(3 : i64) : i64
// CHECK-NEXT: %3 = llvm.insertelement %arg1, %1[%2 : i64] : vector<4xf32>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %5 = builtin.unrealized_conversion_cast %4 : !llvm.array<2 x vector<4xf32>> to vector<2x4xf32>
// CHECK-NEXT: return %5 : vector<2x4xf32>
func.func @insert(%v: vector<2x4xf32>, %x: f32) -> vector<2x4xf32> {
  %r = vector.insert %x, %v[1, 3] : f32 into vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: @broadcast(
// CHECK-NEXT: %0 = llvm.mlir.poison : !llvm.array<2 x vector<[4]xf32>>
// CHECK-NEXT: %1 = llvm.mlir.poison : vector<[4]xf32>
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %3 = llvm.insertelement %arg0, %1[%2 : i32] : vector<[4]xf32>
// CHECK-NEXT: %4 = llvm.shufflevector %3, %3 [0, 0, 0, 0] : vector<[4]xf32>
// CHECK-NEXT: %5 = llvm.insertvalue %4, %0[0] : !llvm.array<2 x vector<[4]xf32>>
// CHECK-NEXT: %6 = llvm.insertvalue %4, %5[1] : !llvm.array<2 x vector<[4]xf32>>
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %6 : !llvm.array<2 x vector<[4]xf32>> to vector<2x[4]xf32>
// CHECK-NEXT: return %7 : vector<2x[4]xf32>
func.func @broadcast(%x: f32) -> vector<2x[4]xf32> {
  %r = vector.broadcast %x : f32 to vector<2x[4]xf32>
  return %r : vector<2x[4]xf32>
}

// CHECK-LABEL: @shuffle_of_unequal_lengths(
// CHECK-NEXT: %0 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %1 = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT: %2 = llvm.extractelement %arg1[%1 : i64] : vector<3xf32>
// CHECK-NEXT: %3 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %4 = llvm.insertelement %2, %0[%3 : i64] : vector<2xf32>
// CHECK-NEXT: %5 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %6 = llvm.extractelement %arg0[%5 : i64] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %8 = llvm.insertelement %6, %4[%7 : i64] : vector<2xf32>
// CHECK-NEXT: return %8 : vector<2xf32>
func.func @shuffle_of_unequal_lengths(%a: vector<2xf32>, %b: vector<3xf32>) -> vector<2xf32> {
  %r = vector.shuffle %a, %b [4, 0] : vector<2xf32>, vector<3xf32>
  return %r : vector<2xf32>
}

// CHECK-LABEL: @scalable(
// CHECK-NEXT: %0 = "llvm.intr.vector.interleave2"(%arg0, %arg0) : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[8]xf32>
// CHECK-NEXT: %1 = llvm.intr.vector.extract %0[4] : vector<4xf32> from vector<[8]xf32>
// CHECK-NEXT: %2 = llvm.intr.vector.insert %1, %0[0] : vector<4xf32> into vector<[8]xf32>
// CHECK-NEXT: %3 = "llvm.intr.vector.deinterleave2"(%2) : (vector<[8]xf32>) -> !llvm.struct<(vector<[4]xf32>, vector<[4]xf32>)>
// CHECK-NEXT: %4 = llvm.extractvalue %3[0] : !llvm.struct<(vector<[4]xf32>, vector<[4]xf32>)>
// CHECK-NEXT: %5 = llvm.extractvalue %3[1] : !llvm.struct<(vector<[4]xf32>, vector<[4]xf32>)>
// CHECK-NEXT: return %4, %5 : vector<[4]xf32>, vector<[4]xf32>
func.func @scalable(%a: vector<[4]xf32>) -> (vector<[4]xf32>, vector<[4]xf32>) {
  %0 = vector.interleave %a, %a : vector<[4]xf32> -> vector<[8]xf32>
  %1 = vector.scalable.extract %0[4] : vector<4xf32> from vector<[8]xf32>
  %2 = vector.scalable.insert %1, %0[0] : vector<4xf32> into vector<[8]xf32>
  %r:2 = vector.deinterleave %2 : vector<[8]xf32> -> vector<[4]xf32>
  return %r#0, %r#1 : vector<[4]xf32>, vector<[4]xf32>
}

// CHECK-LABEL: @scalable_step(
// CHECK-NEXT: %0 = llvm.intr.stepvector : vector<[4]xi64>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : vector<[4]xi64> to vector<[4]xindex>
// CHECK-NEXT: return %1 : vector<[4]xindex>
func.func @scalable_step() -> vector<[4]xindex> {
  %r = vector.step : vector<[4]xindex>
  return %r : vector<[4]xindex>
}

// CHECK-LABEL: @scalable_mask(
// CHECK-NEXT: %0 = llvm.intr.stepvector : vector<[4]xi32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2147483647 = arith.constant 2147483647 : index
// CHECK-NEXT: %1 = arith.maxsi %arg0, %c0 : index
// CHECK-NEXT: %2 = arith.minsi %1, %c2147483647 : index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i32
// CHECK-NEXT: %4 = llvm.mlir.poison : vector<[4]xi32>
// CHECK-NEXT: %5 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %6 = llvm.insertelement %3, %4[%5 : i32] : vector<[4]xi32>
// CHECK-NEXT: %7 = llvm.shufflevector %6, %4 [0, 0, 0, 0] : vector<[4]xi32>
// CHECK-NEXT: %8 = arith.cmpi slt, %0, %7 : vector<[4]xi32>
// CHECK-NEXT: return %8 : vector<[4]xi1>
func.func @scalable_mask(%n: index) -> vector<[4]xi1> {
  %r = vector.create_mask %n : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

// CHECK-LABEL: @reduction(
// CHECK-NEXT: %0 = "llvm.intr.vector.reduce.umin"(%arg0) : (vector<4xi32>) -> i32
// CHECK-NEXT: %1 = llvm.icmp "ule" %arg1, %0 : i32
// CHECK-NEXT: %2 = llvm.select %1, %arg1, %0 : i1, i32
// CHECK-NEXT: return %2 : i32
func.func @reduction(%v: vector<4xi32>, %acc: i32) -> i32 {
  %r = vector.reduction <minui>, %v, %acc : vector<4xi32> into i32
  return %r : i32
}

// CHECK-LABEL: @float_reduction(
// CHECK-NEXT: %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT: %1 = "llvm.intr.vector.reduce.fmul"(%0, %arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT: return %1 : f32
func.func @float_reduction(%v: vector<4xf32>) -> f32 {
  %r = vector.reduction <mul>, %v fastmath<nnan> : vector<4xf32> into f32
  return %r : f32
}

// CHECK-LABEL: @masked_reduction(
// CHECK-NEXT: %0 = llvm.mlir.constant(-128 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT: %2 = "llvm.intr.vscale"() : () -> i64
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %2 : i64 to index
// CHECK-NEXT: %4 = arith.index_cast %3 : index to i32
// CHECK-NEXT: %5 = arith.muli %1, %4 : i32
// CHECK-NEXT: %6 = "llvm.intr.vp.reduce.smax"(%0, %arg0, %arg1, %5) : (i8, vector<[4]xi8>, vector<[4]xi1>, i32) -> i8
// CHECK-NEXT: return %6 : i8
func.func @masked_reduction(%v: vector<[4]xi8>, %k: vector<[4]xi1>) -> i8 {
  %r = vector.mask %k { vector.reduction <maxsi>, %v : vector<[4]xi8> into i8 } : vector<[4]xi1> -> i8
  return %r : i8
}

// CHECK-LABEL: @masked_maximum_of_negative_lanes(
// CHECK-NEXT: %0 = llvm.mlir.constant(dense<0xFF800000> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT: %1 = llvm.select %arg1, %arg0, %0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<4xf32>) -> f32
// CHECK-NEXT: return %2 : f32
func.func @masked_maximum_of_negative_lanes(%v: vector<4xf32>, %k: vector<4xi1>) -> f32 {
  %r = vector.mask %k { vector.reduction <maximumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

// CHECK-LABEL: @print(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg2 : f8E5M2 to i8
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg1 : ui8 to i8
// CHECK-NEXT: %2 = llvm.bitcast %arg0 : f16 to i16
// CHECK-NEXT: llvm.call @printF16(%2) : (i16) -> ()
// CHECK-NEXT: llvm.call @printComma() : () -> ()
// CHECK-NEXT: %3 = arith.extui %1 : i8 to i64
// CHECK-NEXT: llvm.call @printU64(%3) : (i64) -> ()
// CHECK-NEXT: %4 = llvm.mlir.constant(7 : i32) : i32
// CHECK-NEXT: %5 = llvm.zext %0 : i8 to i64
// CHECK-NEXT: llvm.call @printApFloat(%4, %5) : (i32, i64) -> ()
// CHECK-NEXT: llvm.call @printNewline() : () -> ()
// CHECK-NEXT: %6 = llvm.mlir.addressof @vector_print_str : !llvm.ptr
// CHECK-NEXT: %7 = llvm.getelementptr %6[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<5 x i8>
// CHECK-NEXT: llvm.call @printString(%7) : (!llvm.ptr) -> ()
// CHECK-NEXT: return
func.func @print(%a: f16, %b: ui8, %c: f8E5M2) {
  vector.print %a : f16 punctuation <comma>
  vector.print %b : ui8 punctuation <no_punctuation>
  vector.print %c : f8E5M2
  vector.print str "done"
  return
}
