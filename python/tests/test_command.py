"""The `tiltcart` command of the package."""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest

import tiltcart

SCRIPT = shutil.which("tiltcart", path=sysconfig.get_path("scripts"))
either_way = pytest.mark.parametrize("start", [[SCRIPT], [sys.executable, "-m", "tiltcart"]], ids=["script", "module"])
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals or descriptors")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@either_way
def test_exit_codes_are_those_of_the_binary(start, endless_board):
    def code(*args, board=""):
        return subprocess.run([*start, *args], input=board.encode(), capture_output=True, timeout=300).returncode

    assert code("solve", board="R#O") == 0
    assert code("verify", "--plan", "L", board="R.O") == 1
    assert code("solve", board="R?O") == code("--no-such-flag") == 2
    assert code("solve", "--time-limit", "0.05", board=endless_board) == 3


def test_help_and_version_name_the_command(command):
    assert "Usage: tiltcart solve" in command("solve", "--help").stdout
    assert command("--version").stdout == f"tiltcart {tiltcart.__version__}\n"


def test_check_finds_a_mistake_even_with_no_python_on_the_path(command, tmp_path):
    program = shutil.copy("examples/my_13460.py", tmp_path / "구슬 13460.py")
    ran = command("check", program, "--json", env={**os.environ, "PATH": str(tmp_path)})
    assert (ran.returncode, json.loads(ran.stdout)["mistake"]) == (1, "separate-visited")


@either_way
def test_a_closed_pipe_ends_the_run_quietly(start):
    with subprocess.Popen([*start, "solve"], **PIPES) as process:
        process.stdout.close()
        process.stdin.write(b"R.O\n\n")
        process.stdin.flush()
        assert (process.wait(120), process.stderr.read()) == (0, b"")


@unix_only
@either_way
def test_ctrl_c_while_waiting_for_input_ends_the_process_without_a_traceback(start):
    with subprocess.Popen([*start, "solve"], **PIPES, preexec_fn=hear_ctrl_c) as process:
        process.stdin.write(b"R.O\n\n")
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(120), process.stderr.read()) == (-signal.SIGINT, b"")


@unix_only
@either_way
def test_ctrl_c_in_a_search_prints_what_was_found(start):
    line = [*start, "generate", "tilt", "--size", "8x8", "--hardest", "--time-limit", "600"]
    with subprocess.Popen(line, **PIPES, preexec_fn=hear_ctrl_c) as process:
        assert b"best so far" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert process.returncode == 0 and out.startswith(b"10 10\n") and b"Traceback" not in err


@unix_only
def test_a_closed_standard_input_is_an_empty_one(command):
    closed = command("solve", input=None, preexec_fn=lambda: os.close(0))
    assert (closed.returncode, closed.stderr) == (2, command("solve").stderr)


def hear_ctrl_c():
    """A shell starts background jobs with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
