"""The script in examples/python, which folds through ctypes."""

import sys

from common import BUILD, ROOT, ProjectTest, main

COMMAND = (sys.executable, ROOT / "examples/python/fold_with_python.py", BUILD / "libpleat.so")


def function(body):
    return f"""
        func.func @f(%x: i32) -> i32 {{
          %a = arith.constant -12 : i32
          %b = arith.constant 18 : i32
          {body}
          return %r : i32
        }}"""


class PythonHook(ProjectTest):
    def test_folds_mix_with_those_of_arith(self):
        text = self.output_of(*COMMAND, input=function("""
            %0 = "py.gcd"(%a, %b) : (i32, i32) -> i32
            %1 = arith.muli %0, %b : i32
            %r = "py.isqrt"(%1) : (i32) -> i32"""))
        self.assertIn("return %c10_i32", text)
        self.assertNotIn("py.", text)

    def test_other_ops_stay(self):
        text = self.output_of(*COMMAND, input=function("""
            %0 = "py.gcd"(%a, %x) : (i32, i32) -> i32
            "py.gcd"(%a, %b) : (i32, i32) -> ()
            %r = "py.unknown"(%a, %b) : (i32, i32) -> i32"""))
        self.assertEqual(text.count('"py.'), 3)

    def test_exception_fails_the_pipeline(self):
        result = self.attempt(*COMMAND, input=function('%r = "py.isqrt"(%a) : (i32) -> i32'))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("nonnegative", result.stderr)


if __name__ == "__main__":
    main()
