// Gives names to values and blocks, by MLIR's rules.
#include "text/print/names.h"

#include "ir/walk.h"
#include "support/hash.h"
#include "text/characters.h"
#include "text/print/printer.h"

enum { FIRST_BUCKET_COUNT = 64 };

static void set_name(PlNamer *namer, PlValue *value, uint32_t name) {
    if (LIKELY(!namer->uses_side_table))
        value->scratch = name;
    else
        map_entry(&namer->side_table, value)->number = name;
}

static uint32_t make_name(NameKind kind, uint32_t number) {
    return number << NAME_NUMBER_SHIFT | kind;
}

static uint32_t next_number(PlNamer *namer) {
    return make_name(NAME_NUMBER, namer->counters.value++);
}

// The table of visible names. They come and go in stack order.

static Str text_of(const PlNamer *namer, const Name *name) {
    return (Str){namer->text.start + name->offset, name->length};
}

Str name_text(const PlNamer *namer, uint32_t index) {
    if (index < namer->outer_name_count)
        return name_text(namer->outer, index);
    index -= namer->outer_name_count;
    return index < namer->names.count ? text_of(namer, &namer->names.items[index]) : (Str){0};
}

static uint32_t *bucket_of(const PlNamer *namer, uint32_t hash) {
    return &namer->buckets.items[hash & (namer->buckets.count - 1)];
}

static void show_name(PlNamer *namer, uint32_t index) {
    Name *name = &namer->names.items[index];
    uint32_t *bucket = bucket_of(namer, name->hash);
    name->next_in_bucket = *bucket;
    name->is_visible = true;
    *bucket = index;
}

static void hide_names(PlNamer *namer, Range range) {
    for (uint32_t i = range.count; i-- > 0;) {
        Name *name = &namer->names.items[range.start + i];
        *bucket_of(namer, name->hash) = name->next_in_bucket;
        name->is_visible = false;
    }
}

static void grow_buckets(PlNamer *namer) {
    uint32_t count = MAX(namer->buckets.count * 4, FIRST_BUCKET_COUNT);
    vec_reserve(&namer->buckets, count);
    namer->buckets.count = count;
    for (uint32_t i = 0; i < count; i++)
        namer->buckets.items[i] = NOT_FOUND;
    for (uint32_t i = 0; i < namer->names.count; i++) {
        if (namer->names.items[i].is_visible)
            show_name(namer, i);
    }
}

static bool is_visible(const PlNamer *namer, Str text, uint32_t hash) {
    uint32_t index = namer->buckets.count > 0 ? *bucket_of(namer, hash) : NOT_FOUND;
    while (index != NOT_FOUND) {
        const Name *name = &namer->names.items[index];
        if (name->hash == hash && str_equal(text_of(namer, name), text))
            return true;
        index = name->next_in_bucket;
    }
    return namer->outer && is_visible(namer->outer, text, hash);
}

// Suggested names

// Entry arguments are not in the table, so their names are kept free.
static bool looks_like_argument(Str text) {
    if (!str_starts_with(text, str("arg")) || text.length == strlen("arg"))
        return false;
    for (size_t i = strlen("arg"); i < text.length; i++) {
        if (!is_digit(text.data[i]))
            return false;
    }
    return true;
}

static void add_legal_name(Buffer *text, const char *name) {
    if (is_digit(*name))
        buffer_add_char(text, '_');
    for (; *name; name++) {
        if (is_word_character(*name) || *name == '-')
            buffer_add_char(text, *name);
        else if (*name == ' ')
            buffer_add_char(text, '_');
        else
            buffer_format(text, "%X", (unsigned char)*name);
    }
}

static uint32_t unique_name(PlNamer *namer, const char *suggestion) {
    Buffer *text = &namer->text;
    Name name = {.offset = buffer_text(text).length};
    add_legal_name(text, suggestion);
    size_t stem_end = buffer_text(text).length;
    for (;;) {
        Str candidate = str_drop(buffer_text(text), name.offset);
        name.length = (uint32_t)candidate.length;
        name.hash = (uint32_t)hash_bytes(candidate.data, candidate.length);
        if (!is_visible(namer, candidate, name.hash) && !looks_like_argument(candidate))
            break;
        text->next = text->start + stem_end;
        buffer_add_char(text, '_');
        buffer_add_unsigned(text, namer->counters.conflict++);
    }
    uint32_t index = namer->names.count;
    if (index == namer->buckets.count)
        grow_buckets(namer);
    vec_push(&namer->names, name);
    show_name(namer, index);
    return make_name(NAME_TEXT, namer->outer_name_count + index);
}

static bool hook_may_name(const PlNamer *namer, PlValue *value) {
    if (value->kind == VALUE_RESULT)
        return value_op(value) == namer->hook_op;
    return !namer->hook_op && value_block(value)->region == namer->hook_region;
}

void name_value(PlNamer *namer, PlValue *value, const char *name) {
    if (hook_may_name(namer, value) && name_of(namer, value) == NAME_NONE)
        set_name(namer, value, *name ? unique_name(namer, name) : next_number(namer));
}

void name_result_as_declared(PlNamer *namer, PlOp *op) {
    for (uint32_t i = 0; i < MIN(op->result_count, op->info->signature.results.count); i++)
        name_value(namer, op_result(op, i),
                   str_terminate(op->info->signature.results.items[i].name));
}

static bool has_hook(const PlNamer *namer, const PlOp *op) {
    return op->info->def->name_values && !namer->is_generic;
}

