#!/usr/bin/env bash
# Builds the playground and tests it in Chromium, after installing whatever that needs. Arguments go to Playwright.
# TILTCART_CHROMIUM names a browser that is not `chromium` on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
source web/setup.sh

[ -n "${TILTCART_CHROMIUM:-}" ] || need chromium chromium
build_playground
exec npm exec --workspace web -- playwright test "$@"
