"""Statements with regions. Every loop ends after a few rounds."""

from collections.abc import Sequence

from arithmetic import affine_expression, affine_map, affine_operands, binary
from builder import BOOL, I32, INDEX, Builder, Statement, Type, Value, commas, typed


def some_types(b: Builder) -> list[Type]:
    found = [b.find(lambda value: value.type.kind != "memref") for _ in range(b.between(0, 3))]
    return [value.type if value else I32 for value in found]


def arrow(types: Sequence[Type]) -> str:
    return f" -> ({commas(types)})" if types else ""


def body(b: Builder, terminator: str, types: Sequence[Type]) -> None:
    b.fill(3)
    if b.chance(0.25 if types else 0.8):
        b.show(b.one_of(b.scope[-3:]))
    b.line(f"{terminator} {typed([b.value(type) for type in types])}")


def branches(b: Builder, dialect: str, condition: object) -> None:
    types = some_types(b)
    results = b.start(types, f"{dialect}.if {condition}{arrow(types)} {{")
    has_else = bool(types) or b.chance(0.5)
    for closing in ["} else {", "}"] if has_else else ["}"]:
        with b.region([], closing):
            body(b, f"{dialect}.yield", types)
    b.scope += results


def scf_if(b: Builder) -> None:
    branches(b, "scf", b.value(BOOL))


def affine_if(b: Builder) -> None:
    tests = [f"{affine_expression(b)} {b.word('>= >= ==')} 0" for _ in range(b.between(1, 2))]
    branches(b, "affine", f"affine_set<(d0, d1)[s0] : ({commas(tests)})>{affine_operands(b)}")


def switch(b: Builder) -> None:
    types = some_types(b)
    returns = f" -> {commas(types)}" if types else ""
    results = b.start(types, f"scf.index_switch {b.index_below(4)}{returns}")
    for case in [f"case {number}" for number in b.random.sample(range(4), 2)] + ["default"]:
        b.line(f"{case} {{")
        with b.region([]):
            body(b, "scf.yield", types)
    b.scope += results


def carried_values(b: Builder, types: Sequence[Type]) -> tuple[list[Value], str]:
    carried = [b.fresh(type) for type in types]
    return carried, commas([f"{value.name} = {b.value(value.type)}" for value in carried])


def loop(b: Builder, dialect: str, counter: Value, bounds: str) -> None:
    types = some_types(b)
    carried, inits = carried_values(b, types)
    carrying = f" iter_args({inits}){arrow(types)}" if types else ""
    results = b.start(types, f"{dialect}.for {counter.name} = {bounds}{carrying} {{")
    with b.region([counter, *carried]):
        body(b, f"{dialect}.yield", types)
    b.scope += results


def scf_for(b: Builder) -> None:
    counter = b.fresh(INDEX)
    counter.bound = 4
    step = b.hidden_index(b.between(1, 3))
    loop(b, "scf", counter, f"{b.index_below(3)} to {b.index_below(5)} step {step}")


def affine_for(b: Builder) -> None:
    counter = b.fresh(INDEX)
    counter.bound, counter.is_affine = 4, True
    lower, upper = str(b.between(0, 2)), str(b.between(0, 4))
    if b.chance(0.3):
        lower = f"max {affine_map(b, [lower, affine_expression(b)])}"
    if b.chance(0.3):
        upper = f"min {affine_map(b, [upper, affine_expression(b)])}"
    loop(b, "affine", counter, f"{lower} to {upper} step {b.between(1, 3)}")


def scf_while(b: Builder) -> None:
    before_types, after_types = some_types(b), some_types(b)
    counter, next_counter = b.fresh(INDEX), b.fresh(INDEX)
    carried, inits = carried_values(b, before_types)
    limit = b.index_below(4)
    inits = commas(filter(None, [f"{counter.name} = {b.index_below(2)}", inits]))
    signature = f"({commas([INDEX, *before_types])}){arrow([INDEX, *after_types])}"
    results = b.start([INDEX, *after_types], f"scf.while ({inits}) : {signature} {{")
    with b.region([counter, *carried], "} do {"):
        goes_on = b.op(BOOL, f"arith.cmpi slt, {counter}, {limit} : index")
        b.fill(2)
        passed = [counter, *(b.value(type) for type in after_types)]
        b.line(f"scf.condition({goes_on}) {typed(passed)}")
    arguments = [next_counter, *(b.fresh(type) for type in after_types)]
    b.line(label("^next", arguments))
    with b.region(arguments):
        stepped = binary(b, "addi", next_counter, b.index(1))
        if b.chance(0.3):
            predicate = b.word("slt sge sgt")
            b.show(b.op(BOOL, f"arith.cmpi {predicate}, {next_counter}, {limit} : index"))
        b.fill(2)
        b.line(f"scf.yield {typed([stepped, *(b.value(type) for type in before_types)])}")
    b.scope += results


