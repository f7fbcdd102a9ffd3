"""MLIR's folding, canonicalization and dialect conversion. docs/python.md is the guide."""

from pleat import _core, define, ir, passmanager
from pleat.conversion import Conversion, ConversionRewriter
from pleat.define.dialect import Dialect
from pleat.define.folds import Stay
from pleat.define.interfaces import (Bufferizable, BufferUse, DestinationStyle, Evaluable,
                                     Interface, IntRanges, LoopEntry, Structured)
from pleat.define.kinds import param_def
from pleat.define.ops import Flow
from pleat.evaluation import Run, evaluate, fold
from pleat.ir import *  # noqa: F401, F403
from pleat.passmanager import Pass, PassLike, PassManager
from pleat.rewrite import PatternRewriter, RewritePattern, apply_patterns, pattern

__version__ = _core.version
__all__ = [
    "BufferUse", "Bufferizable", "Conversion", "ConversionRewriter", "DestinationStyle", "Dialect",
    "Evaluable", "Flow", "IntRanges", "Interface", "LoopEntry", "Pass", "PassLike", "PassManager",
    "PatternRewriter", "RewritePattern", "Run", "Stay", "Structured", "apply_patterns", "define",
    "evaluate", "fold", "ir", "param_def", "passmanager", "pattern",
]
__all__ += ir.__all__
