// RUN: pleat-opt %s %probe --allow-unregistered-dialect --explain-folds \
// RUN:   --canonicalize=max-iterations=1 --verify-diagnostics -o /dev/null
// RUN: pleat-opt %s %probe --allow-unregistered-dialect --canonicalize 2>&1 | not grep remark:

func.func @who_answered(%x: i8) -> (i8, i8, i8) {
  %k = arith.constant 3 : i8
  // expected-remark @below {{the op's fold 'own' folded 'probe.op': result #0 is operand #0}}
  %0 = "probe.op"(%x) {own = ["operand:0"]} : (i8) -> i8
  // expected-remark @below {{the trait 'commutative' folded 'arith.addi': changed in place}}
  %1 = arith.addi %k, %x : i8
  // expected-remark @below {{the fallback 'sum' folded 'guest.add': result #0 is 6 : i8, kept at the start of 'func.func'}}
  %2 = "guest.add"(%k, %k) : (i8, i8) -> i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @dropped() -> (i8, i8) {
  // expected-remark @below {{the fold 'own' of 'probe.op' was dropped: nobody can materialize "text" as i8}}
  %0 = "probe.op"() {own = ["text"]} : () -> i8
  // expected-remark @below {{was dropped: it names a result that it also replaces}}
  %1:2 = "probe.op"() {own = ["result:1", 1 : i8]} : () -> (i8, i8)
  return %0, %1#0 : i8, i8
}

func.func @pattern(%x: i8) -> i32 {
  %0 = arith.extui %x : i8 to i16
  // expected-remark-re @below {{the pattern '{{.+}}' rewrote 'arith.extsi': placed 'arith.extui', {{.*}}erased it}}
  %1 = arith.extsi %0 : i16 to i32
  return %1 : i32
}
