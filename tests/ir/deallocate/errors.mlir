// RUN: pleat-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --ownership-based-buffer-deallocation

func.func @frees(%m: memref<2xi32>) {
  // expected-error @below {{frees memory already}}
  memref.dealloc %m : memref<2xi32>
  return
}

// -----

func.func @unknown(%m: memref<2xi32>) {
  // expected-error @below {{has unknown effects on memory}}
  "my.use"(%m) : (memref<2xi32>) -> ()
  return
}

// -----

func.func @stores(%cell: memref<memref<2xi32>>) {
  %0 = memref.alloc() : memref<2xi32>
  // expected-error @below {{stores a memref}}
  memref.store %0, %cell[] : memref<memref<2xi32>>
  return
}

// -----

func.func @used_in_terminator(%n: index, %x: i32) -> i32 {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> i32 {
    %1 = memref.alloc() : memref<i32>
    scf.reduce(%x : i32) {
    ^bb0(%a: i32, %b: i32):
      // expected-error @below {{inside the terminator of the block that frees it}}
      %2 = memref.load %1[] : memref<i32>
      scf.reduce.return %2 : i32
    }
  }
  return %0 : i32
}
