// Programs for the check of rules, where the IR tests of a lowering cannot be run.
// RUN: pleat-opt %s --convert-to-llvm
// RUN: pleat-opt %s --convert-vector-to-llvm=force-32bit-vector-indices=false
// RUN: pleat-opt %s --convert-vector-to-llvm=vector-transpose-lowering=shuffle1d
// RUN: pleat-opt %s --convert-vector-to-llvm=vector-contract-lowering=outerproduct

func.func @index_casts(%x: index, %y: i8) -> (index, i8, i32, index, index, i1) {
  %width = index.sizeof
  %seven = index.constant 7
  %sum = index.add %width, %seven
  %narrow = index.casts %x : index to i8
  %wider = index.castu %x : index to i32
  %signed = index.casts %y : i8 to index
  %unsigned = index.castu %y : i8 to index
  %less = index.cmp ult(%x, %sum)
  return %sum, %narrow, %wider, %signed, %unsigned, %less : index, i8, i32, index, index, i1
}

func.func @index_quotients(%x: index, %y: index) -> (index, index, index) {
  %up = index.ceildivs %x, %y
  %down = index.floordivs %x, %y
  %unsigned = index.ceildivu %x, %y
  return %up, %down, %unsigned : index, index, index
}

func.func private @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

func.func @call_by_pointer(%x: i32, %which: i1) -> i32 {
  %twice = func.constant @twice : (i32) -> i32
  %result = func.call_indirect %twice(%x) : (i32) -> i32
  return %result : i32
}

func.func @bitcast_of_memref(%m: memref<4xi32>, %i: index) -> f32 {
  %floats = arith.bitcast %m : memref<4xi32> to memref<4xf32>
  %x = memref.load %floats[%i] : memref<4xf32>
  return %x : f32
}

func.func @scope(%n: index, %x: f32) -> f32 {
  %zero = arith.constant 0 : index
  %y = memref.alloca_scope -> f32 {
    %slot = memref.alloca(%n) : memref<?xf32>
    memref.store %x, %slot[%zero] : memref<?xf32>
    %loaded = memref.load %slot[%zero] : memref<?xf32>
    memref.alloca_scope.return %loaded : f32
  }
  return %y : f32
}

func.func @atomic_update(%m: memref<4xf32>, %i: index, %x: f32) {
  %old = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^body(%now: f32):
    %product = arith.mulf %now, %x : f32
    memref.atomic_yield %product : f32
  }
  return
}

func.func @transposed(%m: memref<2x?xi16>) -> memref<?x2xi16, strided<[1, ?]>> {
  %t = memref.transpose %m (i, j) -> (j, i) : memref<2x?xi16> to memref<?x2xi16, strided<[1, ?]>>
  return %t : memref<?x2xi16, strided<[1, ?]>>
}

func.func @bytes(%m: memref<16xi8>, %rows: index) -> memref<?x2xi16> {
  %shift = arith.constant 2 : index
  %view = memref.view %m[%shift][%rows] : memref<16xi8> to memref<?x2xi16>
  return %view : memref<?x2xi16>
}

func.func @unranked(%m: memref<2x?xf32>, %which: i1) -> memref<?x?xf32> {
  %other = memref.alloc() : memref<0x3xf32>
  %first = memref.cast %m : memref<2x?xf32> to memref<*xf32>
  %second = memref.cast %other : memref<0x3xf32> to memref<*xf32>
  %chosen = arith.select %which, %first, %second : memref<*xf32>
  %ranked = memref.cast %chosen : memref<*xf32> to memref<?x?xf32>
  return %ranked : memref<?x?xf32>
}

func.func @mask(%n: index) -> vector<4xi1> {
  %mask = vector.create_mask %n : vector<4xi1>
  return %mask : vector<4xi1>
}

func.func @scatter_rows(%m: memref<16xf32>, %mask: vector<2x2xi1>, %v: vector<2x2xf32>) {
  %one = arith.constant 1 : index
  %offsets = arith.constant dense<[[7, 0], [3, 7]]> : vector<2x2xi32>
  vector.scatter %m[%one][%offsets], %mask, %v : memref<16xf32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xf32>
  return
}

func.func @transpose(%v: vector<2x3xi32>) -> vector<3x2xi32> {
  %t = vector.transpose %v, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  return %t : vector<3x2xi32>
}

func.func @matmul(%a: vector<2x3xf32>, %b: vector<3x4xf32>, %c: vector<2x4xf32>) -> vector<2x4xf32> {
  %d = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %c : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  return %d : vector<2x4xf32>
}

func.func @part_of_scalable(%whole: vector<[4]xi32>, %part: vector<2xi32>) -> (vector<2xi32>, vector<[4]xi32>) {
  %taken = vector.scalable.extract %whole[2] : vector<2xi32> from vector<[4]xi32>
  %filled = vector.scalable.insert %part, %whole[2] : vector<2xi32> into vector<[4]xi32>
  return %taken, %filled : vector<2xi32>, vector<[4]xi32>
}
