// RUN: pleat-opt %fixed %s --lower-fixed | FileCheck %s
// RUN: pleat-opt %fixed %s --convert-to-llvm | FileCheck %s --check-prefix=LLVM --implicit-check-not=fixed. --implicit-check-not=arith.

// CHECK-LABEL: @scale(
// CHECK: %[[X:.+]] = arith.shli %arg0, %c8_i32
// CHECK: %[[WIDE:.+]] = arith.extsi %[[X]]
// CHECK: %[[PRODUCT:.+]] = arith.muli %[[WIDE]], %c384_i64
// CHECK: %[[BITS:.+]] = arith.trunci
// CHECK: %[[WHOLE:.+]] = arith.shrsi %[[BITS]]
// CHECK: %[[FRACTION:.+]] = arith.andi %[[BITS]], %c255_i32
// CHECK: %[[Q:.+]] = builtin.unrealized_conversion_cast %[[FRACTION]] : i32 to !fixed.q<8>
// CHECK: return %[[WHOLE]], %[[Q]]
// LLVM-LABEL: llvm.func @scale(%arg0: i32) -> !llvm.struct<(i32, i32)>
// LLVM: llvm.mul
func.func @scale(%n: i32) -> (i32, !fixed.q<8>) {
  %x = fixed.from_int %n : !fixed.q<8>
  %factor = fixed.constant 384 : !fixed.q<8>
  %product = fixed.mul %x, %factor : !fixed.q<8>
  %whole, %fraction = fixed.split %product : !fixed.q<8>
  return %whole, %fraction : i32, !fixed.q<8>
}

// CHECK-LABEL: @double(
// CHECK-NEXT: %[[BITS:.+]] = builtin.unrealized_conversion_cast %arg0 : !fixed.q<4> to i32
// CHECK-NEXT: arith.addi %[[BITS]], %[[BITS]]
// LLVM-LABEL: llvm.func @double(%arg0: i32) -> i32
// LLVM-NEXT: llvm.add %arg0, %arg0
func.func @double(%x: !fixed.q<4>) -> !fixed.q<4> {
  %sum = fixed.add %x, %x : !fixed.q<4>
  return %sum : !fixed.q<4>
}
