// Every op is read, printed, and read back from its generic form.
// RUN: pleat-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pleat-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pleat-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @constants(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-7_i200 = arith.constant -7 : i200
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %cst = arith.constant 0.69999999999999996 : f64
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 2]> : tensor<2xi8>
// CHECK-NEXT: return
func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -7 : i200
  %2 = arith.constant 3 : index
  %3 = arith.constant 0.7 : f64
  %4 = arith.constant dense<[1, 2]> : tensor<2xi8>
  return
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT: %3 = arith.shli %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT: %4 = arith.divui %arg0, %arg1 exact : i32
// CHECK-NEXT: %5 = arith.divsi %arg0, %arg1 exact : i32
// CHECK-NEXT: %6 = arith.shrui %arg0, %arg1 exact : i32
// CHECK-NEXT: %7 = arith.shrsi %arg0, %arg1 exact : i32
// CHECK-NEXT: %8 = arith.ceildivui %arg0, %arg1 : i32
// CHECK-NEXT: %9 = arith.ceildivsi %arg0, %arg1 : i32
// CHECK-NEXT: %10 = arith.floordivsi %arg0, %arg1 : i32
// CHECK-NEXT: %11 = arith.remui %arg0, %arg1 : i32
// CHECK-NEXT: %12 = arith.remsi %arg0, %arg1 : i32
// CHECK-NEXT: %13 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT: %14 = arith.ori %arg0, %arg1 : i32
// CHECK-NEXT: %15 = arith.xori %arg0, %arg1 : i32
// CHECK-NEXT: %16 = arith.maxsi %arg0, %arg1 : i32
// CHECK-NEXT: %17 = arith.maxui %arg0, %arg1 : i32
// CHECK-NEXT: %18 = arith.minsi %arg0, %arg1 : i32
// CHECK-NEXT: %19 = arith.minui %arg0, %arg1 : i32
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
// CHECK-NEXT: %20 = arith.cmpi ule, %arg0, %arg1 : i32
// CHECK-NEXT: %21 = arith.select %arg2, %arg0, %arg1 : i32
// CHECK-NEXT: return
func.func @integers(%a: i32, %b: i32, %c: i1) {
  %addi = arith.addi %a, %b overflow<nsw, nuw> : i32
  %subi = arith.subi %a, %b overflow<nsw, nuw> : i32
  %muli = arith.muli %a, %b overflow<nsw, nuw> : i32
  %shli = arith.shli %a, %b overflow<nsw, nuw> : i32
  %divui = arith.divui %a, %b exact : i32
  %divsi = arith.divsi %a, %b exact : i32
  %shrui = arith.shrui %a, %b exact : i32
  %shrsi = arith.shrsi %a, %b exact : i32
  %ceildivui = arith.ceildivui %a, %b : i32
  %ceildivsi = arith.ceildivsi %a, %b : i32
  %floordivsi = arith.floordivsi %a, %b : i32
  %remui = arith.remui %a, %b : i32
  %remsi = arith.remsi %a, %b : i32
  %andi = arith.andi %a, %b : i32
  %ori = arith.ori %a, %b : i32
  %xori = arith.xori %a, %b : i32
  %maxsi = arith.maxsi %a, %b : i32
  %maxui = arith.maxui %a, %b : i32
  %minsi = arith.minsi %a, %b : i32
  %minui = arith.minui %a, %b : i32
  %sum, %carry = arith.addui_extended %a, %b : i32, i1
  %s:2 = arith.mulsi_extended %a, %b : i32
  %u:2 = arith.mului_extended %a, %b : i32
  %less = arith.cmpi ule, %a, %b : i32
  %choice = arith.select %c, %a, %b : i32
  return
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %0 = arith.addf %arg0, %arg1 fastmath<nnan,nsz> : vector<2xf32>
// CHECK-NEXT: %1 = arith.subf %arg0, %arg1 fastmath<nnan,nsz> : vector<2xf32>
// CHECK-NEXT: %2 = arith.mulf %arg0, %arg1 fastmath<nnan,nsz> : vector<2xf32>
// CHECK-NEXT: %3 = arith.divf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %4 = arith.remf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %5 = arith.maximumf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %6 = arith.maxnumf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %7 = arith.minimumf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %8 = arith.minnumf %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %9 = arith.negf %arg0 fastmath<fast> : vector<2xf32>
// CHECK-NEXT: %10 = arith.cmpf uno, %arg0, %arg1 : vector<2xf32>
// CHECK-NEXT: %11 = arith.select %10, %arg0, %arg1 : vector<2xi1>, vector<2xf32>
// CHECK-NEXT: return
func.func @floats(%a: vector<2xf32>, %b: vector<2xf32>) {
  %addf = arith.addf %a, %b fastmath<nnan,nsz> : vector<2xf32>
  %subf = arith.subf %a, %b fastmath<nnan,nsz> : vector<2xf32>
  %mulf = arith.mulf %a, %b fastmath<nnan,nsz> : vector<2xf32>
  %divf = arith.divf %a, %b : vector<2xf32>
  %remf = arith.remf %a, %b : vector<2xf32>
  %maximumf = arith.maximumf %a, %b : vector<2xf32>
  %maxnumf = arith.maxnumf %a, %b : vector<2xf32>
  %minimumf = arith.minimumf %a, %b : vector<2xf32>
  %minnumf = arith.minnumf %a, %b : vector<2xf32>
  %negf = arith.negf %a fastmath<fast> : vector<2xf32>
  %cmpf = arith.cmpf uno, %a, %b : vector<2xf32>
  %select = arith.select %cmpf, %a, %b : vector<2xi1>, vector<2xf32>
  return
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = arith.extui %arg0 : i32 to i64
// CHECK-NEXT: %1 = arith.extsi %arg0 : i32 to i64
// CHECK-NEXT: %2 = arith.index_cast %arg0 : i32 to index
// CHECK-NEXT: %3 = arith.index_castui %arg0 : i32 to index
// CHECK-NEXT: %4 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT: %5 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %6 = arith.bitcast %arg0 : i32 to f32
// CHECK-NEXT: %7 = arith.fptoui %arg1 : f32 to i8
// CHECK-NEXT: %8 = arith.fptosi %arg1 : f32 to i8
// CHECK-NEXT: %9 = arith.trunci %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT: %10 = arith.extf %arg1 fastmath<contract> : f32 to f64
// CHECK-NEXT: %11 = arith.truncf %arg1 toward_zero : f32 to f16
// CHECK-NEXT: %12 = arith.scaling_extf %arg2, %arg3 : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT: %13 = arith.scaling_truncf %arg1, %arg3 : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT: return
func.func @casts(%i: i32, %x: f32, %small: f4E2M1FN, %scale: f8E8M0FNU) {
  %extui = arith.extui %i : i32 to i64
  %extsi = arith.extsi %i : i32 to i64
  %index_cast = arith.index_cast %i : i32 to index
  %index_castui = arith.index_castui %i : i32 to index
  %uitofp = arith.uitofp %i : i32 to f32
  %sitofp = arith.sitofp %i : i32 to f32
  %bitcast = arith.bitcast %i : i32 to f32
  %fptoui = arith.fptoui %x : f32 to i8
  %fptosi = arith.fptosi %x : f32 to i8
  %trunci = arith.trunci %i overflow<nuw> : i32 to i8
  %extf = arith.extf %x fastmath<contract> : f32 to f64
  %truncf = arith.truncf %x toward_zero : f32 to f16
  %up = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  %down = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  return
}
