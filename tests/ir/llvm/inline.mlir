// RUN: pleat-opt %s --inline --split-input-file | FileCheck %s

llvm.func @clears(%p: !llvm.ptr {llvm.byval = i64, llvm.align = 16}) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  llvm.store %zero, %p : i64, !llvm.ptr
  llvm.return
}

#reads = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none,
                              targetMem0 = none, targetMem1 = none>
llvm.func @reads(%p: !llvm.ptr {llvm.byval = i64}) -> i64 attributes {memory_effects = #reads} {
  %0 = llvm.load %p : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// CHECK-LABEL: @by_value
// CHECK: %[[COPY:.*]] = llvm.alloca %{{.*}} x i64 {alignment = 16 : i64}
// CHECK-NEXT: "llvm.intr.memcpy"(%[[COPY]], %arg0,
// CHECK-NEXT: llvm.store %{{.*}}, %[[COPY]]
// CHECK-NEXT: llvm.load %arg0
llvm.func @by_value(%p: !llvm.ptr) -> i64 {
  llvm.call @clears(%p) : (!llvm.ptr) -> ()
  %0 = llvm.call @reads(%p) : (!llvm.ptr) -> i64
  llvm.return %0 : i64
}

// -----

// It writes no argument, but the original may be the global that it writes.
#writes = #llvm.memory_effects<other = write, argMem = read, inaccessibleMem = none,
                               errnoMem = none, targetMem0 = none, targetMem1 = none>
llvm.mlir.global @g(1) : i64
llvm.func @callee(%p: !llvm.ptr {llvm.byval = i64}) -> i64 attributes {memory_effects = #writes} {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %two = llvm.mlir.constant(2) : i64
  llvm.store %two, %g : i64, !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// CHECK-LABEL: @global_by_value
// CHECK: llvm.intr.memcpy
llvm.func @global_by_value() -> i64 {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %0 = llvm.call @callee(%g) : (!llvm.ptr) -> i64
  llvm.return %0 : i64
}

// -----

llvm.func @anything()
llvm.func @copies(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr {llvm.noalias}) {
  %0 = llvm.load %from : !llvm.ptr -> i8
  llvm.store %from, %to : !llvm.ptr, !llvm.ptr
  llvm.call @anything() : () -> ()
  llvm.store %0, %to : i8, !llvm.ptr
  llvm.return
}

// The call may reach the argument that has been stored.
// CHECK-LABEL: @scopes_for_arguments
// CHECK-NEXT: scope.decl #[[TO:[a-z_0-9]+]]
// CHECK-NEXT: scope.decl #[[FROM:[a-z_0-9]+]]
// CHECK-NEXT: llvm.load %arg1 {alias_scopes = [#[[FROM]]], noalias_scopes = [#[[TO]]]}
// CHECK-NEXT: llvm.store %arg1, %arg0 {alias_scopes = [#[[TO]]], noalias_scopes = [#[[FROM]]]}
// CHECK-NEXT: llvm.call @anything() {noalias_scopes = [#[[TO]]]}
llvm.func @scopes_for_arguments(%a: !llvm.ptr, %b: !llvm.ptr) {
  llvm.call @copies(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>
#group = #llvm.access_group<id = distinct[2]<>>
llvm.func @callee(%p: !llvm.ptr, %x: i8) {
  llvm.store %x, %p {alias_scopes = [#scope]} : i8, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @each_copy_has_its_scopes
// CHECK-NEXT: llvm.store {{.*}} {alias_scopes = [#alias_scope1]}
// CHECK-NEXT: llvm.store {{.*}} {access_groups = [#access_group], alias_scopes = [#alias_scope2]}
llvm.func @each_copy_has_its_scopes(%p: !llvm.ptr, %x: i8) {
  llvm.call @callee(%p, %x) : (!llvm.ptr, i8) -> ()
  llvm.call @callee(%p, %x) {access_groups = [#group]} : (!llvm.ptr, i8) -> ()
  llvm.return
}

// -----

llvm.func @setjmp() attributes {passthrough = ["returns_twice"]}
llvm.func @jumps() {
  llvm.call @setjmp() : () -> ()
  llvm.return
}
llvm.func @wide() attributes {target_features = #llvm.target_features<["+sse2", "+avx"]>} {
  llvm.return
}
llvm.func @narrow() attributes {target_features = #llvm.target_features<["+sse2"]>} {
  llvm.return
}
llvm.func @guarded() attributes {passthrough = ["sspstrong"]} {
  llvm.return
}

// CHECK-LABEL: @settings
// CHECK-NEXT: llvm.call @jumps
// CHECK-NEXT: llvm.call @wide
// CHECK-NEXT: llvm.call @guarded
// CHECK-NEXT: llvm.return
llvm.func @settings() attributes {target_features = #llvm.target_features<["+sse2", "+cx8"]>} {
  llvm.call @jumps() : () -> ()
  llvm.call @wide() : () -> ()
  llvm.call @narrow() : () -> ()
  llvm.call @guarded() : () -> ()
  llvm.return
}

// -----

llvm.func @personality(...) -> i32
llvm.func @throws()
llvm.func @cleans_up() attributes {personality = @personality} {
  llvm.invoke @throws() to ^done unwind ^thrown : () -> ()
^done:
  llvm.return
^thrown:
  %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %0 : !llvm.struct<(ptr, i32)>
}

// CHECK-LABEL: @without_personality
// CHECK-NEXT: llvm.call @cleans_up
llvm.func @without_personality() {
  llvm.call @cleans_up() : () -> ()
  llvm.return
}

// An invoke stays, since the calls of its callee would have to unwind to its landing pad.
// CHECK-LABEL: @with_personality
// CHECK-NEXT: llvm.invoke @throws
// CHECK: llvm.invoke @cleans_up
llvm.func @with_personality() attributes {personality = @personality} {
  llvm.call @cleans_up() : () -> ()
  llvm.invoke @cleans_up() to ^done unwind ^caught : () -> ()
^done:
  llvm.return
^caught:
  %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.unreachable
}
