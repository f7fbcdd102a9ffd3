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

static bool verify_float_to_parts(PlOp *op) {
    PlType *exponent = llvm_type_at(op_type(op), INTS(1));
    if (!exponent || !type_is_signless(type_element_or_self(exponent)))
        return op_error(op, "must give a fraction and an integer exponent");
    return verify_pair_result(op, op_operand_type(op, 0), exponent);
}

static bool verify_addresses(PlOp *op) {
    PlType *values = op->result_count > 0 ? op_type(op) : op_operand_type(op, 0);
    PlType *addresses = op_operand_type(op, op->result_count > 0 ? 0 : 1);
    return type_with_element(values, addresses->element) == addresses ||
           op_error(op, "needs an address for each element of %s", type_text(values));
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
    enum { MOST_BITS = 1 << 17 };
    for (uint32_t i = 0; i < 2; i++) {
        PlType *type = i == 0 ? part : whole;
        if (type->shape.items[0] > MOST_BITS / MAX(type->element->width, 1))
            return op_error(op, "%s has more than %d bits", type_text(type), MOST_BITS);
    }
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

// custom<DefaultPointer>(type($value)) has no text.
bool llvm_parse_default_pointer(PlParser *parser UNUSED, DirectiveArgument *arguments) {
    list_push(&arguments[0].types, llvm_pointer_type(0));
    return true;
}

// custom<Token>(type($value)) has none either.
bool llvm_parse_token(PlParser *parser UNUSED, DirectiveArgument *arguments) {
    list_push(&arguments[0].types, type_custom(&llvm_token_kind, NO_ATTRS));
    return true;
}

// <{failureKind = 1 : i8}> {attributes}
static bool parse_sanitizer_trap(PlParser *parser, PlOpState *state) {
    return parse_expect(parser, '<') && parse_attr_dict(parser, state) &&
           parse_expect(parser, '>') && parse_attr_dict(parser, state);
}

static void print_sanitizer_trap(PlPrinter *printer, PlOp *op) {
    print_text(printer, " <{failureKind = ");
    print_attr(printer, op_property(op, 0));
    print_text(printer, "}>");
    print_attr_dict(printer, op, ELIDE("failureKind"));
}

#define FUNCTIONAL "attr-dict `:` functional-type(operands, results)"
#define POINTER_SYNTAX "$ptr attr-dict `:` qualified(type($ptr))"
#define CALL_LIKE .format = "`(` operands `)` " FUNCTIONAL
#define CALL(...)                         \
    .user_data = &(const IntrinsicCall) { \
        __VA_ARGS__                       \
    }
#define PURE .traits = PL_PURE
#define CALL_ATTRS "arg_attrs: dictionary_array?, res_attrs: dictionary_array?"
#define COPY_PROPERTIES "{isVolatile: bool, " ALIASING ", " CALL_ATTRS "}"
#define MASK "vector_1d<i1>"

// A family gives the fields of an intrinsic's op.

#define FLOAT_UNARY \
    CALL("0"), PURE, CALL_LIKE, .signature = "(in: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_BINARY            \
    CALL("0"), PURE, CALL_LIKE, \
        .signature = "(a: T, b: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_TERNARY           \
    CALL("0"), PURE, CALL_LIKE, \
        .signature = "(a: T, b: T, c: T) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_AND_INT            \
    CALL("01"), PURE, CALL_LIKE, \
        .signature = "(val: T, power: int) -> (res: T) {" FASTMATH "} where T: " FLOATS
#define FLOAT_TO_PAIR                                           \
    CALL("0"), PURE, CALL_LIKE, .verify = verify_float_to_pair, \
        .signature = "(val: " FLOATS ") -> (res: llvm.struct) {" FASTMATH "}"
#define FLOAT_TO_PARTS                                            \
    CALL("fs"), PURE, CALL_LIKE, .verify = verify_float_to_parts, \
        .signature = "(val: " FLOATS ") -> (res: llvm.struct) {" FASTMATH "}"
#define FLOAT_TO_INT \
    CALL("r0"), PURE, CALL_LIKE, .signature = "(val: " FLOATS ") -> (res: " INTEGERS ")"
#define FLOAT_CLASS \
    CALL("0"), PURE, .signature = "(in: T) -> (res: bool_like(T)) {bit: i32} where T: " FLOATS

#define CONSTRAINED(properties, syntax)                                                            \
    .effects = add_environment_effects, .is_speculatable = ignores_exceptions,                     \
    .format = "$arg_0 " syntax " $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)", \
    .signature = "(arg_0: llvm_type) -> (res: llvm_type) {" properties                             \
                 "fpExceptionBehavior: llvm.exception_behavior}"
#define ROUNDED_CAST CALL("r0"), CONSTRAINED("roundingmode: llvm.rounding_mode, ", "$roundingmode")
#define EXACT_CAST CALL("r0"), CONSTRAINED("", "")

#define INT_UNARY CALL("0"), PURE, CALL_LIKE, .signature = "(in: T) -> (res: T) where T: " INTEGERS
#define INT_ABS \
    CALL("0"), PURE, .signature = "(in: T) -> (res: T) {is_int_min_poison: bool} where T: " INTEGERS
#define COUNT_ZEROS \
    CALL("0"), PURE, .signature = "(in: T) -> (res: T) {is_zero_poison: bool} where T: " INTEGERS
#define INT_BINARY \
    CALL("0"), PURE, CALL_LIKE, .signature = "(a: T, b: T) -> (res: T) where T: " INTEGERS
#define INT_TERNARY \
    CALL("0"), PURE, CALL_LIKE, .signature = "(a: T, b: T, c: T) -> (res: T) where T: " INTEGERS
#define INT_ORDER                \
    CALL("r0"), PURE, CALL_LIKE, \
        .signature = "(a: T, b: T) -> (res: " INTEGERS ") where T: " INTEGERS
#define WITH_OVERFLOW \
    CALL("0"), PURE, .signature = "(a: T, b: T) -> (res: llvm.struct) where T: " INTEGERS

#define EXPECT                                                                \
    CALL("0"), PURE, .format = "$val `,` $expected attr-dict `:` type($val)", \
        .signature = "(val: T, expected: T) -> (res: T) where T: int"
#define EXPECT_BY_CHANCE                                                                \
    CALL("0"), PURE, .format = "$val `,` $expected `,` $prob attr-dict `:` type($val)", \
        .signature = "(val: T, expected: T) -> (res: T) {prob: typed f64} where T: int"
#define SSA_COPY                                                        \
    CALL("0"), PURE, .format = "$operand attr-dict `:` type($operand)", \
        .signature = "(operand: T) -> (res: T)"
#define IS_CONSTANT CALL("0"), PURE, .signature = "(val: llvm_type) -> (res: i1)"
#define ASSUME                                                             \
    CALL("", "0"), .parse = llvm_parse_assume, .print = llvm_print_assume, \
        .verify = llvm_verify_bundles,                                     \
        .signature = "(cond: i1, " BUNDLE_OPERANDS ") {" BUNDLE_PROPERTIES "}"
#define TRAP CALL(""), .format = "attr-dict", .signature = "()"
#define SANITIZER_TRAP                                                      \
    CALL(""), .parse = parse_sanitizer_trap, .print = print_sanitizer_trap, \
        .signature = "() {failureKind: i8}"

#define MEMORY_COPY \
    CALL("012"),    \
        .signature = "(dst: llvm.ptr @write, src: llvm.ptr @read, len: int) " COPY_PROPERTIES
#define MEMORY_SET \
    CALL("02"), .signature = "(dst: llvm.ptr @write, val: i8, len: int) " COPY_PROPERTIES
#define INLINE_PROPERTIES "{len: integer, isVolatile: bool, " ALIASING ", " CALL_ATTRS "}"
#define INLINE_COPY \
    CALL("012"), .signature = "(dst: llvm.ptr @write, src: llvm.ptr @read) " INLINE_PROPERTIES
#define INLINE_SET CALL("02"), .signature = "(dst: llvm.ptr @write, val: i8) " INLINE_PROPERTIES
#define PREFETCH CALL("0"), .signature = "(addr: llvm.ptr) {rw: i32, hint: i32, cache: i32}"
#define POINTER_MASK                                          \
    CALL("01"), PURE, .format = "$ptr `,` $mask " FUNCTIONAL, \
        .signature = "(ptr: T, mask: " INTEGERS ") -> (res: T) where T: " POINTERS
#define THREAD_LOCAL \
    CALL("0"), PURE, HAS_FIXED_OPERANDS, .signature = "(global: llvm.ptr) -> (res: llvm.ptr)"
#define STACK_SAVE \
    CALL("r"), .format = "attr-dict `:` qualified(type($res))", .signature = "() -> (res: llvm.ptr)"
#define ON_POINTER \
    CALL("0"), HAS_FIXED_OPERANDS, .format = POINTER_SYNTAX, .signature = "(ptr: llvm.ptr)"
#define LIFETIME \
    CALL("1", "-0"), HAS_FIXED_OPERANDS, .format = POINTER_SYNTAX, .signature = "(ptr: llvm.ptr)"
#define INVARIANT_START                                                                 \
    CALL("1", "a0"),                                                                    \
        .format = "$size `,` " POINTER_SYNTAX " `` custom<DefaultPointer>(type($res))", \
        .signature = "(ptr: llvm.ptr) -> (res: llvm.ptr) {size: i64}"
#define INVARIANT_END                                                                          \
    CALL("2", "0a1"),                                                                          \
        .format =                                                                              \
            "$start `,` $size `,` " POINTER_SYNTAX " `` custom<DefaultPointer>(type($start))", \
        .signature = "(start: llvm.ptr, ptr: llvm.ptr) {size: i64}"
#define INVARIANT_GROUP \
    CALL("0"), .format = POINTER_SYNTAX, .signature = "(ptr: T) -> (res: T) where T: llvm.ptr"
#define VA_COPY                                                           \
    CALL("0"), .format = "$from `to` $into attr-dict `:` type(operands)", \
        .signature = "(into: llvm.ptr, from: llvm.ptr)"

#define VSCALE CALL("r"), .signature = "() -> (res: int)"
#define STEP_VECTOR                                        \
    CALL("r"), PURE, .format = "attr-dict `:` type($res)", \
        .signature = "() -> (res: vector_1d<int>)"
#define LANE_MASK                                                                        \
    CALL("r0"), PURE,                                                                    \
        .format = "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)", \
        .signature = "(base: int, n: int) -> (res: " MASK ")"

#define MASKED_LOAD                                       \
    CALL("r0", "0a12"), .format = "operands " FUNCTIONAL, \
        .signature =                                      \
            "(data: llvm.ptr, mask: " MASK                \
            ", pass_thru: llvm_vector?) -> (res: llvm_vector) {alignment: i32, nontemporal: unit}"
#define MASKED_STORE                                                                              \
    CALL("01", "01a2"),                                                                           \
        .format = "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` " \
                  "qualified(type($data))",                                                       \
        .signature = "(value: llvm_vector, data: llvm.ptr, mask: " MASK ") {alignment: i32}"
#define GATHER                                                                        \
    CALL("r0", "0a12"), .verify = verify_addresses, .format = "operands " FUNCTIONAL, \
        .signature = "(ptrs: vector_1d<llvm.ptr>, mask: " MASK                        \
                     ", pass_thru: llvm_vector?) -> (res: llvm_vector) {alignment: i32}"
#define SCATTER                                                                                   \
    CALL("01", "01a2"), .verify = verify_addresses,                                               \
        .format = "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` " \
                  "type($ptrs)",                                                                  \
        .signature =                                                                              \
            "(value: llvm_vector, ptrs: vector_1d<llvm.ptr>, mask: " MASK ") {alignment: i32}"
#define EXPAND_LOAD                                       \
    CALL("r"), .signature = "(ptr: llvm.ptr, mask: " MASK \
                            ", passthru: T) -> (res: T) {" CALL_ATTRS "} where T: llvm_vector"
#define COMPRESS_STORE \
    CALL("0"), .signature = "(value: llvm_vector, ptr: llvm.ptr, mask: " MASK ") {" CALL_ATTRS "}"

#define MATRIX_PROPERTIES "{isVolatile: bool, rows: i32, columns: i32}"
#define MATRIX_LOAD                                                                         \
    CALL("r1"),                                                                             \
        .format = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` " \
                  "qualified(type($data)) `stride` type($stride)",                          \
        .signature = "(data: llvm.ptr, stride: int) -> (res: llvm_vector) " MATRIX_PROPERTIES
#define MATRIX_STORE                                                                  \
    CALL("02"),                                                                       \
        .format = "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` " \
                  "type($matrix) `to` qualified(type($data)) `stride` type($stride)", \
        .signature = "(matrix: llvm_vector, data: llvm.ptr, stride: int) " MATRIX_PROPERTIES
#define MATRIX_MULTIPLY                                                                            \
    CALL("r01"),                                                                                   \
        .format = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)", \
        .signature = "(lhs: llvm_vector, rhs: llvm_vector) -> (res: llvm_vector) {lhs_rows: i32, " \
                     "lhs_columns: i32, rhs_columns: i32}"
#define MATRIX_TRANSPOSE                                                          \
    CALL("r"), .format = "$matrix attr-dict `:` type($matrix) `into` type($res)", \
        .signature = "(matrix: llvm_vector) -> (res: llvm_vector) {rows: i32, columns: i32}"

#define VECTOR_EXTRACT                                                                  \
    CALL("r0"), PURE, .verify = verify_vector_extract,                                  \
        .format = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)", \
        .signature = "(srcvec: llvm_vector) -> (res: llvm_vector) {pos: i64}"
