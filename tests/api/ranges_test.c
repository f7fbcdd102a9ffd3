// Tries the range function of each op against its plain meaning, and a user's op that has one.
#include <stdio.h>
#include <string.h>

#include "support.h"

__extension__ typedef __int128 Exact;

// One integer, in both readings.
typedef struct Number {
    Exact u, s;
    uint32_t width;
} Number;

static Number number(uint32_t width, Exact value) {
    Exact period = (Exact)1 << width, u = value & (period - 1);
    return (Number){u, u >= period / 2 ? u - period : u, width};
}

static bool holds(PlIntRange range, Number n) {
    return range.unsigned_min <= n.u && n.u <= range.unsigned_max && range.signed_min <= n.s &&
           n.s <= range.signed_max;
}

static PlIntRange range_of(Number n) {
    return (PlIntRange){n.width, (uint64_t)n.u, (uint64_t)n.u, (int64_t)n.s, (int64_t)n.s};
}

static PlIntRange with(PlIntRange range, Number n) {
    range.unsigned_min = n.u < range.unsigned_min ? (uint64_t)n.u : range.unsigned_min;
    range.unsigned_max = n.u > range.unsigned_max ? (uint64_t)n.u : range.unsigned_max;
    range.signed_min = n.s < range.signed_min ? (int64_t)n.s : range.signed_min;
    range.signed_max = n.s > range.signed_max ? (int64_t)n.s : range.signed_max;
    return range;
}

// Meanings

static Exact rounded_down(Exact a, Exact b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Exact product(Exact a, Exact b) {
    Exact low_bits = 0;
    // One that does not fit is also too large for any flag, and only its low bits matter.
    return __builtin_mul_overflow(a, b, &low_bits) ? (uint64_t)low_bits + ((Exact)1 << 80)
                                                   : low_bits;
}

static bool fits_unsigned(Number like, Exact value) {
    return number(like.width, value).u == value;
}

static bool fits_signed(Number like, Exact value) {
    return number(like.width, value).s == value;
}

#define SHIFTS (b.u < a.width)
#define POWER ((Exact)1 << b.u)
#define DIVIDES (b.s != 0 && fits_signed(a, a.s / b.s))

// A name, arith's op and its flags, index's op, where it is defined, and what it gives.
// clang-format off
#define BINARY_OPS(X)                                                                              \
    X(add, "addi", "", "add", true, a.u + b.u)                                                     \
    X(add_nuw, "addi", "overflow<nuw>", NULL, fits_unsigned(a, a.u + b.u), a.u + b.u)              \
    X(add_nsw, "addi", "overflow<nsw>", NULL, fits_signed(a, a.s + b.s), a.u + b.u)                \
    X(sub, "subi", "", "sub", true, a.u - b.u)                                                     \
    X(sub_both, "subi", "overflow<nsw, nuw>", NULL, a.u >= b.u && fits_signed(a, a.s - b.s), a.u - b.u) \
    X(mul, "muli", "", "mul", true, a.s * b.s)                                                     \
    X(mul_nuw, "muli", "overflow<nuw>", NULL, fits_unsigned(a, product(a.u, b.u)), a.s * b.s)      \
    X(mul_nsw, "muli", "overflow<nsw>", NULL, fits_signed(a, a.s * b.s), a.s * b.s)                \
    X(shl, "shli", "", "shl", SHIFTS, a.s * POWER)                                                 \
    X(shl_nuw, "shli", "overflow<nuw>", NULL, SHIFTS && fits_unsigned(a, a.u * POWER), a.s * POWER) \
    X(shl_nsw, "shli", "overflow<nsw>", NULL, SHIFTS && fits_signed(a, a.s * POWER), a.s * POWER)  \
    X(shru, "shrui", "", "shru", SHIFTS, a.u / POWER)                                              \
    X(shrs, "shrsi", "", "shrs", SHIFTS, rounded_down(a.s, POWER))                                 \
    X(divu, "divui", "", "divu", b.u != 0, a.u / b.u)                                              \
    X(divs, "divsi", "", "divs", DIVIDES, a.s / b.s)                                               \
    X(ceildivu, "ceildivui", "", "ceildivu", b.u != 0, -rounded_down(-a.u, b.u))                   \
    X(ceildivs, "ceildivsi", "", "ceildivs", DIVIDES, -rounded_down(-a.s, b.s))                    \
    X(floordivs, "floordivsi", "", "floordivs", DIVIDES, rounded_down(a.s, b.s))                   \
    X(remu, "remui", "", "remu", b.u != 0, a.u % b.u)                                              \
    X(rems, "remsi", "", "rems", b.s != 0, a.s % b.s)                                              \
    X(both, "andi", "", "and", true, a.u & b.u)                                                    \
    X(either, "ori", "", "or", true, a.u | b.u)                                                    \
    X(differ, "xori", "", "xor", true, a.u ^ b.u)                                                  \
    X(mins, "minsi", "", "mins", true, a.s < b.s ? a.s : b.s)                                      \
    X(maxs, "maxsi", "", "maxs", true, a.s > b.s ? a.s : b.s)                                      \
    X(minu, "minui", "", "minu", true, a.u < b.u ? a.u : b.u)                                      \
    X(maxu, "maxui", "", "maxu", true, a.u > b.u ? a.u : b.u)                                      \
    X(eq, "cmpi eq,", "", NULL, true, a.u == b.u)                                                  \
    X(ne, "cmpi ne,", "", NULL, true, a.u != b.u)                                                  \
    X(slt, "cmpi slt,", "", NULL, true, a.s < b.s)                                                 \
    X(sle, "cmpi sle,", "", NULL, true, a.s <= b.s)                                                \
    X(sgt, "cmpi sgt,", "", NULL, true, a.s > b.s)                                                 \
    X(sge, "cmpi sge,", "", NULL, true, a.s >= b.s)                                                \
    X(ult, "cmpi ult,", "", NULL, true, a.u < b.u)                                                 \
    X(ule, "cmpi ule,", "", NULL, true, a.u <= b.u)                                                \
    X(ugt, "cmpi ugt,", "", NULL, true, a.u > b.u)                                                 \
    X(uge, "cmpi uge,", "", NULL, true, a.u >= b.u)
// clang-format on

typedef bool (*Meaning)(Number a, Number b, Exact *result);

#define DEFINE_MEANING(name, arith, flags, index, is_defined, value) \
    static bool mean_##name(Number a, Number b, Exact *result) {     \
        bool has_result = is_defined;                                \
        *result = has_result ? (value) : 0;                          \
        return has_result;                                           \
    }
