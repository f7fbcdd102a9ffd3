// Affine maps and integer sets.
#pragma once

#include "data.h"

// The results for these dimensions and symbols. A specification leaves a result that overflows
// open.
Datas map_results(PlAttr *map, Datas inputs);
// The same on numbers that must be defined.
Dims apply_map(PlAttr *map, Dims inputs);
int map_dim_count(PlAttr *map);
int map_input_count(PlAttr *map);
// For each result, the dimension that it is, or -1.
Dims map_dims(PlAttr *map);
bool set_contains(PlAttr *set, Datas inputs);
