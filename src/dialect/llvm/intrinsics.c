// LLVM's intrinsics as ops: what the families of intrinsics.h have in common.
#include "dialect/llvm/internal.h"

static bool verify_pair_result(PlOp *op, PlType *first, PlType *second) {
    PlType *pair = llvm_struct_type(TYPES(first, second));
    return op_type(op) == pair ||
           op_error(op, "must give %s, but gives %s", type_text(pair), type_text(op_type(op)));
}

static bool verify_float_to_pair(PlOp *op) {
    return verify_pair_result(op, op_operand_type(op, 0), op_operand_type(op, 0));
}

static bool verify_interleave(PlOp *op) {
    PlType *half = op_operand_type(op, 0), *whole = op_type(op);
    int64_t size = whole->shape.items[0];
    if (size % 2 == 0 && type_with_shape(whole, INTS(size / 2)) == half)
        return true;
    return op_error(op, "result %s must be twice as long as the operands' %s", type_text(whole),
                    type_text(half));
}

static bool verify_part_of_vector(PlOp *op, PlType *part, PlType *whole) {
    if (type_is_scalable(part) && !type_is_scalable(whole))
        return op_error(op, "scalable %s cannot be part of fixed %s", type_text(part),
                        type_text(whole));
    return true;
}

static bool verify_vector_extract(PlOp *op) {
    return verify_part_of_vector(op, op_type(op), op_operand_type(op, 0));
}

static bool verify_vector_insert(PlOp *op) {
    return verify_part_of_vector(op, op_operand_type(op, 1), op_type(op));
}

// The floating-point environment counts as memory: an op may read its rounding mode, and raise its
// flags.
static void add_environment_effects(PlEffects *effects, PlOp *op) {
    bool is_strict = attr_enum_value(op_attr(op, "fpExceptionBehavior")) == EXCEPTIONS_STRICT;
    if (is_strict)
        effects_add(effects, PL_EFFECT_WRITE, NULL);
    if (is_strict || attr_enum_value(op_attr(op, "roundingmode")) == ROUNDING_DYNAMIC)
        effects_add(effects, PL_EFFECT_READ, NULL);
}

static bool ignores_exceptions(PlOp *op) {
    return attr_enum_value(op_attr(op, "fpExceptionBehavior")) == EXCEPTIONS_IGNORED;
}

#define FUNCTIONAL "attr-dict `:` functional-type(operands, results)"
#define CALL_LIKE .format = "`(` operands `)` " FUNCTIONAL
#define PURE .traits = PL_PURE
#define CALL_ATTRS "arg_attrs: dictionary_array?, res_attrs: dictionary_array?"
#define COPY_PROPERTIES "{isVolatile: bool, " ALIASING ", " CALL_ATTRS "}"
#define MASK "vector_1d<i1>"

// A family gives the fields of an intrinsic's op.

