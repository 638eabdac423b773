"""`check` on functions."""

import ctypes
import functools
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from tiltcart import check, solve

PROGRAMS = Path("crates/tiltcart-cli/tests/programs")
calls = 0


def defined_in(source, name):
    """A function as a notebook's cell would leave it: in a namespace that cannot be imported."""
    namespace = {"__name__": "cell"}
    exec(compile(source, "<cell>", "exec"), namespace)
    return namespace[name]


def turns(maze):
    return solve(maze).moves or 0


def passes(function, problem):
    """A right function uses up any time that it is given, so it gets only as much as some boards take."""
    seconds = 0.25
    while (report := check(function, problem, search_time=seconds)).verdict == "no-failure-found" and report.boards_run < 10:
        seconds *= 2
    return report.verdict == "no-failure-found"


def test_a_wrong_solution_gets_a_board_and_its_mistake():
    solution = defined_in((PROGRAMS / "250134/swap-allowed/paths_as_lists.py").read_text("utf-8"), "solution")
    report = check(solution, 250134)
    assert (report.verdict, report.mistake) == ("wrong-answer", "swap-allowed")
    assert report.expected == str(turns(report.input)) != report.got
    assert report.input in str(report)
    assert check(solution, 250134, hint=False).mistake is None


def test_a_function_without_parameters_reads_standard_input_and_prints():
    code = Path("examples/my_13460.py").read_text()
    assert check(lambda: exec(code, {}), 13460).mistake == "separate-visited"


@pytest.mark.parametrize(
    "problem, answer",
    [
        (13459, lambda rows: solve(rows, max_moves=10).moves is not None),
        (13460, lambda rows: solve(rows, max_moves=10).moves or -1),
        (15644, lambda rows: (found.moves, found.plan) if (found := solve(rows, max_moves=10)).plan else -1),
        (15653, lambda rows: float(solve(rows).moves or -1)),
        (250134, functools.partial(turns)),
    ],
)
def test_a_right_function_of_the_board_passes(problem, answer):
    assert passes(answer, problem)


@pytest.mark.parametrize(
    "body",
    [
        "input(); print(answer(list(iter(input, ''))))",
        "print(answer(open(0).read().split()[2:])); sys.exit()",
        "os.write(1, b'%d' % answer(sys.stdin.buffer.read().split()[2:]))",
        "threading.Thread(target=lambda: print(answer(sys.stdin.read().split()[2:]))).start()",
    ],
)
def test_the_usual_ways_to_read_and_print_all_work(body):
    source = f"""
import os, sys, threading, tiltcart
input = sys.stdin.readline
answer = lambda rows: tiltcart.solve(rows).moves or -1
def main(): {body}
"""
    assert passes(defined_in(source, "main"), 15653)


def test_globals_caches_prints_and_a_changed_argument_do_not_reach_the_next_board(capfd, tmp_path):
    source = f"""
import functools, os, tiltcart
grid = []
@functools.lru_cache(maxsize=None)
def best(depth):
    return best(depth - 1) if depth else tiltcart.solve(grid).moves or 0
def solution(maze):
    if grid or best.cache_info().currsize:
        os.mkdir({str(tmp_path / "leak")!r})
    while maze:
        grid.append(maze.pop(0))
    print("debugging")
    return best(2)
"""
    solution = defined_in(source, "solution")
    assert passes(solution, 250134) and not (tmp_path / "leak").exists()
    assert solution.__globals__["grid"] == [] and capfd.readouterr() == ("", "")


def test_the_globals_of_an_imported_module_are_taken_as_they_are_now(monkeypatch):
    def solution(maze):
        global calls
        calls += 1
        return turns(maze) if calls == 8 else -1

    monkeypatch.setitem(globals(), "calls", 7)
    assert passes(solution, 250134)


def test_state_in_another_module_is_not_held_against_the_function():
    def solution(maze):
        os.environ["CALLS"] = os.environ.get("CALLS", "") + "x"
        return turns(maze) if len(os.environ["CALLS"]) < 3 else -1

    assert passes(solution, 250134)


def test_an_exception_is_a_crash_with_the_functions_own_line():
    report = check(lambda maze: maze[9][9], 250134, hint=False)
    assert (report.verdict, report.got) == ("crash", None)
    assert "maze[9][9]" in report.detail and "IndexError" in report.detail and "_worker" not in report.detail


def recurses(maze):
    return recurses(maze)


@pytest.mark.parametrize(
    "function, detail",
    [
        (lambda maze: sys.exit(0), "SystemExit"),
        (lambda maze: os._exit(7), "exit status 7"),
        (recurses, "RecursionError"),
        (lambda maze: input(), "EOFError"),
        (lambda maze: ctypes.string_at(0), ""),
    ],
)
def test_no_way_to_end_takes_the_caller_along(function, detail):
    report = check(function, 250134, hint=False, search_time=1)
    assert report.verdict == "crash" and detail in report.detail


def swallows_everything(maze):
    while True:
        try:
            time.sleep(100)
        except BaseException:
            pass


@pytest.mark.parametrize("function", [swallows_everything, lambda maze: sum(range(10**15))])
def test_an_endless_loop_is_a_timeout(function):
    assert check(function, 250134, time_limit=0.2, search_time=1).verdict == "timeout"


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited on Linux only")
def test_the_memory_limit_holds():
    assert check(lambda maze: len(bytearray(200 << 20)), 250134, memory_limit=64, search_time=1).verdict == "memory"


@pytest.mark.parametrize("answer", [lambda maze: str(turns(maze)), lambda maze: None, lambda maze: "\x1b[2J\ud800"])
def test_only_a_number_is_an_answer_and_nothing_reaches_the_terminal_raw(answer):
    report = check(answer, 250134, hint=False)
    assert report.verdict == "wrong-answer" and "\x1b" not in str(report)


def test_what_cannot_be_checked_is_refused():
    lock = threading.Lock()
    for function, words in (("my.py", "not a function"), (lambda: 0, "one argument"), (lambda maze: lock, "cannot be copied")):
        with pytest.raises(TypeError, match=words):
            check(function, 250134)
    with pytest.raises(ValueError, match="13460"):
        check(turns, 1000)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_an_endless_loop_does_not_outlive_a_killed_caller(tmp_path):
    os.mkfifo(tmp_path / "alive")
    program = """
import tiltcart
def solution(maze):
    alive = open("alive", "w")
    while True: pass
tiltcart.check(solution, 250134, time_limit=600)
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path, env={**os.environ, "TMPDIR": str(tmp_path)}) as caller:
        with open(tmp_path / "alive") as alive:
            caller.kill()
            assert alive.read() == ""
