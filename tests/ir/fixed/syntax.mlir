// RUN: pleat-opt %s %fixed --mlir-print-op-generic | pleat-opt %fixed | FileCheck %s

// CHECK-LABEL: func.func @every_op(%arg0: i32) -> (i32, !fixed.q<8>)
// CHECK-NEXT: %0 = fixed.constant -384 : !fixed.q<8>
// CHECK-NEXT: %1 = fixed.from_int %arg0 : !fixed.q<8>
// CHECK-NEXT: %2 = fixed.add %0, %1 : !fixed.q<8>
// CHECK-NEXT: %3 = fixed.mul %2, %1 : !fixed.q<8>
// CHECK-NEXT: %{{.+}} = fixed.split %3 : !fixed.q<8>
func.func @every_op(%n: i32) -> (i32, !fixed.q<8>) {
  %k = fixed.constant -384 : !fixed.q<8>
  %x = fixed.from_int %n : !fixed.q<8>
  %sum = fixed.add %k, %x : !fixed.q<8>
  %product = fixed.mul %sum, %x : !fixed.q<8>
  %whole, %fraction = fixed.split %product : !fixed.q<8>
  return %whole, %fraction : i32, !fixed.q<8>
}
