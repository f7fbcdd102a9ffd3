#include "driver.h"

#include <inttypes.h>

#include "evaluator/failure.h"
#include "evaluator/machine.h"
#include "evaluator/memory.h"
#include "evaluator/world.h"

enum { MOST_CALLS = 4, MOST_TRIES = 24, MOST_ELEMENTS = 600 };

// Writes the body of one function, whose values are named by numbers: `%v0`. It works inside a run
// of the evaluator, which draws the data, and which stops at a type that it cannot write.
typedef struct Writer {
    FILE *file;
    uint64_t random;
    int value_count;
    PlType *signature; // of the function that is stood in for, or called
} Writer;

static const char *spelled(PlType *type) {
    return attr_text(pl_attr_of_type(pl_type_context(type), type));
}

#define WRITE(writer, ...) (fprintf((writer)->file, __VA_ARGS__), fputc('\n', (writer)->file))
// Writes an op with one result, and gives its number.
#define WRITE_VALUE(writer, format, ...) \
    (WRITE(writer, "%%v%d = " format, (writer)->value_count, __VA_ARGS__), (writer)->value_count++)

static int write_index(Writer *writer, int64_t number) {
    return WRITE_VALUE(writer, "arith.constant %" PRId64 " : index", number);
}

static void write_names(Writer *writer, const int *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        fprintf(writer->file, "%s%%v%d", i > 0 ? ", " : "", values[i]);
}

// Making data

static PlType *with_shape(PlType *type, PlTypeKind kind, Dims shape) {
    PlTypeParts parts = pl_type_parts(type);
    parts = (PlTypeParts){kind, .element = parts.element, .shape = {shape.at, (size_t)shape.count},
                          .memory_space = parts.memory_space};
    return pl_type_from_parts(pl_type_context(type), &parts);
}

static int write_array(Writer *writer, const Data *array, PlType *type) {
    if (pl_type_kind(type) == PL_TYPE_COMPLEX) {
        int real =
            write_array(writer, new_scalar(real_part(array->lanes[0])), pl_type_element(type));
        int imaginary =
            write_array(writer, new_scalar(imaginary_part(array->lanes[0])), pl_type_element(type));
        return WRITE_VALUE(writer, "complex.create %%v%d, %%v%d : %s", real, imaginary,
                           spelled(type));
    }
    size_t count = (size_t)element_count(array->shape), size = (size_t)(array->type.width + 7) / 8;
    char *bytes = NEW(char, count *size);
    for (size_t i = 0; i < count; i++)
        memcpy(bytes + i * size, &array->lanes[i].bits, size);
    PlType *exact = is_tensor_type(type) ? with_shape(type, PL_TYPE_TENSOR, array->shape) : type;
    PlAttr *attr =
        pl_attr_from_bytes(pl_type_context(type), exact, (PlString){bytes, count * size});
    if (!attr)
        stop(UNKNOWN, "there is no such constant");
    fprintf(writer->file, "%%v%d = arith.constant ", writer->value_count);
    pl_attr_print(pl_type_context(type), attr, write_to_file, writer->file);
    fputc('\n', writer->file);
    int constant = writer->value_count++;
    return exact == type ? constant
                         : WRITE_VALUE(writer, "tensor.cast %%v%d : %s to %s", constant,
                                       spelled(exact), spelled(type));
}

static void write_numbers(Writer *writer, const char *name, Dims numbers) {
    fprintf(writer->file, "%s: [", name);
    for (int i = 0; i < numbers.count; i++)
        fprintf(writer->file, "%s%" PRId64, i > 0 ? ", " : "", numbers.at[i]);
    fputc(']', writer->file);
}

// A view of a new buffer of one dimension, with all of its layout in its type.
static int write_exact_view(Writer *writer, const Data *memref, int buffer, PlType *flat,
                            PlType **type) {
    PlContext *context = pl_type_context(flat);
    PlType *i64 = pl_type_integer(context, 64);
    PlTypeParts parts = pl_type_parts(with_shape(flat, PL_TYPE_MEMREF, memref->shape));
    PlAttr *strides = pl_attr_dense_array(
        context, i64, (PlInts){memref->strides.at, (size_t)memref->strides.count});
    parts.layout =
        pl_attr_from_parts(context, PL_ATTR_STRIDED, NULL,
                           PL_ATTRS(strides, pl_attr_integer(context, i64, memref->offset)));
    *type = pl_type_from_parts(context, &parts);
    fprintf(writer->file, "%%v%d = memref.reinterpret_cast %%v%d to offset: [%" PRId64 "], ",
            writer->value_count, buffer, memref->offset);
    write_numbers(writer, "sizes", memref->shape);
    write_numbers(writer, ", strides", memref->strides);
    WRITE(writer, " : %s to %s", spelled(flat), spelled(*type));
    return writer->value_count++;
}

