// A plug-in that was built against a later release.
#include <pleat/pleat.h>

static const PlDialectDef dialect = {.version = PL_VERSION + 1, .name = "newer"};

PlStatus pl_plugin_register(PlContext *context) {
    return pl_context_add_dialect(context, &dialect);
}
