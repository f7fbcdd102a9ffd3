// write-reference FOLDER: writes the reference of the dialects and passes, from their definitions.
#include <stdio.h>
#include <stdlib.h>

#include "pleat/pleat.h"

#define FOR_EACH(Item, item, list) for (const Item *const *item = (list); item && *item; item++)

// PL_PURE comes before its two halves, so that it takes their bits.
static const struct {
    uint32_t bits;
    const char *name;
} traits[] = {
    {PL_PURE, "pure"},
    {PL_NO_EFFECTS, "no effects"},
    {PL_SPECULATABLE, "speculatable"},
    {PL_RECURSIVE_EFFECTS, "recursive effects"},
    {PL_RECURSIVELY_SPECULATABLE, "recursively speculatable"},
    {PL_TERMINATOR, "terminator"},
    {PL_RETURN_LIKE, "return-like"},
    {PL_CONSTANT_LIKE, "constant-like"},
    {PL_ELEMENTWISE, "elementwise"},
    {PL_COMMUTATIVE, "commutative"},
    {PL_IDEMPOTENT, "idempotent"},
    {PL_INVOLUTION, "involution"},
    {PL_CAST, "cast"},
    {PL_ISOLATED, "isolated"},
    {PL_GRAPH_REGIONS, "graph regions"},
    {PL_NO_TERMINATOR, "no terminator"},
    {PL_NO_REGION_ARGUMENTS, "no region arguments"},
    {PL_SYMBOL, "symbol"},
    {PL_SYMBOL_TABLE, "symbol table"},
    {PL_CALLABLE, "callable"},
    {PL_LOOP, "loop"},
    {PL_ALLOCATION_SCOPE, "allocation scope"},
    {PL_AFFINE_SCOPE, "affine scope"},
    {PL_EQUAL_SEGMENTS, "equal segments"},
    {PL_STACK_ALLOCATION, "stack allocation"},
    {PL_SEQUENTIAL, "sequential"},
    {PL_BOUND_TO_PARENT, "bound to parent"},
    {PL_BINDS_CHILDREN, "binds children"},
};

// Pages

static FILE *begin_page(const char *folder, const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.md", folder, name);
    FILE *page = fopen(path, "w");
    if (!page) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fputs("<!-- `make reference` writes this page from the definitions. -->\n", page);
    return page;
}

static void end_page(FILE *page) {
    if (ferror(page) || fclose(page) != 0) {
        perror("write-reference");
        exit(EXIT_FAILURE);
    }
}

// A labelled line with a list of items. With none, it does not appear.
typedef struct Field {
    FILE *page;
    const char *label;
    bool has_begun;
} Field;

static void add_item(Field *field, const char *item) {
    if (!item || !*item)
        return;
    if (field->has_begun)
        fputs(", ", field->page);
    else
        fprintf(field->page, "\n    %-10s ", field->label);
    field->has_begun = true;
    for (; *item; item++) {
        if (*item == '\n')
            fputs("\\n", field->page);
        else
            fputc(*item, field->page);
    }
}

// Dialects

static void write_op(FILE *page, const PlOpDef *op) {
    fprintf(page, "\n### %s\n\n%s\n", op->name, op->summary);
    add_item(&(Field){page, "signature"}, op->signature && *op->signature ? op->signature : "()");
    add_item(&(Field){page, "format"}, op->parse ? "(its own parser and printer)" : op->format);
    add_item(&(Field){page, "parent"}, op->parent);

    Field field = {page, "traits"};
    uint32_t unnamed = op->traits;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++) {
        if ((unnamed & traits[i].bits) == traits[i].bits) {
            add_item(&field, traits[i].name);
            unnamed &= ~traits[i].bits;
        }
    }
    field = (Field){page, "folds"};
    FOR_EACH(PlFoldHook, fold, op->folds)
    add_item(&field, (*fold)->name);
    FOR_EACH(PlFoldHook, fold, op->fold_traits)
    add_item(&field, (*fold)->name);
    field = (Field){page, "patterns"};
    FOR_EACH(PlPattern, pattern, op->patterns)
    add_item(&field, (*pattern)->name);
    fputc('\n', page);
}