static int write_memref(Writer *writer, const Data *memref, PlType *type) {
    Data *whole = view_of(memref);
    whole->shape =
        (Dims){1, {extent_of(memref) / size_of(memref->type) / element_count(memref->element)}};
    whole->strides = (Dims){1, {1}};
    whole->offset = 0;
    if (whole->shape.at[0] > MOST_ELEMENTS)
        stop(UNKNOWN, "a memref is too large");
    PlType *flat = with_shape(type, PL_TYPE_MEMREF, whole->shape), *exact = NULL;
    int buffer = WRITE_VALUE(writer, "memref.alloc() {alignment = 256} : %s", spelled(flat));
    FOR_EACH_POINT(point, whole->shape) {
        int element = write_array(writer, copy_of(row_of(whole, point)), pl_type_element(type));
        int index = write_index(writer, point.at[0]);
        WRITE(writer, "memref.store %%v%d, %%v%d[%%v%d] : %s", element, buffer, index,
              spelled(flat));
    }
    int view = write_exact_view(writer, memref, buffer, flat, &exact);
    return WRITE_VALUE(writer, "memref.cast %%v%d : %s to %s", view, spelled(exact), spelled(type));
}

static int *write_drawn(Writer *writer, PlTypes types) {
    int *values = NEW(int, types.count);
    for (size_t i = 0; i < types.count; i++) {
        const Data *data = draw_data(&writer->random, types.items[i]);
        if (data->kind > MEMREF)
            stop(UNKNOWN, "an opaque type");
        values[i] =
            (data->kind == MEMREF ? write_memref : write_array)(writer, data, types.items[i]);
    }
    return values;
}

// Showing data

static void write_show(Writer *writer, int value, PlType *type);

static void write_show_elements(Writer *writer, int value, PlType *type) {
    const char *dialect = is_memref_type(type) ? "memref" : "tensor";
    size_t rank = pl_type_shape(type).count;
    int *indices = NEW(int, rank), zero = write_index(writer, 0), one = write_index(writer, 1);
    for (size_t i = 0; i < rank; i++) {
        int dim = write_index(writer, (int64_t)i);
        int size =
            WRITE_VALUE(writer, "%s.dim %%v%d, %%v%d : %s", dialect, value, dim, spelled(type));
        WRITE(writer, "vector.print %%v%d : index", size);
        indices[i] = writer->value_count++;
        WRITE(writer, "scf.for %%v%d = %%v%d to %%v%d step %%v%d {", indices[i], zero, size, one);
    }
    fprintf(writer->file, "%%v%d = %s %%v%d[", writer->value_count,
            is_memref_type(type) ? "memref.load" : "tensor.extract", value);
    write_names(writer, indices, rank);
    WRITE(writer, "] : %s", spelled(type));
    write_show(writer, writer->value_count++, pl_type_element(type));
    for (size_t i = 0; i < rank; i++)
        WRITE(writer, "}");
}

static void write_show(Writer *writer, int value, PlType *type) {
    switch (pl_type_kind(type)) {
    case PL_TYPE_MEMREF:
    case PL_TYPE_TENSOR:
        write_show_elements(writer, value, type);
        break;
    case PL_TYPE_UNRANKED_MEMREF:
        write_show(writer, WRITE_VALUE(writer, "memref.rank %%v%d : %s", value, spelled(type)),
                   pl_type_index(pl_type_context(type)));
        break;
    case PL_TYPE_COMPLEX:
        write_show(writer, WRITE_VALUE(writer, "complex.re %%v%d : %s", value, spelled(type)),
                   pl_type_element(type));
        write_show(writer, WRITE_VALUE(writer, "complex.im %%v%d : %s", value, spelled(type)),
                   pl_type_element(type));
        break;
    default:
        WRITE(writer, "vector.print %%v%d : %s", value, spelled(type));
    }
}

