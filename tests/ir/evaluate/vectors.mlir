// The vector dialect.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s

// CHECK-LABEL: @moves(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[1, 9], [2, 2], [3, 3]]> : vector<3x2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[1, 9], [2, 2]]> : vector<2x2xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<{{\[}}[1, 1, 9], [9, 2, 2]]> : vector<2x3xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[1, 9, 2, 2, 3, 3]> : vector<6xi32>
// CHECK-NEXT: %c9_i32 = arith.constant 9 : i32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %c9_i32 : vector<3x2xi32>, vector<2x2xi32>, vector<2x3xi32>, vector<6xi32>, i32
func.func @moves() -> (vector<3x2xi32>, vector<2x2xi32>, vector<2x3xi32>, vector<6xi32>, i32) {
  %row = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  %c9 = arith.constant 9 : i32
  %c1 = arith.constant 1 : index
  %rows = vector.broadcast %row : vector<3xi32> to vector<2x3xi32>
  %a = vector.insert %c9, %rows[%c1, 0] : i32 into vector<2x3xi32>
  %turned = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %top = vector.extract_strided_slice %turned {offsets = [0], sizes = [2], strides = [1]}
      : vector<3x2xi32> to vector<2x2xi32>
  %b = vector.insert_strided_slice %top, %a {offsets = [0, 1], strides = [1, 1]}
      : vector<2x2xi32> into vector<2x3xi32>
  %flat = vector.shape_cast %turned : vector<3x2xi32> to vector<6xi32>
  %lane = vector.extract %flat[%c1] : i32 from vector<6xi32>
  return %turned, %top, %b, %flat, %lane : vector<3x2xi32>, vector<2x2xi32>, vector<2x3xi32>, vector<6xi32>, i32
}

// CHECK-LABEL: @lanes(
// CHECK-NEXT: %cst = arith.constant dense<[1, 3, 2, 4]> : vector<4xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[2, 3, 1]> : vector<3xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[3, 4]> : vector<2xi8>
// CHECK-NEXT: %cst_2 = arith.constant dense<[769, 1026]> : vector<2xi16>
// CHECK-NEXT: %cst_3 = arith.constant dense<[2, 1]> : vector<2xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3 : vector<4xi8>, vector<3xi8>, vector<2xi8>, vector<2xi16>, vector<2xi8>
func.func @lanes() -> (vector<4xi8>, vector<3xi8>, vector<2xi8>, vector<2xi16>, vector<2xi8>) {
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  %b = arith.constant dense<[3, 4]> : vector<2xi8>
  %woven = vector.interleave %a, %b : vector<2xi8> -> vector<4xi8>
  %picked = vector.shuffle %woven, %a [5, 1, 0] : vector<4xi8>, vector<2xi8>
  %even, %odd = vector.deinterleave %woven : vector<4xi8> -> vector<2xi8>
  %wide = vector.bitcast %woven : vector<4xi8> to vector<2xi16>
  %x:2 = vector.to_elements %even : vector<2xi8>
  %swapped = vector.from_elements %x#1, %x#0 : vector<2xi8>
  return %woven, %picked, %odd, %wide, %swapped : vector<4xi8>, vector<3xi8>, vector<2xi8>, vector<2xi16>, vector<2xi8>
}

// CHECK-LABEL: @poison_that_is_overwritten(
// CHECK-NEXT: %cst = arith.constant dense<6> : vector<2xindex>
// CHECK-NEXT: return %cst : vector<2xindex>
func.func @poison_that_is_overwritten() -> vector<2xindex> {
  %blank = ub.poison : vector<2xindex>
  %steps = vector.step : vector<4xindex>
  %sum = vector.reduction <add>, %steps : vector<4xindex> into index
  %a = vector.insert %sum, %blank[0] : index into vector<2xindex>
  %b = vector.insert %sum, %a[1] : index into vector<2xindex>
  return %b : vector<2xindex>
}

