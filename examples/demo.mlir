func.func @offset(%row: index, %column: index) -> index {
  %two = arith.constant 2 : index
  %eight = arith.constant 8 : index
  %width = arith.muli %two, %eight : index
  %is_padded = arith.cmpi ult, %width, %eight : index
  %stride = scf.if %is_padded -> index {
    scf.yield %eight : index
  } else {
    scf.yield %width : index
  }
  %start = arith.muli %stride, %row : index
  %moved = arith.addi %start, %two : index
  %back = arith.subi %moved, %two : index
  %offset = arith.addi %back, %column : index
  return %offset : index
}
