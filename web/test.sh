#!/usr/bin/env bash
# Builds the playground and tests it in Chromium, after installing whatever that needs. Arguments go to Playwright.
# TILTCART_CHROMIUM names a browser that is not `chromium` on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
source web/setup.sh

build_playground
if [ -z "${TILTCART_CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
    # Ubuntu's package only points to a snap, which a container cannot install.
    if grep -qsx ID=ubuntu /etc/os-release; then
        npm exec --workspace web -- playwright install --with-deps --only-shell chromium
    else
        need chromium chromium
    fi
fi
exec npm exec --workspace web -- playwright test "$@"
