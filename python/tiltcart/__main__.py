"""The `tiltcart` command, and `python -m tiltcart`."""

import os
import signal
import sys

from . import _native


def main() -> int:
    """Undoes what Python's start did to the process, so that the command behaves as the binary does."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A Rust program does this first of all. Otherwise a file that it opens could take the place of a closed stream.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.open(os.devnull, os.O_RDWR)
    # `check` looks for Python on the path, where this one need not be.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), os.path.dirname(sys.executable)])
    return _native.run_command(["tiltcart", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
