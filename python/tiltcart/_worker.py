"""The process in which `check` runs a function. It is a script, and does not import the package."""

from __future__ import annotations

import contextlib
import gc
import io
import json
import operator
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from typing import IO, Any

# The most that a function may write to a file, which ends a loop that prints, and the most of that to report.
MAX_FILE = 64 << 20
MAX_TEXT = 1 << 20
MAX_FRAMES = 4


class Unpickler(pickle.Unpickler):
    def persistent_load(self, stream: str) -> object:
        return operator.attrgetter(stream)(sys)


def listen(pipe: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    """Ends the process when its parent has gone, even if the function is in an endless loop."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(pipe))
    os._exit(1)


def limit(mib: int) -> None:
    """Allows `mib` more than the process has now."""
    if sys.platform == "win32":
        return
    import resource

    with contextlib.suppress(OSError, ValueError):  # A lower limit may be in force, or none be possible.
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))
    with contextlib.suppress(OSError, ValueError), open("/proc/self/statm") as sizes:
        most = int(sizes.read().split()[5]) * resource.getpagesize() + (mib << 20)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


class Streams:
    """Real files behind descriptors 0 and 1, since a function may use `open(0)` or `os.write`."""

    def __init__(self, folder: str) -> None:
        self.input = open(os.path.join(folder, f"{os.getpid()}.in"), "w+b", buffering=0)
        self.output = open(os.path.join(folder, f"{os.getpid()}.out"), "w+b", buffering=0)

    def reset(self, board: str) -> None:
        # A file from `open(0)` closes its descriptor as it is freed, which must not happen during a later run.
        gc.collect()
        for number, file, text in ((0, self.input, board), (1, self.output, "")):
            file.seek(0)
            file.write(text.encode())
            file.truncate()
            file.seek(0)
            os.dup2(file.fileno(), number)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        sys.stdout = self.stdout = open(1, "w", encoding="utf-8", errors="replace", closefd=False)

    def printed(self) -> str:
        for stream in (sys.stdout, self.stdout, sys.__stdout__):
            with contextlib.suppress(AttributeError, OSError, ValueError):  # It may be closed, or be anything.
                stream.flush()  # type: ignore[union-attr]
        self.output.seek(0)
        return self.output.read(MAX_TEXT).decode(errors="replace")


def written(value: object, problem: int) -> str:
    """What the judge would have to be shown for a returned value."""
    if problem == 15644 and isinstance(value, (tuple, list)) and len(value) == 2:
        count, plan = written(value[0], 0), value[1]
        if isinstance(plan, (tuple, list)):
            plan = "".join(map(str, plan))
        return count if count == "-1" and not plan else f"{count}\n{plan}"
    if isinstance(value, float) and value.is_integer() or isinstance(value, bool) and problem == 13459:
        value = int(value)
    # The quotes keep the string "3" from passing for the number.
    return repr(value) if isinstance(value, str) else str(value)


def call(function: Callable[..., object], board: str, form: str, problem: int) -> str | None:
    """The answer, or None if it is whatever has been printed."""
    if form != "stdin":
        return written(function(json.loads(board) if form == "maze" else board.splitlines()[1:]), problem)[:MAX_TEXT]
    try:
        function()
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    return None


def failure(error: BaseException) -> tuple[str, object]:
    if isinstance(error, MemoryError):
        return "memory", ""
    frames = [(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in traceback.walk_tb(error.__traceback__)]
    frames = [frame for frame in frames if frame[0] != __file__]
    return "raised", (frames[-MAX_FRAMES:], "".join(traceback.format_exception_only(type(error), error))[:2000])


def main() -> None:
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(open(os.dup(0), "rb"), requests), daemon=True).start()
    replies = open(os.dup(1), "wb")

    def reply(message: tuple[str, object]) -> None:
        pickle.dump(message, replies)
        replies.flush()

    copy, form, problem, mib, folder, sys.path, recursion_limit = requests.get()
    streams = Streams(folder)
    streams.reset("")
    try:
        # The first time imports whatever the function uses, which does not count against its limits.
        Unpickler(io.BytesIO(copy)).load()
    except BaseException as error:
        return reply(("failed", repr(error)))
    streams.printed()
    gc.collect()
    gc.freeze()
    limit(mib)
    reply(("ready", ""))
    while True:
        board = requests.get()
        streams.reset(board if form == "stdin" else "")
        sys.setrecursionlimit(recursion_limit)
        try:
            answer = call(Unpickler(io.BytesIO(copy)).load(), board, form, problem)
            printed = streams.printed()
            reply(("printed", printed if answer is None else answer))
        except BaseException as error:
            streams.printed()
            reply(failure(error))


if __name__ == "__main__":
    main()
