// RUN: pleat-opt %s --convert-scf-to-cf --split-input-file --verify-diagnostics

func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{bufferize it first}}
  %0 = scf.forall (%i) in (8) shared_outs(%a = %t) -> tensor<8xf32> {
  }
  return
}
