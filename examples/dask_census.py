"""Spreads a census over a Dask cluster, and prints it as `tiltcart census --json` does.

    pip install "dask[distributed]"
    python examples/dask_census.py tilt 4 5                              # two workers on this machine
    python examples/dask_census.py tilt 6 6 --shards 4096 --scheduler ADDRESS

Every worker needs tiltcart installed.
"""

from __future__ import annotations

import argparse
from contextlib import ExitStack
from typing import Literal

from distributed import Client, LocalCluster

import tiltcart


def spread(client: Client, puzzle: Literal["tilt", "carts"], size: tuple[int, int], shards: int) -> tiltcart.Census:
    """Each task takes one thread. It releases the GIL, so a worker's threads all count at once."""
    tasks = [client.submit(tiltcart.census, puzzle, size, shard=(number, shards), threads=1) for number in range(1, shards + 1)]
    return tiltcart.Census.merge(client.gather(tasks))


def two_local_workers() -> LocalCluster:
    """They listen on loopback only, on any free ports."""
    return LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even with no dashboard the scheduler serves its health pages, by default on every interface.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Spreads a census over a Dask cluster.")
    parser.add_argument("puzzle", choices=["tilt", "carts"])
    parser.add_argument("rows", type=int)
    parser.add_argument("columns", type=int)
    parser.add_argument("--shards", type=int, default=16)
    parser.add_argument("--scheduler", help="the address of a running scheduler [default: start two local workers]")
    args = parser.parse_args()
    with ExitStack() as stack:
        client = stack.enter_context(Client(args.scheduler or stack.enter_context(two_local_workers())))
        print(spread(client, args.puzzle, (args.rows, args.columns), args.shards).to_json(), end="")


if __name__ == "__main__":
    main()
