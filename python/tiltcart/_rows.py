"""Turns a list or an array into rows of symbols, or refuses it. What the symbols mean is the native reader's affair."""

from __future__ import annotations

import numbers
import re
import string
import sys
from collections.abc import Sequence

from ._errors import InputError
from ._options import MAX_SIDE, shown
from ._words import Words

SYMBOLS = frozenset("#." + string.ascii_letters + string.digits)
CODES: dict[object, str] = {code: str(code) for code in range(6)}
# Spaces may part the cells of a string, or the two numbers of a header.
FOREIGN = re.compile(r"[^#.A-Za-z0-9 ]")
# NumPy's kinds of integers, floats, bytes, text and objects. Times would turn into ints, and records into tuples.
ARRAY_KINDS = "iufSUTO"


def rows_of(board: object) -> list[str]:
    items = _listed(board, dimensions=(1, 2))
    if items is None:
        raise InputError(Words.NOT_A_BOARD(type=type(board).__name__))
    # One more may be a header, and one the nothing after the last line break.
    _limit(len(items), MAX_SIDE + 2)
    rows = [_row(item, number) for number, item in enumerate(items, 1)]
    while rows and not rows[-1].strip():
        rows.pop()
    if not rows:
        raise InputError(Words.NO_ROWS())
    for number, row in enumerate(rows, 1):
        if not row.strip():
            raise _not_a_row(row, number)
    return rows


def _listed(value: object, dimensions: tuple[int, ...]) -> Sequence[object] | None:
    """The items of a sequence or an array. `tolist` takes care of strides, order and byte order."""
    numpy = sys.modules.get("numpy")
    if numpy is None or not isinstance(value, numpy.ndarray):
        return value if isinstance(value, Sequence) else None
    if value.ndim not in dimensions or value.dtype.kind not in ARRAY_KINDS:
        raise InputError(Words.NOT_A_GRID(shape=value.shape, type=value.dtype))
    _limit(max(value.shape), MAX_SIDE + 2)
    items: list[object] = value.tolist()
    return items


def _limit(length: int, most: int, row: int | None = None) -> None:
    if length > most:
        raise InputError((Words.AT_ROW(row=row) if row else "") + Words.TOO_LARGE(side=MAX_SIDE), row=row)


def _row(row: object, number: int) -> str:
    if isinstance(row, (bytes, bytearray)):
        row = row.decode("latin-1")
    if isinstance(row, str):
        row = row.rstrip("\r\n")
        _limit(len(row), 2 * MAX_SIDE, number)
        if foreign := FOREIGN.search(row):
            raise _not_a_cell(foreign.group(), number, foreign.start() + 1)
        return row
    cells = _listed(row, dimensions=(1,))
    if not cells:
        raise _not_a_row(row, number)
    _limit(len(cells), MAX_SIDE, number)
    symbols = list(map(_symbol, cells))
    if "" in symbols:
        raise _not_a_cell(cells[symbols.index("")], number, symbols.index("") + 1)
    return "".join(symbols)


def _symbol(cell: object) -> str:
    """Empty if `cell` is none. True is not 1: an array of truth values does not say which of them is the wall."""
    if isinstance(cell, bytes):
        cell = cell.decode("latin-1")
    if isinstance(cell, str):
        return cell if cell in SYMBOLS else ""
    # NumPy counts a span of time as an integer.
    is_number = type(cell) is int or isinstance(cell, numbers.Real) and type(cell).__name__ not in ("bool", "timedelta64")
    return CODES.get(cell, "") if is_number else ""


def _not_a_row(row: object, number: int) -> InputError:
    return InputError(Words.AT_ROW(row=number) + Words.NOT_A_ROW(value=shown(row)), row=number)


def _not_a_cell(cell: object, row: int, column: int) -> InputError:
    return InputError(Words.AT_CELL(row=row, column=column) + Words.NOT_A_CELL(value=shown(cell)), row=row, column=column)
