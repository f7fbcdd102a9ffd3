// llvm.getelementptr: the address of a member or of a neighbour.
#include "dialect/llvm/internal.h"

// Constant indices have this many bits, with their sign.
enum { CONSTANT_INDEX_BITS = 29 };

static bool parse_index(PlParser *parser, void *data) {
    DirectiveArgument *arguments = data;
    int64_t index = GEP_DYNAMIC;
    Position position = parse_position(parser);
    if (parse_at(parser, TOKEN_VALUE)) {
        Operand operand;
        if (!parse_operand(parser, &operand))
            return false;
        list_push(&arguments->operands, operand);
    } else if (!parse_integer(parser, &index)) {
        return false;
    } else if (index <= GEP_DYNAMIC || index > INT32_MAX) {
        return parse_error(parser, position, "a constant index must fit in 32 bits");
    }
    list_push(&arguments->part_sizes, index);
    return true;
}

// custom<GepIndices>($values, $constants) is `[%i, 2]`.
bool llvm_parse_gep_indices(PlParser *parser, DirectiveArgument *arguments) {
    DirectiveArgument indices = {0};
    if (!parse_list(parser, DELIMITER_SQUARE, parse_index, &indices))
        return false;
    arguments[0].operands = indices.operands;
    arguments[1].attr = attr_i32s(indices.part_sizes);
    return true;
}

void llvm_print_gep_indices(PlPrinter *printer, PlOp *op UNUSED,
                            const DirectiveArgument *arguments) {
    Ints indices = attr_ints(arguments[1].attr);
    print_char(printer, '[');
    for (uint32_t i = 0, dynamic = 0; i < indices.count; i++) {
        print_comma(printer, i);
        if (indices.items[i] == GEP_DYNAMIC)
            print_value(printer, arguments[0].values.items[dynamic++]);
        else
            print_int(printer, indices.items[i]);
    }
    print_char(printer, ']');
}

// The first index steps over whole elements, and each further one goes into the type reached.
static bool verify_path(PlOp *op, PlType *type, Ints indices) {
    for (uint32_t i = 1; i < indices.count; i++) {
        int64_t index = indices.items[i];
        if (type->kind == TYPE_VECTOR) {
            type = type->element;
        } else if (!llvm_is_aggregate(type)) {
            return op_error(op, "index #%u goes into %s, which has no members", i, type_text(type));
        } else if (type_is_kind(type, &llvm_struct_kind) && !llvm_type_at(type, INTS(index))) {
            return op_error(op, "index #%u must be the constant position of a member of %s", i,
                            type_text(type));
        } else {
            type = llvm_member_type(type, index);
        }
    }
    return true;
}

static bool verify_gep(PlOp *op) {
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    uint32_t dynamic_count = ints_count(indices, GEP_DYNAMIC);
    if (dynamic_count != op->operand_count - 1)
        return op_error(op, "has %u dynamic indices, but %u index operands", dynamic_count,
                        op->operand_count - 1);
    if ((attr_enum_value(op_property(op, LLVM_GEP_FLAGS)) & GEP_INBOUNDS) ==
        GEP_INBOUNDS - GEP_NUSW)
        return op_error(op, "has 'inbounds_flag' without 'nusw'; 'inbounds' stands for both");
    return verify_path(op, op_property(op, LLVM_GEP_ELEMENT)->type_value, indices);
}

// p[0] = p
FOLD(llvm_gep_of_zero) {
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    if (indices.count != 1 || op_operand_type(op, 0) != op_type(op))
        return NULL;
    Int index;
    bool is_zero = indices.items[0] == GEP_DYNAMIC
                       ? llvm_fold_integer(fold, 1, &index) && int_is_zero(index)
                       : indices.items[0] == 0;
    return is_zero ? mixed_value(op_operand(op, 0)) : NULL;
}

// An index operand that is a small constant becomes a constant index.
FOLD(llvm_gep_of_constant_indices) {
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    Values operands = VALUES(op_operand(op, 0));
    for (uint32_t i = 0, operand = 1; i < indices.count; i++) {
        if (indices.items[i] != GEP_DYNAMIC)
            continue;
        Int index;
        if (llvm_fold_integer(fold, operand, &index) && int_fits_signed(index, CONSTANT_INDEX_BITS))
            list_set(&indices, i, int_to_signed(index));
        else
            list_push(&operands, op_operand(op, operand));
        operand++;
    }
    if (operands.count < op->operand_count) {
        fold_set_property(fold, LLVM_GEP_INDICES, attr_i32s(indices));
        fold_set_operands(fold, operands);
    }
    return NULL;
}

LLVM_OP(getelementptr,
        "Computes the address of an element or a member from a base pointer and indices.",
        .traits = PL_PURE,
        .signature = "(base: " POINTERS ", dynamicIndices: " INTEGERS "*) -> (res: " POINTERS ") "
                     "{rawConstantIndices: i32s, elem_type: type, "
                     "noWrapFlags: llvm.gep_flags = none}",
        .format = "($noWrapFlags^)? $base `` custom<GepIndices>($dynamicIndices, "
                  "$rawConstantIndices) attr-dict `:` functional-type(operands, results) `,` "
                  "$elem_type",
        .verify = verify_gep, .folds = FOLDS(&llvm_gep_of_zero, &llvm_gep_of_constant_indices));