#define FLOAT_UNARY \
    PURE, CALL_LIKE, .signature = "(in: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_BINARY \
    PURE, CALL_LIKE, .signature = "(a: T, b: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_TERNARY \
    PURE, CALL_LIKE, .signature = "(a: T, b: T, c: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_AND_INT \
    PURE, CALL_LIKE, .signature = "(val: T, power: int) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_TO_PAIR                                \
    PURE, CALL_LIKE, .verify = verify_float_to_pair, \
        .signature = "(val: " FLOATS ") -> (res: llvm.struct) {" FASTMATH "}"
#define FLOAT_TO_INT PURE, CALL_LIKE, .signature = "(val: " FLOATS ") -> (res: " INTEGERS ")"
#define FLOAT_CLASS PURE, .signature = "(in: T) -> (res: bool_like(T)) {bit: i32} where T: " FLOATS

#define CONSTRAINED(properties, syntax)                                                            \
    .effects = add_environment_effects, .is_speculatable = ignores_exceptions,                     \
    .format = "$arg_0 " syntax " $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)", \
    .signature = "(arg_0: llvm_type) -> (res: llvm_type) {" properties                             \
                 "fpExceptionBehavior: llvm.exception_behavior}"
#define ROUNDED_CAST CONSTRAINED("roundingmode: llvm.rounding_mode, ", "$roundingmode")
#define EXACT_CAST CONSTRAINED("", "")

#define INT_UNARY PURE, CALL_LIKE, .signature = "(in: T) -> (res: T) where T: " INTEGERS
#define INT_ABS \
    PURE, .signature = "(in: T) -> (res: T) {is_int_min_poison: bool} where T: " INTEGERS
#define COUNT_ZEROS \
    PURE, .signature = "(in: T) -> (res: T) {is_zero_poison: bool} where T: " INTEGERS
#define INT_BINARY PURE, CALL_LIKE, .signature = "(a: T, b: T) -> (res: T) where T: " INTEGERS
#define INT_TERNARY \
    PURE, CALL_LIKE, .signature = "(a: T, b: T, c: T) -> (res: T) where T: " INTEGERS
#define INT_ORDER \
    PURE, CALL_LIKE, .signature = "(a: T, b: T) -> (res: " INTEGERS ") where T: " INTEGERS
#define WITH_OVERFLOW PURE, .signature = "(a: T, b: T) -> (res: llvm.struct) where T: " INTEGERS

#define EXPECT                                                     \
    PURE, .format = "$val `,` $expected attr-dict `:` type($val)", \
        .signature = "(val: T, expected: T) -> (res: T) where T: int"
#define IS_CONSTANT PURE, .signature = "(val: llvm_type) -> (res: i1)"
#define ASSUME                                                                             \
    .parse = llvm_parse_assume, .print = llvm_print_assume, .verify = llvm_verify_bundles, \
    .signature = "(cond: i1, " BUNDLE_OPERANDS ") {" BUNDLE_PROPERTIES "}"
#define TRAP .format = "attr-dict", .signature = "()"

#define MEMORY_COPY \
    .signature = "(dst: llvm.ptr @write, src: llvm.ptr @read, len: int) " COPY_PROPERTIES
#define MEMORY_SET .signature = "(dst: llvm.ptr @write, val: i8, len: int) " COPY_PROPERTIES
#define PREFETCH .signature = "(addr: llvm.ptr) {rw: i32, hint: i32, cache: i32}"
#define POINTER_MASK                              \
    PURE, .format = "$ptr `,` $mask " FUNCTIONAL, \
        .signature = "(ptr: T, mask: " INTEGERS ") -> (res: T) where T: " POINTERS
#define THREAD_LOCAL PURE, HAS_FIXED_OPERANDS, .signature = "(global: llvm.ptr) -> (res: llvm.ptr)"
#define STACK_SAVE \
    .format = "attr-dict `:` qualified(type($res))", .signature = "() -> (res: llvm.ptr)"
#define ON_POINTER                                                            \
    HAS_FIXED_OPERANDS, .format = "$ptr attr-dict `:` qualified(type($ptr))", \
        .signature = "(ptr: llvm.ptr)"
#define VA_COPY                                                \
    .format = "$from `to` $into attr-dict `:` type(operands)", \
    .signature = "(into: llvm.ptr, from: llvm.ptr)"

#define VSCALE .signature = "() -> (res: int)"
#define STEP_VECTOR \
    PURE, .format = "attr-dict `:` type($res)", .signature = "() -> (res: vector_1d<int>)"
#define LANE_MASK                                                                          \
    PURE, .format = "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)", \
        .signature = "(base: int, n: int) -> (res: " MASK ")"

#define MASKED_LOAD                    \
    .format = "operands " FUNCTIONAL,  \
    .signature =                       \
        "(data: llvm.ptr, mask: " MASK \
        ", pass_thru: llvm_vector?) -> (res: llvm_vector) {alignment: i32, nontemporal: unit}"
#define MASKED_STORE                                                                          \
    .format = "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` " \
              "qualified(type($data))",                                                       \
    .signature = "(value: llvm_vector, data: llvm.ptr, mask: " MASK ") {alignment: i32}"
#define GATHER                                             \
    .format = "operands " FUNCTIONAL,                      \
    .signature = "(ptrs: vector_1d<llvm.ptr>, mask: " MASK \
                 ", pass_thru: llvm_vector?) -> (res: llvm_vector) {alignment: i32}"
#define SCATTER                                                                               \
    .format = "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` " \
              "type($ptrs)",                                                                  \
    .signature =                                                                              \
        "(value: llvm_vector, ptrs: vector_1d<llvm.ptr>, mask: " MASK ") {alignment: i32}"
#define EXPAND_LOAD                                                                      \
    .signature = "(ptr: llvm.ptr, mask: " MASK ", passthru: T) -> (res: T) {" CALL_ATTRS \
                 "} where T: llvm_vector"
#define COMPRESS_STORE \
    .signature = "(value: llvm_vector, ptr: llvm.ptr, mask: " MASK ") {" CALL_ATTRS "}"

#define MATRIX_PROPERTIES "{isVolatile: bool, rows: i32, columns: i32}"
#define MATRIX_LOAD                                                                     \
    .format = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` " \
              "qualified(type($data)) `stride` type($stride)",                          \
    .signature = "(data: llvm.ptr, stride: int) -> (res: llvm_vector) " MATRIX_PROPERTIES
#define MATRIX_STORE                                                              \
    .format = "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` " \
              "type($matrix) `to` qualified(type($data)) `stride` type($stride)", \
    .signature = "(matrix: llvm_vector, data: llvm.ptr, stride: int) " MATRIX_PROPERTIES
#define MATRIX_MULTIPLY                                                                        \
    .format = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)", \
    .signature = "(lhs: llvm_vector, rhs: llvm_vector) -> (res: llvm_vector) {lhs_rows: i32, " \
                 "lhs_columns: i32, rhs_columns: i32}"
