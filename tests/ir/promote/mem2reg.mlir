// RUN: pleat-opt %s --mem2reg --split-input-file | FileCheck %s

// The temporary is dead at the head of the loop, and gets no argument there.
// CHECK-LABEL: @sum
// CHECK-NOT: alloca
// CHECK: llvm.br ^bb1(%arg0 : i8)
// CHECK: ^bb1(%[[SUM:.*]]: i8):
// CHECK-NEXT: %[[NEXT:.*]] = llvm.add %[[SUM]], %arg1
// CHECK: llvm.cond_br %{{.*}}, ^bb1(%[[NEXT]] : i8), ^bb2
// CHECK: llvm.return %[[NEXT]]
llvm.func @sum(%start: i8, %step: i8) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %sum = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  %temporary = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %sum : !llvm.ptr
  llvm.store %start, %sum : i8, !llvm.ptr
  llvm.br ^loop
^loop:
  %0 = llvm.load %sum : !llvm.ptr -> i8
  %1 = llvm.add %0, %step : i8
  llvm.store %1, %temporary : i8, !llvm.ptr
  %2 = llvm.load %temporary : !llvm.ptr -> i8
  llvm.store %2, %sum : i8, !llvm.ptr
  %again = llvm.icmp "ugt" %2, %0 : i8
  llvm.cond_br %again, ^loop, ^done
^done:
  %3 = llvm.load %sum : !llvm.ptr -> i8
  llvm.intr.lifetime.end %sum : !llvm.ptr
  llvm.return %3 : i8
}

// CHECK-LABEL: @through_a_pointer
// CHECK-NOT: alloca
// CHECK: llvm.return %arg1
llvm.func @through_a_pointer(%x: i32, %y: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %pointer = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.store %slot, %pointer : !llvm.ptr, !llvm.ptr
  %0 = llvm.load %pointer : !llvm.ptr -> !llvm.ptr
  llvm.store %y, %0 : i32, !llvm.ptr
  %1 = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// A write of a part needs what reaches its block.
// CHECK-LABEL: @partial_write
// CHECK: ^bb2(%[[OLD:.*]]: i32):
// CHECK-NEXT: %[[WIDE:.*]] = llvm.zext %arg2 : i8 to i32
// CHECK-NEXT: %[[MASK:.*]] = llvm.mlir.constant(-256 : i32)
// CHECK-NEXT: %[[KEPT:.*]] = llvm.and %[[OLD]], %[[MASK]]
// CHECK-NEXT: %[[NEW:.*]] = llvm.or %[[KEPT]], %[[WIDE]]
// CHECK-NEXT: llvm.trunc %[[NEW]] : i32 to i16
llvm.func @partial_write(%c: i1, %x: i32, %byte: i8) -> i16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %one, %slot : i32, !llvm.ptr
  llvm.cond_br %c, ^other, ^join
^other:
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.store %byte, %slot : i8, !llvm.ptr
  %0 = llvm.load %slot : !llvm.ptr -> i16
  llvm.return %0 : i16
}

// CHECK-LABEL: @fill_and_copy
// CHECK-NOT: alloca
// CHECK: %[[BITS:.*]] = llvm.mlir.constant(16843009 : i32)
// CHECK: %[[FLOAT:.*]] = llvm.bitcast %[[BITS]] : i32 to f32
// CHECK: llvm.return %[[FLOAT]]
llvm.func @fill_and_copy() -> f32 {
  %one = llvm.mlir.constant(1 : i8) : i8
  %four = llvm.mlir.constant(4 : i64) : i64
  %a = llvm.alloca %one x i32 : (i8) -> !llvm.ptr
  %b = llvm.alloca %one x f32 : (i8) -> !llvm.ptr
  "llvm.intr.memset"(%a, %one, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memcpy"(%b, %a, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %0 = llvm.load %b : !llvm.ptr -> f32
  llvm.return %0 : f32
}

// A copy promises no alignment, and keeps the bytes that are padding to the slot.
// CHECK-LABEL: @copies
// CHECK: llvm.alloca %{{.*}} x !llvm.struct<(i8, i32)>
// CHECK-NEXT: %[[BITS:.*]] = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i64
// CHECK: llvm.store %[[BITS]], %arg1 {alignment = 1 : i64}
llvm.func @copies(%from: !llvm.ptr, %to: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %plain = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %padded = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%plain, %from) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%padded, %from) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %padded) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %plain) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @stay
// CHECK-COUNT-3: llvm.alloca
llvm.func @stay(%x: i32, %flag: i1) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %escapes = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %bits = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  %0 = llvm.ptrtoint %escapes : !llvm.ptr to i64
  llvm.store %flag, %bits : i1, !llvm.ptr
  %1 = llvm.load %bits : !llvm.ptr -> i8
  llvm.return %1 : i8
}

