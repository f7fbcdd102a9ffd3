// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s

// The private callee goes with its last call, and the caller is cleaned up.
// CHECK-NOT: @square
// CHECK-LABEL: func @folds_after
// CHECK-NEXT: %[[R:.*]] = arith.constant 81 : i32
// CHECK-NEXT: return %[[R]]
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @folds_after() -> i32 {
  %three = arith.constant 3 : i32
  %nine = call @square(%three) : (i32) -> i32
  %r = call @square(%nine) : (i32) -> i32
  return %r : i32
}

// -----

func.func private @first()
func.func private @second()
func.func @pick(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^first, ^second
^first:
  call @first() : () -> ()
  return %a : i32
^second:
  call @second() : () -> ()
  return %b : i32
}

// CHECK-LABEL: func @many_blocks
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: cf.br ^[[MIDDLE:.*]](%arg1 : i32)
// CHECK: cf.br ^[[MIDDLE]](%arg2 : i32)
// CHECK: ^[[MIDDLE]](%[[X:.*]]: i32)
// CHECK: cf.br ^[[END:.*]](%[[X]] : i32)
// CHECK: cf.br ^[[END]](%arg1 : i32)
// CHECK: ^[[END]](%[[Y:.*]]: i32)
// CHECK-NEXT: return %[[Y]]
func.func @many_blocks(%c: i1, %a: i32, %b: i32) -> i32 {
  %x = call @pick(%c, %a, %b) : (i1, i32, i32) -> i32
  %y = call @pick(%c, %x, %a) : (i1, i32, i32) -> i32
  return %y : i32
}

// CHECK-LABEL: func @one_block_only
// CHECK: func.call @pick
func.func @one_block_only(%c: i1, %d: i1, %a: i32) {
  scf.if %d {
    %x = func.call @pick(%c, %a, %a) : (i1, i32, i32) -> i32
  }
  return
}

// -----

func.func private @apply(%f: (i32) -> i32, %x: i32) -> i32 {
  %y = call_indirect %f(%x) : (i32) -> i32
  return %y : i32
}
func.func @same(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func @becomes_direct
// CHECK-NEXT: return %arg0
func.func @becomes_direct(%x: i32) -> i32 {
  %f = constant @same : (i32) -> i32
  %y = call @apply(%f, %x) : ((i32) -> i32, i32) -> i32
  return %y : i32
}

// -----

// CHECK-LABEL: func @itself
// CHECK-NEXT: call @itself
// CHECK-NEXT: return
func.func @itself() {
  call @itself() : () -> ()
  return
}

// CHECK-LABEL: func @ping
// CHECK-NEXT: call @pong
// CHECK-LABEL: func @pong
// CHECK-NEXT: call @ping
func.func @ping() {
  call @pong() : () -> ()
  return
}
func.func @pong() {
  call @ping() : () -> ()
  return
}

// CHECK-LABEL: func @enters_cycle
// CHECK-NEXT: call @ping
// CHECK-NEXT: return
func.func @enters_cycle() {
  call @ping() : () -> ()
  return
}

// -----

func.func private @declared()
func.func private @unknown_op() {
  "guest.op"() : () -> ()
  return
}
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @plain() {
  return
}

// CHECK-LABEL: func @refusals
// CHECK-NEXT: call @declared
// CHECK-NEXT: call @unknown_op
// CHECK-NEXT: call @marked
// CHECK-NEXT: call @plain() {no_inline}
func.func @refusals() {
  call @declared() : () -> ()
  call @unknown_op() : () -> ()
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  return
}

// -----

// CHECK: func private @mentioned
// CHECK-LABEL: func @keeps_mentioned
// CHECK-NEXT: return
func.func private @mentioned() {
  return
}
func.func @keeps_mentioned() attributes {callback = @mentioned} {
  call @mentioned() : () -> ()
  return
}
