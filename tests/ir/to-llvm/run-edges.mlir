// Lowered code at the ends of types, and at zero.
// RUN: pleat-opt %s --convert-vector-to-scf --lower-affine --convert-scf-to-cf \
// RUN:   --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll %S/inputs/show.c -lm -o %t
// RUN: %t | FileCheck %s --match-full-lines

func.func private @show(index)
func.func private @show_float(f64)

func.func @ceiling(%x: index) {
  %r = affine.apply affine_map<()[s0] -> (s0 ceildiv 4096)>()[%x]
  call @show(%r) : (index) -> ()
  return
}

func.func @trips(%lower: i8, %upper: i8, %step: i8) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r = scf.for %i = %lower to %upper step %step iter_args(%n = %zero) -> index : i8 {
    %more = arith.addi %n, %one : index
    scf.yield %more : index
  }
  call @show(%r) : (index) -> ()
  return
}

func.func @lanes_on(%bound: index) {
  %mask = vector.create_mask %bound : vector<5xi1>
  %wide = arith.index_castui %mask : vector<5xi1> to vector<5xindex>
  %r = vector.reduction <add>, %wide : vector<5xindex> into index
  call @show(%r) : (index) -> ()
  return
}

func.func @read(%m: memref<?x?xf64>, %row: index, %is_on: vector<1xi1>) {
  %zero = arith.constant 0 : index
  %padding = arith.constant 9.0 : f64
  %rows = vector.transfer_read %m[%row, %zero], %padding : memref<?x?xf64>, vector<2x2xf64>
  %last = vector.extract %rows[1, 0] : f64 from vector<2x2xf64>
  call @show_float(%last) : (f64) -> ()
  %same = vector.transfer_read %m[%zero, %zero], %padding, %is_on
      {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (0)>} : memref<?x?xf64>, vector<3xf64>
  %lane = vector.extract %same[2] : f64 from vector<3xf64>
  call @show_float(%lane) : (f64) -> ()
  return
}

func.func @power(%x: f64, %n: i64, %narrow: i8) {
  %wide = math.fpowi %x, %n : f64, i64
  call @show_float(%wide) : (f64) -> ()
  %r = math.fpowi %x, %narrow : f64, i8
  call @show_float(%r) : (f64) -> ()
  return
}

func.func @near_zero(%x: f64, %count: index) {
  %e = math.expm1 %x : f64
  call @show_float(%e) : (f64) -> ()
  %l = math.log1p %x : f64
  call @show_float(%l) : (f64) -> ()
  %lanes = vector.broadcast %x : f64 to vector<2xf64>
  %sum = vector.reduction <add>, %lanes : vector<2xf64> into f64
  call @show_float(%sum) : (f64) -> ()
  %total = affine.parallel (%i) = (0) to (symbol(%count)) reduce ("addf") -> f64 {
    affine.yield %x : f64
  }
  call @show_float(%total) : (f64) -> ()
  return
}

func.func @main() -> i32 {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %least = arith.constant -9223372036854775808 : index
  %most = arith.constant 9223372036854775807 : index
  // CHECK: -2251799813685248
  call @ceiling(%least) : (index) -> ()
  // CHECK-NEXT: 3
  %lower = arith.constant -100 : i8
  %upper = arith.constant 120 : i8
  %step = arith.constant 100 : i8
  call @trips(%lower, %upper, %step) : (i8, i8, i8) -> ()
  // CHECK-NEXT: 5
  // CHECK-NEXT: 0
  %above = arith.constant 4294967297 : index
  %below = arith.constant -4294967293 : index
  call @lanes_on(%above) : (index) -> ()
  call @lanes_on(%below) : (index) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 9
  %m = memref.alloc(%two, %two) : memref<?x?xf64>
  %off = arith.constant dense<false> : vector<1xi1>
  call @read(%m, %most, %off) : (memref<?x?xf64>, index, vector<1xi1>) -> ()
  // CHECK-NEXT: -inf
  // CHECK-NEXT: 7.88861e-31
  %base = arith.constant -2.0 : f64
  %odd = arith.constant 4611686018427387905 : i64
  call @power(%base, %odd, %lower) : (f64, i64, i8) -> ()
  // CHECK-COUNT-4: -0
  %minus_zero = arith.constant -0.0 : f64
  call @near_zero(%minus_zero, %two) : (f64, index) -> ()
  // CHECK-NEXT: 3e-16
  // CHECK-NEXT: 3e-16
  // CHECK-NEXT: 6e-16
  // CHECK-NEXT: 0
  %tiny = arith.constant 3.0e-16 : f64
  call @near_zero(%tiny, %zero) : (f64, index) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
