// RUN: pleat-opt %s --convert-index-to-llvm --convert-ub-to-llvm | FileCheck %s

// CHECK-LABEL: @sizes(
// CHECK-DAG: llvm.mlir.constant(16 : i16)
// CHECK-DAG: llvm.mlir.constant(-1 : i16)
// CHECK-DAG: llvm.intr.umin
// CHECK-DAG: llvm.icmp "ult" %{{.+}}, %{{.+}} : i16
// CHECK-DAG: llvm.zext %{{.+}} : i16 to i64
// CHECK-DAG: llvm.mlir.poison : i16
// CHECK: llvm.unreachable
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16>} {
  func.func @sizes(%x: index) {
    %width = index.sizeof
    %cut = index.constant 65535
    %least = index.minu %x, %cut
    %less = index.cmp ult(%least, %width)
    %wide = index.castu %x : index to i64
    %poison = ub.poison : index
    ub.unreachable
  }
}
