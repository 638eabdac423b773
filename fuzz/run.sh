#!/usr/bin/env bash
# Fuzzes each target, or those named, for some seconds, and stops at the first finding.
#
#     fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/need.sh

need_rust
need g++ g++
PATH="$PATH:$TILTCART_TOOLS/bin"
command -v cargo-fuzz >/dev/null || cargo install --locked --debug --root "$TILTCART_TOOLS" cargo-fuzz

seconds="${1:-600}"
targets="${*:2}"
# The library has no unsafe code, so overflow checks and assertions find what a sanitizer would, and need no nightly.
build=(--sanitizer none --debug-assertions --release --codegen-units 16)
TIMEFORMAT='%0R s, of which %0U + %0S s on a processor'
for target in ${targets:-$(cargo fuzz list)}; do
    cargo fuzz build "${build[@]}" "$target"
    mkdir -p "fuzz/corpus/$target"
    time cargo fuzz run "${build[@]}" "$target" "fuzz/corpus/$target" "fuzz/seeds/$target" -- \
        -max_total_time="$seconds" -dict=fuzz/words.dict -max_len=1024 -timeout=20 -rss_limit_mb=1024 \
        -entropic_scale_per_exec_time=1 -print_final_stats=1
done
