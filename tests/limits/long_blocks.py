"""A function that is read and verified in pieces on several threads gives what one thread does."""

from tool import ToolTest, main, run

LENGTH = 20_000
PLACES = (LENGTH // 10, LENGTH // 2, LENGTH - 1)
FLAGS = ("--mlir-print-debuginfo", "--mlir-print-local-scope")


def function(insertions, indent="  "):
    """A long function, with more text before some of its lines."""
    lines = [f"{indent}{insertions.get(i, '')}%x{i + 1} = arith.muli %x{i}, %x0 : i32\n"
             for i in range(LENGTH)]
    return f"func.func @f(%x0: i32, %c: i1) -> i32 {{\n{''.join(lines)}return %x{LENGTH} : i32\n}}"


def defining_inside(name):
    return f'scf.if %c {{\n%{name} = "some.op"() : () -> i32\n}}\n'


class LongBlocks(ToolTest):
    def check(self, text, message, *flags):
        """`message` is that of the error, or empty."""
        alone, together = (run(text, f"--threads={count}", *FLAGS, *flags) for count in (1, 3))
        self.assertEqual(together.returncode, 1 if message else 0, together.stderr[:2000])
        self.assertIn(message, together.stderr)
        self.assertEqual(together.stderr, alone.stderr)
        self.assertTrue(together.stdout == alone.stdout)

    def check_each_place(self, insertion, message):
        for place in PLACES:
            with self.subTest(place=place):
                self.check(function({place: insertion(place)}), message)

    def test_names_of_earlier_pieces(self):
        self.check(function({}), "", "--canonicalize", "--cse")

    def test_cuts_that_fall_inside_regions(self):
        regions = {i: defining_inside("inner") for i in range(LENGTH)}
        self.check(function(regions, indent=""), "")

    def test_blocks(self):
        self.check_each_place(lambda i: "cf.br ^next\n^next:\n", "")

    def test_name_that_a_region_has_had(self):
        self.check_each_place(lambda i: defining_inside(f"x{LENGTH}"), "")

    def test_name_defined_twice(self):
        self.check_each_place(lambda i: "%x1 = arith.constant 0 : i32\n", "defined twice")
        self.check_each_place(lambda i: defining_inside(f"x{i - 1500}"), "defined twice")

    def test_wrong_uses(self):
        for use, message in (("(%x1) : (i64)", "is used as i64"),
                             ("(%x1#1) : (i32)", "has no result #1"),
                             ("(%nothing) : (i32)", "is not defined"),
                             (f"(%x{LENGTH}) : (i32)", "does not dominate")):
            self.check_each_place(lambda i: f'"some.op"{use} -> ()\n', message)

    def test_wrong_ops_among_many_regions_and_many_blocks(self):
        regions = {i: defining_inside("inner") for i in range(1, LENGTH, 16)}
        blocks = {i: f"cf.br ^b{i}\n^b{i}:\n" for i in range(1, LENGTH, 16)}
        for others in (regions, blocks):
            self.check(function(others), "")
            for wrong, message in ((f'"some.op"(%x{LENGTH}) : (i32) -> ()\n', "does not dominate"),
                                   ("%narrow = arith.extsi %x0 : i32 to i8\n", "arith.extsi")):
                for place in PLACES:
                    self.check(function({**others, place: wrong}), message)

    def test_use_in_an_isolated_op(self):
        isolated = 'builtin.module { "some.op"(%x1) : (i32) -> () }\n'
        self.check_each_place(lambda i: isolated, "'%x1'")


if __name__ == "__main__":
    main()
