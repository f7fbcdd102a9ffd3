// What the dlti dialect refuses.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{has the attribute 'dlti.dl_spec', which must be a #dlti.dl_spec}}
module attributes {dlti.dl_spec = 42} {}

// -----

// expected-error @+1 {{has the attribute 'dlti.layout', which the dlti dialect does not have}}
module attributes {dlti.layout = #dlti.dl_spec<>} {}

// -----

// expected-error @+1 {{the key "a" is repeated}}
module attributes {dlti.map = #dlti.map<"a" = 1, "a" = 2>} {}

// -----

// expected-error @+1 {{the endianness must be "big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @+1 {{the entry for index must be a width in bits, not "wide"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}
