#!/usr/bin/env bash
# Builds the playground and serves it, after installing whatever that needs.
#     web/serve.sh [--port N]     build, and serve on localhost
#     web/serve.sh --dev          the same, and reload on each change to web/src
#     web/serve.sh --build        only build, into web/dist
set -euo pipefail
cd "$(dirname "$0")/.."
source web/setup.sh

build_playground
case "${1:-}" in
    --build) echo "The site is in web/dist." ;;
    --dev) exec npm exec --workspace web -- vite "${@:2}" ;;
    *) exec npm exec --workspace web -- vite preview "$@" ;;
esac
