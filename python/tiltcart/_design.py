"""Analysing boards, and making them to order."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from . import _native
from ._board import Board, BoardLike, Cell, wrap
from ._errors import warn
from ._options import PUZZLES, Puzzle, Rules, area, choice, limits, shown, whole
from ._solve import Plan, Solution, frozen_plan, solution_from, solve_all
from ._words import Words

T = TypeVar("T")


@dataclass(frozen=True)
class Analysis:
    """What makes a board hard. A fact is None if the time or the memory ran out before it was known.

    Attributes:
        solution: What `solve` gives.
        shortest_plans: Their exact number.
        states: The positions that can be reached. A position of carts includes their trails.
        dead_states: Those from which the game cannot be won.
        best_first_moves: The first moves of the shortest plans. A turn of carts is written as in "R,D".
        losing_first_moves: The first moves after which the game cannot be won.
        idle_walls: The walls, as indexes (row, column), that can each go without changing the fewest moves.
        plans: Up to `max_plans` of the shortest plans.
    """

    solution: Solution
    shortest_plans: int | None
    states: int | None
    dead_states: int | None
    best_first_moves: tuple[str, ...] | None
    losing_first_moves: tuple[str, ...] | None
    idle_walls: tuple[Cell, ...] | None
    plans: tuple[Plan, ...] = field(repr=False)
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


def analyze(
    board: BoardLike,
    *,
    max_plans: int = 0,
    puzzle: Puzzle | None = None,
    rules: Rules | None = None,
    time_limit: float = 60,
    memory_limit: int = 2048,
    threads: int | None = None,
    seed: int = 0,
) -> Analysis:
    """Counts a board's shortest plans and dead ends, and finds the walls that do not matter.

    Up to `max_plans` of the shortest plans are listed. The other arguments are those of `solve`.

    >>> analysis = tiltcart.analyze(["R..", "..O"], max_plans=10)
    >>> analysis.shortest_plans, sorted(analysis.plans)
    (2, ['DR', 'RD'])
    """
    read, budget = Board(board, puzzle=puzzle, rules=rules), limits(time_limit, memory_limit, threads, seed)
    line, text = _native.analyze(read._native, whole("max_plans", max_plans, 0), budget)
    fields = json.loads(line)

    def known(name: str, convert: Callable[[Any], T]) -> T | None:
        return None if fields[name] is None else convert(fields[name])

    return Analysis(
        solution_from(fields, read),
        known("shortest_plans", _count),
        fields["states"],
        fields["dead_states"],
        known("best_first_moves", tuple),
        known("losing_first_moves", tuple),
        known("idle_walls", lambda walls: tuple((row, column) for row, column in walls)),
        tuple(map(frozen_plan, fields["plans"])),
        text.rstrip(),
    )


def _count(digits: int | str) -> int:
    """`int` alone refuses a string of more than 4300 digits."""
    from decimal import Decimal

    return int(Decimal(digits))


def generate(
    puzzle: Puzzle,
    size: tuple[int, int],
    *,
    moves: int | range | None = None,
    count: int | None = None,
    unsolvable: bool = False,
    hardest: bool = False,
    unique: bool = False,
    minimal: bool = False,
    reds: int | None = None,
    blues: int | None = None,
    carts: int | None = None,
    time_limit: float = 60,
    memory_limit: int = 2048,
    threads: int | None = None,
    seed: int = 0,
) -> list[Solution]:
    """Makes boards to order, and returns the Solution of each, which holds its `board`.

    If the time ends first, the list is shorter than asked for, and a RuntimeWarning says so.

    Args:
        puzzle: "tilt" or "carts".
        size: The rows and columns of the playing area. A tilt board gets a frame around it.
        moves: The fewest moves, or a range of them for a pack in rising difficulty.
        count: The number of boards. By default there is one for each number of moves.
        unsolvable: Make impossible boards on which no red marble or cart is walled off.
        hardest: Search until the time limit, and return only the hardest board found.
        unique: Allow only one shortest plan.
        minimal: Allow no wall that makes no difference to the fewest moves.
        reds: The number of red marbles, by default 1.
        blues: The number of blue marbles, by default 1.
        carts: The number of carts, by default 2.
        time_limit: The seconds for the whole order.
        memory_limit: As in `solve`.
        threads: As in `solve`.
        seed: Chooses the series of boards. The command gives the same ones for the same seed.

    >>> [solution.moves for solution in tiltcart.generate("tilt", (5, 5), moves=range(3, 6))]
    [3, 4, 5]
    """
    choice("puzzle", puzzle, PUZZLES)
    given = {
        "moves": moves is not None,
        "count": count is not None,
        "unsolvable": unsolvable,
        "hardest": hardest,
        "unique": unique,
        "reds": reds is not None,
        "blues": blues is not None,
        "carts": carts is not None,
        f"puzzle={puzzle!r}": True,
    }
    for one, other in CONFLICTS:
        if given.get(one) and given.get(other):
            raise ValueError(Words.CONFLICT(one=one, other=other))
    rows, columns = area(size)
    wish: dict[str, object] = {
        "puzzle": puzzle,
        "size": (rows, columns),
        "moves": _span(moves),
        "count": None if count is None else whole("count", count, 1),
        **{name: bool(flag) for name, flag in zip(FLAGS, (unsolvable, hardest, unique, minimal))},
        "reds": 1 if reds is None else whole("reds", reds, 1, 2**16 - 1),
        "blues": 1 if blues is None else whole("blues", blues, 0, 2**16 - 1),
        "carts": 2 if carts is None else whole("carts", carts, 1, 26),
    }
    delivery = _native.generate(wish, limits(time_limit, memory_limit, threads, seed))
    if delivery is None:
        raise ValueError(Words.TOO_SMALL(rows=rows, columns=columns))
    boards, wanted = delivery
    if len(boards) < wanted:
        warn(RuntimeWarning(Words.ORDER_NOT_MET(made=len(boards), count=wanted)))
    # The generator has solved each in a moment already.
    return solve_all(list(map(wrap, boards)), None, limits(threads=1))


FLAGS = ("unsolvable", "hardest", "unique", "minimal")
CONFLICTS = (
    ("moves", "unsolvable"),
    ("moves", "hardest"),
    ("unsolvable", "hardest"),
    ("unsolvable", "unique"),
    ("hardest", "count"),
    ("reds", "puzzle='carts'"),
    ("blues", "puzzle='carts'"),
    ("carts", "puzzle='tilt'"),
)


def _span(moves: int | range | None) -> tuple[int, int] | None:
    if moves is None:
        return None
    if not isinstance(moves, range):
        return (whole("moves", moves, 1),) * 2
    if not moves or moves.step != 1:
        raise ValueError(Words.RISING_RANGE(value=shown(moves)))
    return whole("moves", moves[0], 1), whole("moves", moves[-1], 1)
