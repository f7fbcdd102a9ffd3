// RUN: pleat-opt %s --load-dialect-plugin=%build/faulty-plugin.so --check-folds --canonicalize \
// RUN:   --split-input-file --verify-diagnostics

func.func @edit(%x: i8) {
  // expected-error @below {{'faulty.edits' op has a wrong fold: 'edit_directly' changed the IR without going through its fold handle}}
  "faulty.edits"(%x) : (i8) -> ()
  return
}

// -----

func.func @erase(%x: i8) {
  // expected-error @below {{'erase_itself' changed the IR without going through its fold handle}}
  "faulty.erases"(%x) : (i8) -> ()
  return
}

// -----

func.func @dominance(%x: i8) -> (i8, i8) {
  // expected-error @below {{'give_later_value' replaces result #0 with a value that does not dominate the op}}
  %0 = "faulty.looks_ahead"(%x) : (i8) -> i8
  %1 = arith.muli %x, %x : i8
  return %0, %1 : i8, i8
}

// -----

func.func @restless(%x: i8) {
  // expected-error @below {{'flip' never settles}}
  "faulty.restless"(%x) : (i8) -> ()
  return
}
