// The greedy driver: folds and applies patterns until nothing changes.
#pragma once

#include "rewrite/pattern.h"

typedef enum RegionSimplification {
    SIMPLIFY_NO_REGIONS,
    SIMPLIFY_REGIONS,           // unreachable blocks, dead ops and dead block arguments
    SIMPLIFY_REGIONS_AND_MERGE, // also blocks that are alike, and redundant block arguments
} RegionSimplification;

enum { NO_LIMIT = -1, DEFAULT_GREEDY_ITERATIONS = 10 };

typedef struct GreedyOptions {
    // Null-terminated. If null, the canonical patterns.
    const PlPattern *const *patterns;
    bool adds_canonical; // to those of the list
    // If not null, only the patterns for which it holds.
    bool (*filter)(const PlPattern *pattern, void *data);
    void *filter_data;
    bool top_down;
    // Leaves out the partial folds that mlir-opt lacks, so that a lowering gives its output.
    bool is_lowering;
    RegionSimplification regions;
    int64_t max_iterations;
    int64_t max_rewrites; // in one iteration
} GreedyOptions;

// What MLIR's lowerings use.
GreedyOptions greedy_defaults(const PlPattern *const *patterns);

typedef enum GreedyResult {
    GREEDY_CONVERGED,
    GREEDY_GAVE_UP, // at a limit; the IR is valid
    GREEDY_FAILED,  // an error has been reported
} GreedyResult;

// Works on what is inside `root`.
GreedyResult apply_patterns_greedily(PlOp *root, const GreedyOptions *options);
