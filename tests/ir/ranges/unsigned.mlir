// RUN: pleat-opt %s --arith-unsigned-when-equivalent | FileCheck %s

// CHECK-LABEL: @never_negative(
// CHECK-NEXT: %0 = arith.extui %arg0 : i4 to i8
// CHECK-NEXT: %1 = arith.extui %arg1 : i4 to i8
// CHECK-NEXT: %2 = arith.divui %0, %1 exact : i8
// CHECK-NEXT: %3 = arith.ceildivui %0, %1 : i8
// CHECK-NEXT: %4 = arith.divui %0, %1 : i8
// CHECK-NEXT: %5 = arith.remui %0, %1 : i8
// CHECK-NEXT: %6 = arith.minui %0, %1 : i8
// CHECK-NEXT: %7 = arith.maxui %0, %5 : i8
// CHECK-NEXT: %8 = arith.extui %0 : i8 to i16
// CHECK-NEXT: %9 = arith.cmpi ule, %0, %1 : i8
// CHECK-NEXT: %10 = arith.cmpi ugt, %0, %1 : i8
// CHECK-NEXT: return %2, %3, %4, %5, %6, %7, %8, %9, %10 : i8, i8, i8, i8, i8, i8, i16, i1, i1
func.func @never_negative(%x: i4, %y: i4) -> (i8, i8, i8, i8, i8, i8, i16, i1, i1) {
  %a = arith.extui %x : i4 to i8
  %b = arith.extui %y : i4 to i8
  %0 = arith.divsi %a, %b exact : i8
  %1 = arith.ceildivsi %a, %b : i8
  %2 = arith.floordivsi %a, %b : i8
  %3 = arith.remsi %a, %b : i8
  %4 = arith.minsi %a, %b : i8
  %5 = arith.maxsi %a, %3 : i8
  %6 = arith.extsi %a : i8 to i16
  %7 = arith.cmpi sle, %a, %b : i8
  %8 = arith.cmpi sgt, %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i16, i1, i1
}

// CHECK-LABEL: @may_be_negative(
// CHECK-NEXT: %0 = arith.extui %arg0 : i4 to i8
// CHECK-NEXT: %1 = arith.muli %0, %0 : i8
// CHECK-NEXT: %2 = arith.divsi %1, %0 : i8
// CHECK-NEXT: %3 = arith.maxsi %0, %arg1 : i8
// CHECK-NEXT: %4 = arith.cmpi slt, %0, %arg1 : i8
// CHECK-NEXT: return %2, %3, %4 : i8, i8, i1
func.func @may_be_negative(%x: i4, %y: i8) -> (i8, i8, i1) {
  %a = arith.extui %x : i4 to i8
  %square = arith.muli %a, %a : i8
  %0 = arith.divsi %square, %a : i8
  %1 = arith.maxsi %a, %y : i8
  %2 = arith.cmpi slt, %a, %y : i8
  return %0, %1, %2 : i8, i8, i1
}

// CHECK-LABEL: @lanes(
// CHECK-NEXT: %cst = arith.constant dense<[3, 5]> : vector<2xi8>
// CHECK-NEXT: %0 = arith.extui %arg0 : vector<2xi4> to vector<2xi8>
// CHECK-NEXT: %1 = arith.remui %0, %cst : vector<2xi8>
// CHECK-NEXT: return %1 : vector<2xi8>
func.func @lanes(%x: vector<2xi4>) -> vector<2xi8> {
  %divisors = arith.constant dense<[3, 5]> : vector<2xi8>
  %a = arith.extui %x : vector<2xi4> to vector<2xi8>
  %r = arith.remsi %a, %divisors : vector<2xi8>
  return %r : vector<2xi8>
}