#define VECTOR_INSERT                                                                         \
    CALL("r1"), PURE, .verify = verify_vector_insert,                                         \
        .format =                                                                             \
            "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)", \
        .signature =                                                                          \
            "(dstvec: T, srcvec: llvm_vector) -> (res: T) {pos: i64} where T: llvm_vector"
#define INTERLEAVE                                \
    CALL("r"), PURE, .verify = verify_interleave, \
        .signature = "(vec1: T, vec2: T) -> (res: llvm_vector) where T: llvm_vector"
#define DEINTERLEAVE CALL("0"), PURE, .signature = "(vec: llvm_vector) -> (res: llvm.struct)"

#define REDUCE_INT \
    CALL("0"), PURE, .signature = "(in: T) -> (res: element(T)) where T: vector_1d<int>"
#define REDUCE_FROM                                                                        \
    CALL("1"), PURE,                                                                       \
        .signature = "(start_value: element(T), input: T) -> (res: element(T)) {" FASTMATH \
                     "} where T: vector_1d<float>"
#define REDUCE_FLOAT            \
    CALL("0"), PURE, CALL_LIKE, \
        .signature = "(in: T) -> (res: element(T)) {" FASTMATH "} where T: vector_1d<float>"
#define REDUCE_MASKED                                                \
    CALL("1"), PURE,                                                 \
        .signature = "(start_value: element(T), val: T, mask: " MASK \
                     ", evl: i32) -> (res: element(T)) where T: vector_1d<int|float>"

