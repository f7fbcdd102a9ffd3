// A text that is long enough to be printed on several threads. What depends on the text before it,
// such as the number of a distinct attribute, must come out as it does on one.
// RUN: seq 4000 | sed 's|.*|func.func @f&(%%x: i32) { %%c = arith.constant & : i32\n return }|' \
// RUN:   | sed 's|^\(.*@f[0-9]*\([0-9]\)00(.*)\) {|\1 attributes {id = distinct[\2]<>} {|' > %t.mlir
// RUN: pleat-opt %t.mlir -o %t.many
// RUN: pleat-opt %t.mlir --mlir-disable-threading -o %t.one
// RUN: cmp %t.many %t.one
// RUN: FileCheck %s < %t.many

// CHECK: @f100(%arg0: i32) attributes {id = distinct[0]<>}
// CHECK: @f3900(%arg0: i32) attributes {id = distinct[8]<>}
// CHECK: @f4000(
// CHECK-NEXT: %c4000_i32 = arith.constant 4000 : i32