// Functions

static void write_stand_in(void *data) {
    Writer *writer = data;
    PlTypes inputs = pl_type_inputs(writer->signature),
            outputs = pl_type_results(writer->signature);
    fputs("^entry(", writer->file);
    for (size_t i = 0; i < inputs.count; i++)
        fprintf(writer->file, "%s%%v%d: %s", i > 0 ? ", " : "", writer->value_count++,
                spelled(inputs.items[i]));
    WRITE(writer, "):");
    for (size_t i = 0; i < inputs.count; i++)
        write_show(writer, (int)i, inputs.items[i]);
    const int *results = write_drawn(writer, outputs);
    fputs("\"func.return\"(", writer->file);
    write_names(writer, results, outputs.count);
    WRITE(writer, ") : %s",
          spelled(pl_type_function(pl_type_context(writer->signature), outputs, (PlTypes){0})));
}

static void write_call(void *data) {
    Writer *writer = data;
    PlTypes inputs = pl_type_inputs(writer->signature),
            outputs = pl_type_results(writer->signature);
    const int *arguments = write_drawn(writer, inputs);
    int first_result = writer->value_count;
    for (size_t i = 0; i < outputs.count; i++)
        fprintf(writer->file, "%%v%d%s", writer->value_count++,
                i + 1 < outputs.count ? ", " : " = ");
    fputs("func.call @" ENTRY "(", writer->file);
    write_names(writer, arguments, inputs.count);
    WRITE(writer, ") : %s", spelled(writer->signature));
    for (size_t i = 0; i < outputs.count; i++)
        write_show(writer, first_result + (int)i, outputs.items[i]);
    for (size_t i = 0; i < inputs.count; i++) {
        if (is_memref_type(inputs.items[i]))
            write_show(writer, arguments[i], inputs.items[i]);
    }
    WRITE(writer, "func.return");
}

typedef struct Driver {
    PlContext *context;
    PlBuilder *builder;
    PlOp *module;
    Inputs inputs;
    Behaviour *behaviour;
} Driver;

// Adds a function of this type whose body `write` gives. It gives its name, or null.
static PlAttr *add_function(Driver *driver, PlType *type, void (*write)(void *writer),
                            PlType *signature) {
    char *body = NULL;
    Writer writer = {open_memstream(&body, &(size_t){0}), draw(&driver->inputs.seed, UINT64_MAX),
                     .signature = signature};
    int64_t usual_size = 1 + (int64_t)draw(&writer.random, 8);
    run_machine((Machine){driver->behaviour, driver->inputs, .vscale = 1, usual_size}, write,
                &writer);
    fclose(writer.file);
    char *spelling = type_text(type), *entry_type = type_text(signature);
    char *text =
        formatted("\"func.func\"() <{sym_name = \"check\", function_type = %s}> ({%s}) : () -> ()\n"
                  "\"func.func\"() <{sym_name = \"" ENTRY
                  "\", sym_visibility = \"private\", function_type = %s}> ({}) : () -> ()",
                  spelling, body, entry_type);
    PlOp *holder =
        driver->behaviour->ending == RETURNED ? read_module(driver->context, text) : NULL;
    free(body);
    free(spelling);
    free(entry_type);
    free(text);
    if (!holder)
        return NULL;
    pl_builder_move(driver->builder, first_block(driver->module), NULL);
    PlAttr *name =
        pl_builder_insert_symbol(driver->builder, pl_block_first_op(first_block(holder)));
    pl_op_erase(driver->context, holder);
    return name;
}

static bool is_outside_world(PlOp *op) {
    if (!op_is(op, "func.call"))
        return !pl_op_def(op);
    return !first_block(pl_op_find_symbol(pl_op_context(op), op, pl_op_attr(op, "callee")));
}

