// From flags to a context and a pipeline. Each call gives false or null after an error.
#pragma once

#include "flags.h"

// Applies the settings, and loads the plug-ins.
bool configure_context(PlContext *context, const Flags *flags);
PlPipeline *create_pipeline(PlContext *context, const Flags *flags);
bool has_passes(const Flags *flags);
PlPrintOptions print_options_of(const Flags *flags);
