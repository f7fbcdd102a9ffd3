// RUN: pleat-opt %s %fixed --split-input-file --verify-diagnostics

// expected-error @below {{a number of fraction bits from 0 to 30}}
func.func private @too_fine(!fixed.q<31>)

// -----

// expected-error @below {{a number of fraction bits from 0 to 30}}
func.func private @no_parameter(!fixed.q)

// -----

func.func @not_fixed(%x: i32) {
  // expected-error @below {{fixed.q}}
  %0 = "fixed.add"(%x, %x) : (i32, i32) -> i32
  return
}

// -----

func.func @two_scales(%x: !fixed.q<8>, %y: !fixed.q<4>) {
  // expected-error @below {{!fixed.q<4>}}
  %0 = "fixed.add"(%x, %y) : (!fixed.q<8>, !fixed.q<4>) -> !fixed.q<8>
  return
}