#define MATRIX_TRANSPOSE                                               \
    .format = "$matrix attr-dict `:` type($matrix) `into` type($res)", \
    .signature = "(matrix: llvm_vector) -> (res: llvm_vector) {rows: i32, columns: i32}"

#define VECTOR_EXTRACT                                                                  \
    PURE, .verify = verify_vector_extract,                                              \
        .format = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)", \
        .signature = "(srcvec: llvm_vector) -> (res: llvm_vector) {pos: i64}"
#define VECTOR_INSERT                                                                         \
    PURE, .verify = verify_vector_insert,                                                     \
        .format =                                                                             \
            "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)", \
        .signature =                                                                          \
            "(dstvec: T, srcvec: llvm_vector) -> (res: T) {pos: i64} where T: llvm_vector"
#define INTERLEAVE                     \
    PURE, .verify = verify_interleave, \
        .signature = "(vec1: T, vec2: T) -> (res: llvm_vector) where T: llvm_vector"
#define DEINTERLEAVE PURE, .signature = "(vec: llvm_vector) -> (res: llvm.struct)"

#define REDUCE_INT PURE, .signature = "(in: T) -> (res: element(T)) where T: vector_1d<int>"
#define REDUCE_FROM                                                                          \
    PURE, .signature = "(start_value: element(T), input: T) -> (res: element(T)) {" FASTMATH \
                       "} where T: vector_1d<float>"
#define REDUCE_FLOAT \
    PURE, CALL_LIKE, \
        .signature = "(in: T) -> (res: element(T)) {" FASTMATH "} where T: vector_1d<float>"
#define REDUCE_MASKED                                                  \
    PURE, .signature = "(start_value: element(T), val: T, mask: " MASK \
                       ", evl: i32) -> (res: element(T)) where T: vector_1d<int|float>"

#define DEFINE_INTRINSIC(id, text, family) \
    const PlOpDef llvm_intr_##id = {       \
        .name = INTRINSIC_PREFIX text, .summary = "LLVM's " text " intrinsic.", family};
#define INTRINSIC_PREFIX "llvm.intr."

LLVM_INTRINSICS(DEFINE_INTRINSIC)

bool llvm_is_intrinsic(const PlOp *op) {
    return str_starts_with(op->info->name, str(INTRINSIC_PREFIX));
}
