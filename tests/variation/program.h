// A program under test: a module with one function to call, and what that needs.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "evaluator/evaluator.h"

// The name that the function to call is given.
#define ENTRY "check_entry"

// These give null for text that is not valid. Text is in generic form unless it is for people, and
// the caller frees it.
PlOp *read_module(PlContext *context, const char *text);
char *module_text(PlOp *module, bool is_for_people);

PlBlock *first_block(PlOp *op);
// The symbol of this name, or null.
PlOp *find_symbol(PlOp *module, const char *name);
bool op_is(PlOp *op, const char *name);

// A PlWriteFn for a FILE.
bool write_to_file(const char *data, size_t length, void *file);
char *type_text(PlType *type);
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);

typedef void (*ProgramFn)(const char *text, void *data);
// Makes a program of each function of each part of a test file.
void for_each_program(PlContext *context, const char *path, ProgramFn visit, void *data);

enum { MOST_NOTABLE = 64 };

// The small numbers in the text.
PlInts notable_numbers(const char *text, int64_t numbers[MOST_NOTABLE]);
