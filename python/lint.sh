#!/usr/bin/env bash
# Checks the types of the Python package, and its stub against the native module. Run python/test.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/need.sh

need_venv target/python
python -m mypy --strict --cache-dir target/mypy python/tiltcart examples/dask_census.py
cd target
python -m mypy.stubtest --concise --mypy-config-file ../pyproject.toml tiltcart._native
