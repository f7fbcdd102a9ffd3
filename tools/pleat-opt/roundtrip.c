#include "roundtrip.h"

typedef enum Form { FORM_GENERIC, FORM_BYTECODE } Form;

// The caller frees it. Its data is null after an error.
static PlString written_as(PlContext *context, PlOp *op, Form form) {
    char *data = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&data, &length);
    if (!stream)
        return (PlString){0};
    PlPrintOptions options = {PL_VERSION, .generic = true, .debug_info = true};
    PlStatus status = form == FORM_BYTECODE
                          ? pl_op_emit_bytecode(context, op, write_to_stream, stream)
                          : pl_op_print(context, op, &options, write_to_stream, stream);
    if (fclose(stream) == 0 && status == PL_OK)
        return (PlString){data, length};
    free(data);
    return (PlString){0};
}

static bool are_written_alike(PlContext *context, PlOp *a, PlOp *b, Form form) {
    PlString first = written_as(context, a, form);
    PlString second = written_as(context, b, form);
    bool are_alike = first.data && second.data && first.length == second.length &&
                     memcmp(first.data, second.data, first.length) == 0;
    free((void *)first.data);
    free((void *)second.data);
    return are_alike;
}

// Bytecode has the properties of some unregistered ops among their attributes, which shows in the
// text but not in the bytecode.
static bool comes_back(PlContext *context, PlOp *op, Form form, bool may_be_unregistered) {
    PlString written = written_as(context, op, form);
    PlOp *copy =
        written.data ? pl_op_parse(context, &(PlSource){PL_VERSION, "<roundtrip>", written}) : NULL;
    free((void *)written.data);
    if (!copy)
        return false;
    bool is_same = are_written_alike(context, op, copy, FORM_GENERIC) ||
                   (form == FORM_BYTECODE && may_be_unregistered &&
                    are_written_alike(context, op, copy, FORM_BYTECODE));
    pl_op_erase(context, copy);
    return is_same;
}

bool verify_roundtrip(PlContext *context, PlOp *op, const Flags *flags) {
    bool may_be_unregistered = flag_is_on(flags, FLAG_ALLOW_UNREGISTERED);
    if (!comes_back(context, op, FORM_GENERIC, may_be_unregistered))
        return complain("the IR does not come back as it was from text");
    return comes_back(context, op, FORM_BYTECODE, may_be_unregistered) ||
           complain("the IR does not come back as it was from bytecode");
}