// Predicated vector ops. A mask and a length say which lanes take part.
#define LANES "mask: " MASK ", evl: i32"
#define VP_BINARY(element)                                                                      \
    CALL("r"), .signature = "(lhs: vector_1d<" element ">, rhs: vector_1d<" element ">, " LANES \
                            ") -> (res: llvm_vector)"
#define VP_INT PURE, VP_BINARY("int")
#define VP_DIVISION .traits = PL_NO_EFFECTS, VP_BINARY("int")
#define VP_FLOAT PURE, VP_BINARY("float")
#define VP_UNARY \
    CALL("r"), PURE, .signature = "(op: vector_1d<float>, " LANES ") -> (res: llvm_vector)"
#define VP_TERNARY   \
    CALL("r"), PURE, \
        .signature = \
            "(op1: T, op2: T, op3: T, " LANES ") -> (res: llvm_vector) where T: vector_1d<float>"
#define VP_SELECT          \
    CALL("r"), PURE,       \
        .signature =       \
            "(cond: " MASK \
            ", true_val: T, false_val: T, evl: i32) -> (res: llvm_vector) where T: llvm_vector"
#define VP_CAST(element) \
    CALL("r0"), PURE, .signature = "(src: vector_1d<" #element ">, " LANES ") -> (res: llvm_vector)"
