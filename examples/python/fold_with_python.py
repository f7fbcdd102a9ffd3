"""Folds ops of a dialect that nobody has defined, with Python as the evaluator.

Usage: fold_with_python.py LIBPLEAT < input.mlir

`"py.gcd"(%a, %b)` on integer constants becomes `math.gcd(a, b)`, and so for the other FUNCTIONS.
"""

import ctypes
import math
import sys
from collections.abc import Callable
from ctypes import CFUNCTYPE, byref, c_bool, c_char_p, c_int, c_int64, c_size_t, c_uint32, c_uint64
from ctypes import c_void_p as handle
from typing import Any

FUNCTIONS: dict[bytes, Callable[..., int]] = {
    b"py.comb": math.comb,
    b"py.gcd": math.gcd,
    b"py.isqrt": math.isqrt,
}

# What this script uses of <pleat/pleat.h>.

PL_VERSION = 1
PL_OK = 0
PL_SEVERITY_ERROR = 0
PL_ALLOW_UNREGISTERED = 0

SingleResultFn = CFUNCTYPE(handle, handle, handle, handle)
DiagnosticFn = CFUNCTYPE(None, c_int, c_uint64, c_char_p, handle)
WriteFn = CFUNCTYPE(c_bool, handle, c_size_t, handle)


class FoldHook(ctypes.Structure):
    _fields_ = [
        ("version", c_uint32),
        ("name", c_char_p),
        ("per_result", handle),
        ("single_result", SingleResultFn),
        ("all_or_nothing", handle),
        ("user_data", handle),
    ]


class String(ctypes.Structure):
    _fields_ = [("data", c_char_p), ("length", c_size_t)]


class Source(ctypes.Structure):
    _fields_ = [
        ("version", c_uint32),
        ("name", c_char_p),
        ("text", String),
        ("lines_before", c_uint32),
        ("is_lasting", c_bool),
        ("is_mapped", c_bool),
    ]


# The result, and then the parameters.
PROTOTYPES: dict[str, list[Any]] = {
    "pl_attr_as_integer": [c_bool, handle, handle],
    "pl_attr_integer": [handle, handle, handle, c_int64],
    "pl_context_add_fallback": [c_int, handle, c_char_p, handle],
    "pl_context_create": [handle, handle],
    "pl_context_destroy": [None, handle],
    "pl_context_set": [c_int, handle, c_int, c_uint64],
    "pl_context_set_handler": [None, handle, DiagnosticFn, handle],
    "pl_fold_constant": [handle, handle, c_size_t],
    "pl_mixed_attr": [handle, handle],
    "pl_op_context": [handle, handle],
    "pl_op_location": [c_uint64, handle],
    "pl_op_name": [c_char_p, handle],
    "pl_op_operand_count": [c_size_t, handle],
    "pl_op_parse": [handle, handle, handle],
    "pl_op_print": [c_int, handle, handle, handle, WriteFn, handle],
    "pl_op_result": [handle, handle, c_size_t],
    "pl_op_result_count": [c_size_t, handle],
    "pl_pipeline_add": [c_int, handle, c_char_p],
    "pl_pipeline_create": [handle, handle, c_char_p],
    "pl_pipeline_run": [c_int, handle, handle],
    "pl_report": [c_int, handle, c_int, c_uint64, c_char_p],
    "pl_value_type": [handle, handle],
}


def load(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    for name, (result, *parameters) in PROTOTYPES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters
    return library


pleat = load(sys.argv[1])


def evaluate(fold: int, op: int, _user_data: int) -> Any:
    """The fold hook: gives the constant that replaces the op's result, or None."""
    function = FUNCTIONS.get(pleat.pl_op_name(op))
    if function is None or pleat.pl_op_result_count(op) != 1:
        return None
    operands = [c_int64() for _ in range(pleat.pl_op_operand_count(op))]
    for index, operand in enumerate(operands):
        if not pleat.pl_attr_as_integer(pleat.pl_fold_constant(fold, index), byref(operand)):
            return None

    context = pleat.pl_op_context(op)
    try:
        value = function(*(operand.value for operand in operands))
    except (TypeError, ValueError) as error:
        # An exception cannot pass through C. A reported error fails the pipeline instead.
        pleat.pl_report(context, PL_SEVERITY_ERROR, pleat.pl_op_location(op), str(error).encode())
        return None
    result_type = pleat.pl_value_type(pleat.pl_op_result(op, 0))
    return pleat.pl_mixed_attr(pleat.pl_attr_integer(context, result_type, value))


def report(_severity: int, _location: int, message: bytes, _user_data: int) -> None:
    print(message.decode(errors="replace"), file=sys.stderr)


def write(data: int, length: int, _user_data: int) -> bool:
    return sys.stdout.buffer.write(ctypes.string_at(data, length)) == length


def canonicalize(context: int, text: bytes) -> bool:
    module = pleat.pl_op_parse(context, byref(Source(PL_VERSION, b"-", String(text, len(text)))))
    pipeline = pleat.pl_pipeline_create(context, None)
    return bool(
        module
        and pleat.pl_pipeline_add(pipeline, b"canonicalize") == PL_OK
        and pleat.pl_pipeline_run(pipeline, module) == PL_OK
        and pleat.pl_op_print(context, module, None, WriteFn(write), None) == PL_OK
    )


def main() -> int:
    # Both must stay alive as long as the context, which holds their code.
    handler = DiagnosticFn(report)
    hook = FoldHook(PL_VERSION, b"python", single_result=SingleResultFn(evaluate))

    context = pleat.pl_context_create(None)
    pleat.pl_context_set_handler(context, handler, None)
    pleat.pl_context_set(context, PL_ALLOW_UNREGISTERED, 1)
    pleat.pl_context_add_fallback(context, b"py", byref(hook))
    succeeded = canonicalize(context, sys.stdin.buffer.read())
    pleat.pl_context_destroy(context)
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
