// RUN: pleat-opt %s --lower-to-llvm | %run | FileCheck %s
// RUN: pleat-opt %s --lower-to-llvm | FileCheck %s --check-prefix=FREED
// RUN: pleat-opt %s --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s --check-prefix=BUFFERS

!step = (tensor<2xi32>, i32) -> tensor<2xi32>

func.func private @overwrite(%t: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert %x into %t[%c0] : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// Its result would have a plain layout, if its calls were all direct.
// BUFFERS-LABEL: func private @ignore
// BUFFERS-SAME: -> memref<2xi32, strided<[?], offset: ?>>
func.func private @ignore(%t: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
  %0 = arith.constant dense<[8, 9]> : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// The callee may write to its argument, and may return a constant.
// BUFFERS-LABEL: func private @apply(%{{.*}}: (memref<2xi32, strided<[?], offset: ?>>, i32) -> memref<
// BUFFERS: memref.copy
// BUFFERS: call_indirect
// BUFFERS: memref.copy
// FREED-LABEL: llvm.func @apply
// FREED-COUNT-2: llvm.call @malloc
// FREED: llvm.call %arg0(
// FREED-NOT: original_type
// FREED: llvm.call @malloc
// FREED-NOT: llvm.call @malloc
// FREED-COUNT-4: llvm.call @free
// FREED-NEXT: llvm.mlir.poison
func.func private @apply(%step: !step, %x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %t = tensor.from_elements %one, %x : tensor<2xi32>
  %0 = call_indirect %step(%t, %x) : !step
  %1 = tensor.insert %one into %0[%c1] : tensor<2xi32>
  %place = arith.index_cast %x : i32 to index
  %parity = arith.andi %place, %c1 : index
  %before = tensor.extract %t[%parity] : tensor<2xi32>
  %after = tensor.extract %1[%parity] : tensor<2xi32>
  return %before, %after : i32, i32
}

func.func @either(%overwrites: i1, %x: i32) -> (i32, i32) {
  %step = scf.if %overwrites -> (!step) {
    %0 = func.constant @overwrite : !step
    scf.yield %0 : !step
  } else {
    %0 = func.constant @ignore : !step
    scf.yield %0 : !step
  }
  %1:2 = call @apply(%step, %x) : (!step, i32) -> (i32, i32)
  return %1#0, %1#1 : i32, i32
}

func.func @show(%overwrites: i1) {
  %six = arith.constant 6 : i32
  %0:2 = call @either(%overwrites, %six) : (i1, i32) -> (i32, i32)
  %1 = vector.from_elements %0#0, %0#1 : vector<2xi32>
  vector.print %1 : vector<2xi32>
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  // CHECK: ( 1, 6 )
  call @show(%true) : (i1) -> ()
  // CHECK-NEXT: ( 1, 8 )
  call @show(%false) : (i1) -> ()
  return
}
