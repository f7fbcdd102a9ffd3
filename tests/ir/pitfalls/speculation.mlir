// Nothing that can trap, read out of bounds or branch on poison moves to where it would not have run.
// RUN: pleat-opt %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: @loop_may_not_run(
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.constant
// CHECK-NEXT: affine.apply
// CHECK-NEXT: tensor.extract %arg3[%c1]
// CHECK-NEXT: scf.for
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.delinearize_index
// CHECK-NEXT: math.ipowi
// CHECK-NEXT: tensor.extract %arg3[%arg0]
// CHECK-NEXT: tensor.extract_slice
// CHECK-NEXT: vector.transfer_read
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: scf.if
func.func @loop_may_not_run(%a: index, %b: index, %x: i32, %t: tensor<4xi32>, %u: tensor<?xi32>, %c: i1) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %zero to %b step %one {
    %by_symbol = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%a, %b]
    %by_constant = affine.apply affine_map<()[s0] -> (s0 mod 3)>()[%a]
    %digits:2 = affine.delinearize_index %a into (%b) : index, index
    %power = math.ipowi %x, %x : i32
    %anywhere = tensor.extract %t[%a] : tensor<4xi32>
    %inside = tensor.extract %t[%one] : tensor<4xi32>
    %slice = tensor.extract_slice %t[%a] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %lanes = vector.transfer_read %t[%a], %x {in_bounds = [true]} : tensor<4xi32>, vector<2xi32>
    %sized = tensor.cast %u : tensor<?xi32> to tensor<4xi32>
    %chosen = scf.if %c -> index {
      scf.yield %a : index
    } else {
      scf.yield %b : index
    }
    "guest.use"(%by_symbol, %by_constant, %digits#0, %power, %anywhere, %inside, %slice, %lanes, %sized, %chosen)
        : (index, index, index, i32, i32, i32, tensor<2xi32>, vector<2xi32>, tensor<4xi32>, index) -> ()
  }
  return
}

// A cast and an insertion keep the sizes of their tensor, whatever their types say.
// CHECK-LABEL: @sizes_behind_a_cast(
// CHECK: tensor.cast %arg2 : tensor<4xi32> to tensor<?xi32>
// CHECK-NEXT: tensor.insert %arg1 into %cast[%c1]
// CHECK-NEXT: tensor.cast %inserted : tensor<?xi32> to tensor<4xi32>
// CHECK-NEXT: scf.for
// CHECK-NEXT: tensor.extract %inserted[%c4]
// CHECK-NEXT: tensor.cast %inserted : tensor<?xi32> to tensor<5xi32>
func.func @sizes_behind_a_cast(%n: index, %x: i32, %t: tensor<4xi32>) {
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  scf.for %i = %one to %n step %one {
    %open = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
    %put = tensor.insert %x into %open[%one] : tensor<?xi32>
    %right = tensor.cast %put : tensor<?xi32> to tensor<4xi32>
    %outside = tensor.extract %put[%four] : tensor<?xi32>
    %wrong = tensor.cast %put : tensor<?xi32> to tensor<5xi32>
    "guest.use"(%right, %outside, %wrong) : (tensor<4xi32>, i32, tensor<5xi32>) -> ()
  }
  return
}

// The first trip would have read the element before anything could stop it, but not the second.
// CHECK-LABEL: @loop_surely_runs(
// CHECK: tensor.extract %arg2[%arg0]
// CHECK-NEXT: affine.for
// CHECK-NEXT: "guest.use"
// CHECK-NEXT: tensor.extract %arg2[%arg1]
func.func @loop_surely_runs(%a: index, %b: index, %t: tensor<4xi32>) {
  affine.for %i = 0 to 3 {
    %first = tensor.extract %t[%a] : tensor<4xi32>
    "guest.use"(%first) : (i32) -> ()
    %second = tensor.extract %t[%b] : tensor<4xi32>
    "guest.use"(%second) : (i32) -> ()
  }
  return
}

// Out of the loop, `%more` is a symbol, and so what is computed from it and `%i` is a dimension.
// CHECK-LABEL: @symbol_after_hoisting(
// CHECK: affine.for
func.func @symbol_after_hoisting(%a: index, %n: index, %t: tensor<4xindex>) {
  affine.for %i = 0 to 3 {
    %more = tensor.extract %t[%a] : tensor<4xindex>
    %sum = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%i, %more)
    %share = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%sum]
    "guest.use"(%share) : (index) -> ()
  }
  return
}

// The verifier lets these through, but they have no meaning.
// CHECK-LABEL: @never_defined(
// CHECK-NEXT: affine.for
// CHECK-NEXT: tensor.pad
// CHECK: tensor.expand_shape
func.func @never_defined(%t: tensor<4xi8>, %scalar: tensor<i8>, %x: i8, %n: index) {
  affine.for %i = 0 to %n {
    %cut = tensor.pad %t low[-1] high[0] {
    ^body(%j: index):
      tensor.yield %x : i8
    } : tensor<4xi8> to tensor<3xi8>
    %expanded = tensor.expand_shape %scalar [] output_shape [0] : tensor<i8> into tensor<1xi8>
    "guest.use"(%cut, %expanded) : (tensor<3xi8>, tensor<1xi8>) -> ()
  }
  return
}
