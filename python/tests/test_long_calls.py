"""Long calls let other threads run, and stop on Ctrl-C."""

import _thread
import math
import threading
import time

import pytest

import tiltcart


def never_ends(maze):
    while True:
        pass


CALLS = {
    "solve": lambda board: tiltcart.solve(board, time_limit=math.inf, threads=2),
    "solve on one thread": lambda board: tiltcart.solve(board, time_limit=math.inf, threads=1),
    "solve_many": lambda board: tiltcart.solve_many([board] * 1000, time_limit=math.inf),
    "analyze": lambda board: tiltcart.analyze(board, time_limit=math.inf),
    "generate": lambda _: tiltcart.generate("tilt", (8, 8), hardest=True, time_limit=math.inf),
    "census": lambda _: tiltcart.census("tilt", (6, 7)),
    "check": lambda _: tiltcart.check(never_ends, 250134, time_limit=math.inf),
}


@pytest.mark.parametrize("name", CALLS)
def test_another_thread_can_run_during_a_long_call_and_interrupt_it(name, endless_board):
    """The call ends only if that thread gets the GIL time and again, and the signal is then heeded."""

    def interrupt():
        for _ in range(30):
            time.sleep(0.01)
        _thread.interrupt_main()

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        CALLS[name](endless_board)
    assert any("tiltcart" in entry.path.parts[-2:] for entry in caught.traceback)
    assert tiltcart.solve("R.O").moves == 1
