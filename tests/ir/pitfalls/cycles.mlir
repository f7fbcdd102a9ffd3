// RUN: pleat-opt %s --canonicalize --check-folds --allow-unregistered-dialect --split-input-file \
// RUN:   %probe | FileCheck %s
// RUN: pleat-opt %s --convert-arith-to-llvm --allow-unregistered-dialect --split-input-file \
// RUN:   %probe | FileCheck %s --check-prefix=LLVM
// Every driver ends on a cycle of values or of blocks, and leaves each use a definition.

// CHECK: %[[SELF:.*]] = {{.*}}unrealized_conversion_cast %[[SELF]]
// CHECK: "user.keep"(%[[SELF]])
%self = builtin.unrealized_conversion_cast %self : f16 to f16
"user.keep"(%self) : (f16) -> ()

// -----

// CHECK: %[[SELF:.*]] = arith.xori %[[SELF]]
// LLVM: llvm.xor
%zero = arith.constant 0 : i16
%self = arith.xori %self, %zero : i16
"user.keep"(%self) : (i16) -> ()

// -----

// CHECK: affine.apply
%a = affine.apply affine_map<(d0) -> (d0 + 1)>(%b)
%b = affine.apply affine_map<(d0) -> (d0 + 2)>(%a)
"user.keep"(%a) : (index) -> ()

// -----

// CHECK: vector.extract
%x = "user.make"() : () -> i8
%a = vector.insert %x, %c[0] : i8 into vector<4xi8>
%b = vector.insert %x, %a[1] : i8 into vector<4xi8>
%c = vector.insert %x, %b[2] : i8 into vector<4xi8>
%last = vector.extract %c[3] : i8 from vector<4xi8>
"user.keep"(%last) : (i8) -> ()

// -----

// The loop comes to start from its own results only when the probe has folded.
// CHECK: %[[NOTHING:.*]] = {{.*}}unrealized_conversion_cast to i32
// CHECK: "user.keep"(%[[NOTHING]], %[[X:.*]], %[[X]])
%n = "user.make"() : () -> i32
%own:2 = "probe.op"(%r#0, %r#1) {own = ["operand:0", "operand:1"]} : (i32, i32) -> (i32, i32)
%r:3 = scf.for %i = %n to %n step %n iter_args(%a = %own#0, %b = %n, %c = %own#1)
    -> (i32, i32, i32) : i32 {
  scf.yield %i, %i, %i : i32, i32, i32
}
"user.keep"(%r#0, %r#1, %r#2) : (i32, i32, i32) -> ()

// -----

// CHECK-COUNT-2: affine.min
%self = affine.min affine_map<(d0) -> (d0, 9)>(%self)
%outer = affine.min affine_map<(d0) -> (d0, 5)>(%self)
"user.keep"(%outer) : (index) -> ()

// -----

// CHECK-LABEL: @ring_of_blocks
// CHECK: return
func.func @ring_of_blocks(%c: i1) {
  cf.cond_br %c, ^a, ^out
^a:
  cf.br ^b
^b:
  cf.br ^c
^c:
  cf.br ^a
^out:
  return
}

// CHECK-LABEL: @loop_that_is_never_entered
// CHECK-NEXT: return %arg1
func.func @loop_that_is_never_entered(%x: f32, %y: f32) -> f32 {
  %false = arith.constant false
  cf.cond_br %false, ^head(%x : f32), ^skip
^head(%carried: f32):
  %again = "user.ask"() : () -> i1
  cf.cond_br %again, ^back, ^done
^back:
  "user.work"() : () -> ()
  cf.br ^head(%carried : f32)
^done:
  return %carried : f32
^skip:
  return %y : f32
}

// The fold of an empty mask changes nothing, and so is not tried again and again.
// LLVM-LABEL: @empty_mask
// LLVM: llvm.mul
func.func @empty_mask(%mask: vector<5xi1>, %x: i32) -> i32 {
  vector.mask %mask { vector.yield } : vector<5xi1>
  %y = arith.muli %x, %x : i32
  return %y : i32
}

// -----

// In one scf.if, the product would come before the value that it uses.
// CHECK-LABEL: "user.ifs_on_a_cycle"
// CHECK: %[[FIRST:.*]] = scf.if
// CHECK-NEXT: arith.muli %[[FIRST]]
// CHECK: scf.if
// CHECK-NEXT: "user.work"
"user.ifs_on_a_cycle"() ({
^bb0(%c: i1, %x: i8):
  %first = scf.if %c -> i8 {
    %product = arith.muli %first, %x : i8
    scf.yield %product : i8
  } else {
    scf.yield %x : i8
  }
  scf.if %c {
    "user.work"() : () -> ()
  }
  "user.use"(%first) : (i8) -> ()
}) : () -> ()

// -----

// The last digit is the number itself, so splitting it off would never end.
// CHECK-LABEL: "user.digit_on_a_cycle"
// CHECK: %[[NUMBER:.*]] = affine.linearize_index disjoint [%arg0, %[[NUMBER]]]
// CHECK-NEXT: affine.delinearize_index %[[NUMBER]] into (7, 2, 3)
// CHECK-NEXT: "user.use"
"user.digit_on_a_cycle"() ({
^bb0(%x: index):
  %number = affine.linearize_index disjoint [%x, %number] by (7, 6) : index
  %digits:3 = affine.delinearize_index %number into (7, 2, 3) : index, index, index
  "user.use"(%digits#0, %digits#1, %digits#2) : (index, index, index) -> ()
}) : () -> ()

// -----

// CHECK-LABEL: "user.pads_on_a_cycle"
// CHECK-NOT: affine.apply
// CHECK-COUNT-3: tensor.pad %{{.*}} low[0] high[%arg1]
// CHECK-NOT: affine.apply
"user.pads_on_a_cycle"() ({
^bb0(%x: f32, %n: index):
  %a = tensor.pad %c low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %b = tensor.pad %a low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %c = tensor.pad %b low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  "user.use"(%c) : (tensor<?xf32>) -> ()
}) : () -> ()

// -----

// A cycle through another dialect's op stops no pattern.
// CHECK-LABEL: "user.counter"
// CHECK: %[[THREE:.*]] = arith.constant 3
// CHECK-NEXT: %[[NEXT:.*]] = arith.addi %[[COUNT:.*]], %[[THREE]]
// CHECK-NEXT: %[[COUNT]] = "user.register"(%[[NEXT]])
"user.counter"() ({
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %more = arith.addi %count, %one : i8
  %next = arith.addi %more, %two : i8
  %count = "user.register"(%next) : (i8) -> i8
}) : () -> ()
