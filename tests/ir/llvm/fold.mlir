// RUN: pleat-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @constants(
// CHECK-DAG: %[[OR:.+]] = llvm.mlir.constant(14 : i8)
// CHECK-DAG: %[[SHL:.+]] = llvm.mlir.constant(48 : i8)
// CHECK-DAG: %[[ZEXT:.+]] = llvm.mlir.constant(254 : i32)
// CHECK: %[[FAR:.+]] = llvm.shl
// CHECK: return %[[OR]], %[[SHL]], %[[FAR]], %[[ZEXT]]
func.func @constants() -> (i8, i8, i8, i32) {
  %two = llvm.mlir.constant(2 : i8) : i8
  %twelve = llvm.mlir.constant(12 : i8) : i8
  %negative = llvm.mlir.constant(-2 : i8) : i8
  %or = llvm.or %twelve, %two : i8
  %shl = llvm.shl %twelve, %two : i8
  %too_far = llvm.shl %two, %twelve : i8
  %zext = llvm.zext %negative : i8 to i32
  return %or, %shl, %too_far, %zext : i8, i8, i8, i32
}

// CHECK-LABEL: @comparisons(
// CHECK-DAG: %[[TRUE:.+]] = llvm.mlir.constant(true)
// CHECK-DAG: %[[FALSE:.+]] = llvm.mlir.constant(false)
// CHECK: return %[[TRUE]], %[[FALSE]], %[[TRUE]]
func.func @comparisons(%x: i32) -> (i1, i1, i1) {
  %same = llvm.icmp "eq" %x, %x : i32
  %different = llvm.icmp "ne" %x, %x : i32
  %slot = llvm.alloca %x x i8 : (i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %is_there = llvm.icmp "ne" %null, %slot : !llvm.ptr
  return %same, %different, %is_there : i1, i1, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %[[FLOATS:.+]] = llvm.bitcast %arg0 : i32 to vector<2xf16>
// CHECK-NEXT: return %arg0, %[[FLOATS]], %arg1
func.func @casts(%x: i32, %p: !llvm.ptr) -> (i32, vector<2xf16>, !llvm.ptr) {
  %same = llvm.bitcast %x : i32 to i32
  %float = llvm.bitcast %x : i32 to f32
  %halves = llvm.bitcast %float : f32 to vector<2xf16>
  %there = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %back = llvm.addrspacecast %there : !llvm.ptr<3> to !llvm.ptr
  return %same, %halves, %back : i32, vector<2xf16>, !llvm.ptr
}

// CHECK-LABEL: @addresses(
// CHECK-NEXT: %[[FIFTH:.+]] = llvm.getelementptr %arg0[%arg1, 5]
// CHECK-NEXT: return %arg0, %[[FIFTH]]
func.func @addresses(%p: !llvm.ptr, %i: i64) -> (!llvm.ptr, !llvm.ptr) {
  %five = llvm.mlir.constant(5 : i64) : i64
  %first = llvm.getelementptr %p[0] : (!llvm.ptr) -> !llvm.ptr, f32
  %fifth = llvm.getelementptr %p[%i, %five] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<8 x f32>
  return %first, %fifth : !llvm.ptr, !llvm.ptr
}

// CHECK-LABEL: @members(
// CHECK-DAG: %[[SEVEN:.+]] = llvm.mlir.constant(7 : i16)
// CHECK-DAG: %[[DEEP:.+]] = llvm.extractvalue %arg0[1, 2]
// CHECK-DAG: %[[OTHER:.+]] = llvm.extractvalue %arg0[0]
// CHECK: return %[[DEEP]], %arg1, %[[OTHER]], %[[SEVEN]]
!pair = !llvm.struct<(i16, array<3 x i16>)>
func.func @members(%pair: !pair, %x: i16) -> (i16, i16, i16, i16) {
  %array = llvm.extractvalue %pair[1] : !pair
  %deep = llvm.extractvalue %array[2] : !llvm.array<3 x i16>
  %changed = llvm.insertvalue %x, %pair[1, 0] : !pair
  %inserted = llvm.extractvalue %changed[1, 0] : !pair
  %other = llvm.extractvalue %changed[0] : !pair
  %table = llvm.mlir.constant(dense<[5, 7]> : tensor<2xi16>) : !llvm.array<2 x i16>
  %known = llvm.extractvalue %table[1] : !llvm.array<2 x i16>
  return %deep, %inserted, %other, %known : i16, i16, i16, i16
}

// CHECK-LABEL: @shuffle(
// CHECK-NEXT: return %arg0
func.func @shuffle(%x: vector<1xf32>, %y: vector<1xf32>) -> vector<1xf32> {
  %0 = llvm.shufflevector %x, %y [0] : vector<1xf32>
  return %0 : vector<1xf32>
}

// Other dialects see a constant in the type of its value.
// CHECK-LABEL: @retyped(
// CHECK-DAG: %[[TWO:.+]] = arith.constant 2 : i32
// CHECK-DAG: %[[BITS:.+]] = arith.constant dense<60> : vector<2xi8>
// CHECK: %[[SUMS:.+]] = arith.addi
// CHECK: return %[[TWO]], %[[BITS]], %[[SUMS]]
func.func @retyped() -> (i32, vector<2xi8>, vector<2xi32>) {
  %cut = llvm.mlir.constant(4294967297 : index) : i32
  %one = arith.constant 1 : i32
  %two = arith.addi %cut, %one : i32
  %float = llvm.mlir.constant(1.0 : f8E5M2) : i8
  %bits = vector.broadcast %float : i8 to vector<2xi8>
  %indices = llvm.mlir.constant(dense<[1, 2]> : vector<2xindex>) : vector<2xi32>
  %sums = arith.addi %indices, %indices : vector<2xi32>
  return %two, %bits, %sums : i32, vector<2xi8>, vector<2xi32>
}
