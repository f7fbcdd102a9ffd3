// A module of many symbols is converted in partitions. With a nested module in it, it is converted whole.
// RUN: pleat-opt %s --convert-to-llvm -o %t.partitions
// RUN: sed '$a module @last {}' %s | pleat-opt --convert-to-llvm | sed '/module @last/,+1d' > %t.whole
// RUN: diff %t.partitions %t.whole
// RUN: FileCheck %s < %t.partitions

// CHECK: llvm.mlir.global private constant @assert_msg_1(
// CHECK-NEXT: llvm.func @abort()
// CHECK-NEXT: llvm.mlir.global private constant @assert_msg_0(
// CHECK-NEXT: llvm.func @malloc(
// CHECK: llvm.mlir.addressof @assert_msg_0
// CHECK: llvm.call @bare(%{{.+}}) : (!llvm.ptr) -> ()
// CHECK: llvm.mlir.addressof @assert_msg_1

func.func private @assert_msg()
func.func private @puts(!llvm.ptr)

func.func @first(%c: i1) -> memref<f32> {
  %0 = memref.alloc() : memref<f32>
  cf.assert %c, "first"
  return %0 : memref<f32>
}

func.func @second(%c: i1) {
  %0 = memref.alloc() : memref<f32>
  call @bare(%0) : (memref<f32>) -> ()
  cf.assert %c, "second"
  return
}

func.func private @bare(memref<f32>) attributes {llvm.bareptr}
func.func private @filler_0(index)
func.func private @filler_1(index)
func.func private @filler_2(index)
func.func private @filler_3(index)
func.func private @filler_4(index)
func.func private @filler_5(index)
func.func private @filler_6(index)
func.func private @filler_7(index)
func.func private @filler_8(index)
func.func private @filler_9(index)
func.func private @filler_10(index)
func.func private @filler_11(index)
