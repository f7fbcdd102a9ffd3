// Patterns that make each DMA a copy that is done when it starts, so that nothing is left to wait
// for.
#pragma once

#include "rewrite/pattern.h"

extern const PlPattern copy_at_dma_start, drop_dma_wait;
