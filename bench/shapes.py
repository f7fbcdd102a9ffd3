"""Inputs of awkward shapes, each at any size."""

from collections.abc import Callable


def links(pattern: str, count: int, separator: str = "\n") -> str:
    """`{i}` is the number of a link, `{j}` that of the next, and `{k}` stays below 7."""
    return separator.join(pattern.format(i=i, j=i + 1, k=i % 7) for i in range(count))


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


# Wide ops


def switch(size: int, block: str) -> str:
    cases = links("{i}: ^b{i}(%k : i32)", size, ",\n")
    return function("%k = arith.index_cast %x0 : index to i32",
                    f"cf.switch %k : i32, [default: ^end,\n{cases}]",
                    links(block, size), "^end:", "return %x0 : index")


def switch_with_dead_arguments(size: int) -> str:
    return switch(size // 5, "^b{i}(%a{i}: i32):\n%k{i} = arith.constant {j} : index\n"
                  "memref.store %k{i}, %m[%x0] : memref<?xindex>\ncf.br ^end")


def switch_with_live_arguments(size: int) -> str:
    return switch(size // 5, "^b{i}(%a{i}: i32):\n%k{i} = arith.index_cast %a{i} : i32 to index\n"
                  "memref.store %k{i}, %m[%x0] : memref<?xindex>\ncf.br ^end")


def switch_to_empty_blocks(size: int) -> str:
    return switch(size // 5, "^b{i}(%a{i}: i32):\ncf.br ^c{i}\n^c{i}:\n"
                  "%k{i} = arith.constant {j} : index\n"
                  "memref.store %k{i}, %m[%x0] : memref<?xindex>\ncf.br ^end")


def index_switch(size: int) -> str:
    case = ("case {i} {{\n%k = arith.constant {j} : index\n%y = arith.muli %k, %x0 : index\n"
            "%z = arith.addi %y, %zero : index\nscf.yield %z : index\n}}")
    return function("%r = scf.index_switch %x0 -> index", links(case, size // 5),
                    "default {\nscf.yield %x0 : index\n}", "return %r : index")


# Calls


def callee(body: str) -> str:
    return ("func.func private @g{j}(%x: index, %c: i1) -> index {{\n" + body
            + "\nreturn %r : index\n}}")


def call(target: str, argument: str = "%x") -> str:
    return f"func.call @g{target}({argument}, %c) : (index, i1) -> index"


def calls(size: int, body: str, first: str = "%r = arith.muli %x, %x : index") -> str:
    """Each function has the body, which calls the one before."""
    return "\n".join([callee(first.replace("{i}", str(size))).format(j=0),
                      links(callee(body), size),
                      function(f"%r = {call(str(size), '%x0')}", "return %r : index")])


def call_chain(size: int) -> str:
    return calls(size // 5, f"%y = {call('{i}')}\n%r = arith.muli %y, %x : index")


def call_tree(size: int) -> str:
    """Inlined in full, each function would be twice as large as the one before."""
    return calls(size // 50, f"%y = {call('{i}')}\n%r = {call('{i}', '%y')}")


def mutual_recursion(size: int) -> str:
    body = (f"%r = scf.if %c -> index {{{{\n%y = {call('{i}')}\n%z = {call('{i}', '%y')}\n"
            "scf.yield %z : index\n}} else {{\nscf.yield %x : index\n}}")
    return calls(size // 50, body, body)


# Chains that a rule could walk up from each link


def chain_of(size: int, type_: str, first: str, step: str) -> str:
    """`T` stands for the type of the chain's values, which are named from %v0."""
    last = size if "%x{j}" in step else 0
    return (f"func.func @f(%a: T, %x0: index) -> (T, index) {{\n{first}\n{links(step, size)}\n"
            f"return %v{size}, %x{last} : T, index\n}}").replace("T", type_)


def lanes_of_a_constant(size: int) -> str:
    size //= 5
    return chain_of(size, f"vector<{size}xindex>", "%v0 = arith.constant dense<0> : T",
                    "%k{i} = arith.constant {j} : index\n"
                    "%v{j} = vector.insert %k{i}, %v{i}[{i}] : index into T")


def extracts_past_inserts(size: int) -> str:
    return chain_of(size // 5, "vector<16xindex>", "%v0 = arith.muli %a, %a : T",
                    "%v{j} = vector.insert %x{i}, %v{i}[{k}] : index into T\n"
                    "%e{i} = vector.extract %v{j}[15] : index from T\n"
                    "%x{j} = arith.muli %e{i}, %x{i} : index")


def symbol_chain(size: int) -> str:
    step = ("%x{j} = arith.muli %x{i}, %x0 : index\n"
            "affine.store %x0, %m[%i + symbol(%x{j})] : memref<?xindex>")
    return function("affine.for %i = 0 to 10 {", links(step, size // 5), "}", "return %x0 : index")


# Slots


def many_variables(size: int) -> str:
    """Each is written in a branch of its own, and read after all of them."""
    count = size // 7
    lines = ["llvm.func @f(%c: i1, %x: i32, %p: !llvm.ptr) {", "%one = llvm.mlir.constant(1) : i64"]
    lines += [f"%s{i} = llvm.alloca %one x !llvm.struct<(i32, i32)> : (i64) -> !llvm.ptr"
              for i in range(count)]
    lines += ["llvm.br ^b0"]
    for i in range(count):
        lines += [f"^b{i}: llvm.cond_br %c, ^w{i}, ^b{i + 1}",
                  f"^w{i}: llvm.store %x, %s{i} : i32, !llvm.ptr", f"llvm.br ^b{i + 1}"]
    lines += [f"^b{count}:"]
    for i in range(count):
        lines += [f"%v{i} = llvm.load %s{i} : !llvm.ptr -> i32",
                  f"llvm.store volatile %v{i}, %p : i32, !llvm.ptr"]
    return "\n".join([*lines, "llvm.cond_br %c, ^b0, ^end", "^end: llvm.return", "}"])


# Constants


def one_hot_constants(size: int) -> str:
    """They differ in one element, so a hash of some samples does not tell them apart."""
    return "\n".join(
        f'memref.global constant @g{at} : memref<32000xi32> = '
        f'dense<"0x{"0" * 8 * at}01000000{"0" * 8 * (31999 - at)}">'
        for at in range(7, size // 4, 53))


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape
    for shape in (one_block, one_loop, many_blocks, many_exits, many_jumps, many_regions,
                  many_functions, deep_nest, many_uses, many_operands, switch_with_dead_arguments,
                  switch_with_live_arguments, switch_to_empty_blocks, index_switch, call_chain,
                  call_tree, mutual_recursion, lanes_of_a_constant, extracts_past_inserts,
                  symbol_chain, many_variables, one_hot_constants)
}
