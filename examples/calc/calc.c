// A compiler for a small language of 64-bit integers. It reads an expression from standard input,
// and writes LLVM IR for clang, or with --mlir the IR as it was built.
//
//   expression = "let" name "=" expression "in" expression
//              | "if" expression "then" expression "else" expression
//              | "for" name "=" expression "until" expression
//                    "with" name "=" expression "do" expression
//              | numbers, names, print(x) and read(), with ( ), * / %, + -, and < > =
//
// A loop's body gives the next value of its `with` variable, and the loop gives the last one.
// print(x) writes a line and gives x, and read() reads a number.
#include <ctype.h>
#include <pleat/pleat.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_TOKEN = 63 };

static const char runtime[] =
    "llvm.func @printf(!llvm.ptr, ...) -> i32\n"
    "llvm.func @scanf(!llvm.ptr, ...) -> i32\n"
    "llvm.mlir.global private constant @\"print format\"(\"%lld\\n\\00\")\n"
    "llvm.mlir.global private constant @\"read format\"(\"%lld\\00\")\n"
    "func.func private @print(%x: i64) -> i64 {\n"
    "  %format = llvm.mlir.addressof @\"print format\" : !llvm.ptr\n"
    "  llvm.call @printf(%format, %x) vararg(!llvm.func<i32 (ptr, ...)>)\n"
    "      : (!llvm.ptr, i64) -> i32\n"
    "  return %x : i64\n"
    "}\n"
    "func.func private @read() -> i64 {\n"
    "  %format = llvm.mlir.addressof @\"read format\" : !llvm.ptr\n"
    "  %one = arith.constant 1 : i64\n"
    "  %slot = llvm.alloca %one x i64 : (i64) -> !llvm.ptr\n"
    "  llvm.call @scanf(%format, %slot) vararg(!llvm.func<i32 (ptr, ...)>)\n"
    "      : (!llvm.ptr, !llvm.ptr) -> i32\n"
    "  %x = llvm.load %slot : !llvm.ptr -> i64\n"
    "  return %x : i64\n"
    "}\n";

typedef struct Token {
    char text[LONGEST_TOKEN + 1]; // empty at the end of the input
    PlLocation location;
} Token;

typedef struct Variable {
    Token name;
    PlValue *value;
    const struct Variable *outer;
} Variable;

typedef struct Compiler {
    PlContext *context;
    PlBuilder *builder;
    PlType *i64;
    PlBlock *block; // the builder is at its end
    Token next;
    uint32_t line, column;
} Compiler;

// Errors. The first one ends the program, so no result of a call needs checking.

static void report(PlSeverity severity, PlLocation location, const char *message, void *context) {
    const char *file = NULL;
    uint32_t line = 0;
    uint32_t column = 0;
    if (pl_location_place(context, location, &file, &line, &column))
        fprintf(stderr, "%s:%u:%u: ", file, line, column);
    fprintf(stderr, "%s\n", message);
    if (severity == PL_SEVERITY_ERROR)
        exit(EXIT_FAILURE);
}

static _Noreturn void fail(Compiler *compiler, Token token, const char *complaint) {
    char message[2 * LONGEST_TOKEN];
    snprintf(message, sizeof message, "at '%s': %s", token.text, complaint);
    pl_report(compiler->context, PL_SEVERITY_ERROR, token.location, message);
    exit(EXIT_FAILURE);
}

// Tokens

static int peek(void) {
    return ungetc(getchar(), stdin);
}

static char read_character(Compiler *compiler) {
    int character = getchar();
    compiler->line += character == '\n';
    compiler->column = character == '\n' ? 1 : compiler->column + 1;
    return (char)character;
}

// Gives the next token, and reads the one after it.
static Token take(Compiler *compiler) {
    Token taken = compiler->next;
    while (isspace(peek()))
        read_character(compiler);
    Token *token = &compiler->next;
    *token = (Token){.location = pl_location_in_file(compiler->context, "<stdin>", compiler->line,
                                                     compiler->column)};
    for (size_t length = 0; isalnum(peek()); length++) {
        if (length == LONGEST_TOKEN)
            fail(compiler, *token, "this is too long");
        token->text[length] = read_character(compiler);
    }
    if (!*token->text && peek() != EOF)
        *token->text = read_character(compiler);
    return taken;
}

static bool take_if(Compiler *compiler, const char *text) {
    bool is_next = strcmp(compiler->next.text, text) == 0;
    if (is_next)
        take(compiler);
    return is_next;
}

static void expect(Compiler *compiler, const char *text) {
    char complaint[LONGEST_TOKEN];
    snprintf(complaint, sizeof complaint, "expected '%s'", text);
    if (!take_if(compiler, text))
        fail(compiler, compiler->next, *text ? complaint : "expected the end");
}

