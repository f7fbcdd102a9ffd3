// The three steps of a Winograd convolution of floats, each as a linalg.generic.
#pragma once

#include "rewrite/pattern.h"

extern const PlPattern decompose_winograd_filter, decompose_winograd_input,
    decompose_winograd_output;
