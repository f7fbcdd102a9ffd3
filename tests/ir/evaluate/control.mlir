// Loops, branches and calls.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

// CHECK-LABEL: @sum_of_squares(
// CHECK-NEXT: %c285_i32 = arith.constant 285 : i32
// CHECK-NEXT: return %c285_i32 : i32
func.func @sum_of_squares() -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c10 = arith.constant 10 : i32
  %r = scf.for %i = %c0 to %c10 step %c1 iter_args(%sum = %c0) -> i32 : i32 {
    %square = arith.muli %i, %i : i32
    %next = arith.addi %sum, %square : i32
    scf.yield %next : i32
  }
  return %r : i32
}

// CHECK-LABEL: @unsigned_trips(
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: return %c4_i8 : i8
func.func @unsigned_trips() -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c50 = arith.constant 50 : i8
  %c200 = arith.constant 200 : i8
  %r = scf.for unsigned %i = %c0 to %c200 step %c50 iter_args(%n = %c0) -> i8 : i8 {
    %next = arith.addi %n, %c1 : i8
    scf.yield %next : i8
  }
  return %r : i8
}

// CHECK-LABEL: @greatest_common_divisor(
// CHECK-NEXT: %c12_i32 = arith.constant 12 : i32
// CHECK-NEXT: return %c12_i32 : i32
func.func @greatest_common_divisor() -> i32 {
  %c0 = arith.constant 0 : i32
  %x = arith.constant 84 : i32
  %y = arith.constant 120 : i32
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %goes_on = arith.cmpi ne, %b, %c0 : i32
    scf.condition(%goes_on) %a, %b : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    %rest = arith.remui %a, %b : i32
    scf.yield %b, %rest : i32, i32
  }
  return %r#0 : i32
}

func.func private @factorial(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %is_done = arith.cmpi sle, %n, %c1 : i32
  cf.cond_br %is_done, ^done(%c1 : i32), ^recurse
^recurse:
  %less = arith.subi %n, %c1 : i32
  %rest = call @factorial(%less) : (i32) -> i32
  %product = arith.muli %n, %rest : i32
  cf.br ^done(%product : i32)
^done(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @calls(
// CHECK-NEXT: %c120_i32 = arith.constant 120 : i32
// CHECK-NEXT: %c6_i32 = arith.constant 6 : i32
// CHECK-NEXT: return %c120_i32, %c6_i32 : i32, i32
func.func @calls() -> (i32, i32) {
  %c5 = arith.constant 5 : i32
  %c3 = arith.constant 3 : i32
  %direct = call @factorial(%c5) : (i32) -> i32
  %f = constant @factorial : (i32) -> i32
  %indirect = call_indirect %f(%c3) : (i32) -> i32
  return %direct, %indirect : i32, i32
}

// CHECK-LABEL: @parallel_loops(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %c120_i32 = arith.constant 120 : i32
// CHECK-NEXT: return %c9, %c120_i32 : index, i32
func.func @parallel_loops() -> (index, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%c3, %c3) step (%c1, %c1) init (%c0) -> index {
    %product = arith.muli %i, %j : index
    scf.reduce(%product : index) {
    ^bb0(%a: index, %b: index):
      %total = arith.addi %a, %b : index
      scf.reduce.return %total : index
    }
  }
  %product = affine.parallel (%i) = (1) to (6) reduce ("muli") -> i32 {
    %factor = arith.index_cast %i : index to i32
    affine.yield %factor : i32
  }
  return %sum, %product : index, i32
}

// CHECK-LABEL: @affine_loop(
// CHECK-NEXT: %c6 = arith.constant 6 : index
// CHECK-NEXT: return %c6 : index
func.func @affine_loop() -> index {
  %c0 = arith.constant 0 : index
  %r = affine.for %i = 0 to 10 step 3 iter_args(%sum = %c0) -> index {
    %term = affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) -> index {
      affine.yield %i : index
    } else {
      affine.yield %c0 : index
    }
    %next = arith.addi %sum, %term : index
    affine.yield %next : index
  }
  return %r : index
}

// CHECK-LABEL: @rows_filled_at_once(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[0, 0], [1, 1], [2, 2]]> : tensor<3x2xindex>
// CHECK-NEXT: return %cst : tensor<3x2xindex>
func.func @rows_filled_at_once() -> tensor<3x2xindex> {
  %empty = tensor.empty() : tensor<3x2xindex>
  %r = scf.forall (%i) in (3) shared_outs(%out = %empty) -> tensor<3x2xindex> {
    %row = tensor.splat %i : tensor<2xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 2] [1, 1]
          : tensor<2xindex> into tensor<3x2xindex>
    }
  }
  return %r : tensor<3x2xindex>
}

// The loop writes in place, which must not show in the tensor that it starts from.
// CHECK-LABEL: @start_is_kept(
// CHECK-NEXT: %cst = arith.constant dense<[2, 1]> : tensor<2xindex>
// CHECK-NEXT: %cst_0 = arith.constant dense<0> : tensor<2xindex>
// CHECK-NEXT: return %cst, %cst_0 : tensor<2xindex>, tensor<2xindex>
func.func @start_is_kept() -> (tensor<2xindex>, tensor<2xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r:2 = scf.execute_region -> (tensor<2xindex>, tensor<2xindex>) {
    %start = tensor.from_elements %c2, %c1 : tensor<2xindex>
    %end = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %start) -> tensor<2xindex> {
      %next = tensor.insert %c0 into %t[%i] : tensor<2xindex>
      scf.yield %next : tensor<2xindex>
    }
    scf.yield %start, %end : tensor<2xindex>, tensor<2xindex>
  }
  return %r#0, %r#1 : tensor<2xindex>, tensor<2xindex>
}

