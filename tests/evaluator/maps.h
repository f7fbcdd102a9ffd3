// Affine maps and integer sets.
#pragma once

#include "data.h"

// The results for these dimensions and symbols. A specification leaves a result that overflows
// open.
Datas map_results(PlAttr *attr, Datas inputs);
// The same on numbers that must be defined.
Dims apply_map(PlAttr *attr, Dims inputs);
int map_dim_count(PlAttr *attr);
int map_input_count(PlAttr *attr);
// For each result, the dimension that it is, or -1.
Dims map_dims(PlAttr *attr);
bool set_contains(PlAttr *set, Datas inputs);