#define VP_LOAD CALL("r0"), .signature = "(ptr: llvm.ptr, " LANES ") -> (res: llvm_vector)"
#define VP_STORE CALL("01"), .signature = "(val: llvm_vector, ptr: llvm.ptr, " LANES ")"
#define VP_STRIDED_LOAD \
    CALL("r01"), .signature = "(ptr: llvm.ptr, stride: int, " LANES ") -> (res: llvm_vector)"
#define VP_STRIDED_STORE \
    CALL("012"), .signature = "(val: llvm_vector, ptr: llvm.ptr, stride: int, " LANES ")"

#define DEBUG_VARIABLE(type)                                                         \
    CALL(""),                                                                        \
        .format = "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` " \
                  "qualified(type($value)) attr-dict",                               \
        .signature = "(value: " type                                                 \
                     ") {varInfo: llvm.di_local_variable, locationExpr: llvm.di_expression = []}"
#define DEBUG_VALUE DEBUG_VARIABLE("llvm_type")
#define DEBUG_ADDRESS HAS_FIXED_OPERANDS, DEBUG_VARIABLE("llvm.ptr")
#define DEBUG_LABEL CALL(""), .format = "$label attr-dict", .signature = "() {label: llvm.di_label}"
#define SCOPE_DECLARATION \
    CALL(""), .format = "$scope attr-dict", .signature = "() {scope: llvm.alias_scope}"
