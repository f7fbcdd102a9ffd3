// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s | FileCheck %s
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt | FileCheck %s

// CHECK: #map = affine_map<(d0) -> (d0)>
// CHECK: #map1 = affine_map<(d0) -> ()>
// CHECK: #map2 = affine_map<(d0, d1) -> (d0)>

// CHECK-LABEL: @parts(
// CHECK-NEXT: %0 = vector.extract %arg0[1, %arg2] : f32 from vector<2x4xf32>
// CHECK-NEXT: %1 = vector.insert %0, %arg0 [%arg2, 3] : f32 into vector<2x4xf32>
// CHECK-NEXT: %2 = vector.from_elements %0, %0 : vector<2xf32>
// CHECK-NEXT: %3:2 = vector.to_elements %2 : vector<2xf32>
// CHECK-NEXT: %4 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
// CHECK-NEXT: %5 = vector.insert_strided_slice %2, %arg0 {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
// CHECK-NEXT: %6 = vector.scalable.extract %arg1[4] : vector<4xf32> from vector<[8]xf32>
// CHECK-NEXT: %7 = vector.scalable.insert %6, %arg1[0] : vector<4xf32> into vector<[8]xf32>
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %8 = vector.step : vector<[4]xindex>
// CHECK-NEXT: return
func.func @parts(%v: vector<2x4xf32>, %s: vector<[8]xf32>, %i: index) {
  %0 = vector.extract %v[1, %i] : f32 from vector<2x4xf32>
  %1 = vector.insert %0, %v[%i, 3] : f32 into vector<2x4xf32>
  %2 = vector.from_elements %0, %0 : vector<2xf32>
  %3:2 = vector.to_elements %2 : vector<2xf32>
  %4 = vector.extract_strided_slice %v {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %5 = vector.insert_strided_slice %2, %v {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %6 = vector.scalable.extract %s[4] : vector<4xf32> from vector<[8]xf32>
  %7 = vector.scalable.insert %6, %s[0] : vector<4xf32> into vector<[8]xf32>
  %8 = vector.vscale
  %9 = vector.step : vector<[4]xindex>
  return
}

// CHECK-LABEL: @rearranging(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<2x4xf32> to vector<3x2x4xf32>
// CHECK-NEXT: %1 = vector.shuffle %arg0, %arg0 [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
// CHECK-NEXT: %2 = vector.interleave %arg0, %arg0 : vector<2x4xf32> -> vector<2x8xf32>
// CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg0 : vector<2x4xf32> -> vector<2x2xf32>
// CHECK-NEXT: %3 = vector.transpose %arg0, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
// CHECK-NEXT: %4 = vector.shape_cast %arg0 : vector<2x4xf32> to vector<8xf32>
// CHECK-NEXT: %5 = vector.bitcast %arg0 : vector<2x4xf32> to vector<2x2xi64>
// CHECK-NEXT: %6 = vector.type_cast %arg1 : memref<2x4xf32> to memref<vector<2x4xf32>>
// CHECK-NEXT: return
func.func @rearranging(%v: vector<2x4xf32>, %m: memref<2x4xf32>) {
  %0 = vector.broadcast %v : vector<2x4xf32> to vector<3x2x4xf32>
  %1 = vector.shuffle %v, %v [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
  %2 = vector.interleave %v, %v : vector<2x4xf32> -> vector<2x8xf32>
  %3:2 = vector.deinterleave %v : vector<2x4xf32> -> vector<2x2xf32>
  %4 = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %5 = vector.shape_cast %v : vector<2x4xf32> to vector<8xf32>
  %6 = vector.bitcast %v : vector<2x4xf32> to vector<2x2xi64>
  %7 = vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>>
  return
}

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg2 : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT: %1 = vector.outerproduct %arg0, %arg0, %arg1 {kind = #vector.kind<maxnumf>} : vector<4xf32>, vector<4xf32>
// CHECK-NEXT: %2 = vector.fma %arg0, %arg0, %arg0 : vector<4xf32>
// CHECK-NEXT: %3 = vector.reduction <add>, %arg0, %arg2 fastmath<reassoc> : vector<4xf32> into f32
// CHECK-NEXT: %4 = vector.multi_reduction <mul>, %arg1, %arg0 [0] : vector<4x4xf32> to vector<4xf32>
// CHECK-NEXT: %dest, %accumulated_value = vector.scan <add>, %arg1, %arg0 {inclusive = true, reduction_dim = 1 : i64} : vector<4x4xf32>, vector<4xf32>
// CHECK-NEXT: return
func.func @arithmetic(%v: vector<4xf32>, %w: vector<4x4xf32>, %x: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  %1 = vector.outerproduct %v, %v, %w {kind = #vector.kind<maxnumf>} : vector<4xf32>, vector<4xf32>
  %2 = vector.fma %v, %v, %v : vector<4xf32>
  %3 = vector.reduction <add>, %v, %x fastmath<reassoc> : vector<4xf32> into f32
  %4 = vector.multi_reduction <mul>, %w, %v [0] : vector<4x4xf32> to vector<4xf32>
  %5:2 = vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 1} : vector<4x4xf32>, vector<4xf32>
  return
}

// CHECK-LABEL: @masks(
// CHECK-NEXT: %0 = vector.constant_mask [3] : vector<4xi1>
// CHECK-NEXT: %1 = vector.create_mask %arg1 : vector<4xi1>
// CHECK-NEXT: %2 = vector.mask %0 { vector.reduction <add>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
// CHECK-NEXT: %3 = vector.mask %1, %arg0 { vector.yield %arg0 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT: return
func.func @masks(%v: vector<4xf32>, %n: index) {
  %0 = vector.constant_mask [3] : vector<4xi1>
  %1 = vector.create_mask %n : vector<4xi1>
  %2 = vector.mask %0 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %3 = vector.mask %1, %v { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// CHECK-LABEL: @memory(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg2], %arg5, %arg4 : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: %1 = vector.transfer_write %0, %arg1[%arg2, %arg2] {in_bounds = [true], permutation_map = #map2} : vector<4xf32>, tensor<?x?xf32>
// CHECK-NEXT: %2 = vector.load %arg0[%arg2] {alignment = 16 : i64} : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %0, %arg0[%arg2] {nontemporal = true} : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: %3 = vector.maskedload %arg0[%arg2], %arg4, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: vector.maskedstore %arg0[%arg2], %arg4, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %4 = vector.expandload %arg0[%arg2], %arg4, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: vector.compressstore %arg0[%arg2], %arg4, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %5 = vector.gather %arg0[%arg2] [%arg3], %arg4, %0 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: vector.scatter %arg0[%arg2] [%arg3], %arg4, %0 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: return
func.func @memory(%m: memref<?xf32>, %t: tensor<?x?xf32>, %i: index, %at: vector<4xi32>, %k: vector<4xi1>, %x: f32) {
  %0 = vector.transfer_read %m[%i], %x, %k : memref<?xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %t[%i, %i] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  %2 = vector.load %m[%i] {alignment = 16} : memref<?xf32>, vector<4xf32>
  vector.store %0, %m[%i] {nontemporal = true} : memref<?xf32>, vector<4xf32>
  %3 = vector.maskedload %m[%i], %k, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %k, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %4 = vector.expandload %m[%i], %k, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %k, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %5 = vector.gather %m[%i] [%at], %k, %0 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i] [%at], %k, %0 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: @printing(
// CHECK-NEXT: vector.print %arg0 : vector<4xf32> punctuation <comma>
// CHECK-NEXT: vector.print str "done"
// CHECK-NEXT: return
func.func @printing(%v: vector<4xf32>) {
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}

// What follows a print of no value is the next op's result, not the print's operand.
// CHECK-LABEL: @print_before_a_result(
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: %0 = arith.addi
func.func @print_before_a_result(%x: i8) -> i8 {
  vector.print
  %0 = arith.addi %x, %x : i8
  return %0 : i8
}
