// The dlti dialect: attributes that describe a target's data layout. It has no ops.
#pragma once

#include "dialect/dialect.h"

extern const PlDialectDef dlti_dialect;

// The value that the nearest `dlti.dl_spec` on or around `op` gives for a key, which is a string or
// a type attribute; or null.
PlAttr *data_layout_entry(const PlOp *op, PlAttr *key);
// The width of `index` in force at `op`.
uint32_t data_layout_index_width(const PlOp *op);