static void write_kinds(FILE *page, const char *title, char sigil, const PlKindDef *const *kinds) {
    if (kinds)
        fprintf(page, "\n## %s\n\n", title);
    FOR_EACH(PlKindDef, kind, kinds)
    fprintf(page, "- `%c%s`: %s\n", sigil, (*kind)->name, (*kind)->summary);
}

static void write_enums(FILE *page, const PlEnumDef *const *enums) {
    if (enums)
        fputs("\n## Enums\n\n", page);
    FOR_EACH(PlEnumDef, def, enums) {
        fprintf(page, "- `%s`%s:", (*def)->name, (*def)->separator ? ", flags" : "");
        for (const PlEnumCase *item = (*def)->cases; item->name; item++) {
            if (*item->name)
                fprintf(page, " `%s`", item->name);
        }
        fputc('\n', page);
    }
}

static void write_dialect(const char *folder, const PlDialectDef *dialect) {
    FILE *page = begin_page(folder, dialect->name);
    fprintf(page, "# The %s dialect\n\n%s\n", dialect->name, dialect->summary);
    write_kinds(page, "Types", '!', dialect->types);
    write_kinds(page, "Attributes", '#', dialect->attributes);
    write_enums(page, dialect->enums);
    if (dialect->ops)
        fputs("\n## Ops\n", page);
    FOR_EACH(PlOpDef, op, dialect->ops)
    write_op(page, *op);
    end_page(page);
}

// Passes

static void write_option(FILE *page, const PlPassOption *option) {
    fprintf(page, "- `%s` (`%s`", option->name, option->kind);
    if (option->default_value && *option->default_value)
        fprintf(page, ", by default `%s`", option->default_value);
    fprintf(page, "): %s\n", option->summary);
}

static void write_passes(const char *folder, PlContext *context) {
    FILE *page = begin_page(folder, "passes");
    fputs("# Passes\n\nOptions follow the name: `--inline='max-iterations=2'` as a flag, and\n"
          "`inline{max-iterations=2}` in a pipeline.\n",
          page);
    const PlPassDef *pass = NULL;
    for (size_t i = 0; (pass = pl_context_pass(context, i)); i++) {
        fprintf(page, "\n## %s\n\n%s", pass->name, pass->summary);
        if (pass->anchor)
            fprintf(page, " It runs on `%s`.", pass->anchor);
        fputs(pass->options ? "\n\n" : "\n", page);
        for (const PlPassOption *option = pass->options; option && option->name; option++)
            write_option(page, option);
    }
    end_page(page);
}

static void write_index(const char *folder, PlContext *context) {
    FILE *page = begin_page(folder, "README");
    fputs("# Reference\n\n"
          "These pages list the [passes](passes.md) and the ops of each dialect.\n"
          "[Defining a dialect](../dialects.md) explains signatures and formats. Folds and\n"
          "patterns are listed by the names that `--explain-folds` prints.\n\n"
          "| dialect | ops | purpose |\n|---|---|---|\n",
          page);
    const PlDialectDef *dialect = NULL;
    for (size_t i = 0; (dialect = pl_context_dialect(context, i)); i++) {
        size_t count = 0;
        FOR_EACH(PlOpDef, op, dialect->ops)
        count++;
        fprintf(page, "| [%s](%s.md) | %zu | %s |\n", dialect->name, dialect->name, count,
                dialect->summary);
    }
    fputs("\nThe subscripts of a named linalg op have one letter for each loop. For example,\n"
          "`mk: mk k m` has the loops m and k, and then gives the indices of each operand, with\n"
          "the output last. A dot is a scalar, and a loop that does not index the output is a\n"
          "reduction. A capital letter is a loop over a sliding window: if there is an `H`, the\n"
          "`h` of the first operand stands for h * stride + H * dilation.\n",
          page);
    end_page(page);
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: write-reference FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    PlContext *context = pl_context_create(NULL);
    if (!context)
        return EXIT_FAILURE;
    write_index(arguments[1], context);
    write_passes(arguments[1], context);
    for (size_t i = 0; pl_context_dialect(context, i); i++)
        write_dialect(arguments[1], pl_context_dialect(context, i));
    pl_context_destroy(context);
    return EXIT_SUCCESS;
}
