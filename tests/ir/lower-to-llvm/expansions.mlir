// RUN: pleat-opt %s --expand-for-llvm --convert-math-to-funcs=convert-ctlz --lower-to-llvm | %run | FileCheck %s

func.func @floats(%v: vector<4xf32>, %low: vector<4xf32>, %high: vector<4xf32>) -> (vector<4xf32>, vector<4xi1>, vector<4xi1>, vector<4xf32>) {
  %0 = math.clampf %v to [%low, %high] : vector<4xf32>
  %1 = math.isinf %v : vector<4xf32>
  %2 = math.isnormal %v : vector<4xf32>
  %3 = math.erf %v : vector<4xf32>
  return %0, %1, %2, %3 : vector<4xf32>, vector<4xi1>, vector<4xi1>, vector<4xf32>
}

func.func @powers(%base: vector<4xi8>, %n: vector<4xi8>, %x: vector<4xf32>) -> (vector<4xi8>, vector<4xf32>, vector<4xi8>) {
  %0 = math.ipowi %base, %n : vector<4xi8>
  %1 = math.fpowi %x, %n : vector<4xf32>, vector<4xi8>
  %2 = math.ctlz %base : vector<4xi8>
  return %0, %1, %2 : vector<4xi8>, vector<4xf32>, vector<4xi8>
}

func.func @bits(%x: i64) -> (f32, i64) {
  %0 = complex.bitcast %x : i64 to complex<f32>
  %1 = complex.im %0 : complex<f32>
  %2 = complex.constant [-1.0 : f32, -2.0 : f32] : complex<f32>
  %3 = complex.bitcast %2 : complex<f32> to i64
  return %1, %3 : f32, i64
}

func.func @sums(%v: vector<2x3xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <add>, %v, %acc [1] : vector<2x3xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}

func.func @running_sums(%v: vector<2x3xi32>, %acc: vector<2xi32>) -> (vector<2x3xi32>, vector<2xi32>) {
  %0:2 = vector.scan <add>, %v, %acc {reduction_dim = 1 : i64, inclusive = false} : vector<2x3xi32>, vector<2xi32>
  return %0#0, %0#1 : vector<2x3xi32>, vector<2xi32>
}

func.func @rows(%v: vector<2x3xi32>, %i: index) -> vector<2x3xi32> {
  %0 = vector.extract %v[%i, 2] : i32 from vector<2x3xi32>
  %1 = vector.insert %0, %v[%i, 0] : i32 into vector<2x3xi32>
  return %1 : vector<2x3xi32>
}

func.func @greatest_product(%a: vector<3xi32>, %b: vector<3xi32>, %acc: i32) -> i32 {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %b, %acc : vector<3xi32>, vector<3xi32> into i32
  return %0 : i32
}

!Spread = memref<3xi32, strided<[2], offset: 1>>
!Any = memref<3xi32, strided<[?], offset: ?>>
func.func @masked(%m: !Any, %mask: vector<3xi1>, %pad: i32) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %mask { vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : !Any, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  return %0 : vector<3xi32>
}

func.func @memory(%v: vector<3xi32>, %x: i32, %mask: vector<3xi1>) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %dense = memref.alloca() : memref<3xi32>
  %spread = memref.alloca() : !Spread
  vector.store %v, %dense[%c0] : memref<3xi32>, vector<3xi32>
  memref.copy %dense, %spread : memref<3xi32> to !Spread
  %old = memref.atomic_rmw muli %x, %spread[%c0] : (i32, !Spread) -> i32
  %any = memref.cast %spread : !Spread to !Any
  %0 = call @masked(%any, %mask, %old) : (!Any, vector<3xi1>, i32) -> vector<3xi32>
  return %0 : vector<3xi32>
}

// Nothing is known of what this holds, so the calls are not evaluated ahead.
memref.global "private" @cell : memref<i32> = dense<1>

func.func @main() {
  %cell = memref.get_global @cell : memref<i32>
  %one = memref.load %cell[] : memref<i32>
  %i = arith.index_cast %one : i32 to index
  %real = arith.sitofp %one : i32 to f32
  %high = vector.broadcast %real : f32 to vector<4xf32>
  %low = arith.negf %high : vector<4xf32>

  // CHECK: ( 0.5, -1, 1, 0 )
  // CHECK-NEXT: ( 0, 0, 1, 0 )
  // CHECK-NEXT: ( 1, 1, 0, 0 )
  // CHECK-NEXT: ( 0.5205, -0.995322, 1, 0 )
  %known = arith.constant dense<[0.5, -2.0, 0x7F800000, 0.0]> : vector<4xf32>
  %v = arith.mulf %known, %high : vector<4xf32>
  %f:4 = call @floats(%v, %low, %high) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> (vector<4xf32>, vector<4xi1>, vector<4xi1>, vector<4xf32>)
  vector.print %f#0 : vector<4xf32>
  vector.print %f#1 : vector<4xi1>
  vector.print %f#2 : vector<4xi1>
  vector.print %f#3 : vector<4xf32>

  // CHECK-NEXT: ( 81, -1, 0, 1 )
  // CHECK-NEXT: ( 0.0625, -0.125, 0, 1 )
  // CHECK-NEXT: ( 6, 0, 6, 8 )
  %base = arith.constant dense<[3, -1, 2, 0]> : vector<4xi8>
  %n = arith.constant dense<[4, -3, -128, 0]> : vector<4xi8>
  %p:3 = call @powers(%base, %n, %v) : (vector<4xi8>, vector<4xi8>, vector<4xf32>) -> (vector<4xi8>, vector<4xf32>, vector<4xi8>)
  vector.print %p#0 : vector<4xi8>
  vector.print %p#1 : vector<4xf32>
  vector.print %p#2 : vector<4xi8>

  // CHECK-NEXT: 2
  // CHECK-NEXT: -4611686015214551040
  %pair = arith.constant 0x400000003F800000 : i64
  %b:2 = call @bits(%pair) : (i64) -> (f32, i64)
  vector.print %b#0 : f32
  vector.print %b#1 : i64

  // CHECK-NEXT: ( 16, 35 )
  // CHECK-NEXT: ( ( 10, 11, 13 ), ( 20, 24, 29 ) )
  // CHECK-NEXT: ( 13, 29 )
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 6, 5, 6 ) )
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %acc = arith.constant dense<[10, 20]> : vector<2xi32>
  %sums = call @sums(%grid, %acc) : (vector<2x3xi32>, vector<2xi32>) -> vector<2xi32>
  %running:2 = call @running_sums(%grid, %acc) : (vector<2x3xi32>, vector<2xi32>) -> (vector<2x3xi32>, vector<2xi32>)
  %rows = call @rows(%grid, %i) : (vector<2x3xi32>, index) -> vector<2x3xi32>
  vector.print %sums : vector<2xi32>
  vector.print %running#0 : vector<2x3xi32>
  vector.print %running#1 : vector<2xi32>
  vector.print %rows : vector<2x3xi32>

  // CHECK-NEXT: ( 14, 7, 9 )
  %row = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %two = arith.addi %one, %one : i32
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %m = call @memory(%row, %two, %mask) : (vector<3xi32>, i32, vector<3xi1>) -> vector<3xi32>
  vector.print %m : vector<3xi32>

  // CHECK-NEXT: 98
  %g = call @greatest_product(%m, %row, %one) : (vector<3xi32>, vector<3xi32>, i32) -> i32
  vector.print %g : i32
  return
}
