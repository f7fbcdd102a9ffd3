"""What types and attributes have in common."""

from __future__ import annotations

from typing import Any, TypeVar

from pleat import _core

Self = TypeVar("Self", bound="Unique")
Made = TypeVar("Made")


class Unique(_core.Handle):
    """Is immutable and unique in its context, so equal ones are the same object."""

    __slots__ = ()

    def __new__(cls: type[Self], *arguments: Any, **keywords: Any) -> Self:
        """Given one of its own class, gives that back. Otherwise it does what `get` does."""
        if len(arguments) == 1 and not keywords and isinstance(arguments[0], cls):
            return arguments[0]
        return made(cls, cls._construct(*arguments, **keywords))

    @classmethod
    def _construct(cls, *arguments: Any, **keywords: Any) -> object:
        if len(arguments) == 1 and cls._is_of_family(arguments[0]):
            raise ValueError(f"{arguments[0]} is no {cls.__name__}")
        if not hasattr(cls, "get"):
            raise TypeError(f"{cls.__name__} has no constructor: use {cls.__name__}.parse")
        return cls.get(*arguments, **keywords)

    @classmethod
    def _is_of_family(cls, other: object) -> bool:
        """Whether `other` is of the same base class, and so is meant to be cast."""
        return False

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self if self.is_alive else 'of a closed context'})"

    def __copy__(self: Self) -> Self:
        return self

    def __deepcopy__(self: Self, memo: object) -> Self:
        return self


def made(wanted: type[Made], result: object) -> Made:
    """Narrows what the library has made to the class that it is expected to have."""
    if not isinstance(result, wanted):
        raise ValueError(f"{result} is no {wanted.__name__}")
    return result
