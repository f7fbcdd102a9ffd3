// RUN: pleat-opt %s --split-input-file --verify-diagnostics

llvm.func @f(%c: i1) {
  // expected-error @+1 {{has 3 branch weights, but 2 successors}}
  llvm.cond_br %c weights([1, 2, 3]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{@missing does not name an llvm.func}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not name an llvm.func, or a global}}
  %0 = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{intrinsics start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{the result must be wider}}
  %0 = llvm.zext %x : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{the shapes differ}}
  %0 = llvm.sext %x : vector<2xi8> to vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{a pointer can only become a pointer}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not fit the result type}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8, i8)>) {
  // expected-error @+1 {{has no member at [2]}}
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i8, i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{must be the constant position of a member}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{which has no members}}
  %0 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{is atomic, and so needs an alignment}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: i32) {
  // expected-error @+1 {{cannot have the ordering 'acquire'}}
  llvm.store %x, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: i32) {
  // expected-error @+1 {{'fadd' does not apply to i32}}
  %0 = llvm.atomicrmw fadd %p, %x monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  // expected-error @+1 {{can only splat scalable}}
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

// expected-error @+1 {{at most one result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{index is not a type that LLVM has}}
llvm.func @f(index)

// -----

// expected-error @+1 {{cannot be both no_inline and always_inline}}
llvm.func @f() attributes {no_inline, always_inline}

// -----

// expected-error @+1 {{holds a string of type}}
llvm.mlir.global @text("abc") : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{has 'appending' linkage}}
llvm.mlir.global appending @g() : i32

// -----

llvm.func extern_weak @maybe()

llvm.func @f() {
  // expected-error @+1 {{@maybe has 'extern_weak' linkage}}
  %0 = llvm.dso_local_equivalent @maybe : !llvm.ptr
  llvm.return
}

// -----

// expected-error @+1 {{has the attribute 'llvm.noalias', which is for a pointer, not for i32}}
func.func private @f(i32 {llvm.noalias})

// -----

// expected-error @+1 {{has the attribute 'llvm.noalias', which is for a pointer, not for i32}}
func.func private @after_another_dialect(i32 {llvm.noundef}, i32 {llv.m}, i32 {llvm.noalias})

// -----

// expected-error @+1 {{has the attribute 'llvm.align', which must be an integer}}
llvm.func @f(!llvm.ptr {llvm.align = "wide"})

// -----

// expected-error @+1 {{has the attribute 'llvm.readonly', which is for an argument, not for}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

// expected-error @+1 {{has the attribute 'llvm.data_layout', which must be a string}}
module attributes {llvm.data_layout = 1} {}
