// The arguments of the command line, with those of each `@file` in its place.
#pragma once

#include "common.h"

// Both lists end with null. The result lasts until the program ends, and is null after an error.
// As in other compilers, an `@name` stays as it is if there is no such file.
char **expand_arguments(char **arguments);
// Takes over a text from malloc, which then lasts as long.
char *keep_text(char *text);
