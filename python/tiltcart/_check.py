"""Finding the smallest board that breaks a function."""

from __future__ import annotations

import inspect
import json
import linecache
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from . import _native
from ._options import MAX_SEED, choice, seconds, shown, whole
from ._words import Words

MAZE_PROBLEM = 250134


@dataclass(frozen=True)
class Report:
    """What a check found. `str`, and a notebook, show the board, the right plan in pictures, and the reason.

    Attributes:
        verdict: "no-failure-found", which is no proof, or how the function fails.
        problem: The problem's number.
        boards_run: The number of runs.
        input: The smallest failing board that was found, in the judge's format.
        expected: What the judge expects for it.
        got: What the function answered, if it did.
        mistake: The name of the mistake, if further boards confirmed one.
        detail: For a crash, the end of the traceback.
    """

    verdict: Literal["no-failure-found", "wrong-answer", "timeout", "memory", "crash"]
    problem: int
    boards_run: int
    input: str | None
    expected: str | None
    got: str | None
    mistake: str | None
    detail: str | None = field(repr=False)
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._text)


def check(
    function: Callable[..., object],
    problem: int,
    *,
    hint: bool = True,
    search_time: float = 18,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    seed: int = 0,
) -> Report:
    """Looks for the smallest board on which a function fails, and for the reason.

    For 250134 the function takes the maze as a nested list, and returns the answer. For the marble problems it either
    takes the rows as a list of strings and returns the answer, or takes nothing, reads standard input and prints.

    It runs in another process, and each board starts from a copy of the function and its globals as they are now. So
    it may crash, exit, change its argument or never end. That process has your rights: it is no sandbox.

    Args:
        function: Any callable.
        problem: 13459, 13460, 15644, 15653 or 250134. The answer to 15644 is -1 or a pair such as (2, "RD").
        hint: Whether to look for the mistake once a failing board is found.
        search_time: Look for a failure for this many seconds.
        time_limit: The function's seconds for one board, by default the judge's.
        memory_limit: The function's MiB, by default the judge's. It is enforced on Linux only.
        seed: Seeds the random boards.

    Raises:
        TypeError: The function has other parameters, or uses something that cannot be copied, such as a lock.

    >>> report = tiltcart.check(lambda maze: -1, 250134, hint=False)
    >>> report.verdict, report.got
    ('wrong-answer', '-1')
    """
    # The command starts sooner without what only this needs.
    from ._runner import Runner

    judges = dict(_native.problems())
    choice("problem", problem, tuple(judges))
    problem, seed, search_time = int(problem), whole("seed", seed, 0, MAX_SEED), seconds("search_time", search_time)
    time_limit = judges[problem][0] if time_limit is None else seconds("time_limit", time_limit)
    memory_limit = judges[problem][1] if memory_limit is None else whole("memory_limit", memory_limit, 32)
    with Runner(function, _form(function, problem), problem, memory_limit) as runner:
        runner.ready()  # Slow imports must not use up the search time.
        line, text = _native.check(runner.run, problem, _source(function), bool(hint), seed, search_time, time_limit)
    found = json.loads(line)
    return Report(**{fact.name: found.get(fact.name) for fact in fields(Report) if fact.compare}, _text=text.rstrip())


def _form(function: Callable[..., object], problem: int) -> str:
    """How the function gets a board."""
    if not callable(function):
        raise TypeError(Words.NOT_A_FUNCTION(value=shown(function)))
    if _accepts(function, 1):
        return "maze" if problem == MAZE_PROBLEM else "rows"
    if problem != MAZE_PROBLEM and _accepts(function, 0):
        return "stdin"
    raise TypeError(Words.TAKES_MAZE() if problem == MAZE_PROBLEM else Words.TAKES_ROWS())


def _accepts(function: Callable[..., object], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # Compiled functions may have no signature.
        return True
    return True


def _source(function: Callable[..., object]) -> str:
    """The file or the notebook cell that holds the function. One mistake can be told only from the text."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return "".join(linecache.getlines(code.co_filename) if code else []).encode(errors="replace").decode()