#define TYPE_ID                                                        \
    CALL("0"), HAS_FIXED_OPERANDS, .format = "$type_info " FUNCTIONAL, \
        .signature = "(type_info: llvm.ptr) -> (res: llvm_type)"

#define ANNOTATE(first, rest)       \
    CALL("01"), HAS_FIXED_OPERANDS, \
        .signature = "(" first ", annotation: S, fileName: S, line: i32" rest
#define ANNOTATE_INT ANNOTATE("integer: T", ") -> (res: T) where S: llvm.ptr, T: int")
#define ANNOTATE_POINTER ANNOTATE("ptr: T", ", attr: S) -> (res: T) where S: llvm.ptr, T: llvm.ptr")
#define ANNOTATE_VARIABLE ANNOTATE("val: llvm.ptr", ", attr: S) where S: llvm.ptr")

// No phi may hold a token, and several of the other operands must be constants.
#define COROUTINE(list, syntax) \
    CALL(""), HAS_FIXED_OPERANDS, .format = syntax, .signature = "(" list ") -> (res: llvm_type)"
#define COROUTINE_ID                                                                  \
    COROUTINE("align: i32, promise: llvm.ptr, coroaddr: llvm.ptr, fnaddrs: llvm.ptr", \
              "operands " FUNCTIONAL)
#define COROUTINE_MEMORY COROUTINE("token: llvm.token, mem: llvm.ptr", "operands " FUNCTIONAL)
#define COROUTINE_SAVE COROUTINE("handle: llvm.ptr", "operands " FUNCTIONAL)
#define COROUTINE_SUSPEND                    \
    COROUTINE("save: llvm.token, final: i1", \
              "$save `,` $final attr-dict `:` type($res) `` custom<Token>(type($save))")
#define COROUTINE_END \
    COROUTINE("handle: llvm.ptr, unwind: i1, retvals: llvm.token", "operands " FUNCTIONAL)
#define COROUTINE_PROMISE \
    COROUTINE("handle: llvm.ptr, align: i32, from: i1", "operands " FUNCTIONAL)
#define COROUTINE_MEASURE \
    CALL("r"), .format = "attr-dict `:` type($res)", .signature = "() -> (res: int)"
#define COROUTINE_RESUME CALL(""), .format = POINTER_SYNTAX, .signature = "(ptr: llvm.ptr)"

#define DEFINE_INTRINSIC(id, text, family) \
    const PlOpDef llvm_intr_##id = {       \
        .name = INTRINSIC_PREFIX text, .summary = "LLVM's " text " intrinsic.", family};
#define INTRINSIC_PREFIX "llvm.intr."

LLVM_INTRINSICS(DEFINE_INTRINSIC)

bool llvm_is_intrinsic(const PlOp *op) {
    return str_starts_with(op->info->name, str(INTRINSIC_PREFIX));
}

bool llvm_is_debug_intrinsic(const PlOp *op) {
    return op_is(op, &llvm_intr_dbg_value) || op_is(op, &llvm_intr_dbg_declare) ||
           op_is(op, &llvm_intr_dbg_label);
}