BINARY_OPS(DEFINE_MEANING)

#define LIST_OP(name, arith, flags, index, ...) {arith, flags, index, mean_##name},
static const struct {
    const char *arith, *flags, *index;
    Meaning meaning;
} binary_ops[] = {BINARY_OPS(LIST_OP)};

static bool mean_unsigned(Number a, Number b, Exact *result) {
    *result = a.u;
    return true;
}

static bool mean_signed(Number a, Number b, Exact *result) {
    *result = a.s;
    return true;
}

// Domains

enum { MOST_NUMBERS = 20, MOST_RANGES = 4096 };

// Some numbers of one width, and ranges over them.
typedef struct Domain {
    Number numbers[MOST_NUMBERS];
    PlIntRange ranges[MOST_RANGES];
    size_t number_count, range_count;
} Domain;

static bool are_same(PlIntRange a, PlIntRange b) {
    return a.unsigned_min == b.unsigned_min && a.unsigned_max == b.unsigned_max &&
           a.signed_min == b.signed_min && a.signed_max == b.signed_max;
}

static void add_range(Domain *domain, PlIntRange range) {
    for (size_t i = 0; i < domain->range_count; i++) {
        if (are_same(domain->ranges[i], range))
            return;
    }
    domain->ranges[domain->range_count++] = range;
}

// The range of each set of at most `size` numbers. With four, that is every range there is.
static void add_ranges(Domain *domain, int size) {
    for (size_t i = 0; i < domain->number_count; i++)
        add_range(domain, range_of(domain->numbers[i]));
    while (--size > 0) {
        for (size_t i = 0, count = domain->range_count; i < count; i++) {
            for (size_t j = 0; j < domain->number_count; j++)
                add_range(domain, with(domain->ranges[i], domain->numbers[j]));
        }
    }
}

static const Domain *all_of_width(uint32_t width) {
    static Domain domain;
    domain.number_count = domain.range_count = 0;
    while (domain.number_count < 1U << width) {
        domain.numbers[domain.number_count] = number(width, domain.number_count);
        domain.number_count++;
    }
    add_ranges(&domain, 4);
    return &domain;
}

