"""The limits of docs/limits.md: input just below each works, and input above it is refused."""

from tool import ToolTest, main

DEEPEST = 2500
DEEP = DEEPEST - 10
LONGEST_CHAIN = 10_000
TOO_DEEP = f"the limit of {DEEPEST}"
GENERIC_PASSES = ["--cse", "--sccp", "--loop-invariant-code-motion", "--canonicalize", "--inline"]

# What opens a level, what lies innermost, and what closes a level. `{i}` is the level.
REGIONS = [
    ('"a.level"() ({{\n', '"a.leaf"() : () -> ()\n', "}}) : () -> ()\n"),
    ("scf.for %i{i} = %n to %m step %n {{\n", "memref.store %n, %cell[] : memref<index>\n", "}}\n"),
    ("affine.for %i{i} = 0 to %n {{\n", "affine.store %n, %cell[] : memref<index>\n", "}}\n"),
]
ATTRIBUTES = [
    ("[", "1", "]"),
    ("{{a = ", "1", "}}"),
    ("distinct[{i}]<", "1", ">"),
    ("tuple<", "i1", ">"),
    ("(", "i1", ") -> i1"),
    ("memref<", "i1", ">"),
    ("!llvm.array<1 x ", "i1", ">"),
    ("!llvm.struct<(", "i1", ")>"),
]
LOCATIONS = [
    ('"name"(', "unknown", ")"),
    ('callsite("f":1:{i} at ', "unknown", ")"),
    ('fused<{i}>["f":1:{i}, ', '"g":1:1', "]"),
]
EXPRESSIONS = [
    ("(", "d0", ")"),
    ("(", "d0", " floordiv s0)"),
    ("", "d0", " + s0"),
]


def nest(depth, opening, innermost, closing):
    levels = range(depth)
    return ("".join(opening.format(i=i) for i in levels) + innermost
            + "".join(closing.format(i=i) for i in levels))


def functions(body):
    """Several, so that other threads than the first get some."""
    return "".join(f"func.func @f{i}(%n: index, %m: index, %cell: memref<index>) {{\n{body}"
                   "return\n}\n" for i in range(3))


def with_attribute(attribute):
    return functions(f'"a.leaf"() {{a = {attribute}}} : () -> ()\n')


def with_location(location):
    return functions(f'"a.leaf"() : () -> () loc({location})\n')


def with_expression(expression):
    return functions(f"%x = affine.apply affine_map<(d0)[s0] -> ({expression})>(%n)[%m]\n"
                     '"a.leaf"(%x) : (index) -> ()\n')


class Nesting(ToolTest):
    def check(self, shapes, wrap, leaf, *flags):
        for shape in shapes:
            with self.subTest(shape):
                result = self.output_of(wrap(nest(DEEP, *shape)), "--threads=3", *flags)
                self.assert_count(result, leaf, 3)
                self.assert_refused(TOO_DEEP, wrap(nest(DEEPEST + 1, *shape)))
                self.assert_refused(TOO_DEEP, wrap(nest(10 * DEEPEST, *shape)), "--threads=3")

    def test_regions(self):
        self.check(REGIONS[:1], functions, "a.leaf", *GENERIC_PASSES, "--symbol-dce")
        self.check(REGIONS[1:], functions, ".store", *GENERIC_PASSES)

    def test_regions_are_lowered(self):
        self.check(REGIONS[2:], functions, "store i64", "--lower-affine", "--convert-scf-to-cf",
                   "--convert-to-llvm", "--reconcile-unrealized-casts", "--emit-llvm")

    def test_attributes_and_types(self):
        self.check(ATTRIBUTES, with_attribute, "a.leaf", *GENERIC_PASSES)

    def test_locations(self):
        self.check(LOCATIONS, with_location, "a.leaf", "--mlir-print-debuginfo")
        self.check(LOCATIONS, with_location, "a.leaf", "--mlir-print-debuginfo",
                   "--mlir-print-local-scope")

    def test_affine_expressions(self):
        self.check(EXPRESSIONS, with_expression, "a.leaf", "--canonicalize", "--lower-affine")

    def test_dense_literals(self):
        def with_literal(literal):
            return with_attribute(f"dense<{literal}> : tensor<{'1x' * literal.count('[')}i8>")
        self.check([("[", "7", "]")], with_literal, "dense<7>")


