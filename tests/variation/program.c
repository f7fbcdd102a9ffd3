#include "program.h"

#include <ctype.h>
#include <stdarg.h>

#include "evaluator/failure.h"

PlOp *read_module(PlContext *context, const char *text) {
    return pl_op_parse(context, &(PlSource){PL_VERSION, "program", pl_string(text)});
}

bool write_to_file(const char *data, size_t length, void *file) {
    return fwrite(data, 1, length, file) == length;
}

char *module_text(PlOp *module, bool is_for_people) {
    char *text = NULL;
    FILE *file = open_memstream(&text, &(size_t){0});
    PlPrintOptions options = {PL_VERSION, .generic = !is_for_people, .local_scope = true};
    pl_op_print(pl_op_context(module), module, &options, write_to_file, file);
    fclose(file);
    return text;
}

char *type_text(PlType *type) {
    char *text = NULL;
    FILE *file = open_memstream(&text, &(size_t){0});
    pl_type_print(pl_type_context(type), type, write_to_file, file);
    fclose(file);
    return text;
}

char *formatted(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0)
        fail("out of memory");
    va_end(arguments);
    return text;
}

PlBlock *first_block(PlOp *op) {
    return pl_region_first_block(pl_op_region(op, 0));
}

static const char *symbol_name(PlOp *op) {
    return pl_attr_as_string(pl_op_attr(op, "sym_name")).data;
}

PlOp *find_symbol(PlOp *module, const char *name) {
    PlOp *op = pl_block_first_op(first_block(module));
    while (op && (!symbol_name(op) || strcmp(symbol_name(op), name) != 0))
        op = pl_op_next(op);
    return op;
}

bool op_is(PlOp *op, const char *name) {
    return strcmp(pl_op_name(op), name) == 0;
}

// Making programs

static bool mentions(const char *text, const char *name) {
    for (const char *at = strchr(text, '@'); at; at = strchr(at + 1, '@')) {
        size_t length = strlen(name);
        if (strncmp(at + 1, name, length) == 0 && !isalnum(at[1 + length]) && at[1 + length] != '_')
            return true;
    }
    return false;
}

// Copies the symbols that the program mentions into it, until it has all that it needs.
static void add_needed_symbols(PlBuilder *builder, PlOp *program, PlOp *module) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        char *text = module_text(program, false);
        for (PlOp *op = pl_block_first_op(first_block(module)); op; op = pl_op_next(op)) {
            if (symbol_name(op) && mentions(text, symbol_name(op)) &&
                !find_symbol(program, symbol_name(op)))
                has_grown = pl_build_copy(builder, op);
        }
        free(text);
    }
}

// The entry is a public copy of the function, so that no pass may change how it is called.
static char *program_of(PlOp *function, PlOp *module) {
    PlContext *context = pl_op_context(module);
    PlOp *program = read_module(context, "module {}");
    PlBuilder *builder = pl_builder_create(context);
    pl_builder_move(builder, first_block(program), NULL);
    PlOp *entry = pl_build_copy(builder, function);
    pl_op_set_attr(context, entry, "sym_name", pl_attr_string(context, pl_string(ENTRY)));
    const char *const hiding[] = {"sym_visibility", "linkage", "llvm.linkage", NULL};
    for (const char *const *name = hiding; *name; name++)
        pl_op_set_attr(context, entry, *name, NULL);
    add_needed_symbols(builder, program, module);
    char *text = module_text(program, false);
    pl_builder_destroy(builder);
    pl_op_erase(context, program);
    return text;
}

// The evaluator knows one data layout.
static void visit_part(PlContext *context, const char *part, ProgramFn visit, void *data) {
    PlOp *module = read_module(context, part);
    if (!module)
        return;
    bool has_layout = pl_op_attr(module, "dlti.dl_spec") || pl_op_attr(module, "llvm.data_layout");
    for (PlOp *op = pl_block_first_op(first_block(module)); op && !has_layout;
         op = pl_op_next(op)) {
        if ((!op_is(op, "func.func") && !op_is(op, "llvm.func")) || !first_block(op))
            continue;
        char *text = program_of(op, module);
        visit(text, data);
        free(text);
    }
    pl_op_erase(context, module);
}

void for_each_program(PlContext *context, const char *path, ProgramFn visit, void *data) {
    char *text = NULL;
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&text, &(size_t){0}, '\0', file) < 0)
        fail("cannot read %s", path);
    fclose(file);
    for (char *part = text, *end; part; part = end ? end + 1 : NULL) {
        end = strstr(part, "\n// -----");
        if (end)
            *end = '\0';
        visit_part(context, part, visit, data);
    }
    free(text);
}

PlInts notable_numbers(const char *text, int64_t numbers[MOST_NOTABLE]) {
    enum { LARGEST = 40 };
    size_t count = 0;
    for (const char *at = text + 1; *at && count < MOST_NOTABLE; at++) {
        int64_t number = isdigit(*at) && strchr(" <x[", at[-1]) ? strtoll(at, NULL, 10) : 0;
        if (number > 1 && number <= LARGEST)
            numbers[count++] = number;
    }
    return (PlInts){numbers, count};
}
