"""An op with any traits, fields and methods is refused or is transformed, and crashes no pass.

Run this file with a first and a last seed for a longer search.
"""

import contextlib
import random
import sys

import pytest

import pleat
from pleat import BufferUse, Effect, Flow, Trait

PASSES = ["canonicalize", "cse", "sccp", "inline", "symbol-dce", "loop-invariant-code-motion",
          "evaluate-constants", "remove-dead-values", "int-range-optimizations", "lower-to-llvm"]
INTERFACES = [pleat.Evaluable, pleat.IntRanges, pleat.Bufferizable, pleat.DestinationStyle,
              pleat.Structured, pleat.LoopEntry]
ROUNDS = 30

PROGRAM = """
func.func private @g(%x: TYPE) -> TYPE {{ return %x : TYPE }}
func.func @f(%x: TYPE) -> TYPE {{
  %c = arith.constant {constant} : TYPE
  {results} "t.op"({operands}) {region} {{callee = @g, sym_name = "s"}} : ({inputs}) -> ({outputs})
  return {returned} : TYPE
}}
"""
REGION = '({ ^body(%y: TYPE): "t.end"(%y) : (TYPE) -> () })'


def random_methods(pick):
    """Each gives answers of the right type, with no thought for the op."""
    return {
        "fold": lambda op, *_: [pick([None, 1, *op.operands, *op.results]) for _ in op.results],
        "get_effects": lambda op: [(pick(list(Effect)), pick([None, *op.operands, *op.results]))],
        "callee_field": "callee",
        "flows": lambda op, *_: [Flow(pick([None, *op.regions]), range(pick([0, 1, 3])),
                                      pick([0, 0, 1]))],
        "taken_successor": lambda op, *_: None,
        "is_speculatable": lambda op: True,
    }


def random_interface_methods(pick):
    return {
        "evaluate": lambda op, run, *_: run.region(op.regions[0], 1) if op.regions else 1,
        "infer_range": lambda op, *_: range(pick([-1, 0, 5]), pick([0, 3, 2**40])),
        "buffer_use": lambda op, _: BufferUse(*(pick([True, False]) for _ in range(4)),
                                              pick([None, *op.results])),
        "bufferize": lambda op, operands, results: None,
        "init_operands": lambda op: range(pick([0, 1]), pick([1, 2, 9])),
        "indexing_maps": lambda op: [pleat.AffineMap.get_identity(1)] * pick([1, 2]),
        "runs_at_least_once": lambda op: True,
    }


def random_dialect(chance):
    dialect = pleat.Dialect("t", is_inlinable=True)
    members = {
        "inputs": pleat.var_operand_def(),
        "outputs": pleat.var_result_def(),
        "callee": pleat.prop_def("symbol_ref"),
        "bodies": pleat.var_region_def(),
        "traits": Trait(sum(set(chance.sample(list(Trait), chance.randrange(4))))),
        **dict(chance.sample(list(random_methods(chance.choice).items()), chance.randrange(3))),
        **random_interface_methods(chance.choice),
    }
    bases = (pleat.Operation, *chance.sample(INTERFACES, chance.randrange(2)))
    dialect.op(type("Op", bases, {"name": "t.op", **members}))
    dialect.op(type("EndOp", (pleat.Operation,), {
        "values": pleat.var_operand_def(),
        "traits": Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE}))
    return dialect


def random_program(chance):
    operands = chance.choices(["%x", "%c"], k=chance.randrange(3))
    result_count = chance.randrange(3)
    type, constant = chance.choice([("i32", "2"), ("tensor<2xi32>", "dense<2>")])
    return PROGRAM.format(
        constant=constant, region=chance.choice(["", REGION]),
        operands=", ".join(operands), inputs=", ".join(["TYPE"] * len(operands)),
        results=f"%r:{result_count} =" * (result_count > 0),
        outputs=", ".join(["TYPE"] * result_count), returned="%r#0" if result_count else "%x",
    ).replace("TYPE", type)


def run(seed):
    """Gives the number of passes that have succeeded."""
    chance, count = random.Random(seed), 0
    for _ in range(ROUNDS):
        with contextlib.suppress(TypeError, ValueError):
            context = pleat.Context(random_dialect(chance))
            module = pleat.Module.parse(random_program(chance), context)
            for name in PASSES:
                with contextlib.suppress(TypeError, ValueError):
                    module.clone().run(name)
                    count += 1
    return count


@pytest.mark.parametrize("seed", range(10))
def test_random_definitions(seed):
    assert run(seed) > ROUNDS


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print(seed, run(seed), flush=True)