static const Domain *ends_of_64_bits(void) {
    static const int64_t ends[] = {0,         1,         7,         40,         -1,
                                   -3,        INT32_MAX, INT32_MIN, UINT32_MAX, (1LL << 32) + 2,
                                   INT64_MAX, INT64_MIN};
    static Domain domain;
    domain.range_count = 0;
    domain.number_count = sizeof ends / sizeof *ends;
    for (size_t i = 0; i < domain.number_count; i++)
        domain.numbers[i] = number(64, ends[i]);
    add_ranges(&domain, 2);
    return &domain;
}

static const Domain *indices_near_zero(void) {
    static Domain domain;
    domain.number_count = domain.range_count = 0;
    for (int value = -3; value <= 4; value++)
        domain.numbers[domain.number_count++] = number(64, value);
    add_ranges(&domain, 4);
    return &domain;
}

// Trying an op

typedef struct Trial {
    PlOp *op;
    Meaning meaning;
    uint32_t result_width;
    bool also_narrow; // the result's low half must hold what 32 bits give
    bool may_be_wide; // even for constants
} Trial;

static PlOp *parse_op(const char *type, const char *text) {
    char function[256];
    snprintf(function, sizeof function, "func.func @f(%%a: %s, %%b: %s) {\n%%r = %s\nreturn\n}",
             type, type, text);
    return pl_block_first_op(body_of(find_op(parse(function), "func.func")));
}

// Whether the bounds, once truncated to 32 bits, hold the value. Far apart, they hold all.
static bool truncation_holds(Exact min, Exact max, Exact value) {
    return max - min >= INT32_MAX || min + number(32, value - min).u <= max;
}

static bool result_is_in(PlIntRange range, const Trial *trial, Number a, Number b) {
    Exact result = 0;
    if (trial->meaning(a, b, &result) && !holds(range, number(trial->result_width, result)))
        return false;
    return !trial->also_narrow || !trial->meaning(number(32, a.u), number(32, b.u), &result) ||
           (truncation_holds(range.unsigned_min, range.unsigned_max, result) &&
            truncation_holds(range.signed_min, range.signed_max, result));
}

static PlIntRange inferred(PlOp *op, PlValue *value, const PlIntRange *operands, PlIntRange whole) {
    const PlIntRanges *methods = pl_op_interface(op, PL_INT_RANGES);
    assert_true(methods->infer(op, value, operands, &whole, methods->user_data));
    return whole;
}

static void try_ranges(const Trial *trial, const Domain *domain, const PlIntRange *operands) {
    PlIntRange range = inferred(trial->op, pl_op_result(trial->op, 0), operands,
                                (PlIntRange){trial->result_width});
    for (const Number *a = domain->numbers; a < domain->numbers + domain->number_count; a++) {
        for (const Number *b = domain->numbers;
             holds(operands[0], *a) && b < domain->numbers + domain->number_count; b++) {
            if (holds(operands[1], *b) && !result_is_in(range, trial, *a, *b))
                fail_msg("%s leaves out its result for %lld and %lld", op_text(trial->op),
                         (long long)a->s, (long long)b->s);
        }
    }
    // A range that is right but says nothing would pass the above.
    Exact result = 0;
    uint32_t width = operands[0].width;
    if (!trial->also_narrow && !trial->may_be_wide &&
        operands[0].unsigned_min == operands[0].unsigned_max &&
        operands[1].unsigned_min == operands[1].unsigned_max &&
        trial->meaning(number(width, operands[0].unsigned_min),
                       number(width, operands[1].unsigned_min), &result) &&
        range.unsigned_min != range.unsigned_max)
        fail_msg("%s is not exact on constants", op_text(trial->op));
}

static void try_op(Trial trial, const Domain *domain) {
    for (size_t i = 0; i < domain->range_count; i++) {
        for (size_t j = 0; j < domain->range_count; j++)
            try_ranges(&trial, domain, (PlIntRange[]){domain->ranges[i], domain->ranges[j]});
    }
}

static void try_arith(uint32_t width, const Domain *domain) {
    char type[8], text[128];
    snprintf(type, sizeof type, "i%u", width);
    for (size_t i = 0; i < sizeof binary_ops / sizeof *binary_ops; i++) {
        snprintf(text, sizeof text, "arith.%s %%a, %%b %s : %s", binary_ops[i].arith,
                 binary_ops[i].flags, type);
        try_op(
            (Trial){parse_op(type, text), binary_ops[i].meaning, strstr(text, "cmpi") ? 1 : width},
            domain);
    }
}

static void arith_holds_on_every_pair_of_small_ranges(void **state) {
    for (uint32_t width = 1; width <= 3; width++)
        try_arith(width, all_of_width(width));
}