static Token take_name(Compiler *compiler) {
    if (!isalpha((unsigned char)*compiler->next.text))
        fail(compiler, compiler->next, "expected a name");
    return take(compiler);
}

// Building. pl_build_value is create-or-fold: an op whose value is known never appears.

static PlValue *constant(Compiler *compiler, PlType *type, int64_t number) {
    PlAttr *value = pl_attr_integer(compiler->context, type, number);
    return pl_build_value(compiler->builder,
                          PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

static PlValue *compare(Compiler *compiler, const char *predicate, PlValue *lhs, PlValue *rhs) {
    PlAttr *value = pl_attr_enum(compiler->context, "arith.cmpi_predicate", predicate);
    return pl_build_value(compiler->builder, PL_OP("arith.cmpi", .operands = PL_VALUES(lhs, rhs),
                                                   .attrs = PL_NAMED_ATTRS({"predicate", value})));
}

static void move_to(Compiler *compiler, PlBlock *block) {
    compiler->block = block;
    pl_builder_move(compiler->builder, block, NULL);
}

static void enter_region(Compiler *compiler, PlOp *op, size_t index, PlTypes arguments) {
    move_to(compiler, pl_region_add_block(compiler->context, pl_op_region(op, index), arguments));
}

static void leave_region(Compiler *compiler, const char *terminator, PlValue *value) {
    PlOp *last = pl_build(compiler->builder, PL_OP(terminator, .operands = PL_VALUES(value)));
    move_to(compiler, pl_op_block(pl_op_parent(last)));
}

// Expressions

static PlValue *expression(Compiler *compiler, const Variable *scope);

static PlValue *call(Compiler *compiler, const Variable *scope, Token name) {
    PlValue *argument = NULL;
    if (!take_if(compiler, ")")) {
        argument = expression(compiler, scope);
        expect(compiler, ")");
    }
    PlAttr *callee = pl_attr_symbol(compiler->context, pl_string(name.text));
    pl_builder_set_location(compiler->builder, name.location);
    return pl_build_value(compiler->builder,
                          PL_OP("func.call", .operands = {&argument, argument != NULL},
                                .types = PL_TYPES(compiler->i64),
                                .attrs = PL_NAMED_ATTRS({"callee", callee})));
}

static PlValue *operand(Compiler *compiler, const Variable *scope) {
    if (isdigit((unsigned char)*compiler->next.text)) {
        Token number = take(compiler);
        char *end = NULL;
        int64_t value = strtoll(number.text, &end, 10);
        if (*end || value == INT64_MAX)
            fail(compiler, number, "expected a number below 2^63 - 1");
        return constant(compiler, compiler->i64, value);
    }
    if (take_if(compiler, "(")) {
        PlValue *value = expression(compiler, scope);
        expect(compiler, ")");
        return value;
    }
    Token name = take_name(compiler);
    if (take_if(compiler, "("))
        return call(compiler, scope, name);
    for (; scope; scope = scope->outer) {
        if (strcmp(scope->name.text, name.text) == 0)
            return scope->value;
    }
    fail(compiler, name, "there is no such variable");
}

typedef struct Operator {
    const char *token;
    int precedence;
    const char *op_name;
    const char *predicate; // for a comparison
} Operator;

static const Operator operators[] = {
    {"<", 1, .predicate = "slt"}, {">", 1, .predicate = "sgt"}, {"=", 1, .predicate = "eq"},
    {"+", 2, "arith.addi"},       {"-", 2, "arith.subi"},       {"*", 3, "arith.muli"},
    {"/", 3, "arith.divsi"},      {"%", 3, "arith.remsi"},
};

static const Operator *take_operator(Compiler *compiler, int least_precedence) {
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
        if (operators[i].precedence >= least_precedence && take_if(compiler, operators[i].token))
            return &operators[i];
    }
    return NULL;
}

static PlValue *apply(Compiler *compiler, const Operator *row, PlValue *lhs, PlValue *rhs) {
    if (row->op_name)
        return pl_build_value(compiler->builder,
                              PL_OP(row->op_name, .operands = PL_VALUES(lhs, rhs)));
    PlValue *bit = compare(compiler, row->predicate, lhs, rhs);
    return pl_build_value(compiler->builder, PL_OP("arith.extui", .operands = PL_VALUES(bit),
                                                   .types = PL_TYPES(compiler->i64)));
}

static PlValue *arithmetic(Compiler *compiler, const Variable *scope, int least_precedence) {
    PlValue *value = operand(compiler, scope);
    for (const Operator *row; (row = take_operator(compiler, least_precedence));)
        value = apply(compiler, row, value, arithmetic(compiler, scope, row->precedence + 1));
    return value;
}

// name "=" expression, and then the keyword.
static Variable binding(Compiler *compiler, const Variable *scope, const char *keyword) {
    Variable variable = {take_name(compiler), .outer = scope};
    expect(compiler, "=");
    variable.value = expression(compiler, scope);
    expect(compiler, keyword);
    return variable;
}

static PlValue *choice(Compiler *compiler, const Variable *scope) {
    PlValue *number = expression(compiler, scope);
    PlValue *condition = compare(compiler, "ne", number, constant(compiler, compiler->i64, 0));
    PlOp *op = pl_build(compiler->builder, PL_OP("scf.if", .operands = PL_VALUES(condition),
                                                 .types = PL_TYPES(compiler->i64)));
    for (size_t i = 0; i < 2; i++) {
        expect(compiler, i == 0 ? "then" : "else");
        enter_region(compiler, op, i, (PlTypes){0});
        leave_region(compiler, "scf.yield", expression(compiler, scope));
    }
    return pl_op_result(op, 0);
}

static PlValue *loop(Compiler *compiler, const Variable *scope) {
    Variable counter = binding(compiler, scope, "until");
    PlValue *end = expression(compiler, scope);
    expect(compiler, "with");
    Variable carried = binding(compiler, scope, "do");
    PlValues operands =
        PL_VALUES(counter.value, end, constant(compiler, compiler->i64, 1), carried.value);
    PlOp *op = pl_build(compiler->builder,
                        PL_OP("scf.for", .operands = operands, .types = PL_TYPES(compiler->i64)));

    enter_region(compiler, op, 0, PL_TYPES(compiler->i64, compiler->i64));
    counter.value = pl_block_argument(compiler->block, 0);
    carried.value = pl_block_argument(compiler->block, 1);
    carried.outer = &counter;
    leave_region(compiler, "scf.yield", expression(compiler, &carried));
    return pl_op_result(op, 0);
}

static PlValue *expression(Compiler *compiler, const Variable *scope) {
    pl_builder_set_location(compiler->builder, compiler->next.location);
    if (take_if(compiler, "if"))
        return choice(compiler, scope);
    if (take_if(compiler, "for"))
        return loop(compiler, scope);
    if (!take_if(compiler, "let"))
        return arithmetic(compiler, scope, 1);
    Variable variable = binding(compiler, scope, "in");
    return expression(compiler, &variable);
}

// The program

static void build_main(Compiler *compiler) {
    PlContext *context = compiler->context;
    PlType *i32 = pl_type_integer(context, 32);
    PlType *type = pl_type_function(context, (PlTypes){0}, PL_TYPES(i32));
    PlNamedAttrs attrs = PL_NAMED_ATTRS({"sym_name", pl_attr_string(context, pl_string("main"))},
                                        {"function_type", pl_attr_of_type(context, type)});
    PlOp *function = pl_build(compiler->builder, PL_OP("func.func", .attrs = attrs));
    enter_region(compiler, function, 0, (PlTypes){0});
    take(compiler);
    expression(compiler, NULL);
    expect(compiler, "");
    leave_region(compiler, "func.return", constant(compiler, i32, 0));
}

static PlOp *build_module(PlContext *context) {
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "runtime", pl_string(runtime)});
    Compiler compiler = {context, pl_builder_create(context), pl_type_integer(context, 64),
                         .line = 1, .column = 1};
    // With a folder, each constant is built once, at the start of the function.
    PlFolder *folder = pl_folder_create(context);
    pl_builder_set_folder(compiler.builder, folder);
    move_to(&compiler, pl_region_first_block(pl_op_region(module, 0)));
    build_main(&compiler);
    pl_builder_destroy(compiler.builder);
    pl_folder_destroy(folder);
    return module;
}

static bool write_output(const char *data, size_t length, void *stream) {
    return fwrite(data, 1, length, stream) == length;
}

static PlStatus compile(PlContext *context, PlOp *module) {
    PlPipeline *pipeline = pl_pipeline_create(context, "builtin.module");
    pl_pipeline_add(pipeline, "inline,sccp,canonicalize,cse,loop-invariant-code-motion,symbol-dce,"
                              "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts");
    pl_pipeline_run(pipeline, module);
    pl_pipeline_destroy(pipeline);
    return pl_op_emit_llvm(context, module, write_output, stdout);
}

int main(int count, char **arguments) {
    PlContext *context = pl_context_create(NULL);
    if (!context)
        return EXIT_FAILURE;
    pl_context_set_handler(context, report, context);
    PlOp *module = build_module(context);
    PlStatus status = count > 1 && strcmp(arguments[1], "--mlir") == 0
                          ? pl_op_print(context, module, NULL, write_output, stdout)
                          : compile(context, module);
    pl_context_destroy(context);
    return status == PL_OK && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
