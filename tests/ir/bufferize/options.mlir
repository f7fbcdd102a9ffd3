// RUN: pleat-opt %s --one-shot-bufferize | FileCheck %s --check-prefix=INSIDE
// RUN: pleat-opt %s --one-shot-bufferize="unknown-type-conversion=identity-layout-map buffer-alignment=16" | FileCheck %s --check-prefix=IDENTITY
// RUN: pleat-opt %s --one-shot-bufferize="bufferize-function-boundaries copy-before-write" | FileCheck %s --check-prefix=COPY
// RUN: pleat-opt %s --one-shot-bufferize="bufferize-function-boundaries no-analysis-func-filter=g,f" | FileCheck %s --check-prefix=COPY
// RUN: pleat-opt %s --one-shot-bufferize="dialect-filter=tensor" | FileCheck %s --check-prefix=FILTER
// RUN: pleat-opt %s --one-shot-bufferize="bufferize-function-boundaries use-encoding-for-memory-space" | FileCheck %s --check-prefix=SPACE
// RUN: not pleat-opt %s --one-shot-bufferize=must-infer-memory-space 2>&1 | FileCheck %s --check-prefix=INFER
// RUN: not pleat-opt %s --one-shot-bufferize=buffer-alignment=3 2>&1 | FileCheck %s --check-prefix=ALIGN
// RUN: pleat-opt %s --one-shot-bufferize --explain-folds 2>&1 | FileCheck %s --check-prefix=WHY

// INSIDE: bufferization.to_buffer %arg0 : tensor<4xi32, 2 : i64> to memref<4xi32, strided<[?], offset: ?>>
// INSIDE: bufferization.to_tensor
// IDENTITY: to memref<4xi32>
// IDENTITY: memref.alloc() {alignment = 16 : i64}
// COPY-COUNT-2: memref.copy
// FILTER: memref.store
// FILTER: linalg.add {{.*}} -> tensor
// SPACE: @f(%arg0: memref<4xi32, strided<[?], offset: ?>, 2>
// INFER: error: 'func.func' op has no memory space to infer
// ALIGN: error: buffer-alignment must be a power of two
// WHY: remark: operand 1 of 'tensor.insert' gets a copy: a buffer that is read-only would be written
// WHY: note: this tensor is read-only
!T = tensor<4xi32, 2>
func.func @f(%t: !T, %x: i32, %i: index) -> !T {
  %0 = tensor.insert %x into %t[%i] : !T
  %1 = tensor.insert %x into %0[%i] : !T
  %2 = linalg.add ins(%1, %1 : !T, !T) outs(%1 : !T) -> !T
  return %2 : !T
}
