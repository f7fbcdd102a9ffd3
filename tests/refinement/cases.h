// Files of cases. A case is a paragraph: the arguments of a function, and then its ops.
//
//     $INT = i1 | i2 | i3
//
//     (%x: $INT, %c: $INT)
//     %0 = arith.{addi|subi} %x, %c : $INT
//
// It stands for every way to make its choices. A `$NAME` is the same throughout the case, and
// `$NAME2` is another choice from the same list. Each `{a|b}` is a choice of its own. Lines that
// start with `//` are comments.
#pragma once

typedef void (*CaseFn)(const char *text, void *data);

void for_each_case(const char *path, CaseFn visit, void *data);
