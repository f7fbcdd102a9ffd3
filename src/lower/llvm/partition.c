// Lowering a large module in parallel.
//
// Its symbols are divided into partitions, each of which is converted in a module of its own. The
// real module keeps them without their bodies, to be looked up. At the end the partitions come back
// in order, with the functions and strings that each added, so the result is that of a single
// conversion.
#include "dialect/builtin/ops.h"
#include "ir/parallel.h"
#include "lower/llvm/state.h"

enum { FEWEST_SYMBOLS = 16, FEWEST_IN_PARTITION = 4, MOST_PARTITIONS = 256 };

typedef struct Partitions {
    Ops symbols;
    LlvmLowering *lowerings;
    uint32_t count;
} Partitions;

// A conversion that may refuse an op must be one, to be rolled back as one, and users' patterns
// expect to find the real module around their ops.
bool can_lower_in_partitions(const LlvmLowering *lowering, PlOp *root) {
    if (!op_is(root, &builtin_module) || may_refuse_ops(lowering) || current_worker()->listener ||
        current_worker()->journal)
        return false;
    uint32_t count = 0, body_count = 0;
    FOR_EACH_OP (op, op_body(root, 0)) {
        if (!op_is_symbol(op) || op_has(op, PL_SYMBOL_TABLE) || op->result_count > 0)
            return false;
        count++;
        body_count += op_first_nested(op) != NULL;
    }
    return count >= FEWEST_SYMBOLS && body_count > 1;
}

static PlOp *create_module(PlLocation location) {
    PlOp *module =
        op_create(&(PlOpState){.info = op_info_of(&builtin_module), .location = location});
    region_add_block(op_region(module, 0), NO_TYPES, location);
    return module;
}

static PlOp *copy_taking_regions(PlOp *op) {
    PlOpState state = state_like(op);
    for (uint32_t i = 0; i < op->region_count; i++)
        list_set(&state.regions, i, op_region(op, i));
    return op_create(&state);
}

static uint32_t start_of_partition(const Partitions *partitions, uint32_t index) {
    return (uint32_t)((uint64_t)partitions->symbols.count * index / partitions->count);
}

static bool lower_partition(void *data, uint32_t index) {
    const Partitions *partitions = data;
    LlvmLowering *lowering = &partitions->lowerings[index];
    lowering->partition = create_module(lowering->module->location);
    for (uint32_t i = start_of_partition(partitions, index);
         i < start_of_partition(partitions, index + 1); i++)
        op_insert(copy_taking_regions(partitions->symbols.items[i]),
                  op_body(lowering->partition, 0), NULL);
    return apply_llvm_lowering(lowering, lowering->partition);
}

// Coming back

static PlAttr *name_asked_for(const LlvmLowering *partition, const PlOp *symbol) {
    return map_get(&partition->added_symbols, op_symbol_name(symbol));
}

static void rename_references(PlOp *root, const Map *new_names) {
    FOR_EACH_NESTED_OP (op, root) {
        if (!op_is(op, &llvm_addressof))
            continue;
        PlAttr *name = map_get(new_names, op_property(op, LLVM_SYMBOL)->elements.items[0]);
        if (name)
            op_set_property(op, LLVM_SYMBOL, attr_symbol_ref(ATTRS(name)));
    }
}

// Each went to the start of the partition, so the oldest is the last.
static void bring_back_added(LlvmLowering *whole, const LlvmLowering *partition, PlOp *module) {
    PlBlock *body = op_body(module, 0);
    Map new_names = {0};
    for (PlOp *op = op_body(partition->partition, 0)->last_op, *previous; op; op = previous) {
        previous = op->previous;
        PlAttr *wanted = name_asked_for(partition, op);
        if (!wanted)
            continue;
        if (op_is(op, &llvm_func) && symbol_table_find(module, wanted)) {
            op_erase(op);
            continue;
        }
        PlAttr *name = unused_symbol_name(whole, module, wanted);
        if (name != op_symbol_name(op))
            map_put(&new_names, op_symbol_name(op), name);
        op_detach(op);
        op_set_property(op, LLVM_NAME, name);
        op_insert(op, body, body->first_op);
    }
    if (new_names.count > 0)
        rename_references(partition->partition, &new_names);
}

bool lower_in_partitions(LlvmLowering *lowering, PlOp *module) {
    Partitions partitions = {0};
    FOR_EACH_OP (op, op_body(module, 0))
        list_push(&partitions.symbols, op);
    partitions.count = MIN(partitions.symbols.count / FEWEST_IN_PARTITION, MOST_PARTITIONS);
    partitions.lowerings = SCRATCH(LlvmLowering, partitions.count);
    for (uint32_t i = 0; i < partitions.count; i++)
        partitions.lowerings[i] =
            (LlvmLowering){lowering->options, lowering->parts, lowering->layout, .module = module,
                           .added_symbols = LASTING_MAP};
    symbol_tables_build(module);
    bool has_succeeded = parallel_for(partitions.count, lower_partition, &partitions);
    for (uint32_t i = 0; i < partitions.count; i++) {
        LlvmLowering *partition = &partitions.lowerings[i];
        bring_back_added(lowering, partition, module);
        block_inline(op_body(partition->partition, 0), op_body(module, 0), NULL, NO_VALUES);
        op_erase(partition->partition);
        map_free(&partition->added_symbols);
    }
    for (uint32_t i = 0; i < partitions.symbols.count; i++)
        op_erase(partitions.symbols.items[i]);
    return has_succeeded;
}