class Aliases(ToolTest):
    def aliases(self, count, definition):
        lines = [f"#a{i + 1} = {definition.format(f'#a{i}')}\n" for i in range(count)]
        return "#a0 = 1\n" + "".join(lines) + with_attribute(f"#a{count}")

    def test_their_depth_counts(self):
        self.assert_count(self.output_of(self.aliases(DEEP, "[{0}]")), "[", 3 * DEEP)
        self.assert_refused(TOO_DEEP, self.aliases(DEEPEST + 1, "[{0}]"))

    def debug_types(self, count):
        """Pointers and structs that each hold the one before, as a large program has them."""
        kinds = ("di_derived_type<tag = DW_TAG_pointer_type, baseType = #a{}>",
                 "di_composite_type<tag = DW_TAG_structure_type, elements = #a{}>")
        lines = [f"#a{i} = #llvm.{kinds[i % 2].format(i - 1)}\n" for i in range(1, count)]
        return "#a0 = #llvm.di_null_type\n" + "".join(lines) + with_attribute(f"#a{count - 1}")

    def test_debug_information_has_a_limit_of_its_own(self):
        output = self.output_of(self.debug_types(LONGEST_CHAIN))
        self.assert_count(output, " = #llvm.di_", LONGEST_CHAIN)
        self.output_of(self.debug_types(LONGEST_CHAIN // 2), "--verify-roundtrip")
        self.assert_refused(f"the limit of {LONGEST_CHAIN}", self.debug_types(LONGEST_CHAIN + 1))

    def test_text_without_aliases_can_be_read_again(self):
        flat = self.output_of(self.debug_types(800), "--mlir-print-local-scope")
        self.assert_count(self.output_of(flat), " = #llvm.di_", 800)
        self.assert_refused(TOO_DEEP, self.debug_types(DEEPEST), "--mlir-print-local-scope")

    def test_their_expansion_is_bounded(self):
        self.assert_count(self.output_of(self.aliases(12, "[{0}, {0}]")), "[1, 1]", 3 << 11)
        self.assert_refused(f"the limit of {1 << 26} parts", self.aliases(60, "[{0}, {0}]"))


class Sizes(ToolTest):
    def test_integer_width(self):
        def product(width):
            return functions(f"%a = arith.constant 6 : i{width}\n"
                             f"%b = arith.muli %a, %a : i{width}\n"
                             f'"a.leaf"(%b) : (i{width}) -> ()\n')
        widest = (1 << 24) - 1
        self.assert_count(self.output_of(product(widest), "--canonicalize"), "constant 36 :", 3)
        self.assert_refused(f"at most {widest} bits", product(widest + 1))

    def insertion(self, lanes):
        return functions(f"%zeros = arith.constant dense<0> : vector<{lanes}xi8>\n"
                         "%one = arith.constant 1 : i8\n"
                         f"%v = vector.insert %one, %zeros[0] : i8 into vector<{lanes}xi8>\n"
                         f'"a.leaf"(%v) : (vector<{lanes}xi8>) -> ()\n')

    def test_a_fold_builds_no_constant_above_the_limit(self):
        for lanes, flags, stays in [(1000, ["--fold-limit=1000"], 0), (1 << 20, [], 0),
                                    (1001, ["--fold-limit=1000"], 3), ((256 << 20) + 1, [], 3)]:
            with self.subTest(lanes):
                result = self.output_of(self.insertion(lanes), "--canonicalize", *flags)
                self.assert_count(result, "vector.insert", stays)

    def test_a_lowering_unrolls_no_vector_above_the_limit(self):
        for rows, stays in [(100, 0), ((1 << 20) + 1, 1)]:
            vector = f"vector<{rows}x2xf32>"
            text = (f"func.func @f(%x: {vector}) -> {vector} {{\n"
                    f"%y = arith.addf %x, %x : {vector}\nreturn %y : {vector}\n}}")
            self.assert_count(self.output_of(text, "--convert-arith-to-llvm"), "arith.addf", stays)

    def test_nested_pipelines(self):
        def pipeline(depth):
            return "--pass-pipeline=" + nest(depth, "builtin.module(", "cse", ")")
        self.assert_count(self.output_of("", pipeline(100)), "module", 1)
        self.assert_refused("at most 100 nested pipelines", "", pipeline(102))


if __name__ == "__main__":
    main()
