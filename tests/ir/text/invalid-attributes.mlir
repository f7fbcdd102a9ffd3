// Attributes that are misspelled or do not fit their types.
// RUN: pleat-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{256 is out of range for i8}}
#a = 256 : i8

// -----

// expected-error @+1 {{-129 is out of range for i8}}
#a = -129 : i8

// -----

// expected-error @+1 {{128 is out of range for si8}}
#a = 128 : si8

// -----

// expected-error @+1 {{-1 is out of range for ui8}}
#a = -1 : ui8

// -----

// expected-error @+1 {{1 is out of range for i0}}
#a = 1 : i0

// -----

// expected-error @+1 {{expected an integer for i32, but found 1.5}}
#a = 1.5 : i32

// -----

// expected-error @+1 {{a float needs a point: write '2.0'}}
#a = 2 : f32

// -----

// expected-error @+1 {{a float in hex is its encoding, and takes no minus sign}}
#a = -0x3C00 : f16

// -----

// expected-error @+1 {{0x10000 is out of range for f16}}
#a = 0x10000 : f16

// -----

// expected-error @+1 {{a number cannot have the type tensor<i32>}}
#a = 1 : tensor<i32>

// -----

// expected-error @+1 {{the dictionary has 'x' twice}}
#a = {x = 1, x = 2}

// -----

// expected-error @+1 {{an attribute's name cannot be empty}}
#a = {"" = 1}

// -----

// expected-error @+1 {{expected ',' or ']', but found '2'}}
#a = [1 2]

// -----

// expected-error @+1 {{expected a symbol ('@name'), but found 'g'}}
#a = @f::g

// -----

// expected-error @+1 {{a dense array holds i1, or integers or floats of whole bytes, but not i3}}
#a = array<i3: 1>

// -----

// expected-error @+1 {{expected 'true' or 'false'}}
#a = array<i1: 1>

// -----

// expected-error @+1 {{'true' and 'false' are values of i1, not of i8}}
#a = array<i8: true>

// -----

// expected-error @+1 {{expected 'offset'}}
#a = strided<[1], 4>

// -----

// expected-error @+1 {{distinct[0] already refers to 1}}
#a = [distinct[0]<1>, distinct[0]<2>]

// -----

// expected-error @+1 {{'quick' is no case of arith.fastmath, which has: none}}
#a = #arith.fastmath<quick>

// -----

// expected-error @+1 {{the lists of a constant must all have one shape}}
#a = dense<[[1, 2], [3]]> : tensor<2x2xi8>

// -----

// expected-error @+1 {{the lists of a constant must all have one shape}}
#a = dense<[1, [2]]> : tensor<2xi8>

// -----

// expected-error @+1 {{the elements have the shape [2], but the type is tensor<3xi8>}}
#a = dense<[1, 2]> : tensor<3xi8>

// -----

// expected-error @+1 {{there are no elements, but the type is tensor<3xi8>}}
#a = dense<> : tensor<3xi8>

// -----

// expected-error @+1 {{a constant needs a type with a static shape, not tensor<?xi8>}}
#a = dense<1> : tensor<?xi8>

// -----

// expected-error @+1 {{expected '('}}
#a = dense<1.0> : tensor<2xcomplex<f32>>

// -----

// expected-error @+1 {{3 bytes are neither one element of tensor<2xi8> nor all of them}}
#a = dense<"0x010203"> : tensor<2xi8>

// -----

// expected-error @+1 {{expected a hex digit}}
#a = dense<"0x01G2"> : tensor<2xi8>

// -----

// expected-error @+1 {{a byte takes two hex digits, but there are 3}}
#a = dense<"0x012"> : tensor<2xi8>

// -----

// expected-error @+1 {{expected a string of hex digits that starts with "0x"}}
#a = dense<"12"> : tensor<2xi8>

// -----

// expected-error @+1 {{sparse index #0 is outside tensor<4xi8>}}
#a = sparse<[[4]], [1]> : tensor<4xi8>

// -----

// expected-error @+1 {{indices of shape [1, 2] and values of shape [1] do not fit tensor<4xi8>}}
#a = sparse<[[0, 0]], [1]> : tensor<4xi8>

// -----

// expected-error @+1 {{a resource needs a shaped type, not i32}}
#a = dense_resource<w> : i32

// -----

// expected-error @+1 {{a blob starts with its alignment, in four bytes}}
{-# dialect_resources: {builtin: {w: "0x0400"}} #-}

// -----

// expected-error @+1 {{a blob's alignment must be a power of two, but is 3}}
{-# dialect_resources: {builtin: {w: "0x03000000FF"}} #-}

// -----

// expected-error @+1 {{only the builtin dialect has resources, not 'arith'}}
{-# dialect_resources: {arith: {}} #-}

// -----

// expected-error @+1 {{expected 'dialect_resources' or 'external_resources'}}
{-# notes: {} #-}

// -----

// expected-error @+1 {{'i' is declared twice}}
#a = affine_map<(i, i) -> (i)>

// -----

// expected-error @+1 {{'j' is not declared as a dimension or a symbol}}
#a = affine_map<(i) -> (j)>

// -----

// expected-error @+1 {{expected a declared dimension or symbol}}
#a = affine_map<(i) -> (%j)>

// -----

// expected-error @+1 {{the expression is not affine: each factor uses a dimension}}
#a = affine_map<(i, j) -> (i * j)>

// -----

// expected-error @+1 {{the expression is not affine: the divisor uses a dimension}}
#a = affine_map<(i, j) -> (i mod j)>

// -----

// expected-error @+1 {{expected an affine expression, but found ')'}}
#a = affine_map<(i) -> (i +)>

// -----

// expected-error @+1 {{expected '>=', '<=' or '=='}}
#a = affine_set<(i) : (i > 0)>

// -----

// expected-error @+1 {{expected 'at'}}
#a = loc(callsite("f" "g"))

// -----

// expected-error @+1 {{4294967296 is out of range for a line or column number}}
#a = loc("f":4294967296:1)

// -----

// expected-error @+1 {{the alias '#nowhere' is not defined}}
"guest.op"() : () -> () loc(#nowhere)

// -----

// expected-error @+1 {{expected a location, but found 1}}
"guest.op"() : () -> () loc(#later)
#later = 1
