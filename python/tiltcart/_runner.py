"""Runs a function on boards in a process of its own, which is `_worker.py`."""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from typing import IO, Any

from . import _copy
from ._words import Words

WORKER = os.path.join(os.path.dirname(__file__), "_worker.py")
# For starting Python and importing what the function uses.
START_SECONDS = 120
# On Windows Ctrl-C does not end a wait.
PULSE = 0.1


class Worker:
    """One process. Messages are pickles, and None stands for its end."""

    def __init__(self) -> None:
        # With a fixed hash seed, sets of strings have the same order in every run.
        environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-B", WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
        )
        self.messages: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.messages.put(pickle.load(pipe))
        self.messages.put(None)

    def ask(self, message: object, seconds: float) -> tuple[str, Any]:
        """How the request ended, and what goes with that."""
        assert self.process.stdin is not None
        with contextlib.suppress(OSError):  # A process that has ended is reported below.
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                reply: tuple[str, Any] | None = self.messages.get(timeout=min(left, PULSE))
                return reply or ("ended", _ending(self.process))
        return "timeout", ""

    def end(self) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):  # Its group holds the processes that the function has started.
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            assert self.process.stdin is not None
            self.process.stdin.close()


def _ending(process: subprocess.Popen[bytes]) -> str:
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(1)
    status = process.returncode or 0
    return signal.strsignal(-status) or f"signal {-status}" if status < 0 else f"exit status {status}"


class Runner:
    def __init__(self, function: Callable[..., object], form: str, problem: int, mib: int) -> None:
        try:
            copy = _copy.dumps(function)
        except Exception as error:
            raise TypeError(Words.CANNOT_COPY(reason=error)) from error
        self.folder = tempfile.TemporaryDirectory(prefix="tiltcart-")
        self.setup = (copy, form, problem, mib, self.folder.name, sys.path, sys.getrecursionlimit())
        self.worker: Worker | None = None

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()
        with contextlib.suppress(OSError):  # Windows may still count its files as open.
            self.folder.cleanup()

    def _dismiss(self) -> None:
        if self.worker is not None:
            self.worker.end()
            self.worker = None

    def ready(self) -> Worker:
        if self.worker is None:
            self.worker = Worker()
            ending, reason = self.worker.ask(self.setup, START_SECONDS)
            if ending != "ready":
                raise TypeError(Words.CANNOT_COPY(reason=reason or ending))
        return self.worker

    def run(self, board: str, seconds: float, fresh: bool) -> tuple[str, str]:
        """A `fresh` run gets a new process, so that other modules too start without a trace of earlier boards."""
        if fresh:
            self._dismiss()
        ending, text = self.ready().ask(board, seconds)
        if ending not in ("printed", "raised"):
            self._dismiss()
        if ending == "raised":
            # Only this process knows the text of a notebook's cells.
            frames, error = text
            text = "".join(traceback.format_list([traceback.FrameSummary(*frame) for frame in frames])) + error
        return ending, text.encode(errors="replace").decode()
