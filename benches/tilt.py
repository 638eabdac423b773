#!/usr/bin/env python3
"""Boards with many marbles, beside the C++ baseline: tilt.py FILE.jsonl...

Each line of a file has a board's "name", its "rows" and its fewest "moves". The boards named in BOARDS are run.
"""

import json
import statistics
import sys
from pathlib import Path

from harness import TILTCART, WORK, Command, baseline, header, measure, prepare, race, require, row

BOARDS = ["tilt-10", "small-1", "small-2", "small-3", "medium-1", "medium-3", "large-2"]
ROUNDS = 3


def main(files: list[str]) -> None:
    cases = {case["name"]: case for file in files for case in map(json.loads, Path(file).read_text().splitlines())}
    require(set(BOARDS) <= set(cases), f"give files that hold the boards {', '.join(BOARDS)}")
    prepare()
    commands: dict[str, Command] = {
        "baseline": [baseline("tilt")],
        "one": [TILTCART, "solve", "--json", "--threads", "1"],
        "two": [TILTCART, "solve", "--json", "--threads", "2"],
    }
    header("board", "size", "tilts", "baseline", "one thread", "ratio", "two threads' gain", "baseline's memory", "memory")
    ratios = []
    for name in BOARDS:
        rows, moves, board = cases[name]["rows"], cases[name]["moves"], WORK / "board.txt"
        board.write_text("\n".join(rows) + "\n")
        theirs, one, two = race(commands, board, ROUNDS).values()
        require(one.output == two.output and one.code == 0, f"{name} is not solved alike on one thread and on two")
        require(json.loads(one.output)["moves"] == moves and int(theirs.output) == (moves or -1), f"{name} has a wrong answer")
        ratios.append(theirs.seconds / one.seconds)
        times = f"{theirs.seconds * 1000:.0f} ms", f"{one.seconds * 1000:.0f} ms"
        memory = [f"{measure(commands[which], board).mib:.0f} MiB" for which in ("baseline", "one")]
        row(
            name,
            f"{len(rows)} × {len(rows[0])}",
            moves or "none",
            *times,
            f"{ratios[-1]:.1f}x",
            f"{one.seconds / two.seconds:.2f}x",
            *memory,
        )
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.1f}x")


if __name__ == "__main__":
    main(sys.argv[1:])