memref.global "private" constant @primes : memref<4xi32> = dense<[2, 3, 5, 7]>
memref.global "private" @counts : memref<4xi32> = dense<[2, 3, 5, 7]>

func.func private @sum_in_own_memory(%n: index) -> i32 {
  %c0 = arith.constant 0 : i32
  %true = arith.constant true
  cf.assert %true, "holds"
  %primes = memref.get_global @primes : memref<4xi32>
  %copy = memref.alloc() : memref<4xi32>
  memref.copy %primes, %copy : memref<4xi32> to memref<4xi32>
  %first = memref.subview %copy[0] [%n] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
  %sum = memref.alloca() : memref<i32>
  affine.store %c0, %sum[] : memref<i32>
  linalg.reduce { arith.addi } ins(%first : memref<?xi32, strided<[1]>>) outs(%sum : memref<i32>)
      dimensions = [0]
  memref.dealloc %copy : memref<4xi32>
  %r = memref.load %sum[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @own_memory(
// CHECK-NEXT: %c10_i32 = arith.constant 10 : i32
// CHECK-NEXT: return %c10_i32 : i32
func.func @own_memory() -> i32 {
  %c3 = arith.constant 3 : index
  %r = call @sum_in_own_memory(%c3) : (index) -> i32
  return %r : i32
}

ml_program.global private @bias(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
llvm.mlir.global internal constant @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>)
    : !llvm.array<2 x array<2 x i32>>

// CHECK-LABEL: @constant_globals(
// CHECK-NEXT: %c5_i32 = arith.constant 5 : i32
// CHECK-NEXT: %cst = arith.constant dense<[2, 4]> : tensor<2xi32>
// CHECK-NEXT: %0 = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT: return %c5_i32, %cst, %0 : i32, tensor<2xi32>, i32
func.func @constant_globals() -> (i32, tensor<2xi32>, i32) {
  %c2 = arith.constant 2 : index
  %primes = memref.get_global @primes : memref<4xi32>
  %prime = memref.load %primes[%c2] : memref<4xi32>
  %bias = ml_program.global_load_const @bias : tensor<2xi32>
  %twice = arith.addi %bias, %bias : tensor<2xi32>
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %address = llvm.getelementptr %table[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i32>>
  %entry = llvm.load %address : !llvm.ptr -> i32
  return %prime, %twice, %entry : i32, tensor<2xi32>, i32
}

// CHECK-LABEL: @global_that_may_change(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = memref.get_global @counts : memref<4xi32>
// CHECK-NEXT: %1 = memref.load %0[%c2] : memref<4xi32>
// CHECK-NEXT: return %1 : i32
func.func @global_that_may_change() -> i32 {
  %c2 = arith.constant 2 : index
  %counts = memref.get_global @counts : memref<4xi32>
  %r = memref.load %counts[%c2] : memref<4xi32>
  return %r : i32
}

func.func private @fresh() -> memref<i32> {
  %c1 = arith.constant 1 : i32
  %cell = memref.alloc() : memref<i32>
  memref.store %c1, %cell[] : memref<i32>
  return %cell : memref<i32>
}

// CHECK-LABEL: @memory_that_escapes(
// CHECK-NEXT: %0 = call @fresh() : () -> memref<i32>
// CHECK-NEXT: memref.store %arg0, %0[] : memref<i32>
// CHECK-NEXT: %1 = memref.load %0[] : memref<i32>
// CHECK-NEXT: return %1 : i32
func.func @memory_that_escapes(%x: i32) -> i32 {
  %cell = call @fresh() : () -> memref<i32>
  memref.store %x, %cell[] : memref<i32>
  %r = memref.load %cell[] : memref<i32>
  return %r : i32
}

func.func private @log(i32)

func.func private @logged(%x: i32) -> i32 {
  call @log(%x) : (i32) -> ()
  return %x : i32
}

llvm.func weak @replaceable() -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %c1 : i32
}

// CHECK-LABEL: @calls_that_stay(
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = call @logged(%c1_i32) : (i32) -> i32
// CHECK-NEXT: %1 = llvm.call @replaceable() : () -> i32
// CHECK-NEXT: return %0, %1 : i32, i32
func.func @calls_that_stay() -> (i32, i32) {
  %c1 = arith.constant 1 : i32
  %a = call @logged(%c1) : (i32) -> i32
  %b = llvm.call @replaceable() : () -> i32
  return %a, %b : i32, i32
}

// CHECK-LABEL: @counter_at_the_end_of_its_type(
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: return %c100_i8 : i8
func.func @counter_at_the_end_of_its_type() -> i8 {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c120 = arith.constant 120 : i8
  %last = scf.for %i = %c0 to %c120 step %c100 iter_args(%before = %c0) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %last : i8
}

func.func private @logged_tensor(%x: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : i32
  call @log(%c0) : (i32) -> ()
  return %x : tensor<2xi32>
}

// CHECK-LABEL: @argument_of_a_call_whose_result_is_dead(
// CHECK-NEXT: %cst = arith.constant dense<[4, 9]> : tensor<2xi32>
// CHECK-NEXT: %0 = call @logged_tensor(%cst) : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT: return
func.func @argument_of_a_call_whose_result_is_dead() {
  %a = arith.constant dense<[2, 3]> : tensor<2xi32>
  %square = arith.muli %a, %a : tensor<2xi32>
  %r = call @logged_tensor(%square) : (tensor<2xi32>) -> tensor<2xi32>
  %dead = arith.addi %r, %r : tensor<2xi32>
  return
}
