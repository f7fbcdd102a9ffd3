// The dialect says nothing about these passes beyond its traits.
// RUN: pleat-opt %s %fixed --sccp | FileCheck %s --check-prefix=SCCP
// RUN: pleat-opt %s %fixed --inline | FileCheck %s --check-prefix=INLINE
// RUN: pleat-opt %s %fixed --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM

!q = !fixed.q<8>

// SCCP-LABEL: func.func @constant_around_a_loop
// SCCP: %[[ONE:.+]] = fixed.constant 256
// SCCP-NOT: fixed.mul
// SCCP: return %[[ONE]]
func.func @constant_around_a_loop(%again: i1) -> !q {
  %one = fixed.constant 256 : !q
  cf.br ^loop(%one : !q)
^loop(%x: !q):
  %square = fixed.mul %x, %x : !q
  cf.cond_br %again, ^loop(%square : !q), ^exit
^exit:
  return %square : !q
}

func.func private @double(%x: !q) -> !q {
  %sum = fixed.add %x, %x : !q
  return %sum : !q
}

// SCCP-LABEL: func.func @caller
// SCCP: %[[THREE:.+]] = fixed.constant 768
// SCCP: return %[[THREE]]
// INLINE-NOT: @double
// INLINE-LABEL: func.func @caller
// INLINE-NEXT: %[[THREE:.+]] = fixed.constant 768
// INLINE-NEXT: return %[[THREE]]
func.func @caller() -> !q {
  %x = fixed.constant 384 : !q
  %y = call @double(%x) : (!q) -> !q
  return %y : !q
}

// LICM-LABEL: func.func @invariant
// LICM: fixed.mul
// LICM-NEXT: scf.for
// LICM-NEXT: fixed.add
func.func @invariant(%x: !q, %from: index, %to: index, %step: index) -> !q {
  %total = scf.for %i = %from to %to step %step iter_args(%sum = %x) -> !q {
    %square = fixed.mul %x, %x : !q
    %next = fixed.add %sum, %square : !q
    scf.yield %next : !q
  }
  return %total : !q
}
