"""Whatever is called with whatever, the interpreter goes on, and each error is a plain exception.

Each seed is a run of random calls of every public member, on a pool of all that earlier calls have
given. Some of that is erased or closed by then, or is of another context. Hooks make random calls
too. Run this file with a first and a last seed for a longer search.
"""

import enum
import functools
import inspect
import random
import re
import sys
import warnings

import numpy
import pytest
from fixed import PROGRAM, fixed, new_lowering

import pleat
from pleat import _core
from pleat.dialects import arith, cf, func, memref, scf, tensor

STEPS = 1000
EXPECTED = (TypeError, ValueError, LookupError, RuntimeError)

LOOPS = """
func.func private @g(%t: tensor<4xi32>, %i: index) -> i32 {
  %0 = tensor.extract %t[%i] : tensor<4xi32>
  %1 = "u.op"(%0) ({ "u.end"(%0) : (i32) -> () }) : (i32) -> i32
  return %1 : i32
}
func.func @f(%n: index, %flag: i1, %m: memref<?xi32>) -> i32 {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %x = call @g(%t, %1) : (tensor<4xi32>, index) -> i32
  %sum = scf.for %i = %0 to %n step %1 iter_args(%s = %x) -> i32 {
    %y = scf.if %flag -> i32 {
      %z = memref.load %m[%i] : memref<?xi32>
      scf.yield %z : i32
    } else {
      scf.yield %s : i32
    }
    %next = arith.addi %s, %y : i32
    scf.yield %next : i32
  }
  cf.cond_br %flag, ^end(%sum : i32), ^other
^other:
  %zero = arith.subi %x, %x : i32
  cf.br ^end(%zero : i32)
^end(%result: i32):
  return %result : i32
}
"""
PASSES = ["canonicalize", "cse", "sccp", "inline", "symbol-dce", "convert-scf-to-cf",
          "convert-to-llvm", "evaluate-constants", "remove-dead-values", "lower-to-llvm"]
PLAIN = [None, True, 0, 1, 2, -1, 2**64, 0.5, b"\xff", [], {}, (), object(), numpy.arange(4),
         "", "f", "i32", "index", "tensor<4xi32>", "value", "sym_name", "function_type", "a\0b",
         "operandSegmentSizes", "arith.addi", "scf.for", "func.return", "u.op", *PASSES,
         pleat.Trait.PURE, pleat.Trait.TERMINATOR, *pleat.WalkOrder]
FUNCTIONS = [
    arith.constant, arith.addi, arith.subi, arith.select, arith.index_cast, cf.br, cf.cond_br,
    func.FuncOp, func.call, func.return_, memref.load, scf.ForOp, scf.IfOp, scf.yield_,
    tensor.extract, pleat.InsertionPoint, pleat.IRMapping, pleat.fold, pleat.evaluate,
    pleat.IntegerAttr, pleat.DenseElementsAttr.get, pleat.AffineMap.get, pleat.AffineExpr.get_dim,
    pleat.Location.file, pleat.MemRefType.get, pleat.VectorType.get, pleat.Attribute.of,
]
KEPT = (_core.Handle, pleat.InsertionPoint, pleat.IRMapping, pleat.OperandList, pleat.AttributeMap,
        pleat.AffineExpr, numpy.ndarray)
# What the words in an annotation ask for.
WANTED = {
    "Operation": pleat.Operation, "Value": pleat.Value, "Block": pleat.Block,
    "Region": pleat.Region, "Type": pleat.Type, "Attribute": pleat.Attribute,
    "Location": pleat.Location, "str": str, "InsertionPoint": pleat.InsertionPoint,
    "IRMapping": pleat.IRMapping, "int": int, "Trait": enum.Enum, "PassLike": str,
    "Any": pleat.Value,
}
EDITS = ("erase", "replace", "move", "detach", "set_", "add_", "append", "insert", "inline",
         "split", "clone", "pop", "__setitem__")
# These write to files, run machine code that nothing checks, or are hooks of the test's dialect.
LEFT_OUT = {"print", "write_bytecode", "emit_remark", "jit", "fold", "verify_"}


@functools.cache
def members_of(kind):
    special = ("__str__", "__repr__", "__getitem__", "__setitem__")
    public = [name for name in dir(kind) if name[0] != "_" or name in special]
    return [name for name in public if name not in LEFT_OUT]


@functools.cache
def kind_for(words):
    return next((kind for word, kind in WANTED.items() if re.search(rf"\b{word}", words)), object)


