#include "support/memory.h"

enum {
    FIRST_CHUNK_SIZE = 16 << 10,
    SCRATCH_CHUNK_SIZE = 32 << 10,
    CHUNK_SIZE = 512 << 10,
    HUGE_CHUNK_SIZE = 8 << 20,
    LARGE_ARENA = 48 << 20,
    SMALLEST_SPARE = 128 << 10,
    POOLED_BATCH = 128,
    LONGEST_RUN = 64 << 10,
};

_Thread_local Arena *current_arena;

struct HeapBlock {
    HeapBlock *next;
    HeapBlock **link;
    size_t size;
    size_t padding; // keeps what follows aligned as malloc's memory is
};

struct ScratchChunk {
    ScratchChunk *below;
    char *end;
};

void heap_init(Heap *heap, const PlAllocator *allocator) {
    *heap = (Heap){
        .allocator = allocator ? *allocator : system_allocator(),
        .mutex = NEW_MUTEX,
    };
}

static void release_block(Heap *heap, HeapBlock *block) {
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    UNPOISON(block, block->size);
    heap->allocator.release(block, block->size, heap->allocator.user_data);
}

void heap_destroy(Heap *heap) {
    while (heap->blocks)
        release_block(heap, heap->blocks);
}

void heap_release_spares(Heap *heap, size_t size) {
    for (size_t released = 0; heap->spare_count > 0 && released < size;) {
        HeapBlock *spare = heap->spares[--heap->spare_count];
        released += spare->size;
        release_block(heap, spare);
    }
}

static HeapBlock *take_spare(Heap *heap, size_t size) {
    for (uint32_t i = heap->spare_count; i-- > 0;) {
        HeapBlock *spare = heap->spares[i];
        if (spare->size == size) {
            heap->spares[i] = heap->spares[--heap->spare_count];
            UNPOISON(spare, size);
            return spare;
        }
    }
    return NULL;
}

// Spare blocks make way for a large one, so they do not raise the heap's peak.
static HeapBlock *add_block(Heap *heap, size_t size) {
    if (size >= SMALLEST_SPARE)
        heap_release_spares(heap, size);
    HeapBlock *block = heap->allocator.allocate(size, heap->allocator.user_data);
    if (block) {
        *block = (HeapBlock){.next = heap->blocks, .link = &heap->blocks, .size = size};
        if (block->next)
            block->next->link = &block->next;
        heap->blocks = block;
    }
    return block;
}

static void *allocate_block(size_t size) {
    Heap *heap = current_arena->heap;
    if (size > SIZE_MAX / 2 || heap_is_exhausted(heap))
        unwind_out_of_memory();
    size += sizeof(HeapBlock);
    mutex_lock(&heap->mutex);
    HeapBlock *spare = take_spare(heap, size);
    HeapBlock *block = spare ? spare : add_block(heap, size);
    mutex_unlock(&heap->mutex);
    if (!block)
        unwind_out_of_memory();
    if (!spare)
        system_populate(block, size);
    return block + 1;
}

void memory_free_large(void *memory) {
    Heap *heap = current_arena->heap;
    HeapBlock *block = (HeapBlock *)memory - 1;
    mutex_lock(&heap->mutex);
    if (block->size >= SMALLEST_SPARE && heap->spare_count < COUNT_OF(heap->spares)) {
        POISON(memory, block->size - sizeof *block);
        heap->spares[heap->spare_count++] = block;
    } else {
        release_block(heap, block);
    }
    mutex_unlock(&heap->mutex);
}

// Chunks start small, so that a small job stays small. Only a large arena takes huge pages: a
// virtual machine may have given its free ones back to the host, and getting them again is slow.
static size_t next_chunk_size(const Arena *arena) {
    if (arena->size >= LARGE_ARENA)
        return HUGE_CHUNK_SIZE;
    return MIN(MAX(arena->size / 2, FIRST_CHUNK_SIZE), CHUNK_SIZE);
}

static void add_chunk(Arena *arena) {
    size_t chunk_size = next_chunk_size(arena);
    size_t usable = chunk_size - sizeof(HeapBlock);
    arena->size += chunk_size;
    arena->next = allocate_block(usable);
    arena->end = arena->next + usable;
    POISON(arena->next, usable);
}

// For the functions that follow the links in free cells, which are poisoned.
#define READS_FREE_CELLS __attribute__((no_sanitize("address")))

READS_FREE_CELLS static void push_list(_Atomic(FreeCell *) *lists, FreeCell *list) {
    if (!list)
        return;
    list->next_list = *lists;
    *lists = list;
}

void arena_pool_cells(Arena *arena) {
    for (size_t i = 0; i < CELL_CLASSES; i++) {
        push_list(&arena->heap->pool[i], arena->free_cells[i]);
        arena->free_cells[i] = NULL;
    }
}

