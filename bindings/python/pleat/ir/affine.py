"""Affine maps."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pleat import _core, ir
from pleat.ir.arguments import as_count, as_function, as_int, as_list, context_of
from pleat.ir.attributes import ArrayAttr, Attribute


def operator(kind: int, is_reflected: bool = False) -> Callable[[AffineExpr, AffineExpr | int],
                                                                AffineExpr]:
    def apply(expr: AffineExpr, other: AffineExpr | int) -> AffineExpr:
        operands = [expr._map, as_expr(other, expr._map.context)._map]
        lhs, rhs = reversed(operands) if is_reflected else operands
        return AffineExpr._from_parts(lhs.context, {"kind": kind, "lhs": lhs, "rhs": rhs})
    return apply


@dataclass(frozen=True)
class AffineExpr:
    """An expression in dimensions and symbols, which has the operators +, -, *, // and %."""

    # The map that has it as its only result.
    _map: Attribute

    @staticmethod
    def _from_parts(context: ir.Context | None, parts: _core.PlAffineParts) -> AffineExpr:
        return AffineExpr(_core.pl_affine_from_parts(context_of(context), parts))

    @staticmethod
    def get_dim(position: int, context: ir.Context | None = None) -> AffineExpr:
        return AffineExpr._from_parts(
            context, {"kind": _core.PL_AFFINE_DIM, "value": as_int(position, "position")})

    @staticmethod
    def get_symbol(position: int, context: ir.Context | None = None) -> AffineExpr:
        return AffineExpr._from_parts(
            context, {"kind": _core.PL_AFFINE_SYMBOL, "value": as_int(position, "position")})

    @staticmethod
    def get_constant(value: int, context: ir.Context | None = None) -> AffineExpr:
        return AffineExpr._from_parts(
            context, {"kind": _core.PL_AFFINE_CONSTANT, "value": as_int(value, "value")})

    __add__ = operator(_core.PL_AFFINE_ADD)
    __radd__ = operator(_core.PL_AFFINE_ADD, is_reflected=True)
    __mul__ = operator(_core.PL_AFFINE_MUL)
    __rmul__ = operator(_core.PL_AFFINE_MUL, is_reflected=True)
    __mod__ = operator(_core.PL_AFFINE_MOD)
    __floordiv__ = operator(_core.PL_AFFINE_FLOORDIV)
    ceil_div = operator(_core.PL_AFFINE_CEILDIV)

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -as_expr(other, self._map.context)

    def __rsub__(self, other: int) -> AffineExpr:
        return -self + other

    def __str__(self) -> str:
        return str(self._map).partition("-> (")[2].removesuffix(")>")

    def __repr__(self) -> str:
        return f"AffineExpr({self})"


def as_expr(value: AffineExpr | int, context: ir.Context) -> AffineExpr:
    return value if isinstance(value, AffineExpr) else AffineExpr.get_constant(value, context)


class AffineMap(Attribute):
    """An affine map. It is an attribute itself."""

    __slots__ = ()

    @classmethod
    def get(cls, dim_count: int, symbol_count: int, exprs: Iterable[AffineExpr | int],
            context: ir.Context | None = None) -> AffineMap:
        items = as_list(exprs, "exprs")
        context = context_of(context, *(getattr(item, "_map", None) for item in items))
        counts = as_int(dim_count, "dim_count"), as_int(symbol_count, "symbol_count")
        results = ArrayAttr.get([as_expr(item, context)._map for item in items], context)
        parts = [*(Attribute.of(count, context=context) for count in counts), results]
        return cls._from_parts(_core.PL_ATTR_AFFINE_MAP, None, parts)

    @classmethod
    def get_permutation(cls, permutation: Iterable[int],
                        context: ir.Context | None = None) -> AffineMap:
        dims = [AffineExpr.get_dim(dim, context) for dim in as_list(permutation, "permutation")]
        return cls.get(len(dims), 0, dims, context)

    @classmethod
    def get_identity(cls, n_dims: int, context: ir.Context | None = None) -> AffineMap:
        return cls.get_permutation(range(as_count(n_dims, "n_dims")), context)

    @classmethod
    def from_callable(cls, function: Callable[..., Iterable[AffineExpr | int]],
                      context: ir.Context | None = None) -> AffineMap:
        """Has a dimension for each parameter: `lambda i, j: (j, i + 1)`."""
        count = len(inspect.signature(as_function(function, "function")).parameters)
        dims = [AffineExpr.get_dim(position, context) for position in range(count)]
        return cls.get(count, 0, function(*dims), context)

    @property
    def n_dims(self) -> int:
        return int(self._parts()[0])

    @property
    def n_symbols(self) -> int:
        return int(self._parts()[1])

    @property
    def results(self) -> list[AffineExpr]:
        return [AffineExpr(result) for result in self._parts()[2]]