static void arith_holds_at_the_ends_of_64_bits(void **state) {
    try_arith(64, ends_of_64_bits());
}

static void casts_hold(void **state) {
    try_op((Trial){parse_op("i3", "arith.extui %a : i3 to i5"), mean_unsigned, 5}, all_of_width(3));
    try_op((Trial){parse_op("i3", "arith.extsi %a : i3 to i5"), mean_signed, 5}, all_of_width(3));
    try_op((Trial){parse_op("i3", "arith.trunci %a : i3 to i2"), mean_signed, 2}, all_of_width(3));
    try_op((Trial){parse_op("i3", "index.casts %a : i3 to index"), mean_signed, 64},
           all_of_width(3));
    try_op((Trial){parse_op("i3", "arith.index_castui %a : i3 to index"), mean_unsigned, 64},
           all_of_width(3));
    try_op((Trial){parse_op("index", "arith.index_cast %a : index to i32"), mean_signed, 32},
           ends_of_64_bits());
}

static void index_holds_with_either_width(void **state) {
    char text[128];
    for (size_t i = 0; i < sizeof binary_ops / sizeof *binary_ops; i++) {
        if (!binary_ops[i].index)
            continue;
        snprintf(text, sizeof text, "index.%s %%a, %%b", binary_ops[i].index);
        try_op((Trial){parse_op("index", text), binary_ops[i].meaning, 64, true},
               ends_of_64_bits());
    }
}

static void index_holds_on_every_pair_of_small_ranges(void **state) {
    char text[128];
    for (size_t i = 0; i < sizeof binary_ops / sizeof *binary_ops; i++) {
        const char *arith = binary_ops[i].arith;
        bool compares = strstr(arith, "cmpi");
        if (compares)
            snprintf(text, sizeof text, "index.cmp %.*s(%%a, %%b)", (int)strcspn(arith + 5, ","),
                     arith + 5);
        else if (binary_ops[i].index)
            snprintf(text, sizeof text, "index.%s %%a, %%b", binary_ops[i].index);
        else
            continue;
        try_op((Trial){parse_op("index", text), binary_ops[i].meaning, compares ? 1 : 64, !compares,
                       compares},
               indices_near_zero());
    }
}

#define AFFINE_MEANING(name, is_defined, value) DEFINE_MEANING(name, , , , is_defined, value)
AFFINE_MEANING(quotient_down, b.s > 0, rounded_down(a.s, b.s))
AFFINE_MEANING(quotient_up, b.s > 0, -rounded_down(-a.s, b.s))
AFFINE_MEANING(modulus, b.s > 0, a.s - b.s * rounded_down(a.s, b.s))

static bool try_affine_maps(const PlPass *pass, PlOp *root, void *user_data) {
    static const struct {
        const char *op, *results;
        Meaning meaning;
    } maps[] = {
        {"apply", "a + b", mean_add},
        {"apply", "a - b", mean_sub},
        {"apply", "a * b", mean_mul},
        {"apply", "a floordiv b", mean_quotient_down},
        {"apply", "a ceildiv b", mean_quotient_up},
        {"apply", "a mod b", mean_modulus},
        {"min", "a, b", mean_mins},
        {"max", "a, b", mean_maxs},
    };
    char text[128];
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        snprintf(text, sizeof text, "affine.%s affine_map<()[a, b] -> (%s)>()[%%a, %%b]",
                 maps[i].op, maps[i].results);
        Trial trial = {parse_op("index", text), maps[i].meaning, 64, .may_be_wide = true};
        try_op(trial, indices_near_zero());
        try_op(trial, ends_of_64_bits());
    }
    return true;
}

// These range functions need memory, which they have only under a pass.
static void affine_maps_hold(void **state) {
    static const PlPassDef pass = {PL_VERSION, "try-maps", .run = try_affine_maps};
    assert_ok(pl_context_add_pass(context, &pass));
    run_passes(parse(""), "try-maps");
}

static const PlIntRange all_of_i3 = {3, 0, 7, -4, 3};