// Only a few, so that other threads find some too. Null if there are none.
READS_FREE_CELLS static FreeCell *take_pooled_cells(Heap *heap, size_t size_class) {
    if (!atomic_load_explicit(&heap->pool[size_class], memory_order_relaxed))
        return NULL;
    mutex_lock(&heap->mutex);
    FreeCell *first = heap->pool[size_class];
    if (first) {
        FreeCell *last = first;
        for (uint32_t count = 1; count < POOLED_BATCH && last->next; count++)
            last = last->next;
        heap->pool[size_class] = first->next_list;
        push_list(&heap->pool[size_class], last->next);
        last->next = NULL;
    }
    mutex_unlock(&heap->mutex);
    return first;
}

// Cells of one size lie in runs. Ops of one kind, such as constants, then stay close together when
// those between them have been erased. Each run is a little longer than the last, so few cells lie
// unused.
READS_FREE_CELLS static FreeCell *carve_cells(Arena *arena, size_t size, uint16_t *run_length) {
    if (size > (size_t)(arena->end - arena->next))
        add_chunk(arena);
    if (*run_length * size < LONGEST_RUN)
        *run_length += *run_length / 8 + 1;
    char *first = arena->next;
    arena->next += MIN(*run_length, (size_t)(arena->end - first) / size) * size;
    for (char *cell = first; cell < arena->next; cell += size)
        ((FreeCell *)cell)->next = cell + size < arena->next ? (FreeCell *)(cell + size) : NULL;
    return (FreeCell *)first;
}

void *memory_allocate_slow(size_t size) {
    if (size > LARGEST_CELL)
        return allocate_block(size);
    Arena *arena = current_arena;
    FreeCell **free_cells = &arena->free_cells[cell_class(size)];
    *free_cells = take_pooled_cells(arena->heap, cell_class(size));
    if (!*free_cells)
        *free_cells = carve_cells(arena, cell_size(size), &arena->run_lengths[cell_class(size)]);
    return take_free_cell(free_cells, size);
}

void *memory_resize(void *memory, size_t old_size, size_t new_size) {
    void *resized = memory_allocate(new_size);
    if (memory)
        memcpy(resized, memory, MIN(old_size, new_size));
    memory_free(memory, old_size);
    return resized;
}

void *memory_duplicate(const void *memory, size_t size) {
    return size > 0 ? memcpy(memory_allocate(size), memory, size) : NULL;
}

static ScratchChunk *take_scratch_chunk(Arena *arena, size_t room) {
    ScratchChunk *chunk = arena->spare_chunk;
    if (chunk && room <= SCRATCH_CHUNK_SIZE) {
        arena->spare_chunk = NULL;
        return chunk;
    }
    room = MAX(room, SCRATCH_CHUNK_SIZE);
    chunk = allocate_block(sizeof *chunk + room);
    chunk->end = (char *)(chunk + 1) + room;
    return chunk;
}

void *scratch_allocate_slow(size_t size) {
    if (size > SIZE_MAX / 2)
        unwind_out_of_memory();
    Arena *arena = current_arena;
    ScratchChunk *chunk = take_scratch_chunk(arena, size_with_red_zone(size, CELL_ALIGNMENT));
    char *memory = (char *)(chunk + 1);
    chunk->below = arena->scratch.chunk;
    arena->scratch =
        (ScratchMark){.next = memory + size_with_red_zone(size, CELL_ALIGNMENT), .chunk = chunk};
    arena->scratch_end = chunk->end;
    POISON(memory, (size_t)(chunk->end - memory));
    UNPOISON(memory, size);
    return memory;
}

// One ordinary chunk is kept, so that work at a chunk's edge does not allocate every time.
void scratch_release_slow(ScratchMark mark) {
    Arena *arena = current_arena;
    while (arena->scratch.chunk != mark.chunk) {
        ScratchChunk *chunk = arena->scratch.chunk;
        arena->scratch.chunk = chunk->below;
        if (!arena->spare_chunk && chunk->end - (char *)(chunk + 1) == SCRATCH_CHUNK_SIZE)
            arena->spare_chunk = chunk;
        else
            memory_free_large(chunk);
    }
    arena->scratch_end = mark.chunk ? mark.chunk->end : NULL;
    arena->scratch.next = arena->scratch_end;
}

void lock_init(Lock *lock) {
    *lock = (Lock){.mutex = NEW_MUTEX};
}

void lock_acquire(Lock *lock) {
    mutex_lock(&lock->mutex);
    lock->outer = current_arena->held;
    current_arena->held = lock;
}

void lock_release(Lock *lock) {
    assert(current_arena->held == lock);
    current_arena->held = lock->outer;
    mutex_unlock(&lock->mutex);
}

void unwind_push(UnwindPoint *point) {
    point->outer = current_arena->unwind;
    point->held = current_arena->held;
    current_arena->unwind = point;
}

void unwind_pop(UnwindPoint *point) {
    current_arena->unwind = point->outer;
}

void unwind_out_of_memory(void) {
    Arena *arena = current_arena;
    atomic_store(&arena->heap->exhausted, true);
    while (arena->held != arena->unwind->held)
        lock_release(arena->held);
    longjmp(arena->unwind->jump, 1);
}

void unwind_out_of_stack(void) {
    atomic_store(&current_arena->heap->has_run_out_of_stack, true);
    unwind_out_of_memory();
}
