"""Counting every board of a size."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _native
from ._board import Board
from ._options import MAX_COUNT, PUZZLES, Puzzle, area, choice, limits, pair, shown, whole
from ._words import Words


@dataclass(frozen=True, repr=False)
class Census:
    """The boards of a size, or one shard of them, counted by their fewest moves. `str` gives a table."""

    _json: str

    @staticmethod
    def from_json(text: str | bytes) -> Census:
        """Reads what `to_json` or `tiltcart census --json` wrote.

        Raises:
            InputError: The text is not one whole census or shard.
        """
        data = text.encode(errors="replace") if isinstance(text, str) else text
        return Census(_native.read_census(data.decode(json.detect_encoding(data), errors="replace")))

    def to_json(self) -> str:
        """One line with its line break, exactly as `tiltcart census --json` prints it."""
        return self._json

    @staticmethod
    def merge(shards: Iterable[Census]) -> Census:
        """Adds up each shard of one census, in any order.

        Raises:
            InputError: A shard is missing, repeated, or of another census.

        >>> shards = [tiltcart.census("tilt", (2, 3), shard=(number, 2)) for number in (1, 2)]
        >>> tiltcart.Census.merge(shards) == tiltcart.census("tilt", (2, 3))
        True
        """
        parts = list(shards)
        for part in parts:
            if not isinstance(part, Census):
                raise TypeError(Words.NOT_A_SHARD(value=shown(part)))
        return Census(_native.merge_census([part._json for part in parts]))

    def _field(self, name: str) -> Any:
        return json.loads(self._json)[name]

    def _pair(self, name: str, separator: str) -> tuple[int, int]:
        first, second = self._field(name).split(separator)
        return int(first), int(second)

    @property
    def puzzle(self) -> Puzzle:
        """Either "tilt" or "carts"."""
        puzzle: Puzzle = self._field("puzzle")
        return puzzle

    @property
    def size(self) -> tuple[int, int]:
        """The rows and columns of the playing area."""
        return self._pair("size", "x")

    @property
    def shard(self) -> tuple[int, int]:
        """Which part of how many this is. A whole census is (1, 1)."""
        return self._pair("shard", "/")

    @property
    def boards(self) -> int:
        """The number of boards counted."""
        return int(self._field("boards"))

    @property
    def unsolvable(self) -> int:
        """The number of boards with no solution."""
        return int(self._field("unsolvable"))

    @property
    def by_moves(self) -> dict[int, int]:
        """For each number of moves, the boards that need just that many. It is a copy."""
        return {int(moves): int(boards) for moves, boards in self._field("by_moves").items()}

    @property
    def hardest(self) -> Board | None:
        """A board that needs the most moves, if any can be solved."""
        rows = self._field("hardest")
        return None if rows is None else Board(rows, puzzle=self.puzzle)

    def __repr__(self) -> str:
        names = ("puzzle", "size", "shard", "boards", "unsolvable", "by_moves")
        return f"Census({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def __str__(self) -> str:
        return _native.describe_census(self._json).rstrip()


def census(puzzle: Puzzle, size: tuple[int, int], *, shard: tuple[int, int] = (1, 1), threads: int | None = None) -> Census:
    """Counts every board of a size, with the judges' pieces, by its fewest moves.

    Args:
        puzzle: "tilt" or "carts".
        size: The rows and columns of the playing area, with at most 42 cells.
        shard: (i, n) counts only part i of n, where i is from 1 to n.
        threads: By default all cores. The result is the same for any number.

    >>> tiltcart.census("tilt", (2, 2)).boards
    48
    """
    choice("puzzle", puzzle, PUZZLES)
    (rows, columns), (number, parts) = area(size), pair("shard", shard, "(3, 16)", MAX_COUNT)
    line = _native.census(puzzle, (rows, columns), (whole("shard[0]", number, 1, parts), parts), limits(threads=threads))
    if line is None:
        raise ValueError(Words.NO_CENSUS(rows=rows, columns=columns))
    return Census(line)
