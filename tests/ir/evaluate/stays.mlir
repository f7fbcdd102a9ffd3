// What is undefined, or past a limit, stays as it was.
// RUN: pleat-opt %s -o %t.before
// RUN: pleat-opt %s --evaluate-constants=max-steps=100000 --explain-folds --verify-diagnostics -o %t.after
// RUN: diff %t.before %t.after

func.func @division_by_zero() -> tensor<2xi32> {
  %a = arith.constant dense<[1, 0]> : tensor<2xi32>
  // expected-remark @+1 {{'linalg.div' is not evaluated: 'arith.divsi' divides by zero}}
  %r = linalg.div ins(%a, %a : tensor<2xi32>, tensor<2xi32>) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @out_of_bounds() -> i32 {
  %a = arith.constant dense<7> : tensor<2xi32>
  %c2 = arith.constant 2 : index
  // expected-remark @+1 {{'tensor.extract' has an index that is out of bounds}}
  %r = tensor.extract %a[%c2] : tensor<2xi32>
  return %r : i32
}

func.func @nothing_written() -> tensor<i32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %empty = tensor.empty() : tensor<i32>
  // expected-remark @+1 {{'linalg.dot' reads an element that nothing has written}}
  %r = linalg.dot ins(%a, %a : tensor<2xi32>, tensor<2xi32>) outs(%empty : tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}

func.func @half_written() -> tensor<2xindex> {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty() : tensor<2xindex>
  %r = tensor.insert %c0 into %empty[%c0] : tensor<2xindex>
  return %r : tensor<2xindex>
}

func.func private @descend(%n: i32) -> i32 {
  %r = call @descend(%n) : (i32) -> i32
  return %r : i32
}

func.func @deep_recursion() -> i32 {
  %c0 = arith.constant 0 : i32
  // expected-remark @+1 {{'func.call' is past the limit on the depth of calls and regions}}
  %r = call @descend(%c0) : (i32) -> i32
  return %r : i32
}

func.func @loop_without_end() -> i32 {
  %c0 = arith.constant 0 : i32
  %true = arith.constant true
  // expected-remark @+1 {{max-steps keeps 'scf.while': it takes more than 100000 steps}}
  %r = scf.while (%a = %c0) : (i32) -> i32 {
    scf.condition(%true) %a : i32
  } do {
  ^bb0(%a: i32):
    scf.yield %a : i32
  }
  return %r : i32
}

func.func @elided() -> tensor<2xf32> {
  %a = arith.constant dense_resource<__elided__> : tensor<2xf32>
  // expected-remark @+1 {{'linalg.exp' reads a resource that is elided}}
  %r = linalg.exp ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @past_the_fold_limit() -> tensor<100000x100000xindex> {
  // expected-remark @+1 {{'tensor.generate' needs a constant that is past the fold limit}}
  %r = tensor.generate {
  ^bb0(%i: index, %j: index):
    %n = arith.addi %i, %j : index
    tensor.yield %n : index
  } : tensor<100000x100000xindex>
  return %r : tensor<100000x100000xindex>
}

func.func private @use_after_free() -> i32 {
  %c1 = arith.constant 1 : i32
  %cell = memref.alloc() : memref<i32>
  memref.store %c1, %cell[] : memref<i32>
  memref.dealloc %cell : memref<i32>
  %r = memref.load %cell[] : memref<i32>
  return %r : i32
}

func.func private @checked(%holds: i1) -> i1 {
  cf.assert %holds, "fails"
  return %holds : i1
}

func.func @calls() -> (i32, i1) {
  %false = arith.constant false
  // expected-remark @+1 {{'memref.load' reads memory that has been freed}}
  %a = call @use_after_free() : () -> i32
  // expected-remark @+1 {{'cf.assert' does not hold}}
  %b = call @checked(%false) : (i1) -> i1
  return %a, %b : i32, i1
}

func.func @stride_of_zero() -> tensor<2xi32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %c0 = arith.constant 0 : index
  // expected-remark @+1 {{'tensor.insert_slice' writes through a stride of zero}}
  %r = tensor.insert_slice %a into %a[0] [2] [%c0] : tensor<2xi32> into tensor<2xi32>
  return %r : tensor<2xi32>
}

// Later trips read what earlier ones have written, so the input cannot be looked up ahead.
func.func private @rotate_in_place(%start: tensor<3xi32>) -> i32 {
  %c2 = arith.constant 2 : index
  %buffer = bufferization.to_buffer %start : tensor<3xi32> to memref<3xi32>
  %m = bufferization.clone %buffer : memref<3xi32> to memref<3xi32>
  linalg.generic {indexing_maps = [affine_map<(i) -> ((i + 1) mod 3)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]} ins(%m : memref<3xi32>) outs(%m : memref<3xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  }
  %r = memref.load %m[%c2] : memref<3xi32>
  return %r : i32
}

func.func @aliased_input() -> i32 {
  %a = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %r = call @rotate_in_place(%a) : (tensor<3xi32>) -> i32
  return %r : i32
}