// -----

module attributes {llvm.data_layout = "E"} {
  // CHECK-LABEL: @big_endian
  // CHECK: %[[SHIFT:.*]] = llvm.mlir.constant(24 : i32)
  // CHECK-NEXT: llvm.lshr %arg0, %[[SHIFT]]
  llvm.func @big_endian(%x: i32) -> i8 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %x, %slot : i32, !llvm.ptr
    %0 = llvm.load %slot : !llvm.ptr -> i8
    llvm.return %0 : i8
  }
}

// -----

#variable = #llvm.di_local_variable<scope = #llvm.di_subprogram<name = "f">, name = "x">
llvm.func @personality(...) -> i32
llvm.func @throws()

// CHECK-LABEL: @debug
// CHECK: llvm.intr.dbg.value #di_local_variable = %arg0
// CHECK: llvm.intr.dbg.value #di_local_variable = %arg1
// CHECK: ^bb3(%[[X:.*]]: i32):
// CHECK-NEXT: llvm.landingpad
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %[[X]]
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @debug(%a: i32, %b: i32) -> i32 attributes {personality = @personality} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #variable = %slot : !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.invoke @throws() to ^next unwind ^thrown : () -> ()
^next:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.invoke @throws() to ^done unwind ^thrown : () -> ()
^done:
  llvm.return %a : i32
^thrown:
  %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  %1 = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

// CHECK-LABEL: @memref
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : f32)
// CHECK: cf.br ^bb2(%arg2 : f32)
// CHECK: ^bb2(%[[X:.*]]: f32):
// CHECK-NEXT: return %[[X]]
func.func @memref(%c: i1, %a: f32, %b: f32) -> f32 {
  %slot = memref.alloca() : memref<f32>
  memref.store %a, %slot[] : memref<f32>
  cf.cond_br %c, ^other, ^join
^other:
  memref.store %b, %slot[] : memref<f32>
  cf.br ^join
^join:
  %0 = memref.load %slot[] : memref<f32>
  return %0 : f32
}

// Each trip has a new slot, so nothing goes round the loop.
// CHECK-LABEL: @slot_in_a_loop
// CHECK: ^bb1:
// CHECK-NEXT: %[[NOTHING:.*]] = ub.poison
// CHECK-NEXT: cf.cond_br %arg0, ^bb2, ^bb3(%[[NOTHING]] : i8)
func.func @slot_in_a_loop(%c: i1, %x: i8) -> i8 {
  cf.br ^loop
^loop:
  %slot = memref.alloca() : memref<i8>
  cf.cond_br %c, ^write, ^read
^write:
  memref.store %x, %slot[] : memref<i8>
  cf.br ^read
^read:
  %0 = memref.load %slot[] : memref<i8>
  cf.cond_br %c, ^done, ^loop
^done:
  return %0 : i8
}

// CHECK-LABEL: @written_in_a_region
// CHECK: memref.alloca
func.func @written_in_a_region(%c: i1, %a: i8, %b: i8) -> i8 {
  %slot = memref.alloca() : memref<i8>
  memref.store %a, %slot[] : memref<i8>
  scf.if %c {
    memref.store %b, %slot[] : memref<i8>
  }
  %0 = memref.load %slot[] : memref<i8>
  return %0 : i8
}
