#pragma once

#include <stdio.h>
#include <stdlib.h>

// Ends the check with a message, which is given as printf's is.
#define fail(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), exit(EXIT_FAILURE))
