// The bound on the bytes of constants.
// RUN: pleat-opt %s --evaluate-constants | FileCheck %s --check-prefixes=CHECK,BOUNDED
// RUN: pleat-opt %s --evaluate-constants=max-growth=4 | FileCheck %s --check-prefixes=CHECK,FOURFOLD
// RUN: pleat-opt %s --evaluate-constants=max-growth=-1 | FileCheck %s --check-prefix=LIFTED
// RUN: pleat-opt %s --evaluate-constants --explain-folds -o /dev/null 2>&1 | FileCheck %s --check-prefix=WHY
// RUN: not pleat-opt %s --evaluate-constants=max-growth=much 2>&1 | FileCheck %s --check-prefix=BAD

// LIFTED-NOT: linalg.
// LIFTED-NOT: arith.extsi
// WHY-DAG: remark: max-growth keeps 'linalg.broadcast': it would leave 51200 bytes of constants for 512
// WHY-DAG: remark: max-growth keeps 'arith.extsi': it would leave 2048 bytes of constants for 512
// WHY-DAG: remark: evaluated 'linalg.reduce'
// BAD: error: max-growth must be a factor such as 1.5, or -1, not 'much'

#weights = dense<"0x00070E151C232A31383F464D545B626970777E858C939AA1A8AFB6BDC4CBD2D9E0E7EEF501080F161D242B323940474E555C636A71787F868D949BA2A9B0B7BEC5CCD3DAE1E8EFF6020910171E252C333A41484F565D646B727980878E959CA3AAB1B8BFC6CDD4DBE2E9F0F7030A11181F262D343B424950575E656C737A81888F969DA4ABB2B9C0C7CED5DCE3EAF1F8040B121920272E353C434A51585F666D747B828990979EA5ACB3BAC1C8CFD6DDE4EBF2F9050C131A21282F363D444B525960676E757C838A91989FA6ADB4BBC2C9D0D7DEE5ECF3FA060D141B222930373E454C535A61686F767D848B9299A0A7AEB5BCC3CAD1D8DFE6EDF400070E151C232A31383F464D545B626970777E858C939AA1A8AFB6BDC4CBD2D9E0E7EEF501080F161D242B323940474E555C636A71787F868D949BA2A9B0B7BEC5CCD3DAE1E8EFF6020910171E252C333A41484F565D646B727980878E959CA3AAB1B8BFC6CDD4DBE2E9F0F7030A11181F262D343B424950575E656C737A81888F969DA4ABB2B9C0C7CED5DCE3EAF1F8040B121920272E353C434A51585F666D747B828990979EA5ACB3BAC1C8CFD6DDE4EBF2F9050C131A21282F363D444B525960676E757C838A91989FA6ADB4BBC2C9D0D7DEE5ECF3FA060D141B222930373E454C535A61686F767D848B9299A0A7AEB5BCC3CAD1D8DFE6EDF400070E151C232A31383F"> : tensor<512xi8>

// The part of the chain before the broadcast is still folded.
// CHECK-LABEL: @broadcast_stays
// CHECK-NOT: arith.addi
// CHECK: linalg.broadcast
func.func @broadcast_stays() -> tensor<100x512xi8> {
  %w = arith.constant #weights
  %twice = arith.addi %w, %w : tensor<512xi8>
  %empty = tensor.empty() : tensor<100x512xi8>
  %r = linalg.broadcast ins(%twice : tensor<512xi8>) outs(%empty : tensor<100x512xi8>) dimensions = [0]
  return %r : tensor<100x512xi8>
}

// CHECK-LABEL: @broadcast_that_is_reduced
// CHECK-NEXT: arith.constant dense<"0x001C38
// CHECK-NEXT: return
func.func @broadcast_that_is_reduced() -> tensor<512xi8> {
  %w = arith.constant #weights
  %empty = tensor.empty() : tensor<3x512xi8>
  %rows = linalg.broadcast ins(%w : tensor<512xi8>) outs(%empty : tensor<3x512xi8>) dimensions = [0]
  %r = linalg.reduce { arith.addi } ins(%rows : tensor<3x512xi8>) outs(%w : tensor<512xi8>) dimensions = [0]
  return %r : tensor<512xi8>
}

// CHECK-LABEL: @dequantization
// BOUNDED: arith.extsi
// FOURFOLD-NEXT: arith.constant dense<{{.*}}> : tensor<512xi32>
// FOURFOLD-NEXT: return
func.func @dequantization() -> tensor<512xi32> {
  %w = arith.constant #weights
  %r = arith.extsi %w : tensor<512xi8> to tensor<512xi32>
  return %r : tensor<512xi32>
}

// Each result is as small as the weights, but together they are twice as large.
// CHECK-LABEL: @weights_in_two_forms
// BOUNDED: arith.addi
// BOUNDED: arith.muli
// FOURFOLD-NOT: arith.addi
// FOURFOLD-NOT: arith.muli
// CHECK: return
func.func @weights_in_two_forms() -> (tensor<512xi8>, tensor<512xi8>) {
  %w = arith.constant #weights
  %a = arith.addi %w, %w : tensor<512xi8>
  %b = arith.muli %w, %w : tensor<512xi8>
  return %a, %b : tensor<512xi8>, tensor<512xi8>
}

// CHECK-LABEL: @weights_cut_in_two
// CHECK-NOT: tensor.extract_slice
// CHECK: return
func.func @weights_cut_in_two() -> (tensor<300xi8>, tensor<300xi8>) {
  %w = arith.constant #weights
  %a = tensor.extract_slice %w[0] [300] [1] : tensor<512xi8> to tensor<300xi8>
  %b = tensor.extract_slice %w[212] [300] [1] : tensor<512xi8> to tensor<300xi8>
  return %a, %b : tensor<300xi8>, tensor<300xi8>
}

// CHECK-LABEL: @splat_is_one_element
// CHECK-NEXT: arith.constant dense<7> : tensor<1000x1000xi32>
// CHECK-NEXT: return
func.func @splat_is_one_element() -> tensor<1000x1000xi32> {
  %c7 = arith.constant 7 : i32
  %empty = tensor.empty() : tensor<1000x1000xi32>
  %r = linalg.fill ins(%c7 : i32) outs(%empty : tensor<1000x1000xi32>) -> tensor<1000x1000xi32>
  return %r : tensor<1000x1000xi32>
}
