// Vector accesses agree with scalar ones, for any width of element and any stride.
// RUN: pleat-opt %s --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts --emit-llvm -o %t.ll
// RUN: clang -O1 -Wno-override-module %t.ll %S/../to-llvm/inputs/show.c -o %t
// RUN: %t | FileCheck %s --match-full-lines
// RUN: sed s/i4/i24/g %s | pleat-opt --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts --emit-llvm -o %t.ll
// RUN: clang -O1 -Wno-override-module %t.ll %S/../to-llvm/inputs/show.c -o %t
// RUN: %t | FileCheck %s --match-full-lines

func.func private @show(index)

memref.global "private" @digits : memref<2x4xi4> = dense<[[1, 2, 3, 4], [5, 6, 7, 1]]>

// Shows the lanes as the digits of one number.
func.func @show_lanes(%v: vector<4xi4>) {
  %wide = arith.index_castui %v : vector<4xi4> to vector<4xindex>
  %weights = arith.constant dense<[1000, 100, 10, 1]> : vector<4xindex>
  %terms = arith.muli %wide, %weights : vector<4xindex>
  %sum = vector.reduction <add>, %terms : vector<4xindex> into index
  call @show(%sum) : (index) -> ()
  return
}

func.func @show_elements(%m: memref<2x4xi4>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %four = arith.constant 4 : index
  %ten = arith.constant 10 : index
  %all = scf.for %i = %zero to %two step %one iter_args(%outer = %zero) -> index {
    %row = scf.for %j = %zero to %four step %one iter_args(%acc = %outer) -> index {
      %element = memref.load %m[%i, %j] : memref<2x4xi4>
      %digit = arith.index_castui %element : i4 to index
      %shifted = arith.muli %acc, %ten : index
      %next = arith.addi %shifted, %digit : index
      scf.yield %next : index
    }
    scf.yield %row : index
  }
  call @show(%all) : (index) -> ()
  return
}

!spaced = memref<4xi4, strided<[?]>>

func.func @accesses(%m: memref<2x4xi4>, %stride: index, %mask: vector<4xi1>) {
  %zero = arith.constant 0 : index
  %none = arith.constant dense<0> : vector<4xi4>
  %back = arith.constant dense<[3, 2, 1, 0]> : vector<4xi32>
  %s = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%stride] : memref<2x4xi4> to !spaced
  // CHECK: 1234
  %whole = vector.load %m[%zero, %zero] : memref<2x4xi4>, vector<4xi4>
  call @show_lanes(%whole) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 1034
  %masked = vector.maskedload %m[%zero, %zero], %mask, %none : memref<2x4xi4>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  call @show_lanes(%masked) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 1023
  %expanded = vector.expandload %m[%zero, %zero], %mask, %none : memref<2x4xi4>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  call @show_lanes(%expanded) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 1057
  %spaced = vector.maskedload %s[%zero], %mask, %none : !spaced, vector<4xi1>, vector<4xi4> into vector<4xi4>
  call @show_lanes(%spaced) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 1035
  %spread = vector.expandload %s[%zero], %mask, %none : !spaced, vector<4xi1>, vector<4xi4> into vector<4xi4>
  call @show_lanes(%spread) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 7031
  %gathered = vector.gather %s[%zero] [%back], %mask, %none : !spaced, vector<4xi32>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  call @show_lanes(%gathered) : (vector<4xi4>) -> ()
  // CHECK-NEXT: 5671
  %cast = vector.type_cast %m : memref<2x4xi4> to memref<vector<2x4xi4>>
  %rows = memref.load %cast[] : memref<vector<2x4xi4>>
  %second = vector.extract %rows[1] : vector<4xi4> from vector<2x4xi4>
  call @show_lanes(%second) : (vector<4xi4>) -> ()

  // CHECK-NEXT: 70315671
  vector.store %gathered, %m[%zero, %zero] : memref<2x4xi4>, vector<4xi4>
  call @show_elements(%m) : (memref<2x4xi4>) -> ()
  // CHECK-NEXT: 10313641
  vector.maskedstore %s[%zero], %mask, %whole : !spaced, vector<4xi1>, vector<4xi4>
  call @show_elements(%m) : (memref<2x4xi4>) -> ()
  // CHECK-NEXT: 57113641
  vector.compressstore %m[%zero, %zero], %mask, %second : memref<2x4xi4>, vector<4xi1>, vector<4xi4>
  call @show_elements(%m) : (memref<2x4xi4>) -> ()
  // CHECK-NEXT: 12345671
  memref.store %rows, %cast[] : memref<vector<2x4xi4>>
  call @show_elements(%m) : (memref<2x4xi4>) -> ()
  // CHECK-NEXT: 42345611
  vector.scatter %s[%zero] [%back], %mask, %whole : !spaced, vector<4xi32>, vector<4xi1>, vector<4xi4>
  call @show_elements(%m) : (memref<2x4xi4>) -> ()
  return
}

func.func @main() -> i32 {
  %m = memref.get_global @digits : memref<2x4xi4>
  %two = arith.constant 2 : index
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  call @accesses(%m, %two, %mask) : (memref<2x4xi4>, index, vector<4xi1>) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
