#!/usr/bin/env python3
"""Time and memory at ten times the usual size, and budgets on the largest boards: limits.py [BUILT COMMAND]."""

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from string import ascii_letters

from harness import TILTCART, WORK, Cost, header, measure, prepare, require, row
from tools import boards

SIDE = 4096
MEMORY_LIMIT = 256

Arguments = list[str | Path]


def cost_of(command: Path, arguments: Arguments, codes: tuple[int, ...] = (0,)) -> Cost:
    cost = measure([command, *arguments])
    require(cost.code in codes, f"{arguments} ended with {cost.code}")
    return cost


def saved(name: str, lines: list[str]) -> Path:
    path = WORK / name
    path.write_text("\n".join(lines) + "\n")
    return path


def scattered(side: int, pieces: str, walls: int = 10) -> list[str]:
    """A square with `walls` walls in 256 cells, and `pieces` on cells of their own."""
    rng = random.Random(1)
    area = bytearray(rng.randbytes(side * side).translate(b"#" * walls + b"." * (256 - walls)))
    for cell, piece in zip(rng.sample(range(side * side), len(pieces)), pieces.encode(), strict=True):
        area[cell] = piece
    return [area[y * side : (y + 1) * side].decode() for y in range(side)]


def marbles(side: int) -> Arguments:
    return ["solve", saved("board", scattered(side, "RB" + "O" * (side // 10), walls=50))]


def carts(side: int) -> Arguments:
    return ["solve", saved("board", scattered(side, "aAbB", walls=30))]


def pasted(count: int) -> Arguments:
    lines = boards.batch("marbles", count, 1).splitlines()
    return ["solve", "--problem", "13460", saved("board", [f"// {line}" for line in lines])]


def agents(count: int) -> Arguments:
    """An open map with 40 cells for each agent."""
    rng, side = random.Random(1), round((40 * count) ** 0.5)
    trips = zip(rng.sample(range(side * side), count), rng.sample(range(side * side), count), strict=True)
    lines = [f"0 map {side} {side} {start % side} {start // side} {goal % side} {goal // side} 0" for start, goal in trips]
    floor = saved("map", [f"height {side}", f"width {side}", "map", *["." * side] * side])
    return ["solve", "--map", floor, "--scen", saved("scen", lines)]


def long_plan(turns: int) -> Arguments:
    """One cart that winds through every cell of an odd number of rows, 1,000 wide."""
    rows = turns // 1000 | 1
    board = saved("board", ["a" + "." * 999, *["." * 1000] * (rows - 2), "." * 999 + "A"])
    plan = "D".join("RL"[y % 2] * 999 for y in range(rows))
    return ["verify", board, "--plan-file", saved("plan", [plan])]


def analyzed(side: int) -> Arguments:
    return ["analyze", *marbles(side)[1:]]


def generated(side: int) -> Arguments:
    return ["generate", "tilt", "--size", f"{side}x{side}", "--moves", "10"]


JOBS: dict[str, tuple[int, Callable[[int], Arguments]]] = {
    "`solve`, two marbles, cells a side": (10, marbles),
    "`solve`, two carts, cells a side": (4, carts),
    "`solve`, boards in comments": (10_000, pasted),
    "`solve`, MAPF agents": (100, agents),
    "`verify`, turns of one cart": (100_000, long_plan),
    "`analyze`, two marbles, cells a side": (10, analyzed),
    "`generate`, 10 tilts, cells a side": (8, generated),
}

LARGEST: dict[str, tuple[str, Arguments]] = {
    "2 marbles": ("RBO", []),
    "100,000 marbles": ("RB" * 50_000 + "T" * 20, []),
    "26 carts": (ascii_letters, []),
    "26 carts, `mapf`": (ascii_letters, ["--rules", "mapf"]),
}


def main(command: Path) -> None:
    header("job", "usual size", "processor time", "peak memory", "ten times", "processor time", "peak memory")
    for name, (usual, job) in JOBS.items():
        cells = []
        for size in (usual, 10 * usual):
            cost = cost_of(command, job(size))
            cells += [f"{size:,}", f"{cost.cpu_seconds:.2f} s", f"{cost.mib:.0f} MiB"]
        row(name, *cells)
    print()
    header(f"{SIDE} × {SIDE}", "budget", "status", "time", "processor time", "peak memory")
    for name, (pieces, rules) in LARGEST.items():
        board = saved("board", scattered(SIDE, pieces))
        for budget in ("--time-limit 1", f"--memory-limit {MEMORY_LIMIT}"):
            cost = cost_of(command, ["solve", "--json", board, *rules, *budget.split()], codes=(0, 3))
            status = json.loads(cost.output)["status"]
            row(name, f"`{budget}`", status, f"{cost.seconds:.2f} s", f"{cost.cpu_seconds:.2f} s", f"{cost.mib:.0f} MiB")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        WORK.mkdir(parents=True, exist_ok=True)
    else:
        prepare()
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else TILTCART)
