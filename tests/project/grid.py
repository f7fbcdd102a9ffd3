"""The language in examples/grid, from source text to a running program."""

from common import BUILD, ROOT, ProjectTest, main

GRID = BUILD / "grid"
LAYER = (ROOT / "examples/grid/layer.grid").read_text()


class Grid(ProjectTest):
    def stage(self, name, source=LAYER):
        """The program's own functions, after a stage."""
        return self.output_of(GRID, name, input=source).split("grid.func", 1)[1]

    def test_layer(self):
        self.assertEqual(self.compile_and_run(GRID, LAYER, "1 2 3 4 5 6"), ["152", "208", "264"])

    def test_folded_and_unfolded_arithmetic_agree(self):
        for matrix in ("[[1, -2], [0.5, 4]]", "read(2, 2)"):
            source = f"def main() {{ let x = {matrix} print x * x + x'' print x' }}"
            self.assertEqual(self.compile_and_run(GRID, source, "1 -2 0.5 4"),
                             "2 2 0.75 20 1 0.5 -2 4".split())

    def test_fields_and_constants_fold_after_inlining(self):
        self.assertIn("grid.field", self.stage("parsed"))
        shaped = self.stage("shaped")
        for gone in ("grid.field", "grid.pack", "grid.call", "grid.cast", "grid.mul", "*xf64"):
            self.assertNotIn(gone, shaped)

    def test_one_function_is_inlined_for_two_shapes(self):
        source = "def f(x) { return x @ x' } def main() { print f(read(1, 2)) print f(read(3, 1)) }"
        self.assertIn("grid.cast", self.stage("inlined", source))
        shaped = self.stage("shaped", source)
        self.assertIn("-> tensor<1x1xf64>", shaped)
        self.assertIn("-> tensor<3x3xf64>", shaped)

    def test_symmetry_holds_only_if_every_call_has_it(self):
        source = "def f(m) { return m' } def main() { let x = read(2, 2) print f(x + x') %s }"
        self.assertEqual(self.stage("symmetric", source % "").count("grid.transpose"), 1)
        self.assertEqual(self.stage("symmetric", source % "print f(x)").count("grid.transpose"), 2)

    def test_loops_are_affine(self):
        self.assertIn("affine.for", self.output_of(GRID, "affine", input=LAYER))

    def test_sum_is_in_place_unless_its_operand_is_needed(self):
        source = "def main() { let x = read(2, 2) print x + x %s }"
        for rest, count in (("", 1), ("print x", 2)):
            loops = self.output_of(GRID, "affine", input=source % rest)
            self.assertEqual(loops.count("memref.alloc"), count)
            self.assertEqual(loops.count("memref.dealloc"), count)

    def test_errors_have_their_place(self):
        for source, error in [
            ("def main() {\n print read(1, 2)' @ read(2, 2) }", "2:20: the first matrix needs"),
            ("def main() { print f([[1]]) }", "1:20: there is no such function"),
            ("struct P { x } def f(p: P) { return p.y }", "1:39: the struct has no such field"),
            ("def f(x) { return f(x) } def main() { print f([[1]]) }", "cannot be inlined"),
            ("def main() { print [[1], [2, 3]] }", "the rows differ in length"),
        ]:
            result = self.attempt(GRID, input=source)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(error, result.stderr)


if __name__ == "__main__":
    main()
