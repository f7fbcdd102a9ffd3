"""On any stack, a nest goes through or is refused, and what only looks flat goes through."""

import resource
import unittest

from tool import IS_EMULATED, ToolTest, main, run

PASSES = ["--canonicalize", "--cse", "--sccp", "--loop-invariant-code-motion", "--inline",
          "--symbol-dce", "--mlir-print-debuginfo"]
LOWER = ["--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm",
         "--reconcile-unrealized-casts", "--emit-llvm"]


def function(body):
    return ("func.func @f(%c: i1, %x0: index, %m: memref<?xindex>) {\n"
            f"{body}\nreturn\n}}")


def store(value):
    return f"memref.store {value}, %m[%x0] : memref<?xindex>\n"


def aliases(sigil, first, step, depth):
    """Each alias wraps the one before, so the parser does not recurse."""
    return f"{sigil}a0 = {first}\n" + "".join(
        f"{sigil}a{i + 1} = {step.replace('@', f'{sigil}a{i}')}\n" for i in range(depth))


def applied(expression):
    return function(f"%y = affine.apply affine_map<(d) -> ({expression})>(%x0)\n{store('%y')}")


NESTS = {
    "ifs": lambda n: function("scf.if %c {\n" * n + store("%x0") + "}\n" * n),
    "loops": lambda n: function("".join(f"affine.for %i{i} = 0 to %x0 {{\n" for i in range(n))
                                + store("%x0") + "}\n" * n),
    "modules": lambda n: "module {\n" * n + "}\n" * n,
    "arrays": lambda n: f"module attributes {{a.a = {'[' * n}@f{']' * n}}} {{}}",
    "aliased arrays": lambda n: aliases("#", "@f", "[@]", n)
    + f"func.func @f() attributes {{a = #a{n}}} {{ return }}",
    "structs": lambda n: aliases("!", "i8", "!llvm.struct<(@)>", n // 3)
    + f"llvm.mlir.global @g() : !a{n // 3}",
    "locations": lambda n: aliases("#", "loc(unknown)", 'loc("n"(@))', n)
    + f"module {{}} loc(#a{n})",
    "elements": lambda n: f"module attributes {{a.a = dense<{'[' * n}1{']' * n}> "
                          f": tensor<{'1x' * n}i8>}} {{}}",
    "constant expressions": lambda n: "llvm.mlir.global @g() : i64 {\n"
    "%p = llvm.mlir.addressof @g : !llvm.ptr\n%x0 = llvm.ptrtoint %p : !llvm.ptr to i64\n"
    + "".join(f"%x{i + 1} = llvm.add %x{i}, %x0 : i64\n" for i in range(n))
    + f"llvm.return %x{n} : i64\n}}",
    "divisions": lambda n: applied("(" * (n // 2) + "d" + " floordiv 3 + d)" * (n // 2)),
    "sums": lambda n: applied(" + ".join(f"d floordiv {i + 2}" for i in range(n))),
}


def stack_of(kib):
    return {"limits": {resource.RLIMIT_STACK: kib << 10}}


class Stacks(ToolTest):
    def test_a_nest_never_crashes(self):
        for name, nest in NESTS.items():
            for kib, depth in ((128, 10), (128, 50), (128, 70), (128, 95), (128, 2000), (512, 450)):
                for flags in (PASSES, LOWER):
                    with self.subTest(name, kib=kib, depth=depth, flags=flags[0]):
                        done = run(nest(depth), *flags, **stack_of(kib))
                        if depth == 10 and flags is PASSES:
                            self.assertEqual(done.returncode, 0, done.stderr[:500])
                        elif depth == 2000 and (flags is LOWER or "llvm.add " not in done.stdout):
                            self.assertIn("too deep for the stack", done.stderr)
                        self.assertIn(done.returncode, (0, 1))
                        self.assertNotIn("out of memory", done.stderr)

    def test_a_long_chain_of_debug_types(self):
        chain = aliases("#", "#llvm.di_null_type", "#llvm.di_derived_type<baseType = @>", 5000)
        for flag in ("--mlir-print-debuginfo", "--mlir-print-local-scope", "--emit-bytecode"):
            done = run(chain + "module attributes {a.a = #a5000} {}", flag, "-o", "/dev/null",
                       **stack_of(128))
            self.assertEqual(done.returncode, 1)
            self.assertIn("too deep for the stack", done.stderr)
            self.assertNotIn("out of memory", done.stderr)

    def test_composing_a_chain_of_maps(self):
        for step in ("d floordiv 3 + s", "(d * 5 + s) mod 7", "d ceildiv s + 1"):
            text = function("".join(
                f"%x{i + 1} = affine.apply affine_map<(d)[s] -> ({step})>(%x{i})[%x0]\n"
                for i in range(600)) + store("%x600"))
            self.assertIn("ret void", self.output_of(text, *PASSES, *LOWER, **stack_of(128)))

    @unittest.skipIf(IS_EMULATED, "the limit would count the emulator's own memory")
    def test_many_threads_fit_a_small_address_space(self):
        text = "".join(f"func.func @f{i}() {{ return }}\n" for i in range(100_000))
        output = self.output_of(text, "--canonicalize", "--threads=64",
                                limits={resource.RLIMIT_AS: 1 << 30})
        self.assert_count(output, "return", 100_000)


if __name__ == "__main__":
    main()