// CHECK-LABEL: @reductions(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %cst = arith.constant dense<[7, 10, 13]> : vector<3xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[10, 11, 13], [20, 24, 29]]> : vector<2x3xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[13, 29]> : vector<2xi32>
// CHECK-NEXT: %c105_i32 = arith.constant 105 : i32
// CHECK-NEXT: return %c24_i32, %cst, %cst_0, %cst_1, %c105_i32 : i32, vector<3xi32>, vector<2x3xi32>, vector<2xi32>, i32
func.func @reductions() -> (i32, vector<3xi32>, vector<2x3xi32>, vector<2xi32>, i32) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %row = arith.constant dense<[2, 3, 4]> : vector<3xi32>
  %column = arith.constant dense<[10, 20]> : vector<2xi32>
  %c100 = arith.constant 100 : i32
  %c2 = arith.constant 2 : index
  %product = vector.reduction <mul>, %row : vector<3xi32> into i32
  %sums = vector.multi_reduction <add>, %a, %row [0] : vector<2x3xi32> to vector<3xi32>
  %scan, %last = vector.scan <add>, %a, %column {inclusive = false, reduction_dim = 1}
      : vector<2x3xi32>, vector<2xi32>
  %mask = vector.create_mask %c2 : vector<3xi1>
  %masked = vector.mask %mask { vector.reduction <add>, %row, %c100 : vector<3xi32> into i32 }
      : vector<3xi1> -> i32
  return %product, %sums, %scan, %last, %masked : i32, vector<3xi32>, vector<2x3xi32>, vector<2xi32>, i32
}

// CHECK-LABEL: @products(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[3.000000e+00, 4.000000e+00], [6.000000e+00, 8.000000e+00]]> : vector<2x2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1.400000e+01, 2.600000e+01]> : vector<2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[4.000000e+00, 1.000000e+01]> : vector<2xf32>
// CHECK-NEXT: return %cst, %cst_0, %cst_1 : vector<2x2xf32>, vector<2xf32>, vector<2xf32>
func.func @products() -> (vector<2x2xf32>, vector<2xf32>, vector<2xf32>) {
  %a = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %b = arith.constant dense<[3.0, 4.0]> : vector<2xf32>
  %outer = vector.outerproduct %a, %b : vector<2xf32>, vector<2xf32>
  %dots = vector.contract {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]} %outer, %a, %b : vector<2x2xf32>, vector<2xf32> into vector<2xf32>
  %fused = vector.fma %a, %b, %a : vector<2xf32>
  return %outer, %dots, %fused : vector<2x2xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: @transfers(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[2, 5], [3, 6], [-1, -1]]> : vector<3x2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[1, 2, 3], [4, 7, 6]]> : tensor<2x3xi32>
// CHECK-NEXT: return %cst, %cst_0 : vector<3x2xi32>, tensor<2x3xi32>
func.func @transfers() -> (vector<3x2xi32>, tensor<2x3xi32>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %row = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padding = arith.constant -1 : i32
  %read = vector.transfer_read %a[%c0, %c1], %padding {permutation_map = affine_map<(i, j) -> (j, i)>}
      : tensor<2x3xi32>, vector<3x2xi32>
  %mask = vector.constant_mask [1] : vector<3xi1>
  %written = vector.transfer_write %row, %a[%c1, %c1], %mask : vector<3xi32>, tensor<2x3xi32>
  return %read, %written : vector<3x2xi32>, tensor<2x3xi32>
}

memref.global "private" constant @primes : memref<4xi32> = dense<[2, 3, 5, 7]>

// CHECK-LABEL: @loads(
// CHECK-NEXT: %cst = arith.constant dense<[3, 5, 7]> : vector<3xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[3, 0, 7]> : vector<3xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[3, 0, 5]> : vector<3xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[7, 0, 2]> : vector<3xi32>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 : vector<3xi32>, vector<3xi32>, vector<3xi32>, vector<3xi32>
func.func @loads() -> (vector<3xi32>, vector<3xi32>, vector<3xi32>, vector<3xi32>) {
  %primes = memref.get_global @primes : memref<4xi32>
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %other = arith.constant dense<0> : vector<3xi32>
  %offsets = arith.constant dense<[2, 9, -1]> : vector<3xi32>
  %plain = vector.load %primes[%c1] : memref<4xi32>, vector<3xi32>
  %masked = vector.maskedload %primes[%c1], %mask, %other : memref<4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  %expanded = vector.expandload %primes[%c1], %mask, %other : memref<4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  %gathered = vector.gather %primes[%c1] [%offsets], %mask, %other
      : memref<4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  return %plain, %masked, %expanded, %gathered : vector<3xi32>, vector<3xi32>, vector<3xi32>, vector<3xi32>
}

// CHECK-LABEL: @sum_of_negative_zeros(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: return %cst
func.func @sum_of_negative_zeros() -> f32 {
  %zeros = arith.constant dense<-0.0> : vector<2xf32>
  %sum = vector.reduction <add>, %zeros : vector<2xf32> into f32
  return %sum : f32
}
