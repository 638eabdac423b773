"""The package's own exception and warning."""

from __future__ import annotations

import sys
import warnings
from types import FrameType


class InputError(ValueError):
    """A board, a plan or a shard cannot be read.

    In text the place is `line` and `column`. In a list or an array it is `row` and `column`. All count from 1, as the
    message does, and are None where they do not apply.

    >>> try:
    ...     tiltcart.solve([[1, 3], [2, 7]])
    ... except tiltcart.InputError as error:
    ...     error.row, error.column
    (2, 2)
    """

    def __init__(self, message: str, line: int | None = None, column: int | None = None, row: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column
        self.row = row

    def __eq__(self, other: object) -> bool:
        return self.args == other.args if isinstance(other, InputError) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.args)


class InputWarning(UserWarning):
    """Reading a board took a liberty that could change its answer, such as skipping a line or reading `0` as `O`."""


def warn(warning: Warning) -> None:
    """Blames the first caller outside this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(warning, stacklevel=level)
