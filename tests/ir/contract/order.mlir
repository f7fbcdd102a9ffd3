// RUN: pleat-opt %s %probe --check-folds --probe-fold --verify-diagnostics -o /dev/null

func.func @hooks_in_turn(%a: i8, %b: i8) {
  // expected-remark @below {{fold: [operand 1].}}
  "probe.op"(%a, %b) {own = ["operand:1"], first_trait = [1 : i8]} : (i8, i8) -> i8
  // expected-remark @below {{fold: [2 : i8] in place.}}
  "probe.op"() {own = ["in_place"], second_trait = [2 : i8], fallback = [3 : i8]} : () -> i8
  // expected-remark @below {{fold: in place.}}
  "probe.op"() {second_trait = ["in_place"], fallback = [3 : i8]} : () -> i8
  // expected-remark @below {{fold: [4 : i8].}}
  "probe.op"() {own = [unit], fallback = ["result:0"], whole_fallback = [4 : i8]} : () -> i8
  return
}

func.func @own_chain_is_dropped_and_traits_go_on() {
  // expected-remark @below {{fold: [keep, 5 : i8, keep].}}
  "probe.op"() {own = ["result:2", unit, 1 : i8], first_trait = [unit, 5 : i8, unit]}
      : () -> (i8, i8, i8)
  return
}

func.func @no_results() {
  // expected-remark @below {{fold: nothing.}}
  "probe.op"() {own = [], whole_fallback = []} : () -> ()
  // expected-remark @below {{fold: in place.}}
  "probe.op"() {whole_fallback = ["in_place"]} : () -> ()
  return
}
