// All of Pleat's memory.
//
// A context has one Heap, which remembers every block that it took from the user's allocator, so
// destroying the heap frees everything, whatever state it is in. Each thread that works for the
// context carves those blocks up in its own Arena. One thread may free what another has allocated,
// so threads pool their free cells in the heap, and look there before they carve new ones.
//
// Allocation never returns null: when memory runs out it unwinds to the innermost UnwindPoint.
// Each public entry point and each worker task sets one, so no user's frame is ever skipped.
#pragma once

#include <setjmp.h>
#include <stdatomic.h>

#include "support/system.h"

#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER 1
#endif
#endif

#ifdef HAS_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#define POISON(memory, size) ASAN_POISON_MEMORY_REGION(memory, size)
#define UNPOISON(memory, size) ASAN_UNPOISON_MEMORY_REGION(memory, size)
enum { RED_ZONE = 8 };
#else
#define POISON(memory, size) ((void)0)
#define UNPOISON(memory, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

// Cells come in classes of size, finely spaced for the small ones. Anything larger than a cell is a
// block of its own, which takes the heap's mutex.
enum {
    CELL_ALIGNMENT = 8,
    LARGEST_SMALL_CELL = 512,
    LARGE_CELL_STEP = 128,
    LARGEST_CELL = 8 << 10,
    SMALL_CELL_CLASSES = LARGEST_SMALL_CELL / CELL_ALIGNMENT,
    CELL_CLASSES = SMALL_CELL_CLASSES + LARGEST_CELL / LARGE_CELL_STEP + 2,
};

typedef struct HeapBlock HeapBlock;
typedef struct ScratchChunk ScratchChunk;

typedef struct FreeCell {
    struct FreeCell *next;
    struct FreeCell *next_list; // for the first cell of a list in the pool
} FreeCell;

typedef struct Heap {
    PlAllocator allocator;
    Mutex mutex;
    HeapBlock *blocks;
    // Large blocks that were freed during this call. A model's weights have few sizes, and fresh
    // pages cost as much as the fold that fills them.
    HeapBlock *spares[8];
    uint32_t spare_count;
    _Atomic(FreeCell *) pool[CELL_CLASSES]; // changed under the mutex
    atomic_bool exhausted;                  // stays set once an allocation has failed
    atomic_bool has_run_out_of_stack;
} Heap;

// A mutex that unwinding releases.
typedef struct Lock {
    Mutex mutex;
    struct Lock *outer; // the lock that its holder took before this one
} Lock;

typedef struct UnwindPoint {
    jmp_buf jump;
    struct UnwindPoint *outer;
    Lock *held;
} UnwindPoint;

typedef struct ScratchMark {
    char *next;
    ScratchChunk *chunk;
} ScratchMark;

typedef struct Arena {
    char *next, *end;
    ScratchMark scratch;
    char *scratch_end;
    ScratchChunk *spare_chunk;
    size_t size; // of all its chunks
    Heap *heap;
    UnwindPoint *unwind;
    Lock *held;
    uintptr_t stack_end; // of the thread that is using it
    FreeCell *free_cells[CELL_CLASSES];
    uint16_t run_lengths[CELL_CLASSES]; // how many cells it has last carved at once
} Arena;

// The arena of the call that this thread is in. It is null between calls into the library.
extern _Thread_local Arena *current_arena;

// A null allocator means the system's.
void heap_init(Heap *heap, const PlAllocator *allocator);
void heap_destroy(Heap *heap);
// Gives back spare blocks until they come to `size`. No other thread may be using the heap.
void heap_release_spares(Heap *heap, size_t size);
// Moves the arena's free cells to the pool. No other thread may be using the heap.
void arena_pool_cells(Arena *arena);

// Use as: `unwind_push(&point); if (setjmp(point.jump) == 0) work(); unwind_pop(&point);`
void unwind_push(UnwindPoint *point);
void unwind_pop(UnwindPoint *point);
_Noreturn void unwind_out_of_memory(void);
_Noreturn void unwind_out_of_stack(void);

static inline bool heap_is_exhausted(Heap *heap) {
    return UNLIKELY(atomic_load_explicit(&heap->exhausted, memory_order_relaxed));
}

