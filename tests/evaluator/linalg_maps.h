// The indexing maps of the structured ops, one for each operand.
#pragma once

#include "machine.h"

PlAttrs indexing_maps(const Run *run);
