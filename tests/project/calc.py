"""The front end in examples/calc, from source text to a running program."""

from common import BUILD, PRIMES, ProjectTest, main

CALC = BUILD / "calc"


class Calc(ProjectTest):
    def test_primes(self):
        self.assertEqual(self.compile_and_run(CALC, PRIMES, "20"), "2 3 5 7 11 13 17 19".split())

    def test_folded_and_unfolded_arithmetic_agree(self):
        body = "print(1 - x * 3 - 100 / x % 4 + (x > 6) + (x < 7) * 10 + (if x = 7 then 5 else 0))"
        for value in ("7", "read()"):
            self.assertEqual(self.compile_and_run(CALC, f"let x = {value} in {body}", "7"), ["-16"])

    def test_known_sum_is_never_built(self):
        text = self.output_of(CALC, "--mlir", input="print((2 + 3) * read())")
        self.assertRegex(text, r"arith.muli %\d, %c5_i64")
        self.assertNotIn("arith.addi", text)

    def test_errors_have_their_place(self):
        for source, error in [
            ("1 +\n  y", "<stdin>:2:3: at 'y': there is no such variable"),
            ("(1 2", "<stdin>:1:4: at '2': expected ')'"),
            ("1 + sqrt(4)", "<stdin>:1:5: 'func.call' op"),
            ("99999999999999999999", "expected a number"),
        ]:
            result = self.attempt(CALC, input=source)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(error, result.stderr)


if __name__ == "__main__":
    main()
