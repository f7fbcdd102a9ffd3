// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --symbol-dce \
// RUN:   | FileCheck %s --implicit-check-not=@dead
// RUN: not pleat-opt %s --allow-unregistered-dialect --split-input-file \
// RUN:   --pass-pipeline='builtin.module(func.func(symbol-dce))' 2>&1 | FileCheck %s --check-prefix=ERROR

// ERROR: 'func.func' op is no symbol table

// CHECK: func private @far
// CHECK: func private @near
// CHECK: func @entry
func.func private @far()
func.func private @near() {
  call @far() : () -> ()
  return
}
func.func @entry() {
  call @near() : () -> ()
  return
}
func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}
func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  return
}

// -----

// CHECK: module @library
// CHECK-NEXT: func nested @by_path
// CHECK-NEXT: func @exported
module @library attributes {sym_visibility = "private"} {
  func.func nested @by_path()
  func.func nested @dead_member()
  func.func @exported() {
    return
  }
}
module @dead_library attributes {sym_visibility = "private"} {
  func.func @dead_export() {
    return
  }
}
"guest.use"() {targets = [{first = @library::@by_path}]} : () -> ()

// -----

// An unknown op with a region may or may not be a symbol table, so the reference counts.
// CHECK: func private @perhaps
func.func private @perhaps()
func.func private @dead()
"guest.scope"() ({
  "guest.use"() {target = @perhaps} : () -> ()
}) : () -> ()
