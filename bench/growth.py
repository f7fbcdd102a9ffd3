#!/usr/bin/env python3
"""Shows how each pass's time grows when an input of an awkward shape grows tenfold.

A factor near 10 is linear, and one near 100 quadratic. Reading and writing are included.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from subprocess import CalledProcessError

from measure import LOWER, Run

PASSES = {
    "canonicalize": ["--canonicalize"],
    "aggressive": ["--canonicalize=region-simplify=aggressive"],
    "cse": ["--cse"],
    "sccp": ["--sccp"],
    "licm": ["--loop-invariant-code-motion"],
    "inline": ["--inline", "--symbol-dce"],
    "lower": ["--lower-affine", *LOWER, "--emit-llvm"],
}
SECONDS_PER_RUN = 20


def links(pattern: str, count: int, separator: str = "\n") -> str:
    """`{i}` is the number of a link, and `{j}` that of the next."""
    return separator.join(pattern.format(i=i, j=i + 1) for i in range(count))


def function(*parts: str) -> str:
    body = "\n".join(parts)
    return ("func.func @f(%x0: index, %c: i1, %m: memref<?xindex>) -> index {\n"
            f"%zero = arith.constant 0 : index\n%one = arith.constant 1 : index\n{body}\n}}\n")


STEP = ("%k{i} = arith.constant {j} : index\n%a{i} = arith.addi %x{i}, %zero : index\n"
        "%b{i} = arith.muli %a{i}, %x0 : index\n%x{j} = arith.xori %b{i}, %k{i} : index")


def one_block(size: int) -> str:
    return function(links(STEP, size), f"return %x{size} : index")


def one_loop(size: int) -> str:
    return function("affine.for %i = 0 to %x0 {", links(STEP, size),
                    f"memref.store %x{size}, %m[%i] : memref<?xindex>", "}", "return %x0 : index")


def many_blocks(size: int) -> str:
    diamond = ("%c{i} = arith.cmpi ult, %x{i}, %x0 : index\ncf.cond_br %c{i}, ^a{i}, ^b{i}\n"
               "^a{i}:\n%a{i} = arith.muli %x{i}, %x{i} : index\ncf.br ^j{i}(%a{i} : index)\n"
               "^b{i}:\ncf.br ^j{i}(%x{i} : index)\n^j{i}(%x{j}: index):")
    return function(links(diamond, size), f"return %x{size} : index")


def many_exits(size: int) -> str:
    test = ("%x{j} = arith.muli %x{i}, %x{i} : index\n%c{i} = arith.cmpi ult, %x{j}, %x0 : index\n"
            "cf.cond_br %c{i}, ^out{i}, ^on{i}\n^out{i}:\ncf.br ^exit(%x{j} : index)\n^on{i}:")
    return function(links(test, size), "cf.br ^exit(%x0 : index)", "^exit(%r: index):",
                    "return %r : index")


def many_jumps(size: int) -> str:
    jump = "%a{i} = arith.muli %x{i}, %x0 : index\ncf.br ^b{i}(%a{i} : index)\n^b{i}(%x{j}: index):"
    return function(links(jump, size), f"return %x{size} : index")


def many_regions(size: int) -> str:
    conditional = ("%x{j} = scf.if %c -> index {{\n%y = memref.load %m[%x{i}] : memref<?xindex>\n"
                   "scf.yield %y : index\n}} else {{\nscf.yield %x{i} : index\n}}")
    return function(links(conditional, size), f"return %x{size} : index")


def many_functions(size: int) -> str:
    callee = ("func.func private @g{i}(%x: index) -> index {{\n%y = arith.muli %x, %x : index\n"
              "return %y : index\n}}")
    return function(links("%x{j} = call @g{i}(%x{i}) : (index) -> index", size),
                    f"return %x{size} : index") + links(callee, size)


def deep_nest(size: int) -> str:
    """Nesting is limited, so the depth is a fiftieth of the size."""
    depth = size // 50
    return function(links("scf.for %i{i} = %zero to %x0 step %one {{\n" + STEP, depth),
                    f"memref.store %x{depth}, %m[%i0] : memref<?xindex>", "}" * depth,
                    "return %x0 : index")


def many_uses(size: int) -> str:
    """Ten uses of one value for each unit of size."""
    return function("%v = arith.addi %x0, %zero : index",
                    links("memref.store %v, %m[%v] : memref<?xindex>", 5 * size),
                    "return %v : index")


def many_operands(size: int) -> str:
    size //= 10
    types = links("index", size, ", ")
    return function(f"%r:{size} = scf.for %i = %zero to %x0 step %one "
                    f"iter_args({links('%a{i} = %x0', size, ', ')}) -> ({types}) {{",
                    links("%k{i} = arith.constant {j} : index\n"
                          "%b{i} = arith.muli %a{i}, %k{i} : index\n"
                          "%y{i} = arith.addi %b{i}, %zero : index", size),
                    f"scf.yield {links('%y{i}', size, ', ')} : {types}\n}}",
                    links("%x{j} = arith.xori %x{i}, %r#{i} : index", size),
                    f"return %x{size} : index")


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape
    for shape in (one_block, one_loop, many_blocks, many_exits, many_jumps, many_regions,
                  many_functions, deep_nest, many_uses, many_operands)
}


def growth(tool: str, sources: list[Path], flags: list[str]) -> str:
    try:
        small, large = (Run(tool, source, flags).seconds(SECONDS_PER_RUN) for source in sources)
    except CalledProcessError:
        return "failed"
    return f"{large / small:.0f} ({large:.2f} s)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), help=", ".join(SHAPES))
    parser.add_argument("--size", type=int, default=100_000, help="of the larger input")
    arguments = parser.parse_args()
    print("| shape |", " | ".join(PASSES), "|\n" + "|---" * (len(PASSES) + 1) + "|")
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, "small.mlir"), Path(folder, "large.mlir")]
        for name in arguments.shapes:
            for source, size in zip(sources, (arguments.size // 10, arguments.size)):
                source.write_text(SHAPES[name](size))
            cells = (growth(arguments.tool, sources, flags) for flags in PASSES.values())
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
