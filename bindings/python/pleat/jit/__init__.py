"""Compiling a function with llvmlite, and calling it on numpy arrays."""

from __future__ import annotations

from typing import Any

import numpy

from pleat import ir
from pleat.dialects.func import FuncOp
from pleat.ir.arguments import as_int
from pleat.jit.machine import Machine
from pleat.jit.slots import record_of, slot_for


def find_function(module: ir.Module, name: str | None) -> FuncOp:
    functions = [op for op in module if isinstance(op, FuncOp) and not op.is_external]
    if name is None:
        functions = [op for op in functions if op.attributes.get("sym_visibility") in
                     (None, ir.StringAttr.get("public", module.context))]
        if len(functions) != 1:
            raise ValueError(f"'name' is needed: the module has {len(functions)} public functions")
        return functions[0]
    for function in functions:
        if function.symbol_name == name:
            return function
    raise ValueError(f"'name' is no func.func with a body in the module: {name!r}")


def lower(module: ir.Module, name: str) -> str:
    """Only a public function leaves its tensor arguments unchanged."""
    copy = module.clone()
    copy[name].attributes["sym_visibility"] = None
    return copy.run("symbol-dce,lower-to-llvm").to_llvm_ir()


class CompiledFunction:
    """Takes a number for a scalar, and an array for a tensor or a memref. It gives None, its only
    result, or a tuple. It releases the interpreter's lock while it runs."""

    def __init__(self, module: ir.Module, name: str | None, opt_level: int) -> None:
        if not 0 <= as_int(opt_level, "opt_level") <= 3:
            raise ValueError(f"'opt_level' must be from 0 to 3, not {opt_level}")
        module.verify()
        function = find_function(module, name)
        self.name = function.symbol_name
        self._inputs = [slot_for(type, f"argument {index}", is_result=False)
                        for index, type in enumerate(function.type.inputs)]
        self._outputs = [slot_for(type, f"result {index}", is_result=True)
                         for index, type in enumerate(function.type.results)]
        self._input_record, self._output_record = map(record_of, (self._inputs, self._outputs))
        self._machine = Machine(lower(module, self.name), self.name, opt_level)

    def __call__(self, *arguments: object) -> Any:
        if len(arguments) != len(self._inputs):
            raise TypeError(f"@{self.name} takes {len(self._inputs)} arguments, "
                            f"not {len(arguments)}")
        arrays = [slot.accept(argument) for slot, argument in zip(self._inputs, arguments)]
        fields = tuple(slot.pack(array) for slot, array in zip(self._inputs, arrays))
        inputs = numpy.array(fields, self._input_record)
        outputs = numpy.zeros((), self._output_record)
        self._machine.call(inputs.ctypes.data, outputs.ctypes.data)
        results = tuple(slot.unpack(outputs[slot.name]) for slot in self._outputs)
        return results[0] if len(results) == 1 else results or None
