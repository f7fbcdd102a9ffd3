// Text that cannot be cut into tokens.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{the string has no closing '"' on its line}}
#a = "open

// -----

// expected-error @+1 {{unknown escape}}
#a = "tab\q"

// -----

// expected-error @+1 {{a symbol's name starts with a letter or '_', or is in quotes}}
#a = @1st

// -----

// expected-error @+1 {{expected a name after this character}}
% = "guest.op"() : () -> i32

// -----

// expected-error @+1 {{unexpected character}}
#a = ~1

// -----

// expected-error @+1 {{unexpected character}}
#a = “curly”