def parallel(b: Builder) -> None:
    """Its trips only compute, so their order does not show."""
    counters = [b.fresh(INDEX) for _ in range(b.between(1, 2))]
    lower, upper = (commas([b.index_below(bound) for _ in counters]) for bound in (2, 4))
    steps = commas([b.index(b.between(1, 2)) for _ in counters])
    results = b.start([INDEX], f"scf.parallel ({commas(counters)}) = ({lower}) to ({upper}) "
                               f"step ({steps}) init ({b.value(INDEX)}) -> index {{")
    with b.region(counters):
        term = binary(b, "addi", counters[0], binary(b, "muli", counters[-1], b.value(INDEX)))
        b.line(f"scf.reduce({term} : index) {{")
        pair = [b.fresh(INDEX), b.fresh(INDEX)]
        b.line(label("^combine", pair))
        with b.region(pair):
            b.line(f"scf.reduce.return {binary(b, b.word('addi xori maxsi'), *pair)} : index")
    b.scope += results


def execute_region(b: Builder) -> None:
    types = some_types(b)
    results = b.start(types, f"scf.execute_region{arrow(types)} {{")
    with b.region([]):
        body(b, "scf.yield", types)
    b.scope += results


# Blocks


def label(name: str, arguments: Sequence[Value]) -> str:
    return f"{name}({commas(f'{value.name}: {value.type}' for value in arguments)}):"


def add_blocks(b: Builder) -> None:
    """Branches that go forward through a few blocks, and meet in the last. Only for a function."""
    types = [type for type in some_types(b) if type.kind != "tensor"]
    names = [f"^b{b.name_count}_{len(b.lines)}_{i}" for i in range(b.between(2, 4))]

    def target(first: int) -> str:
        values = [b.value(type) for type in types]
        return b.one_of(names[first:]) + (f"({typed(values)})" if values else "")

    dominating = list(b.scope)
    for i, name in enumerate(names):
        kind = b.between(0, 3)
        if kind == 0:
            b.line(f"cf.br {target(i)}")
        # mlir-opt cannot bufferize a switch, which merged blocks may give tensors to pass.
        elif kind == 1 and all(value.type.kind != "tensor" for value in b.scope):
            flag = b.op(I32, f"arith.index_cast {b.index_below(3)} : index to i32")
            cases = [f"{case}: {target(i)}" for case in ("default", 0, 2)]
            b.line(f"cf.switch {flag} : i32, [{commas(cases)}]")
        else:
            b.line(f"cf.cond_br {b.value(BOOL)}, {target(i)}, {target(i)}")
        arguments = [b.fresh(type) for type in types]
        b.line(label(name, arguments))
        b.scope = dominating + arguments
        if b.chance(0.5):
            b.show(b.one_of(b.scope[-3:]))
        b.fill(1)


def add_block_loop(b: Builder) -> None:
    """A block that branches back to itself a few times. Only for a function."""
    types = [type for type in some_types(b) if type.kind != "tensor"]
    name = f"^loop{b.name_count}"
    limit = b.index_below(4)
    b.line(f"cf.br {name}({typed([b.index(0), *(b.value(type) for type in types)])})")
    arguments = [b.fresh(type) for type in [INDEX, *types]]
    b.line(label(name, arguments))
    b.scope += arguments
    b.fill(3)
    passed = [binary(b, "addi", arguments[0], b.index(1)), *(b.value(type) for type in types)]
    again = b.op(BOOL, f"arith.cmpi slt, {passed[0]}, {limit} : index")
    b.line(f"cf.cond_br {again}, {name}({typed(passed)}), {name}_end")
    b.line(f"{name}_end:")


STATEMENTS: list[Statement] = [
    scf_if, scf_if, affine_if, switch, scf_for, scf_for, affine_for, scf_while, parallel,
    execute_region,
]
