"""Nothing recurses along a chain of ops, blocks or calls: each goes through on a small stack."""

import resource

from tool import ToolTest, main

# A frame takes at least 16 bytes, so one for each link would not fit.
LENGTH = 10_000
SMALL_STACK = {resource.RLIMIT_STACK: 128 << 10}

PASSES = ["--canonicalize", "--canonicalize=region-simplify=aggressive top-down=false", "--cse",
          "--sccp", "--loop-invariant-code-motion", "--inline", "--symbol-dce",
          "--evaluate-constants", "--int-range-optimizations", "--remove-dead-values"]
LOWER = ["--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm",
         "--reconcile-unrealized-casts", "--emit-llvm"]


def links(pattern):
    """`{i}` is the number of a link, and `{j}` that of the next."""
    return "".join(pattern.format(i=i, j=i + 1) for i in range(LENGTH))


def function(body):
    return f"func.func @f(%x0: index, %c: i1, %cell: memref<index>) -> index {{\n{body}}}\n"


RETURN_LAST = f"return %x{LENGTH} : index\n"
CHAINS = {
    "live ops": function(links("%x{j} = arith.muli %x{i}, %x{i} : index\n") + RETURN_LAST),
    "dead ops": function(links("%x{j} = arith.muli %x{i}, %x{i} : index\n")
                         + "return %x0 : index\n"),
    "folding ops": function("%one = arith.constant 1 : index\n"
                            + links("%x{j} = arith.addi %x{i}, %one : index\n") + RETURN_LAST),
    "casts": function(links("%y{i} = builtin.unrealized_conversion_cast %x{i} : index to i64\n"
                            "%x{j} = builtin.unrealized_conversion_cast %y{i} : i64 to index\n")
                      + RETURN_LAST),
    "affine maps": function(links("%x{j} = affine.apply affine_map<(d0) -> (d0 + 1)>(%x{i})\n")
                            + RETURN_LAST),
    "invariants": function("affine.for %i = 0 to %x0 {\n"
                           + links("%x{j} = arith.muli %x{i}, %x{i} : index\n")
                           + f"memref.store %x{LENGTH}, %cell[] : memref<index>\n}}\n"
                           "return %x0 : index\n"),
    "jumps": function(links("cf.br ^b{j}(%x{i} : index)\n^b{j}(%x{j}: index):\n") + RETURN_LAST),
    "branches": function(links("%c{i} = arith.index_cast %x{i} : index to i1\n"
                               "%y{i} = arith.muli %x{i}, %x{i} : index\n"
                               "cf.cond_br %c{i}, ^b{j}(%y{i} : index), ^exit\n"
                               "^b{j}(%x{j}: index):\n")
                         + RETURN_LAST + "^exit:\nreturn %x0 : index\n"),
    "conditionals": function(links("%c{i} = arith.index_cast %x{i} : index to i1\n"
                                   "%x{j} = scf.if %c{i} -> index {{\n"
                                   "%y = memref.load %cell[] : memref<index>\n"
                                   "scf.yield %y : index\n"
                                   "}} else {{\nscf.yield %x{i} : index\n}}\n") + RETURN_LAST),
    "calls": function("%y = call @g0(%x0) : (index) -> index\nreturn %y : index\n")
    + links("func.func private @g{i}(%x: index) -> index {{\n"
            "%y = call @g{j}(%x) : (index) -> index\nreturn %y : index\n}}\n")
    + f"func.func private @g{LENGTH}(%x: index) -> index {{\nreturn %x : index\n}}\n",
}


class Chains(ToolTest):
    def check(self, flags, function_head):
        for name, text in CHAINS.items():
            with self.subTest(name, flags=flags):
                result = self.output_of(text, "--threads=1", *flags, limits=SMALL_STACK)
                self.assert_count(result, function_head, 1)

    def test_passes(self):
        for flag in PASSES:
            self.check([flag], "func.func @f(")

    def test_lowering(self):
        self.check(LOWER, "define i64 @f(")


if __name__ == "__main__":
    main()
