// Ops, values and blocks that are misspelled or wrongly named.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{expected an op, but found '42'}}
42

// -----

// expected-error @+1 {{an op's name cannot be empty or hold a zero byte}}
""() : () -> ()

// -----

// expected-error @+1 {{a name stands for at least one result}}
%a:0 = "guest.op"() : () -> ()

// -----

// expected-error @+1 {{the number of names is 2, but that of the results of 'guest.op' is 1}}
%a, %b = "guest.op"() : () -> i32

// -----

// expected-error @+1 {{the number of operands is 0, but that of types is 1}}
"guest.op"() : (i32) -> ()

// -----

// expected-error @+1 {{expected a function type, but found i32}}
"guest.op"() : i32

// -----

// expected-error @+1 {{'%a' is not defined}}
"guest.op"(%a) : (i32) -> ()

// -----

// expected-error @+1 {{'func.return' has no successors}}
"func.return"()[^next] : () -> ()

// -----

// expected-error @+1 {{'builtin.module' needs 1 region}}
"builtin.module"() : () -> ()

// -----

// expected-error @+1 {{the name of an argument takes no '#'}}
func.func private @f(%a#0: i32)

// -----

// expected-note @+1 {{first defined here}}
%a = "guest.op"() : () -> i32
// expected-error @+1 {{'%a' is defined twice}}
%a = "guest.op"() : () -> i32

// -----

// expected-note @+1 {{defined here}}
%a = "guest.op"() : () -> i32
// expected-error @+1 {{'%a' is used as i64, but its type is i32}}
"guest.op"(%a) : (i64) -> ()

// -----

// expected-note @+1 {{first used here}}
"guest.op"(%a) : (i64) -> ()
// expected-error @+1 {{'%a' is defined as i32, but was used as i64}}
%a = "guest.op"() : () -> i32

// -----

%a:2 = "guest.op"() : () -> (i32, i32)
// expected-error @+1 {{'%a' has no result #2: it stands for 2}}
"guest.op"(%a#2) : (i32) -> ()

// -----

%a = "guest.op"() : () -> i32
func.func @f() -> i32 {
  // expected-error @+1 {{'%a' is defined outside 'func.func', which is isolated}}
  return %a : i32
}

// -----

"guest.scope"() ({
  %a = "guest.op"() : () -> i32
}) : () -> ()
// expected-error @+1 {{'%a' is not defined}}
"guest.op"(%a) : (i32) -> ()

// -----

func.func @f() {
  // expected-error @+1 {{this region has no block '^away'}}
  cf.br ^away
}

// -----

func.func @f() {
  cf.br ^next
^next:
  return
// expected-error @+1 {{the block '^next' is defined twice}}
^next:
  return
}

// -----

func.func @f(%a: i32) {
// expected-error @+1 {{the op has named the region's arguments, so its first block takes no label}}
^entry:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{expected ':', but found 'return'}}
  %b = arith.addi %a, %a
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected an op, but the text ends}}
  return

// -----

func.func @a_later_fault_comes_first() {
  "guest.use"(%x) : (i8) -> ()
  "guest.scope"() ({
    %x = "guest.read"() : () -> i8
    // expected-error @+1 {{unknown op 'fault'; did you mean 'cf.br'?}}
    fault
  }) : () -> ()
}

// -----

func.func @out_of_reach() {
  // expected-error @+1 {{'%x' is used outside the region that defines it}}
  "guest.use"(%x) : (i8) -> ()
  "guest.scope"() ({
    %x = "guest.read"() : () -> i8
  }) : () -> ()
  %x = "guest.read"() : () -> i8
  return
}
