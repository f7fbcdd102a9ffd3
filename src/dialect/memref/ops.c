// The memref dialect. Each family of ops has its own file.
#include "dialect/memref/ops.h"

#include "dialect/arith/ops.h"

const PlDialectDef memref_dialect = {
    .version = PL_VERSION,
    .name = "memref",
    .summary = "Allocating memory, reading and writing it, and taking views of it.",
    .ops = OP_LIST(MEMREF_OPS),
    .materialize = arith_materialize,
    .is_inlinable = true,
    .interfaces = INTERFACES(INTERFACE(DIRECTIVES, mixed_list_directives),
                             INTERFACE(PL_SIGNATURE_WORDS, strided_signature_words)),
};

bool verify_alignment(PlOp *op, uint32_t property) {
    PlAttr *attr = op_property(op, property);
    int64_t alignment = attr ? attr_int64(attr) : 1;
    return is_power_of_two(alignment) ||
           op_error(op, "has the alignment %" PRId64 ", which is no power of two", alignment);
}

bool verify_same_memory_space(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE), *result = op_type(op);
    return source->memory_space == result->memory_space ||
           op_error(op, "has the source %s and the result %s, in different memory spaces",
                    type_text(source), type_text(result));
}

bool verify_identity_layouts(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE), *result = op_type(op);
    return (memref_has_identity_layout(source) && memref_has_identity_layout(result)) ||
           op_error(op, "has the source %s and the result %s, but neither may have a layout",
                    type_text(source), type_text(result));
}

bool verify_states_all_of(PlOp *op, const char *what, Ints statics, Ints in_type) {
    for (uint32_t i = 0; i < statics.count; i++) {
        if (in_type.items[i] != DYNAMIC && in_type.items[i] != statics.items[i])
            return op_error(op, "has the %s %s, but %s has %s", what, ints_text(statics),
                            type_text(op_type(op)), ints_text(in_type));
    }
    return true;
}
