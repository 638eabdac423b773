#!/usr/bin/env bash
# Runs every test, after installing whatever they need.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/need.sh

need_rust
need g++ g++
need python3 python3
need javac default-jdk-headless
need node nodejs
need npm npm
need parallel parallel

cargo test --workspace --locked
