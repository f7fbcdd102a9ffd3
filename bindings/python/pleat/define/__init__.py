"""Turning classes and functions into the definitions of a dialect."""

from pleat.define import folds, interfaces

__all__ = ["folds", "interfaces"]
