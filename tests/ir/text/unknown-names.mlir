// An unknown name gets the best advice that there is.
// RUN: pleat-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{unknown op 'arith.constnat'; did you mean 'arith.constant'?}}
%a = arith.constnat 1 : i32

// -----

// expected-error @+1 {{did you mean 'arith.constant'?}}
%a = "arith.constnat"() : () -> i32

// -----

// expected-error @+1 {{unknown op 'addi'; did you mean 'arith.addi'?}}
%a = addi %b, %b : i32

// -----

// expected-error @+1 {{'gpu.barrier' is an op of MLIR's gpu dialect, which Pleat lacks; to pass it through, write it in generic form}}
gpu.barrier

// -----

// expected-error @+1 {{which Pleat lacks; to pass it through, use --allow-unregistered-dialect}}
"gpu.barrier"() : () -> ()

// -----

// expected-error @+1 {{unknown op 'guest.op'; to pass it through, use --allow-unregistered-dialect}}
"guest.op"() : () -> ()

// -----

// expected-error @+1 {{the type '!async.token' is of MLIR's async dialect, which Pleat lacks}}
!t = !async.token

// -----

// expected-error @+1 {{unknown type '!llvm.prt'; did you mean 'llvm.ptr'?}}
!t = !llvm.prt

// -----

// expected-error @+1 {{did you mean 'arith.fastmath'?}}
#a = #arith.fastmaht<fast>

// -----

// expected-error @+1 {{unknown attribute '#guest.colour'; to pass it through, use --allow-unregistered-dialect}}
#a = #guest.colour<red>
