// Prints the name of each op of each built-in dialect.
#include <pleat/pleat.h>
#include <stdio.h>

int main(void) {
    PlContext *context = pl_context_create(NULL);
    if (!context)
        return 1;
    const PlDialectDef *dialect = NULL;
    for (size_t i = 0; (dialect = pl_context_dialect(context, i)); i++) {
        for (size_t j = 0; dialect->ops && dialect->ops[j]; j++)
            puts(dialect->ops[j]->name);
    }
    pl_context_destroy(context);
    return 0;
}
