// The errors for passes and options that nobody has defined. Each call returns false.
#pragma once

#include "pass/pass.h"

bool report_unknown_pass(Str name);
bool report_unknown_option(const PlPassDef *def, Str name);