class Caller:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pool, self.depth, self.success_count = [], 0, 0
        self.contexts = [self.new_context(), self.new_context()]
        for _ in range(2):
            self.parse()

    def new_context(self):
        context = pleat.Context(fixed, allow_unregistered_dialects=True)
        context.fallback("u")(self.hook)
        context.materializer("u")(self.hook)
        return context

    def context(self):
        return self.contexts[self.random.random() < 0.15]

    def parse(self):
        text = self.random.choice([LOOPS, LOOPS, PROGRAM])
        self.keep_parts(pleat.Module.parse(text, self.context()))

    def keep_parts(self, root):
        for op in root.walk():
            blocks = [block for region in op.regions for block in region]
            self.keep([op, op.results, op.regions, blocks, [block.arguments for block in blocks]])

    def keep(self, result):
        if isinstance(result, (list, tuple)):
            for item in result:
                self.keep(item)
        elif isinstance(result, KEPT) and len(self.pool) < 150:
            self.pool.append(result)
        elif isinstance(result, KEPT):
            self.pool[self.random.randrange(len(self.pool))] = result

    def pick(self, kind=object):
        """Mostly gives what is asked for."""
        if self.random.random() < 0.05:
            kind = object
        return self.random.choice([each for each in self.pool + PLAIN if isinstance(each, kind)]
                                  or PLAIN)

    def argument_for(self, parameter):
        words = str(parameter.annotation)
        kind = kind_for(words)
        if "Callable" in words:
            return self.hook
        if "Iterable" in words and self.random.random() < 0.9:
            return [self.pick(kind) for _ in range(self.random.randrange(3))]
        return self.pick(kind)

    def call(self, function):
        arguments, keywords = [], {}
        for each in inspect.signature(function).parameters.values():
            if each.kind is each.VAR_POSITIONAL:
                arguments += [self.argument_for(each) for _ in range(self.random.randrange(4))]
            elif each.default is each.empty and each.kind is not each.VAR_KEYWORD:
                arguments.append(self.argument_for(each))
            elif each.kind is not each.VAR_KEYWORD and self.random.random() < 0.4:
                keywords[each.name] = self.argument_for(each)
        return function(*arguments, **keywords)

    def use_member(self):
        subject = self.pick(self.random.choice([KEPT[:-1], pleat.Operation]))
        if not isinstance(subject, KEPT[:-1]):
            return repr(subject)
        names = members_of(type(subject))
        edits = [name for name in names if name.startswith(EDITS)]
        name = self.random.choice(edits if edits and self.random.random() < 0.3 else names)
        if hasattr(getattr(type(subject), name), "__set__") and self.random.random() < 0.2:
            return self.assign(subject, name)
        member = getattr(subject, name)
        is_method = inspect.ismethod(member) or inspect.isfunction(member)
        return self.call(member) if is_method else member

    def assign(self, subject, name):
        try:
            setattr(subject, name, self.pick(self.random.choice([pleat.Value, object])))
        except AttributeError as error:
            assert re.search("setter|set|writable|readonly", str(error))

    def build(self):
        place = self.pick((pleat.Operation, pleat.Block))
        with pleat.InsertionPoint(place, fold=self.random.random() < 0.5):
            return self.call(self.random.choice(FUNCTIONS))

    def hook(self, *arguments):
        """Its calls mostly go to what is near its op, on which the driver is standing."""
        outer, self.pool = self.pool, self.random.sample(self.pool, 5)
        self.keep(arguments)
        if isinstance(arguments[0], pleat.Operation):
            self.keep_parts(arguments[0].parent or arguments[0])
        self.depth += 1
        for _ in range(self.random.randrange(6) if self.depth < 3 else 0):
            self.step()
        self.depth -= 1
        inner, self.pool = self.pool, outer
        self.keep(self.random.sample(inner, 3))
        return self.pick(pleat.Value) if self.random.random() < 0.1 else None

    def drive(self):
        root = self.pick((pleat.Module, func.FuncOp))
        name = self.random.choice(["arith.addi", "scf.if", "fixed.add"])
        pattern = pleat.pattern(name)(self.hook)
        conversion = new_lowering()
        conversion.add_legal("arith", when=lambda op: self.hook(op) is None)
        conversion.add_pattern(pattern)
        self.random.choice([
            lambda: pleat.apply_patterns(root, [pattern], canonicalize=True),
            lambda: conversion.apply(root),
            lambda: pleat.PassManager().add(self.hook, self.random.choice(PASSES)).run(root),
            lambda: pleat.PassManager().add(self.random.choice(PASSES)).run(root),
        ])()

    def replace_context(self):
        index = self.random.randrange(2)
        self.contexts[index].close()
        self.contexts[index] = self.new_context()

    def step(self):
        actions = {self.use_member: 700, self.build: 100, self.drive: 80, self.parse: 25,
                   lambda: self.call(self.random.choice(FUNCTIONS)): 50, self.replace_context: 2}
        [action] = self.random.choices(list(actions), actions.values())
        try:
            self.keep(action())
            self.success_count += 1
        except EXPECTED:
            pass


def run(seed):
    caller = Caller(seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for _ in range(STEPS):
            with caller.context():
                caller.step()
    return caller.success_count


@pytest.mark.parametrize("seed", range(20))
def test_random_calls(seed):
    assert run(seed) > STEPS / 5


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print(seed, run(seed), flush=True)
