# shellcheck shell=bash
# Functions that run cargo for another platform, or as the oldest Rust we support. Source this file.

# shellcheck source=scripts/need.sh
source "$(dirname "${BASH_SOURCE[0]}")/need.sh"

# Runs cargo with a toolchain that can build for the target $1, which is passed on as `--target`:
#     cargo_for wasm32-unknown-unknown build --package tiltcart-wasm
cargo_for() {
    local target=$1 command=$2
    shift 2
    need_rust
    has_target "$target" || has_conda_rust "rust-std-$target" || rustup_can target add "$target" || true
    if has_target "$target"; then
        cargo "$command" --target "$target" "$@"
    else
        need_conda_rust rust "rust-std-$target"
        conda_cargo "$command" --target "$target" "$@"
    fi
}

# Runs the cargo of the oldest supported Rust:
#     minimum_cargo check --workspace
minimum_cargo() {
    need_rust
    if ! has_conda_rust rust && rustup_has_minimum; then
        rustup run "$MINIMUM_RUST" cargo "$@"
    else
        need_conda_rust rust
        conda_cargo "$@"
    fi
}

has_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]
}

conda_cargo() {
    PATH="$CONDA_RUST/bin:$PATH" cargo "$@"
}
