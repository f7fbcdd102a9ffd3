// The properties that MLIR keeps as numbers, in both versions that store properties.
// RUN: pleat-opt %s > %t
// RUN: pleat-opt %s --emit-bytecode | mlir-opt | diff %t -
// RUN: mlir-opt %s --emit-bytecode | pleat-opt | diff %t -
// RUN: mlir-opt %s --emit-bytecode --emit-bytecode-version=5 | pleat-opt | diff %t -

func.func @f(%i: index, %x: i32, %p: !llvm.ptr) {
  %0 = affine.linearize_index disjoint [%i, %i] by (%i, 4) : index
  %1 = affine.linearize_index [%i, %i] by (3, 4) : index
  %2 = llvm.add %x, %x overflow<nsw, nuw> : i32
  %3 = llvm.trunc %x overflow<nuw> : i32 to i8
  %4 = llvm.getelementptr inbounds %p[%x] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  return
}
