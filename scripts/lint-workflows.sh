#!/usr/bin/env bash
# Lints the GitHub Actions workflows with actionlint, from the path or else from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/need.sh

version=1.7.12
home="$TILTCART_TOOLS/actionlint-$version"
PATH="$home/bin:$PATH"
if ! command -v actionlint >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "This needs actionlint. Install it or micromamba, and run this again." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge "actionlint=$version" >&2
fi
actionlint .github/workflows/*.yml