static void run_hook(PlNamer *namer, PlOp *op, PlRegion *region) {
    ScratchMark mark = scratch_mark();
    namer->hook_op = region ? NULL : op;
    namer->hook_region = region;
    op->info->def->name_values(namer, op);
    scratch_release(mark);
}

// Results, blocks and regions

// A result with no name of its own joins the group of the one before it.
static void name_result_groups(PlNamer *namer, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++)
        set_name(namer, op_result(op, i), NAME_NONE);
    if (has_hook(namer, op))
        run_hook(namer, op, NULL);
    if (name_of(namer, op_value(op)) == NAME_NONE)
        set_name(namer, op_value(op), next_number(namer));
    PlValue *leader = op_value(op);
    for (uint32_t i = 1; i < op->result_count; i++) {
        PlValue *result = op_result(op, i);
        if (name_of(namer, result) != NAME_NONE) {
            leader = result;
            continue;
        }
        set_name(namer, leader, name_of(namer, leader) | NAME_LEADS_GROUP);
        set_name(namer, result, make_name(NAME_MEMBER, i - leader->index));
    }
}

static inline void name_results(PlNamer *namer, PlOp *op) {
    if (op->result_count == 1 && !has_hook(namer, op))
        set_name(namer, op_value(op), next_number(namer));
    else if (op->result_count > 0)
        name_result_groups(namer, op);
}

static void suggest_argument_names(PlNamer *namer, PlRegion *region) {
    FOR_EACH_BLOCK (block, region) {
        for (uint32_t i = 0; i < block->arguments.count; i++)
            set_name(namer, block_argument(block, i), NAME_NONE);
    }
    run_hook(namer, region->owner, region);
}

// Names what the region defines itself, but nothing in the regions of its ops.
static void name_region(PlNamer *namer, PlRegion *region) {
    bool has_suggestions = has_hook(namer, region->owner);
    if (has_suggestions)
        suggest_argument_names(namer, region);
    uint32_t block_count = 0;
    FOR_EACH_BLOCK (block, region) {
        set_name(namer, &block->label, make_name(NAME_NUMBER, block_count++));
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            PlValue *argument = block_argument(block, i);
            if (has_suggestions && name_of(namer, argument) != NAME_NONE)
                continue;
            set_name(namer, argument,
                     block->previous ? next_number(namer)
                                     : make_name(NAME_ARGUMENT, namer->counters.argument++));
        }
        WALK_OPS (op, block) {
            name_results(namer, op);
        }
    }
}

// MLIR numbers a region before those inside it, and takes those from the last to the first.
static void name_all_regions(PlNamer *namer, PlOp *root) {
    VEC(PlRegion *) pending = {0};
    for (uint32_t i = 0; i < root->region_count; i++)
        vec_push(&pending, op_region(root, i));
    while (pending.count > 0) {
        PlRegion *region = vec_pop(&pending);
        name_region(namer, region);
        FOR_EACH_BLOCK (block, region) {
            FOR_EACH_OP (op, block) {
                for (uint32_t i = 0; i < op->region_count; i++)
                    vec_push(&pending, op_region(op, i));
            }
        }
    }
    vec_free(&pending);
}

void names_start(PlNamer *namer, PlOp *root) {
    name_results(namer, root);
    if (namer->is_generic)
        name_all_regions(namer, root);
    else if (op_has(root, PL_ISOLATED))
        namer->counters = (NameCounters){0};
}

PlNamer names_fork(const PlNamer *outer) {
    assert(!outer->uses_side_table);
    return (PlNamer){
        .outer = outer,
        .outer_name_count = outer->outer_name_count + outer->names.count,
        .is_generic = outer->is_generic,
        .counters = outer->counters,
    };
}

void namer_free(PlNamer *namer) {
    map_free(&namer->side_table);
    vec_free(&namer->names);
    vec_free(&namer->buckets);
    buffer_free(&namer->text);
}

// The first region is named last, so that it is visible when printing comes to it.
void names_open_op(PlNamer *namer, OpenOp *open, PlOp *op) {
    *open = (OpenOp){namer->open, op, .outer_counters = namer->counters,
                     .outer_name_count = namer->names.count};
    namer->open = open;
    if (namer->is_generic)
        return;
    open->regions = SCRATCH(RegionNames, op->region_count);
    for (uint32_t i = op->region_count; i-- > 0;) {
        if (open->visible)
            hide_names(namer, open->visible->names);
        uint32_t first = namer->names.count;
        namer->counters = open->outer_counters;
        name_region(namer, op_region(op, i));
        open->regions[i] = (RegionNames){{first, namer->names.count - first}, namer->counters};
        open->visible = &open->regions[i];
    }
}

void names_enter_region(PlNamer *namer, const PlRegion *region) {
    OpenOp *open = namer->open;
    if (namer->is_generic || !open || open->op != region->owner)
        return;
    const RegionNames *entered = &open->regions[region_index(region)];
    namer->counters = entered->counters;
    if (entered == open->visible)
        return;
    hide_names(namer, open->visible->names);
    for (uint32_t i = 0; i < entered->names.count; i++)
        show_name(namer, entered->names.start + i);
    open->visible = entered;
}

void names_close_op(PlNamer *namer) {
    const OpenOp *open = namer->open;
    if (open->visible)
        hide_names(namer, open->visible->names);
    if (namer->names.count > open->outer_name_count)
        namer->text.next = namer->text.start + namer->names.items[open->outer_name_count].offset;
    namer->names.count = open->outer_name_count;
    namer->counters = open->outer_counters;
    namer->open = open->outer;
}
