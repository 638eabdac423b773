import random
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_english_at_the_root(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(ROOT)


@pytest.fixture
def command():
    def run(*args, input="", **options):
        line = [sys.executable, "-m", "tiltcart", *map(str, args)]
        return subprocess.run(line, input=input, capture_output=True, encoding="utf-8", timeout=300, **options)

    return run


@pytest.fixture
def endless_board():
    """Many marbles in a large cluttered room, whose search would take far longer than any test."""
    chance = random.Random(1)
    rows = [chance.choices("#.RB", weights=(12, 70, 9, 9), k=24) for _ in range(24)]
    for row, column in ((5, 5), (9, 17), (12, 11), (18, 6), (16, 16), (7, 12), (20, 13), (13, 3)):
        rows[row][column] = "T"
    return "\n".join(map("".join, rows))
