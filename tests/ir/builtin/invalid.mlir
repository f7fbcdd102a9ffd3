// What the verifiers of builtin refuse.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{takes only attributes with a dialect's prefix, but has 'unprefixed'}}
module attributes {unprefixed} {
}

// -----

// expected-error @+1 {{takes no arguments in region #0}}
"builtin.module"() ({
^entry(%x: i8):
}) : () -> ()

// -----

// expected-error @+1 {{needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
