// These are errors whether or not folds are being checked.
// RUN: pleat-opt %s %probe --load-dialect-plugin=%build/faulty-plugin.so --canonicalize \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %s

func.func @wrong_type(%x: i8) -> i16 {
  // expected-error @below {{'probe.op' op has a wrong fold: 'own' replaces result #0, which is i16, with a value of type i8}}
  %0 = "probe.op"(%x) {own = ["operand:0"]} : (i8) -> i16
  return %0 : i16
}

// -----

func.func @neither_all_nor_nothing(%x: i8) {
  // expected-error @below {{'give_first_only' replaces some results, but must replace all or none}}
  "faulty.half"(%x) : (i8) -> (i8, i8)
  return
}

// -----

func.func @left_invalid(%x: i8) {
  // expected-error @below {{operand}}
  // expected-note @below {{the fold 'drop_operands' changed it so}}
  "faulty.breaks"(%x) : (i8) -> ()
  return
}

// -----

func.func @hook_reports(%x: i8) {
  // expected-error @below {{the kernel failed}}
  "faulty.reports"(%x) : (i8) -> ()
  return
}

// -----

func.func @no_constant_is_built(%x: i8) -> i8 {
  // expected-error @below {{the materializer for 'faulty.constant' gave 'builtin.unrealized_conversion_cast' for 1 : i8}}
  %0 = "faulty.constant"(%x) {value = 1 : i8} : (i8) -> i8
  return %0 : i8
}

// -----

// CHECK-LABEL: @decline_leaves_nothing
// CHECK-NEXT: "faulty.constant"
func.func @decline_leaves_nothing(%x: i8) -> i8 {
  %0 = "faulty.constant"(%x) {value} : (i8) -> i8
  return %0 : i8
}

// CHECK-LABEL: @restless_hook_is_cut_off
// CHECK-NEXT: "faulty.restless"
func.func @restless_hook_is_cut_off(%x: i8) {
  "faulty.restless"(%x) : (i8) -> ()
  return
}
