// A plug-in for another program.
#include <pleat/base.h>

PL_API int mlirGetDialectPluginInfo(void);

int mlirGetDialectPluginInfo(void) {
    return 1;
}
