// The refinement check: `refinement-check FILE...`. It fails if a rule gives a wrong result for one
// of the cases in the files, or if there is a rule that no case exercises.
#include <inttypes.h>

#include "cases.h"
#include "check.h"
#include "evaluator/failure.h"

int main(int count, char **arguments) {
    static Checker checker;
    checker_open(&checker);
    for (int i = 1; i < count; i++)
        for_each_case(arguments[i], check_case, &checker);
    printf("%zu rules, %" PRIu64 " rewritten programs, %" PRIu64 " inputs, %" PRIu64
           " wrong cases\n",
           checker.rules.count, checker.rewritten_count, checker.input_count, checker.wrong_count);
    bool passes = rules_are_exercised(&checker.rules) && checker.wrong_count == 0;
    checker_close(&checker);
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
