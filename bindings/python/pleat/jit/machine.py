"""From LLVM IR to machine code."""

from __future__ import annotations

import ctypes
import ctypes.util
import functools
from typing import Any

try:
    import llvmlite.binding as llvm  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ImportError("the JIT needs llvmlite: pip install 'pleat-mlir[jit]'") from error

ENTRY = "pleat.entry"

# LLVM calls these to round to bf16, and libgcc has had them only since version 13. A double is
# first cut to a float whose last bit is set if any were lost, so that it is rounded only once.
ROUND_TO_BF16 = """
define weak bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %bias = add i32 %odd, 32767
  %sum = add i32 %bits, %bias
  %rounded = lshr i32 %sum, 16
  %quiet = or i32 %high, 64
  %is_nan = fcmp uno float %x, %x
  %wide = select i1 %is_nan, i32 %quiet, i32 %rounded
  %narrow = trunc i32 %wide to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}

define weak bfloat @__truncdfbf2(double %x) {
  %nearest = fptrunc double %x to float
  %back = fpext float %nearest to double
  %is_inexact = fcmp one double %back, %x
  %went_up = fcmp ogt double %back, %x
  %is_negative = fcmp olt double %x, 0.0
  %is_outward = xor i1 %went_up, %is_negative
  %excess = zext i1 %is_outward to i32
  %bits = bitcast float %nearest to i32
  %cut = sub i32 %bits, %excess
  %odd = or i32 %cut, 1
  %marked = select i1 %is_inexact, i32 %odd, i32 %bits
  %narrow = bitcast i32 %marked to float
  %result = call bfloat @__truncsfbf2(float %narrow)
  ret bfloat %result
}
"""


def entry_for(function: Any) -> str:
    """A function that reads the arguments from one struct and writes the results to another, so
    that calling it needs no knowledge of the machine's registers."""
    result, *parameters = map(str, function.global_value_type.elements)
    name = "".join(f"\\{byte:02X}" for byte in function.name.encode())
    record = f"{{{', '.join(parameters)}}}"
    arguments = ", ".join(f"{type} %a{index}" for index, type in enumerate(parameters))
    call = f'call {result} @"{name}"({arguments})'
    return "\n".join([
        f'declare {result} @"{name}"({", ".join(parameters)})',
        f"define void @{ENTRY}(ptr %inputs, ptr %outputs) {{",
        f"%all = load {record}, ptr %inputs, align 1",
        *(f"%a{index} = extractvalue {record} %all, {index}" for index in range(len(parameters))),
        call if result == "void" else f"%r = {call}\nstore {result} %r, ptr %outputs, align 1",
        "ret void\n}",
    ])


@functools.cache
def prepare_llvm() -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    for library in filter(None, map(ctypes.util.find_library, ("m", "gcc_s"))):
        ctypes.CDLL(library, ctypes.RTLD_GLOBAL)


def host_target(opt_level: int) -> Any:
    return llvm.Target.from_default_triple().create_target_machine(
        llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt_level, "pic", "small")


def require_callees(module: Any) -> None:
    process = ctypes.CDLL(None)
    for symbol in (*module.functions, *module.global_variables):
        is_external = symbol.is_declaration and not symbol.name.startswith("llvm.")
        if is_external and not hasattr(process, symbol.name):
            raise ValueError(f"@{symbol.name} is defined neither in the module nor in this process")


def optimized(text: str, name: str, target: Any, opt_level: int) -> Any:
    context = llvm.create_context()
    module = llvm.parse_assembly(text, context)
    module.triple, module.data_layout = target.triple, str(target.target_data)
    entry = llvm.parse_assembly(entry_for(module.get_function(name)) + ROUND_TO_BF16, context)
    module.link_in(entry)
    module.verify()
    passes = llvm.create_pass_builder(target, llvm.create_pipeline_tuning_options(opt_level))
    passes.getModulePassManager().run(module, passes)
    require_callees(module)
    return module


class Machine:
    """Holds the code of one function. `call` takes the addresses of its two structs."""

    def __init__(self, text: str, name: str, opt_level: int) -> None:
        prepare_llvm()
        target = host_target(opt_level)
        code = target.emit_object(optimized(text, name, target, opt_level))
        self._engine = llvm.create_lljit_compiler()
        library = llvm.JITLibraryBuilder().add_object_img(code).add_current_process()
        self._library = library.export_symbol(ENTRY).link(self._engine, name)
        self.call = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(self._library[ENTRY])
