// Programs repeat themselves: most lines differ from an earlier one only in the names of their
// values and blocks. What is left without those is the line's skeleton. An op that has no regions
// and fills the rest of its line is remembered by its skeleton, and the next such line is not
// parsed but only has its names looked up.
#pragma once

#include "text/chunk.h"
#include "text/lexer.h"

enum { LONGEST_SKELETON = 320, MOST_HOLES = 16, REPEAT_SLOTS = 512 };

typedef struct Repeat Repeat;

// It starts as {0}. A skeleton is remembered the second time that it is seen.
typedef struct Repeats {
    uint16_t seen[REPEAT_SLOTS];
    Repeat *slots[REPEAT_SLOTS];
} Repeats;

typedef struct Skeleton {
    uint32_t length; // 0 if the line has none that is of use
    uint32_t slot;
    uint32_t value_count, block_count;
    Position line_end;
    uint32_t merges; // the parser's `name_merges` at the start of the line
    Operand values[MOST_HOLES];
    Str blocks[MOST_HOLES];
    char text[LONGEST_SKELETON + 2 * sizeof(Chunk)];
} Skeleton;

typedef enum RepeatOutcome { REPEAT_NONE, REPEAT_READ, REPEAT_FAILED } RepeatOutcome;

// At an op's name. If the line is a repeat, takes it and fills the state, which has room for
// MOST_HOLES operands. If not, leaves the line's skeleton in the parser.
RepeatOutcome read_repeat(PlParser *parser, PlOpState *state);
// For the op that was parsed after REPEAT_NONE, and whose syntax ended at `end`.
void remember_line(PlParser *parser, PlOp *op, Position end);
void repeats_free(Repeats *repeats);
