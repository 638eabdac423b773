#!/usr/bin/env bash
# Installs the Python package into target/python, and tests it. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/need.sh

need_rust
need_venv target/python
python -m pip install --quiet --disable-pip-version-check --requirement python/requirements.txt --requirement .ci/linters.txt
# With these arguments only the binding itself is compiled, if `cargo test --workspace` has run before.
MATURIN_PEP517_ARGS="--profile dev --features like-cargo-test" \
    python -m pip install --quiet --disable-pip-version-check --no-build-isolation --no-deps --force-reinstall .
python -m pytest --quiet "$@"
