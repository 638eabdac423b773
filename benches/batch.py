#!/usr/bin/env python3
"""A million judge boards of each puzzle, beside the C++ baselines; then one board, and ten million."""

from pathlib import Path

from harness import TILTCART, WORK, Command, baseline, header, measure, prepare, race, require, row
from tools import boards

PROBLEMS = {"marbles": "13460", "carts": "250134"}
ROUNDS = 11


def batch_file(kind: str, count: int) -> Path:
    path = WORK / f"{kind}-{count}.txt"
    if not path.exists():
        draft = path.with_suffix(".part")
        draft.write_text(boards.batch(kind, count, 1))
        draft.rename(path)
    return path


def solve(kind: str, *flags: str) -> Command:
    return [TILTCART, "solve", "--problem", PROBLEMS[kind], *flags]


def million(kind: str) -> None:
    commands: dict[str, Command] = {
        "baseline": [baseline(kind)],
        "one": solve(kind, "--threads", "1"),
        "two": solve(kind, "--threads", "2"),
    }
    runs = race(commands, batch_file(kind, 1_000_000), ROUNDS)
    require(len({run.output for run in runs.values()}) == 1, f"the answers for {kind} differ")
    theirs, one, two = (run.seconds * 1000 for run in runs.values())
    row(kind, f"{theirs:.0f} ms", f"{one:.0f} ms", f"{theirs / one:.1f}x", f"{two:.0f} ms", f"{one / two:.2f}x")


def extremes(kind: str) -> None:
    single = race({"one": solve(kind)}, batch_file(kind, 1), 101)["one"]
    ten_times = [batch_file(kind, 1_000_000)] * 10
    piped = 'n=$1; shift; cat "$@" | "$0" solve --problem "$n"'
    done = measure(["sh", "-c", piped, TILTCART, PROBLEMS[kind], *ten_times])
    require(done.output.count(b"\n") == 10_000_000, f"some {kind} went unanswered")
    row(kind, f"{single.seconds * 1000:.1f} ms", f"{done.mib:.1f} MiB")


if __name__ == "__main__":
    prepare()
    header("a million boards", "baseline", "one thread", "ratio", "two threads", "gain")
    for name in PROBLEMS:
        million(name)
    print()
    header("boards", "one board", "peak memory, ten million through a pipe")
    for name in PROBLEMS:
        extremes(name)
