// RUN: pleat-opt %s --convert-to-llvm | FileCheck %s

// CHECK-LABEL: llvm.func @already_cast
// CHECK-NEXT: %[[SUM:.*]] = llvm.add %arg0, %arg1 : i64
// CHECK-NEXT: llvm.return %[[SUM]]
func.func @already_cast(%i: index, %n: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %i : index to i64
  %1 = llvm.add %0, %n : i64
  return %1 : i64
}

// CHECK-LABEL: llvm.func @cast_to_another_type
// CHECK-NEXT: builtin.unrealized_conversion_cast %arg0 : i64 to index
// CHECK-NEXT: builtin.unrealized_conversion_cast %{{.*}} : index to i32
func.func @cast_to_another_type(%i: index) -> i32 {
  %0 = builtin.unrealized_conversion_cast %i : index to i32
  return %0 : i32
}
