// The patterns of --expand-for-llvm for the vector ops that --convert-vector-to-llvm leaves.
#pragma once

#include "rewrite/pattern.h"

extern const PlPattern move_mask_into_access, expand_multi_reduction, expand_scan,
    expand_contraction_by_lanes, extract_chosen_row, insert_chosen_row;
