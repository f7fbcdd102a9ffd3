// The context, and the state of each thread that works for it.
//
// Every call into the library enters a context first (entry.h), which makes one of its workers
// current on the thread until the call returns. Code below that never passes a context around.
#pragma once

#include "ir/diagnostic.h"
#include "ir/unique.h"
#include "pleat/context.h"
#include "pleat/interface.h"
#include "support/map.h"

enum { DEFAULT_DECIMAL_ELEMENTS = 100 };

// The stated limits: docs/limits.md.
enum {
    DEEPEST_NESTING = 2500,         // of regions, and of types, attributes and expressions
    LONGEST_ALIAS_CHAIN = 10000,    // the Nesting chain of one type or attribute
    LARGEST_EXPANSION = 1 << 26,    // the Nesting size of one type or attribute
    DEFAULT_FOLD_LIMIT = 256 << 20, // bytes in a constant that a fold builds
    MOST_FOLDS_IN_PLACE = 1000,     // of one op in a row
};

typedef struct Deferral Deferral;
typedef struct Dialect Dialect;
typedef struct FoldRegistry FoldRegistry;
typedef struct Journal Journal;
typedef struct Listener Listener;
typedef struct Loan Loan;
typedef struct Numbering Numbering;
typedef struct PassRegistry PassRegistry;
typedef struct SoundShape SoundShape;
typedef struct Subject Subject;
typedef struct Team Team;

// See memo.h.
typedef struct Memo {
    uint32_t long_steps;
    const void *subject;
    Map answers;
} Memo;

typedef struct Worker {
    Arena arena; // first, so that the current arena is the current worker
    PlContext *context;
    Listener *listener;       // the innermost, or null
    Journal *journal;         // the open one, or null
    const Deferral *deferral; // of the conversion whose pattern is running, or null
    PlConversion *conversion; // the one being applied, or null
    const Loan *loan;         // the innermost builder that a hook has been lent, or null
    uint64_t change_count;    // of changes to the IR, to tell whether anything changed
    uint32_t stamp;           // see stamp.h
    uint64_t symbol_lookups;  // to tell whether a pass has looked outside its op
    // The op that a pipeline has given this thread, while others may work on those beside it.
    const PlOp *own_op;
    bool was_kept_out;     // of such another op: see may_look_inside
    bool pass_has_settled; // see pass_note_settled
    // The op that was last found valid, and the change count at that time.
    const PlOp *valid_op;
    uint64_t valid_at;
    // Somebody on this thread is using the scratch fields of ops, blocks and values.
    bool scratch_fields_are_taken;
    bool is_in_task;
    Memo memo;
    Numbering *numbering;            // of the analyses that are alive, or null
    SoundShape **sound_shapes;       // the verifier's cache, or null
    Diagnostics diagnostics;         // not yet given to the handler
    Diagnostics delivered;           // those of the last outermost call
    Range last_call;                 // where in `diagnostics` the last call left its own
    VEC(PlAttr *) touched_constants; // each holds a count: see attr/counted.h
} Worker;

typedef struct ContextOptions {
    bool allow_unregistered_dialects;
    bool explain_folds;
    bool check_folds;
    bool has_implicit_module;
    uint32_t thread_count; // the caller's included
    size_t fold_limit;
    uint64_t most_decimal_elements, longest_printed_resource;
} ContextOptions;

// See fold/tally.h.
typedef struct Tally {
    bool is_kept;
    bool is_in_counted_pattern;
    uint64_t count, limit;
    PlRuleObserverFn observer; // or null
    void *observer_data;
} Tally;

// How diagnostics spell things. src/text fills it in.
typedef struct Speller {
    Str (*type)(PlType *type);
    Str (*attr)(PlAttr *attr);
} Speller;

// See attr/counted.h.
typedef struct CountedAttrs {
    Lock lock;
    Map buckets; // a hash -> the first attribute that has it
} CountedAttrs;

// See attr/location.h. Reading takes no lock.
typedef struct SourceFiles {
    UniqueTable by_name;
    _Atomic(PlAttr **) names; // by the number in packed locations
    uint32_t count;
} SourceFiles;

typedef LIST(const PlInterfaceKey *) InterfaceKeys;

// See define/interface.h.
typedef struct InterfaceRegistry {
    InterfaceKeys own_keys;
    uint32_t user_key_count; // guarded by the lock of `keys_by_name`
    UniqueTable keys_by_name, kinds_by_def;
    Map attached;            // a subject's name, as a string attribute -> what users attached to it
    Lock lock;               // guards the field below, and writing to method tables
    VEC(Subject *) resolved; // those that have a method table
} InterfaceRegistry;

enum { CACHED_INTEGER_WIDTHS = 65 };

struct PlContext {
    Worker main_worker;
    Heap heap;
    ContextOptions options;
    Tally tally;
    Team *team; // the other threads, once they are started
    // DEEPEST_NESTING, or less if the stack of the outermost call has no room for that.
    uint32_t affordable_depth;

    UniqueTable types, attrs, affine_exprs, locations, data_layouts;
    SourceFiles files;
    UniqueTable ops_by_name, ops_by_def;
    InterfaceRegistry interfaces;
    CountedAttrs counted_attrs;
    _Atomic(PlType *) integer_types[CACHED_INTEGER_WIDTHS];
    _Atomic(PlType *) float_types[FLOAT_FORMAT_COUNT];
    PlType *index_type;
    PlAttr *bools[2];
    PlAttr *unit;
    atomic_uint_fast64_t distinct_count;
    atomic_uint stamp_count;
    atomic_bool has_external_resources;
    atomic_bool has_aliased; // some type or attribute is printed as an alias

    Lock lock;              // guards the group below
    Map watches;            // an op, a block or an argument -> its first Watch
    Map external_resources; // see external.h

    // These change only while no pass is running.
    VEC(Dialect *) dialects;
    uint32_t registry_version; // goes up when a dialect, hook, pattern or pass is registered
    uint32_t built_in_version; // what that was with Pleat's own alone
    FoldRegistry *folds;
    PassRegistry *passes;
    Speller speller;
    PlDiagnosticFn handler;
    void *handler_data;
};

static inline Worker *current_worker(void) {
    return (Worker *)current_arena;
}

static inline PlContext *current_context(void) {
    return current_worker()->context;
}

// A context with no dialects, or null for want of memory. A null allocator means the system's.
PlContext *context_create(const PlAllocator *allocator);
void context_destroy(PlContext *context);
void worker_init(Worker *worker, PlContext *context);