static bool replace_with_stand_in(Driver *driver, PlOp *op) {
    enum { MOST_VALUES = 32 };
    PlValue *operands[MOST_VALUES], *results[MOST_VALUES];
    PlType *inputs[MOST_VALUES], *outputs[MOST_VALUES];
    size_t input_count = pl_op_operand_count(op), output_count = pl_op_result_count(op);
    if (input_count > MOST_VALUES || output_count > MOST_VALUES || pl_op_region_count(op) > 0 ||
        !pl_op_next(op))
        return false;
    for (size_t i = 0; i < input_count; i++)
        inputs[i] = pl_value_type(operands[i] = pl_op_operand(op, i));
    for (size_t i = 0; i < output_count; i++)
        outputs[i] = pl_value_type(pl_op_result(op, i));
    PlType *type = pl_type_function(driver->context, (PlTypes){inputs, input_count},
                                    (PlTypes){outputs, output_count});
    PlAttr *callee = op_is(op, "check.trip")
                         ? pl_attr_symbol(driver->context, pl_string("mark_trip"))
                         : add_function(driver, type, write_stand_in, type);
    if (!callee)
        return false;
    pl_builder_move(driver->builder, pl_op_block(op), op);
    PlOp *call = pl_build(driver->builder, PL_OP("func.call", .operands = {operands, input_count},
                                                 .types = {outputs, output_count},
                                                 .attrs = PL_NAMED_ATTRS({"callee", callee})));
    for (size_t i = 0; i < output_count; i++)
        results[i] = pl_op_result(call, i);
    return pl_op_replace(driver->context, op, (PlValues){results, output_count}) == PL_OK;
}

// These would need a definition from elsewhere.
static bool is_defined_elsewhere(PlOp *op) {
    if (op_is(op, "func.constant"))
        return !first_block(pl_op_find_symbol(pl_op_context(op), op, pl_op_attr(op, "value")));
    return pl_op_attr(op, "llvm.linkage") || op_is(op, "llvm.func") ||
           (op_is(op, "memref.global") && !pl_op_attr(op, "initial_value"));
}

static bool close_world(Driver *driver) {
    for (PlOp *op = pl_op_next_nested(driver->module, driver->module), *next; op; op = next) {
        next = pl_op_next_nested(op, driver->module);
        if (is_defined_elsewhere(op) ||
            (is_outside_world(op) && !replace_with_stand_in(driver, op)))
            return false;
    }
    return true;
}

// Gives how many calls `main` makes.
static int add_main(Driver *driver) {
    PlOp *holder =
        read_module(driver->context, "func.func private @mark_trip() func.func @main() { return }");
    pl_builder_move(driver->builder, first_block(driver->module), NULL);
    pl_builder_inline(driver->builder, first_block(holder), (PlValues){0});
    pl_op_erase(driver->context, holder);
    PlOp *main = find_symbol(driver->module, "main");
    PlType *plain = pl_attr_as_type(pl_op_attr(main, "function_type"));
    PlType *signature =
        pl_attr_as_type(pl_op_attr(find_symbol(driver->module, ENTRY), "function_type"));
    int count = 0;
    for (int tries = 0; tries < MOST_TRIES && count < MOST_CALLS; tries++) {
        PlAttr *name = add_function(driver, plain, write_call, signature);
        if (!name)
            continue;
        PlOp *caller = find_symbol(driver->module, pl_attr_as_string(name).data);
        specify(caller, driver->inputs, driver->behaviour);
        if (driver->behaviour->ending != RETURNED) {
            pl_op_erase(driver->context, caller);
            continue;
        }
        pl_builder_move(driver->builder, first_block(main), pl_block_last_op(first_block(main)));
        pl_build(driver->builder, PL_OP("func.call", .attrs = PL_NAMED_ATTRS({"callee", name})));
        count++;
    }
    return count;
}

PlOp *with_driver(PlContext *context, const char *text, uint64_t seed) {
    static Behaviour behaviour;
    int64_t numbers[MOST_NOTABLE];
    Driver driver = {context,
                     pl_builder_create(context),
                     read_module(context, text),
                     {seed, notable_numbers(text, numbers), .is_printed = true},
                     &behaviour};
    bool is_whole = op_is(find_symbol(driver.module, ENTRY), "func.func") && close_world(&driver) &&
                    add_main(&driver) > 0 && pl_op_verify(context, driver.module) == PL_OK;
    pl_builder_destroy(driver.builder);
    if (!is_whole)
        pl_op_erase(context, driver.module);
    return is_whole ? driver.module : NULL;
}