static void select_holds(void **state) {
    PlOp *op = pl_op_next(parse_op("i3", "arith.constant true\n%s = arith.select %r, %a, %b : i3"));
    const PlIntRange conditions[] = {{1, 0, 0, 0, 0}, {1, 1, 1, -1, -1}, {1, 0, 1, -1, 0}};
    const Domain *domain = all_of_width(3);
    for (size_t i = 0; i < 3 * domain->range_count * domain->range_count; i++) {
        PlIntRange operands[] = {conditions[i % 3], domain->ranges[i / 3 % domain->range_count],
                                 domain->ranges[i / 3 / domain->range_count]};
        PlIntRange range = inferred(op, pl_op_result(op, 0), operands, all_of_i3);
        for (const Number *n = domain->numbers; n < domain->numbers + domain->number_count; n++)
            assert_true(holds(range, *n) || !((i % 3 != 0 && holds(operands[1], *n)) ||
                                              (i % 3 != 1 && holds(operands[2], *n))));
    }
}

static bool holds_each_trip(PlIntRange range, bool is_signed, Number lower, Number upper,
                            Number step) {
    Exact stride = is_signed ? step.s : step.u, end = is_signed ? upper.s : upper.u;
    for (Exact counter = is_signed ? lower.s : lower.u; stride > 0 && counter < end;
         counter += stride) {
        if (!holds(range, number(lower.width, counter)))
            return false;
    }
    return true;
}

static void try_counter(PlOp *loop, bool is_signed, const Domain *domain,
                        const PlIntRange *bounds) {
    PlIntRange range = inferred(loop, pl_block_argument(body_of(loop), 0), bounds, all_of_i3);
    size_t count = domain->number_count;
    for (size_t i = 0; i < count * count * count; i++) {
        Number lower = domain->numbers[i % count], upper = domain->numbers[i / count % count],
               step = domain->numbers[i / count / count];
        if (holds(bounds[0], lower) && holds(bounds[1], upper) && holds(bounds[2], step))
            assert_true(holds_each_trip(range, is_signed, lower, upper, step));
    }
}

// The other loops share this range function.
static void loop_counters_hold(void **state) {
    const Domain *domain = all_of_width(3);
    const PlIntRange steps[] = {range_of(number(3, 1)), range_of(number(3, 3)),
                                range_of(number(3, 5)), all_of_i3};
    for (int is_signed = 0; is_signed <= 1; is_signed++) {
        char text[128];
        snprintf(text, sizeof text,
                 "scf.for %s %%i = %%a to %%b step %%b iter_args(%%x = %%a) -> i3 : i3 { scf.yield "
                 "%%x : i3 }",
                 is_signed ? "" : "unsigned");
        PlOp *loop = parse_op("i3", text);
        for (size_t i = 0; i < 4 * domain->range_count * domain->range_count; i++)
            try_counter(loop, is_signed, domain,
                        (PlIntRange[]){domain->ranges[i / 4 % domain->range_count],
                                       domain->ranges[i / 4 / domain->range_count], steps[i % 4],
                                       all_of_i3});
    }
}

// A user's op

// toy.lane gives a number below its `count`.
static bool range_of_lane(PlOp *op, PlValue *value, const PlIntRange *operands, PlIntRange *range,
                          void *user_data) {
    int64_t count = 0;
    if (!pl_attr_as_integer(pl_op_attr(op, "count"), &count) || count < 1)
        return false;
    range->unsigned_max = (uint64_t)count - 1;
    return true;
}

static void range_of_a_users_op_is_used(void **state) {
    static const PlIntRanges methods = {range_of_lane};
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, true));
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "toy.lane",
                                &(PlInterface){PL_INT_RANGES, &methods}));
    PlOp *module = parse("func.func @f() -> (i32, i32) {\n"
                         "  %lane = \"toy.lane\"() {count = 32} : () -> i32\n"
                         "  %c2 = arith.constant 2 : i32\n"
                         "  %c32 = arith.constant 32 : i32\n"
                         "  %half = arith.divsi %lane, %c2 : i32\n"
                         "  %warp = arith.divui %lane, %c32 : i32\n"
                         "  return %half, %warp : i32, i32\n"
                         "}");
    run_passes(module, "int-range-optimizations,arith-unsigned-when-equivalent");
    assert_int_equal(count_ops(module, "arith.divsi"), 0);
    assert_int_equal(integer_behind(pl_op_operand(find_op(module, "func.return"), 1)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(arith_holds_on_every_pair_of_small_ranges),
        TEST(arith_holds_at_the_ends_of_64_bits),
        TEST(casts_hold),
        TEST(index_holds_with_either_width),
        TEST(index_holds_on_every_pair_of_small_ranges),
        TEST(affine_maps_hold),
        TEST(select_holds),
        TEST(loop_counters_hold),
        TEST(range_of_a_users_op_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
