// RUN: pleat-opt %s --convert-arith-to-llvm | FileCheck %s
// RUN: pleat-opt %s --convert-arith-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// CHECK-LABEL: @flags(
// CHECK-NEXT: llvm.add %arg0, %arg0 overflow<nsw> {note} : i32
// CHECK-NEXT: llvm.sdiv exact %arg0, %{{.+}} : i32
// CHECK-NEXT: llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT: llvm.fcmp "ult" %arg1, %{{.+}} {fastmathFlags = #llvm.fastmath<afn>} : f32
// CHECK-NEXT: llvm.intr.experimental.constrained.fptrunc %arg1 towardzero ignore : f32 to f16
func.func @flags(%i: i32, %f: f32) {
  %0 = arith.addi %i, %i overflow<nsw> {note} : i32
  %1 = arith.divsi %i, %0 exact : i32
  %2 = arith.mulf %f, %f fastmath<reassoc,nnan> : f32
  %3 = arith.cmpf ult, %f, %2 fastmath<afn> : f32
  %4 = arith.truncf %f toward_zero : f32 to f16
  return
}

// CHECK-LABEL: @folds_first(
// CHECK: %[[SUM:.+]] = llvm.mlir.constant(5 : i32)
// CHECK-NEXT: return %[[SUM]]
func.func @folds_first() -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %sum = arith.addi %two, %three : i32
  return %sum : i32
}

// CHECK-LABEL: @index_casts(
// CHECK-NEXT: %[[WIDE:.+]] = llvm.sext %arg0 : i32 to i64
// CHECK-NEXT: %[[INDEX:.+]] = builtin.unrealized_conversion_cast %[[WIDE]] : i64 to index
// CHECK-NEXT: %[[BYTE:.+]] = llvm.trunc %[[WIDE]] : i64 to i8
// CHECK-NEXT: return %[[INDEX]], %[[BYTE]]
// NARROW-LABEL: @index_casts(
// NARROW-NEXT: builtin.unrealized_conversion_cast %arg0 : i32 to index
// NARROW-NEXT: llvm.trunc %arg0 : i32 to i8
func.func @index_casts(%i: i32) -> (index, i8) {
  %0 = arith.index_cast %i : i32 to index
  %1 = arith.index_castui %0 : index to i8
  return %0, %1 : index, i8
}

// CHECK-LABEL: @rows(
// CHECK: llvm.mlir.poison : !llvm.array<2 x vector<4xi1>>
// CHECK-COUNT-2: llvm.icmp "sgt" %{{.+}}, %{{.+}} : vector<4xi8>
// CHECK-NEXT: llvm.insertvalue %{{.+}}, %{{.+}}[1]
func.func @rows(%a: vector<2x4xi8>, %b: vector<2x4xi8>) -> vector<2x4xi1> {
  %0 = arith.cmpi sgt, %a, %b : vector<2x4xi8>
  return %0 : vector<2x4xi1>
}

// CHECK-LABEL: @two_results(
// CHECK: "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i16, i16) -> !llvm.struct<(i16, i1)>
// CHECK-COUNT-2: llvm.zext %{{.+}} : i16 to i32
// CHECK-NEXT: %[[PRODUCT:.+]] = llvm.mul
// CHECK: llvm.lshr %[[PRODUCT]]
func.func @two_results(%a: i16, %b: i16) {
  %0:2 = arith.addui_extended %a, %b : i16, i1
  %1:2 = arith.mului_extended %a, %b : i16
  return
}

// CHECK-LABEL: @through_other_arith_ops(
// CHECK-NOT: arith.
// CHECK: llvm.udiv
// CHECK: llvm.select
func.func @through_other_arith_ops(%a: i32, %b: i32) -> i32 {
  %0 = arith.ceildivui %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: @small_floats(
// CHECK-NOT: llvm.bitcast
// CHECK: arith.addf
// CHECK: arith.addi %arg1, %arg1 : tensor<4xi32>
func.func @small_floats(%bits: i8, %t: tensor<4xi32>) -> f8E5M2 {
  %0 = arith.bitcast %bits : i8 to f8E5M2
  %1 = arith.addf %0, %0 : f8E5M2
  %2 = arith.addi %t, %t : tensor<4xi32>
  return %1 : f8E5M2
}
