// RUN: pleat-opt %s --convert-scf-to-cf | FileCheck %s

func.func private @use(memref<1024xf32>)

// CHECK-LABEL: func.func @one_slot(
// CHECK-NEXT: memref.alloca()
// CHECK-NOT: stacksave
func.func @one_slot(%n: index, %c: i1) {
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%one) to (%n) step (%one) {
    scf.if %c {
      %b = memref.alloca() : memref<1024xf32>
      func.call @use(%b) : (memref<1024xf32>) -> ()
    }
  }
  return
}

// The buffers of an scf.while are all live until the trip of the loop around it ends.
// CHECK-LABEL: func.func @many_in_a_trip(
// CHECK: %[[SAVED:.+]] = llvm.intr.stacksave
// CHECK: memref.alloca()
// CHECK: llvm.intr.stackrestore %[[SAVED]]
func.func @many_in_a_trip(%n: index, %c: i1) {
  %one = arith.constant 1 : index
  scf.for %i = %one to %n step %one {
    scf.while : () -> () {
      %b = memref.alloca() : memref<4xf32>
      scf.condition(%c)
    } do {
      scf.yield
    }
  }
  return
}

// CHECK-LABEL: func.func @recursive(
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca()
func.func @recursive(%n: index) {
  %one = arith.constant 1 : index
  scf.for %i = %one to %n step %one {
    %b = memref.alloca() : memref<1024xf32>
  }
  call @recursive(%n) : (index) -> ()
  return
}

// CHECK-LABEL: func.func @scope_with_a_branch(
// CHECK-NOT: alloca_scope
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK-NEXT: cf.cond_br
// CHECK: llvm.intr.stackrestore
func.func @scope_with_a_branch(%n: index, %c: i1) -> index {
  %r = memref.alloca_scope -> (index) {
    %b = memref.alloca(%n) : memref<?xf32>
    scf.if %c {
    }
    memref.alloca_scope.return %n : index
  }
  return %r : index
}

// CHECK-LABEL: func.func @no_dimensions(
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK-NEXT: llvm.intr.stackrestore
func.func @no_dimensions(%n: index) {
  scf.forall () in () {
    %b = memref.alloca(%n) : memref<?xf32>
  }
  return
}
