// The probe dialect: ops whose folds do what their attributes say, for testing the fold contract.
#pragma once

#include <pleat/pleat.h>

extern const PlDialectDef probe_dialect;
// Folds each probe.op once, and gives the answer as a remark.
extern const PlPassDef probe_fold_pass;
