// Times pl_evaluate on a transpose and on a matmul, on one thread. It prints the best seconds of
// each, for evaluation.py: evaluation-bench TRANSPOSE_SIDE MATMUL_SIDE
#include <pleat/pleat.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, LONGEST_TEXT = 1024 };

static const char transpose[] =
    "%r = linalg.transpose ins(%a : !m) outs(%zeros : !m) permutation = [1, 0]";
static const char matmul[] = "%r = linalg.matmul ins(%a, %a : !m, !m) outs(%zeros : !m) -> !m";

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "evaluation: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static PlOp *parse_function(PlContext *context, const char *op, size_t side) {
    char text[LONGEST_TEXT];
    snprintf(text, sizeof text,
             "!m = tensor<%zux%zuxf32>\n"
             "func.func @f(%%a: !m) -> !m {\n"
             "  %%zeros = arith.constant dense<0.0> : !m\n"
             "  %s\n"
             "  return %%r : !m\n"
             "}",
             side, side, op);
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "bench", pl_string(text)});
    require(module, "parse the function");
    return pl_block_first_op(pl_region_first_block(pl_op_region(module, 0)));
}

// Each round has a new context, so that its result is new.
static double time_once(const char *op, size_t side, const float *weights) {
    PlContext *context = pl_context_create(NULL);
    require(context, "create a context");
    PlOp *function = parse_function(context, op, side);
    PlBlock *body = pl_region_first_block(pl_op_region(function, 0));
    PlAttr *matrix =
        pl_attr_from_bytes(context, pl_value_type(pl_block_argument(body, 0)),
                           (PlString){(const char *)weights, side * side * sizeof(float)});
    PlAttr *result = NULL;
    double start = processor_seconds();
    require(pl_evaluate(context, function, PL_ATTRS(matrix), -1, &result, 1) == PL_OK, "evaluate");
    double seconds = processor_seconds() - start;
    pl_context_destroy(context);
    return seconds;
}

static double best_time(const char *op, size_t side) {
    float *weights = malloc(side * side * sizeof(float));
    require(weights, "allocate the weights");
    for (size_t i = 0; i < side * side; i++)
        weights[i] = (float)(i * 7919 % 1021) / 1021;
    double best = time_once(op, side, weights);
    for (int round = 1; round < ROUNDS; round++) {
        double seconds = time_once(op, side, weights);
        best = seconds < best ? seconds : best;
    }
    free(weights);
    return best;
}

int main(int argc, char **argv) {
    require(argc == 3, "run without two sizes");
    printf("%g\n", best_time(transpose, strtoul(argv[1], NULL, 10)));
    printf("%g\n", best_time(matmul, strtoul(argv[2], NULL, 10)));
    return EXIT_SUCCESS;
}
