// Prints the name of each op of each built-in dialect, and with --signatures its signature too.
#include <pleat/pleat.h>
#include <stdio.h>

int main(int argc, char **argv) {
    bool has_signatures = argc > 1 && strcmp(argv[1], "--signatures") == 0;
    PlContext *context = pl_context_create(NULL);
    if (!context)
        return 1;
    const PlDialectDef *dialect = NULL;
    for (size_t i = 0; (dialect = pl_context_dialect(context, i)); i++) {
        for (size_t j = 0; dialect->ops && dialect->ops[j]; j++) {
            const PlOpDef *op = dialect->ops[j];
            if (has_signatures)
                printf("%s %s\n", op->name, op->signature ? op->signature : "");
            else
                puts(op->name);
        }
    }
    pl_context_destroy(context);
    return 0;
}
