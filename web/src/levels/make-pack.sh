#!/usr/bin/env bash
# Prints the levels of pack.json, given the path of the `tiltcart` command.
# A later generator may make other boards from these seeds. Progress is kept by board, so add levels and replace none.
set -euo pipefail

chapter() {
    local name=$1 order
    shift
    for order in "$@"; do
        # shellcheck disable=SC2086
        "$tiltcart" generate $order --unique --seed 7 --threads 1 --json
    done | python3 -c '
import json, sys
for level in map(json.loads, sys.stdin):
    print(json.dumps({"chapter": sys.argv[1], "moves": level["moves"], "rows": level["rows"]}))' "$name"
}

tiltcart=$1
{
    chapter marbles "tilt --size 4x4 --moves 2..5" "tilt --size 5x5 --moves 6..9" "tilt --size 6x6 --moves 10..16 --count 4" \
        "tilt --size 8x8 --moves 18..32 --count 4"
    chapter crowds "tilt --size 4x4 --reds 2 --moves 4..7 --count 3" "tilt --size 5x5 --reds 2 --blues 2 --moves 9..13 --count 3" \
        "tilt --size 6x6 --reds 3 --blues 2 --moves 16..20 --count 2"
    chapter carts "carts --size 3x3 --moves 2..4" "carts --size 4x4 --moves 5..9" "carts --size 5x5 --moves 10..13" \
        "carts --size 5x5 --carts 3 --moves 14..17"
} | sed '1s/^/[\n/; $!s/$/,/; $s/$/\n]/'
