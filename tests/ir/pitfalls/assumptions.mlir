// A rewrite assumes nothing that only holds for some inputs, or only where an op is sure to run.
// RUN: pleat-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// The inner condition is poison where the outer one is false.
// CHECK-LABEL: @nested_conditions(
// CHECK: %[[BOTH:.+]] = arith.select %{{.+}}, %{{.+}}, %false : i1
// CHECK-NEXT: scf.if %[[BOTH]]
func.func @nested_conditions(%bits: i8, %by: i8) {
  %width = arith.constant 8 : i8
  %fits = arith.cmpi ult, %by, %width : i8
  %shifted = arith.shrui %bits, %by : i8
  %is_set = arith.trunci %shifted : i8 to i1
  scf.if %fits {
    scf.if %is_set {
      "guest.work"() : () -> ()
    }
  }
  return
}

// The inner step may be zero where the outer loop has no trips.
// CHECK-LABEL: @nested_parallels(
// CHECK: scf.parallel
// CHECK-NEXT: scf.parallel
func.func @nested_parallels(%m: index, %n: index) {
  scf.parallel (%i) = (%m) to (%n) step (%m) {
    scf.parallel (%j) = (%n) to (%m) step (%n) {
      "guest.work"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @size_changes_in_loop(
// CHECK: scf.for {{.+}} -> (tensor<?xi8>)
func.func @size_changes_in_loop(%start: tensor<2xi8>, %x: i8, %n: index) -> tensor<?xi8> {
  %one = arith.constant 1 : index
  %any = tensor.cast %start : tensor<2xi8> to tensor<?xi8>
  %last = scf.for %i = %one to %n step %one iter_args(%t = %any) -> tensor<?xi8> {
    "guest.use"(%t) : (tensor<?xi8>) -> ()
    %next = tensor.splat %x[%i] : tensor<?xi8>
    scf.yield %next : tensor<?xi8>
  }
  return %last : tensor<?xi8>
}

// CHECK-LABEL: @copy_of_diagonal(
// CHECK-NEXT: linalg.generic
#diagonal = affine_map<(i) -> (i, i)>
func.func @copy_of_diagonal(%from: tensor<2x2xi8>, %into: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %result = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]}
      ins(%from : tensor<2x2xi8>) outs(%into : tensor<2x2xi8>) {
  ^body(%x: i8, %old: i8):
    linalg.yield %x : i8
  } -> tensor<2x2xi8>
  return %result : tensor<2x2xi8>
}

// The unpack may cut the last tile shorter than the original was.
// CHECK-LABEL: @unpack_to_other_size(
// CHECK-NEXT: linalg.pack
// CHECK-NEXT: linalg.unpack
func.func @unpack_to_other_size(%plain: tensor<?xi8>, %tiles: tensor<?x4xi8>, %into: tensor<?xi8>) -> tensor<?xi8> {
  %packed = linalg.pack %plain inner_dims_pos = [0] inner_tiles = [4] into %tiles : tensor<?xi8> -> tensor<?x4xi8>
  %again = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %into : tensor<?x4xi8> -> tensor<?xi8>
  return %again : tensor<?xi8>
}

// The cast's size need only hold if the program gets that far.
// CHECK-LABEL: @cast_after_a_check(
// CHECK: tensor.pad
// CHECK: tensor<?xi8> to tensor<?xi8>
// CHECK: cf.assert
func.func @cast_after_a_check(%t: tensor<?xi8>, %x: i8, %fits: i1) -> tensor<6xi8> {
  %padded = tensor.pad %t low[1] high[1] {
  ^body(%i: index):
    tensor.yield %x : i8
  } : tensor<?xi8> to tensor<?xi8>
  cf.assert %fits, "wrong size"
  %sized = tensor.cast %padded : tensor<?xi8> to tensor<6xi8>
  return %sized : tensor<6xi8>
}

// With the sum's own zero, a product of -0 comes out as +0.
// CHECK-LABEL: @sum_after_contraction(
// CHECK: vector.contract
// CHECK-NEXT: arith.addf
#lanes = affine_map<(k) -> (k)>
func.func @sum_after_contraction(%a: vector<2xf32>, %x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %dot = vector.contract {indexing_maps = [#lanes, #lanes, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
      %a, %a, %zero : vector<2xf32>, vector<2xf32> into f32
  %sum = arith.addf %dot, %x : f32
  return %sum : f32
}

// As an argument of the loop's body, `%at` would be no symbol.
// CHECK-LABEL: @symbol_in_test_of_while(
// CHECK: scf.if
// CHECK-NEXT: affine.store
func.func @symbol_in_test_of_while(%m: memref<8xi8>, %a: index, %x: i8) {
  scf.while : () -> () {
    %at = arith.addi %a, %a : index
    %goes_on = "guest.more"() : () -> i1
    scf.if %goes_on {
      affine.store %x, %m[symbol(%at)] : memref<8xi8>
    }
    scf.condition(%goes_on)
  } do {
    scf.yield
  }
  return
}

// Once the branch is gone, the dimension `%i` stands where a symbol was.
// CHECK-LABEL: @dimension_becomes_divisor(
// CHECK: affine.min
func.func @dimension_becomes_divisor(%n: index) {
  %true = arith.constant true
  affine.for %i = 1 to 4 {
    %divisor = scf.if %true -> index {
      "guest.work"() : () -> ()
      scf.yield %i : index
    } else {
      scf.yield %n : index
    }
    %share = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%n, %divisor]
    "guest.use"(%share) : (index) -> ()
  }
  return
}

// The sizes contradict each other, which is no error as long as one of them is dynamic.
// CHECK-LABEL: @cast_hides_a_mismatch(
// CHECK-NEXT: memref.cast
func.func @cast_hides_a_mismatch(%from: memref<4xi8>, %to: memref<3xi8>) {
  %any = memref.cast %from : memref<4xi8> to memref<?xi8>
  linalg.copy ins(%any : memref<?xi8>) outs(%to : memref<3xi8>)
  return
}

// The difference is rounded, whatever the sum may do.
// CHECK-LABEL: @only_the_sum_may_be_reordered(
// CHECK-NEXT: complex.sub
// CHECK-NEXT: complex.add
func.func @only_the_sum_may_be_reordered(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %difference = complex.sub %a, %b : complex<f32>
  %sum = complex.add %difference, %b fastmath<fast> : complex<f32>
  return %sum : complex<f32>
}

// CHECK-LABEL: @padding_with_an_effect(
// CHECK: "guest.work"
func.func @padding_with_an_effect(%t: tensor<2xi8>, %x: i8) -> tensor<3xi8> {
  %filled = linalg.fill ins(%x : i8) outs(%t : tensor<2xi8>) -> tensor<2xi8>
  %padded = tensor.pad %filled low[1] high[0] {
  ^body(%i: index):
    "guest.work"() : () -> ()
    tensor.yield %x : i8
  } : tensor<2xi8> to tensor<3xi8>
  return %padded : tensor<3xi8>
}
