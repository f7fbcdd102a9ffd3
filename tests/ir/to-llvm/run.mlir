// RUN: pleat-opt %s --convert-to-llvm --emit-llvm -o %t.ll
// RUN: clang -Wno-override-module %t.ll -o %t && %t | FileCheck %s

llvm.mlir.global private constant @format("%ld\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32

func.func @show(%x: index) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %number = arith.index_cast %x : index to i64
  llvm.call @printf(%format, %number) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  return
}

func.func @show_float(%x: f64) {
  %whole = arith.fptosi %x : f64 to i64
  %index = arith.index_cast %whole : i64 to index
  call @show(%index) : (index) -> ()
  return
}

func.func @divide(%a: index, %b: index) {
  %up = index.ceildivs %a, %b
  call @show(%up) : (index) -> ()
  %down = index.floordivs %a, %b
  call @show(%down) : (index) -> ()
  return
}

// CHECK: {{^}}-3{{$}}
// CHECK-NEXT: {{^}}-4{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}-4611686018427387904{{$}}
// CHECK-NEXT: {{^}}-4611686018427387904{{$}}
func.func @divisions() {
  %two = index.constant 2
  %seven = index.constant 7
  %minus_two = index.constant -2
  %least = index.constant -9223372036854775808
  call @divide(%seven, %minus_two) : (index, index) -> ()
  call @divide(%seven, %two) : (index, index) -> ()
  call @divide(%least, %two) : (index, index) -> ()
  return
}

memref.global "private" constant @numbers : memref<6xindex> = dense<[10, 11, 12, 13, 14, 15]>
memref.global "private" constant @shape : memref<2xi32> = dense<[2, 3]>

func.func @erase_rank(%m: memref<6xindex>) -> memref<*xindex> {
  %static_shape = memref.get_global @shape : memref<2xi32>
  %shape = memref.cast %static_shape : memref<2xi32> to memref<?xi32>
  %0 = memref.reshape %m(%shape) : (memref<6xindex>, memref<?xi32>) -> memref<*xindex>
  return %0 : memref<*xindex>
}

// CHECK-NEXT: {{^}}2{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}11{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}13{{$}}
// CHECK-NEXT: {{^}}15{{$}}
func.func @views(%one: index) {
  %zero = arith.constant 0 : index
  %numbers = memref.get_global @numbers : memref<6xindex>
  %unranked = call @erase_rank(%numbers) : (memref<6xindex>) -> memref<*xindex>
  %rank = memref.rank %unranked : memref<*xindex>
  call @show(%rank) : (index) -> ()
  %columns = memref.dim %unranked, %one : memref<*xindex>
  call @show(%columns) : (index) -> ()
  %matrix = memref.cast %unranked : memref<*xindex> to memref<?x?xindex>
  %turned = memref.transpose %matrix (i, j) -> (j, i) : memref<?x?xindex> to memref<?x?xindex, strided<[1, ?]>>
  %0 = memref.load %turned[%one, %zero] : memref<?x?xindex, strided<[1, ?]>>
  call @show(%0) : (index) -> ()
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %matrix
      : memref<?x?xindex> -> memref<index>, index, index, index, index, index
  call @show(%strides#0) : (index) -> ()
  %shape = memref.get_global @shape : memref<2xi32>
  %ranked = memref.reshape %numbers(%shape) : (memref<6xindex>, memref<2xi32>) -> memref<?x?xindex>
  %1 = memref.load %ranked[%one, %zero] : memref<?x?xindex>
  call @show(%1) : (index) -> ()
  %odd = memref.reinterpret_cast %numbers to offset: [%one], sizes: [2], strides: [4]
      : memref<6xindex> to memref<2xindex, strided<[4], offset: ?>>
  %2 = memref.load %odd[%one] : memref<2xindex, strided<[4], offset: ?>>
  call @show(%2) : (index) -> ()
  return
}

// CHECK-NEXT: {{^}}8{{$}}
// CHECK-NEXT: {{^}}36{{$}}
func.func @bytes(%one: index) {
  %eight = arith.constant 8 : index
  %six = arith.constant 6.0 : f64
  %distance = memref.alloca_scope -> index {
    %bytes = memref.alloca() {alignment = 8} : memref<32xi8>
    %view = memref.view %bytes[%eight][] : memref<32xi8> to memref<2xf64>
    %start = memref.extract_aligned_pointer_as_index %bytes : memref<32xi8> -> index
    %shifted = memref.extract_aligned_pointer_as_index %view : memref<2xf64> -> index
    %difference = arith.subi %shifted, %start : index
    memref.alloca_scope.return %difference : index
  }
  call @show(%distance) : (index) -> ()
  %cells = memref.alloc() : memref<2xf64>
  memref.store %six, %cells[%one] : memref<2xf64>
  %old = memref.generic_atomic_rmw %cells[%one] : memref<2xf64> {
  ^bb0(%x: f64):
    %square = arith.mulf %x, %x : f64
    memref.atomic_yield %square : f64
  }
  %new = memref.load %cells[%one] : memref<2xf64>
  call @show_float(%new) : (f64) -> ()
  memref.dealloc %cells : memref<2xf64>
  return
}

// (3 + 4i)(5 - 2i) = 23 + 14i, and that over 3 + 4i, less 3 + 4i, is 2 - 6i.
// CHECK-NEXT: {{^}}23{{$}}
// CHECK-NEXT: {{^}}-6{{$}}
func.func @complex() {
  %a = complex.constant [3.0, 4.0] : complex<f64>
  %b = complex.constant [5.0, -2.0] : complex<f64>
  %product = complex.mul %a, %b : complex<f64>
  %real = complex.re %product : complex<f64>
  call @show_float(%real) : (f64) -> ()
  %quotient = complex.div %product, %a : complex<f64>
  %difference = complex.sub %quotient, %a : complex<f64>
  %imaginary = complex.im %difference : complex<f64>
  call @show_float(%imaginary) : (f64) -> ()
  return
}

func.func @main() -> i32 {
  %one = arith.constant 1 : index
  call @divisions() : () -> ()
  call @views(%one) : (index) -> ()
  call @bytes(%one) : (index) -> ()
  call @complex() : () -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