// Follows each call of a hook. Memory may have run out in a call that the hook made, which unwound
// only as far as the hook, and left its work half done.
static inline void unwind_if_exhausted(void) {
    if (heap_is_exhausted(current_arena->heap))
        unwind_out_of_memory();
}

void lock_init(Lock *lock);
void lock_acquire(Lock *lock);
void lock_release(Lock *lock);

// Lasting memory. Any thread of the context may free it, given the size that was asked for.

void *memory_allocate_slow(size_t size);
void memory_free_large(void *memory);

static inline size_t size_with_red_zone(size_t size, size_t step) {
    return (size + RED_ZONE + step - 1) & ~(step - 1);
}

static inline size_t cell_size(size_t size) {
    return size <= LARGEST_SMALL_CELL
               ? MAX(size_with_red_zone(size, CELL_ALIGNMENT), sizeof(FreeCell))
               : size_with_red_zone(size, LARGE_CELL_STEP);
}

static inline size_t cell_class(size_t size) {
    return size <= LARGEST_SMALL_CELL ? cell_size(size) / CELL_ALIGNMENT
                                      : SMALL_CELL_CLASSES + cell_size(size) / LARGE_CELL_STEP;
}

static inline void *take_free_cell(FreeCell **list, size_t size UNUSED) {
    FreeCell *cell = *list;
    UNPOISON(cell, MAX(size, sizeof(FreeCell *)));
    *list = cell->next;
    return cell;
}

static inline void *memory_allocate(size_t size) {
    assert(size > 0);
    if (size > LARGEST_CELL)
        return memory_allocate_slow(size);
    FreeCell **free_cells = &current_arena->free_cells[cell_class(size)];
    return LIKELY(*free_cells) ? take_free_cell(free_cells, size) : memory_allocate_slow(size);
}

static inline void memory_free(const void *memory, size_t size) {
    if (!memory)
        return;
    if (size > LARGEST_CELL) {
        memory_free_large((void *)memory);
        return;
    }
    FreeCell **free_cells = &current_arena->free_cells[cell_class(size)];
    FreeCell *cell = (FreeCell *)memory;
    cell->next = *free_cells;
    *free_cells = cell;
    POISON(cell, cell_size(size));
}

static inline void *memory_allocate_zeroed(size_t size) {
    return memset(memory_allocate(size), 0, size);
}

void *memory_resize(void *memory, size_t old_size, size_t new_size);
// Null for no bytes.
void *memory_duplicate(const void *memory, size_t size);

#define NEW(Type) ((Type *)memory_allocate_zeroed(sizeof(Type)))
#define DELETE(pointer) memory_free(pointer, sizeof *(pointer))

// Scratch memory: a stack that is never freed piece by piece. Whoever calls a hook (a fold, a
// pattern, a verifier, an op's parser or printer) takes a mark before and releases it after, so
// hooks allocate freely and keep nothing.

void *scratch_allocate_slow(size_t size);
void scratch_release_slow(ScratchMark mark);

static inline void *scratch_allocate(size_t size) {
    Arena *arena = current_arena;
    if (UNLIKELY(size > SIZE_MAX / 2 || size_with_red_zone(size, CELL_ALIGNMENT) >=
                                            (size_t)(arena->scratch_end - arena->scratch.next)))
        return scratch_allocate_slow(size);
    void *memory = arena->scratch.next;
    arena->scratch.next += size_with_red_zone(size, CELL_ALIGNMENT);
    UNPOISON(memory, size);
    return memory;
}

static inline void *scratch_allocate_zeroed(size_t size) {
    return memset(scratch_allocate(size), 0, size);
}

// Gives the stack its first chunk for good, so that releasing to the bottom needs no slow path.
static inline void scratch_prepare(void) {
    if (!current_arena->scratch.chunk)
        scratch_allocate(1);
}

static inline ScratchMark scratch_mark(void) {
    return current_arena->scratch;
}

static inline void scratch_release(ScratchMark mark) {
    Arena *arena = current_arena;
    if (UNLIKELY(arena->scratch.chunk != mark.chunk))
        scratch_release_slow(mark);
    POISON(mark.next, (size_t)(arena->scratch.next - mark.next));
    arena->scratch.next = mark.next;
}

// A zeroed array in scratch memory.
#define SCRATCH(Type, count) ((Type *)scratch_allocate_zeroed(sizeof(Type) * (size_t)(count)))
