"""Diagnostics, and the exceptions that carry them."""

from __future__ import annotations

import enum
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from pleat import _core, ir


class DiagnosticSeverity(enum.IntEnum):
    ERROR = _core.PL_SEVERITY_ERROR
    WARNING = _core.PL_SEVERITY_WARNING
    REMARK = _core.PL_SEVERITY_REMARK
    NOTE = _core.PL_SEVERITY_NOTE


@dataclass
class Diagnostic:
    """A message about a place in the IR."""

    severity: DiagnosticSeverity
    location: ir.Location
    message: str
    notes: list[Diagnostic] = field(default_factory=list)

    def __str__(self) -> str:
        place = self.location.place
        prefix = ":".join(map(str, place)) + ": " if place else ""
        line = f"{prefix}{self.severity.name.lower()}: {self.message}"
        return "\n".join([line, *map(str, self.notes)])


class MLIRError(ValueError):
    """The library has refused some text, some IR or an argument."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.error_diagnostics = list(diagnostics)

    @property
    def location(self) -> ir.Location | None:
        """The location of the first error."""
        return self.error_diagnostics[0].location if self.error_diagnostics else None

    def __reduce__(self) -> tuple[type[MLIRError], tuple[object, ...]]:
        """A location cannot leave its process, but the message has its text."""
        return type(self), self.args

    @classmethod
    def _from_library(cls, reports: list[tuple[int, ir.Location, str]]) -> MLIRError:
        errors: list[Diagnostic] = []
        for severity, location, message in reports:
            diagnostic = Diagnostic(DiagnosticSeverity(severity), location, in_python(message))
            (errors[-1].notes if severity == DiagnosticSeverity.NOTE else errors).append(diagnostic)
        return cls("\n".join(str(error).removeprefix("error: ") for error in errors), errors)


def in_python(message: str) -> str:
    """Takes the names of the C API out of a message."""
    message = re.sub(r"^pl_\w+: (?=needs|cannot|can only)", "the call ", message)
    message = re.sub(r"^pl_\w+: ", "", message)
    return message.replace("PL_ALLOW_UNREGISTERED", "allow_unregistered_dialects")


class ErasedError(ValueError):
    """The object has been erased, or its context has been closed."""


class VerifyException(ValueError):
    """What a verifier raises to reject an op, a type or an attribute. It becomes an MLIRError."""
