// Broadcasts, casts, shuffles and transposes.
// A function that is named after a rule shows that rule.
// RUN: pleat-opt %s --canonicalize --explain-folds 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=RULE < %t

// RULE-DAG: unchanged_vector
// CHECK-LABEL: @unchanged_vector(
// CHECK-NEXT: return %arg0 : vector<4xf32>
func.func @unchanged_vector(%v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.broadcast %v : vector<4xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: rearranged_uniform_constant
// CHECK-LABEL: @rearranged_uniform_constant(
// CHECK-NEXT: %cst = arith.constant dense<4> : vector<2x[4]xindex>
// CHECK-NEXT: return %cst : vector<2x[4]xindex>
func.func @rearranged_uniform_constant() -> vector<2x[4]xindex> {
  %c4 = arith.constant 4 : index
  %r = vector.broadcast %c4 : index to vector<2x[4]xindex>
  return %r : vector<2x[4]xindex>
}

// RULE-DAG: broadcast_of_shape_cast
// CHECK-LABEL: @broadcast_of_shape_cast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<4xf32> to vector<3x4xf32>
// CHECK-NEXT: return %0 : vector<3x4xf32>
func.func @broadcast_of_shape_cast(%v: vector<4xf32>) -> vector<3x4xf32> {
  %0 = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  %r = vector.broadcast %0 : vector<1x4xf32> to vector<3x4xf32>
  return %r : vector<3x4xf32>
}

// RULE-DAG: broadcast_of_broadcast
// CHECK-LABEL: @broadcast_of_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<3x4xf32>
// CHECK-NEXT: return %0 : vector<3x4xf32>
func.func @broadcast_of_broadcast(%x: f32) -> vector<3x4xf32> {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %r = vector.broadcast %0 : vector<4xf32> to vector<3x4xf32>
  return %r : vector<3x4xf32>
}

// RULE-DAG: bitcast_of_vector_bitcast
// CHECK-LABEL: @bitcast_of_vector_bitcast(
// CHECK-NEXT: %0 = vector.bitcast %arg0 : vector<4xf32> to vector<16xi8>
// CHECK-NEXT: return %0 : vector<16xi8>
func.func @bitcast_of_vector_bitcast(%v: vector<4xf32>) -> vector<16xi8> {
  %0 = vector.bitcast %v : vector<4xf32> to vector<2xi64>
  %r = vector.bitcast %0 : vector<2xi64> to vector<16xi8>
  return %r : vector<16xi8>
}

// RULE-DAG: bitcast_of_splat
// CHECK-LABEL: @bitcast_of_splat(
// CHECK-NEXT: %cst = arith.constant dense<257> : vector<2xi16>
// CHECK-NEXT: return %cst : vector<2xi16>
func.func @bitcast_of_splat() -> vector<2xi16> {
  %0 = arith.constant dense<1> : vector<4xi8>
  %r = vector.bitcast %0 : vector<4xi8> to vector<2xi16>
  return %r : vector<2xi16>
}

// RULE-DAG: shape_cast_of_reshaped
// CHECK-LABEL: @shape_cast_of_reshaped(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<6xf32> to vector<3x2xf32>
// CHECK-NEXT: return %0 : vector<3x2xf32>
func.func @shape_cast_of_reshaped(%v: vector<6xf32>) -> vector<3x2xf32> {
  %0 = vector.shape_cast %v : vector<6xf32> to vector<2x3xf32>
  %r = vector.shape_cast %0 : vector<2x3xf32> to vector<3x2xf32>
  return %r : vector<3x2xf32>
}

// RULE-DAG: shape_cast_undoes_broadcast
// CHECK-LABEL: @shape_cast_undoes_broadcast(
// CHECK-NEXT: return %arg0 : vector<6xf32>
func.func @shape_cast_undoes_broadcast(%v: vector<6xf32>) -> vector<6xf32> {
  %0 = vector.broadcast %v : vector<6xf32> to vector<1x6xf32>
  %r = vector.shape_cast %0 : vector<1x6xf32> to vector<6xf32>
  return %r : vector<6xf32>
}

// RULE-DAG: shape_cast_of_constant
// CHECK-LABEL: @shape_cast_of_constant(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : vector<2x2xi8>
// CHECK-NEXT: return %cst : vector<2x2xi8>
func.func @shape_cast_of_constant() -> vector<2x2xi8> {
  %0 = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %r = vector.shape_cast %0 : vector<4xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// RULE-DAG: shape_cast_of_mask
// CHECK-LABEL: @shape_cast_of_mask(
// CHECK-NEXT: %0 = vector.create_mask %arg0 : vector<4xi1>
// CHECK-NEXT: return %0 : vector<4xi1>
func.func @shape_cast_of_mask(%n: index) -> vector<4xi1> {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %n, %c1 : vector<4x1xi1>
  %r = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  return %r : vector<4xi1>
}

// RULE-DAG: shape_cast_of_broadcast
// CHECK-LABEL: @shape_cast_of_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<3xf32> to vector<4x3xf32>
// CHECK-NEXT: return %0 : vector<4x3xf32>
func.func @shape_cast_of_broadcast(%v: vector<3xf32>) -> vector<4x3xf32> {
  %0 = vector.broadcast %v : vector<3xf32> to vector<2x2x3xf32>
  %r = vector.shape_cast %0 : vector<2x2x3xf32> to vector<4x3xf32>
  return %r : vector<4x3xf32>
}

// CHECK-LABEL: @cast_that_moves_broadcast_lanes(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<3x2x4xf32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<3x2x4xf32> to vector<4x2x3xf32>
// CHECK-NEXT: return %1 : vector<4x2x3xf32>
func.func @cast_that_moves_broadcast_lanes(%v: vector<2x1xf32>) -> vector<4x2x3xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<3x2x4xf32>
  %r = vector.shape_cast %0 : vector<3x2x4xf32> to vector<4x2x3xf32>
  return %r : vector<4x2x3xf32>
}

// RULE-DAG: shuffle_of_one_operand
// CHECK-LABEL: @shuffle_of_one_operand(
// CHECK-NEXT: return %arg1 : vector<3xf32>
func.func @shuffle_of_one_operand(%a: vector<2xf32>, %b: vector<3xf32>) -> vector<3xf32> {
  %r = vector.shuffle %a, %b [2, 3, 4] : vector<2xf32>, vector<3xf32>
  return %r : vector<3xf32>
}

// RULE-DAG: shuffle_of_constants
// CHECK-LABEL: @shuffle_of_constants(
// CHECK-NEXT: %cst = arith.constant dense<[4, 1, 2]> : vector<3xi8>
// CHECK-NEXT: return %cst : vector<3xi8>
func.func @shuffle_of_constants() -> vector<3xi8> {
  %0 = arith.constant dense<[1, 2]> : vector<2xi8>
  %1 = arith.constant dense<[3, 4]> : vector<2xi8>
  %r = vector.shuffle %0, %1 [3, -1, 1] : vector<2xi8>, vector<2xi8>
  return %r : vector<3xi8>
}

// RULE-DAG: shuffle_of_splats
// CHECK-LABEL: @shuffle_of_splats(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<3xf32>
// CHECK-NEXT: return %0 : vector<3xf32>
func.func @shuffle_of_splats(%x: f32) -> vector<3xf32> {
  %0 = vector.broadcast %x : f32 to vector<2xf32>
  %r = vector.shuffle %0, %0 [3, 0, 1] : vector<2xf32>, vector<2xf32>
  return %r : vector<3xf32>
}

// RULE-DAG: shuffle_to_interleave
// CHECK-LABEL: @shuffle_to_interleave(
// CHECK-NEXT: %0 = vector.interleave %arg0, %arg1 : vector<2xf32> -> vector<4xf32>
// CHECK-NEXT: return %0 : vector<4xf32>
func.func @shuffle_to_interleave(%a: vector<2xf32>, %b: vector<2xf32>) -> vector<4xf32> {
  %r = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  return %r : vector<4xf32>
}

// RULE-DAG: shuffle_one_lane
// CHECK-LABEL: @shuffle_one_lane(
// CHECK-NEXT: %0 = vector.broadcast %arg1 : vector<f32> to vector<1xf32>
// CHECK-NEXT: return %0 : vector<1xf32>
func.func @shuffle_one_lane(%a: vector<f32>, %b: vector<f32>) -> vector<1xf32> {
  %r = vector.shuffle %a, %b [1] : vector<f32>, vector<f32>
  return %r : vector<1xf32>
}

// RULE-DAG: transpose_in_order
// CHECK-LABEL: @transpose_in_order(
// CHECK-NEXT: return %arg0 : vector<1x4x1xf32>
func.func @transpose_in_order(%v: vector<1x4x1xf32>) -> vector<1x4x1xf32> {
  %r = vector.transpose %v, [2, 1, 0] : vector<1x4x1xf32> to vector<1x4x1xf32>
  return %r : vector<1x4x1xf32>
}

// RULE-DAG: transpose_of_mask
// CHECK-LABEL: @transpose_of_mask(
// CHECK-NEXT: %0 = vector.create_mask %arg1, %arg0 : vector<3x2xi1>
// CHECK-NEXT: return %0 : vector<3x2xi1>
func.func @transpose_of_mask(%n: index, %k: index) -> vector<3x2xi1> {
  %0 = vector.create_mask %n, %k : vector<2x3xi1>
  %r = vector.transpose %0, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  return %r : vector<3x2xi1>
}

// RULE-DAG: transpose_of_shape_cast
// CHECK-LABEL: @transpose_of_shape_cast(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<4x1xf32>
// CHECK-NEXT: return %0 : vector<4x1xf32>
func.func @transpose_of_shape_cast(%v: vector<4xf32>) -> vector<4x1xf32> {
  %0 = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  %r = vector.transpose %0, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  return %r : vector<4x1xf32>
}

// RULE-DAG: transpose_of_transpose
// CHECK-LABEL: @transpose_of_transpose(
// CHECK-NEXT: %0 = vector.transpose %arg0, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
// CHECK-NEXT: return %0 : vector<3x4x2xf32>
func.func @transpose_of_transpose(%v: vector<2x3x4xf32>) -> vector<3x4x2xf32> {
  %0 = vector.transpose %v, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  %r = vector.transpose %0, [0, 2, 1] : vector<3x2x4xf32> to vector<3x4x2xf32>
  return %r : vector<3x4x2xf32>
}

// RULE-DAG: transpose_of_elements
// CHECK-LABEL: @transpose_of_elements(
// CHECK-NEXT: %0 = vector.from_elements %arg0, %arg2, %arg1, %arg0, %arg2, %arg0 : vector<3x2xf32>
// CHECK-NEXT: return %0 : vector<3x2xf32>
func.func @transpose_of_elements(%a: f32, %b: f32, %c: f32) -> vector<3x2xf32> {
  %0 = vector.from_elements %a, %b, %c, %c, %a, %a : vector<2x3xf32>
  %r = vector.transpose %0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %r : vector<3x2xf32>
}

// RULE-DAG: transpose_of_broadcast
// CHECK-LABEL: @transpose_of_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<4xf32> to vector<3x2x4xf32>
// CHECK-NEXT: return %0 : vector<3x2x4xf32>
func.func @transpose_of_broadcast(%v: vector<4xf32>) -> vector<3x2x4xf32> {
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x3x4xf32>
  %r = vector.transpose %0, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  return %r : vector<3x2x4xf32>
}
