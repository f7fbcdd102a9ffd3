// Programs repeat themselves: most lines differ from an earlier one only in the names of their
// values and blocks. What is left without those is the line's skeleton. An op that has no regions
// and fills the rest of its line, but for a location, is remembered by its skeleton. The next
// such line is not parsed, but only has its names looked up.
#pragma once

#include "text/parse/phrases.h"

enum { LONGEST_SKELETON = 1024, MOST_HOLES = 16 };

typedef struct Repeat Repeat;

typedef struct Skeleton {
    uint32_t length; // 0 if the line has none that is of use
    uint32_t value_count, block_count;
    Str result;               // the name before `=`, or empty
    Position start, line_end; // which comes before the location
    Lexer after;              // at the token that follows the line
    uint32_t merges;          // the parser's `name_merges` at the start of the line
    Operand values[MOST_HOLES];
    Str blocks[MOST_HOLES];
    char text[LONGEST_SKELETON + 2 * sizeof(Chunk)];
} Skeleton;

// At the start of an op: the line that it repeats, or null. It leaves the skeleton in the parser.
const Repeat *find_repeat(PlParser *parser);
// Takes the line that was just found, and makes its op; or gives null after an error.
PlOp *read_repeat(PlParser *parser, const Repeat *repeat);
// For the op that was parsed after none was found, and whose syntax ended at `end`.
void remember_line(PlParser *parser, PlOp *op, Position end);
