// RUN: pleat-opt %s --convert-scf-to-cf --verify-diagnostics

func.func @inside_affine_loop(%c: i1) {
  affine.for %i = 0 to 2 {
    // expected-error @below {{cannot become branches inside 'affine.for', whose region has one block}}
    scf.if %c {
    }
  }
  return
}
