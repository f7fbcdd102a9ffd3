"""Programs that were built against release 1's headers run with today's library."""

import os
import sys

from common import BUILD, ROOT, ProjectTest, main

RELEASE_1 = "e64becf"


class Release1(ProjectTest):
    def setUp(self):
        super().setUp()
        self.output_of("git", "-C", ROOT, "archive", f"--output={self.folder}/release.tar",
                       RELEASE_1, "include", "examples")
        self.output_of("tar", "-xf", "release.tar")

    def test_front_end(self):
        self.output_of("gcc", "-Iinclude", "examples/calc/calc.c", f"-L{BUILD}", "-lpleat", "-o",
                       "calc")
        primes = (self.folder / "examples/calc/primes.calc").read_text()
        printed = self.compile_and_run("./calc", primes, "12",
                                       env=dict(os.environ, LD_LIBRARY_PATH=BUILD))
        self.assertEqual(printed, "2 3 5 7 11".split())

    def test_plugin(self):
        self.output_of("gcc", "-shared", "-fPIC", "-Iinclude",
                       *self.folder.glob("examples/fixed/*.c"), "-o", "fixed.so")
        source = """
            func.func @f(%x: !fixed.q<8>) -> !fixed.q<8> {
              %half = fixed.constant 128 : !fixed.q<8>
              %quarter = fixed.mul %half, %half : !fixed.q<8>
              %sum = fixed.add %quarter, %x : !fixed.q<8>
              return %sum : !fixed.q<8>
            }"""
        for lowering, result in [("--lower-fixed", r"arith.addi %\d, %c64_i32"),
                                 ("--convert-to-llvm", r"llvm.add %arg0, %\d")]:
            text = self.output_of(BUILD / "pleat-opt", "--load-dialect-plugin=./fixed.so",
                                  "--canonicalize", lowering, input=source)
            self.assertRegex(text, result)

    def test_hook_in_python(self):
        source = """
            func.func @f() -> i32 {
              %a = arith.constant 12 : i32
              %b = arith.constant 18 : i32
              %gcd = "py.gcd"(%a, %b) : (i32, i32) -> i32
              return %gcd : i32
            }"""
        text = self.output_of(sys.executable, "examples/python/fold_with_python.py",
                              BUILD / "libpleat.so", input=source)
        self.assertIn("return %c6_i32", text)


if __name__ == "__main__":
    main()
