# shellcheck shell=bash
# Functions that run cargo for another platform, or as the oldest Rust we support. Source this file.

# shellcheck source=scripts/need.sh
source "$(dirname "${BASH_SOURCE[0]}")/need.sh"

# The `rust-version` of Cargo.toml.
MINIMUM_RUST=1.94.0

# Where rustup cannot install a toolchain, it comes from conda-forge and is kept here.
CONDA_RUST="$TILTCART_TOOLS/rust-$MINIMUM_RUST"

# Runs cargo with a toolchain that can build for the target $1, which is passed on as `--target`:
#     cargo_for wasm32-unknown-unknown build --package tiltcart-wasm
cargo_for() {
    local target=$1 command=$2
    shift 2
    need_rust
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
        cargo "$command" --target "$target" "$@"
    elif ! has_conda_rust "rust-std-$target" && rustup_can target add "$target"; then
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
    if ! has_conda_rust rust && rustup_can toolchain install --profile minimal --no-self-update "$MINIMUM_RUST"; then
        rustup run "$MINIMUM_RUST" cargo "$@"
    else
        need_conda_rust rust
        conda_cargo "$@"
    fi
}

rustup_can() {
    command -v rustup >/dev/null && rustup "$@" >/dev/null 2>&1
}

conda_cargo() {
    PATH="$CONDA_RUST/bin:$PATH" cargo "$@"
}

has_conda_rust() {
    compgen -G "$CONDA_RUST/conda-meta/$1-$MINIMUM_RUST-*.json" >/dev/null
}

# Installs those of the named conda-forge packages that are not there.
need_conda_rust() {
    local package missing=() action=install
    for package in "$@"; do
        has_conda_rust "$package" || missing+=("$package=$MINIMUM_RUST")
    done
    [ ${#missing[@]} = 0 ] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs ${missing[*]}, which rustup could not install. Install micromamba, and run this again." >&2
        exit 1
    fi
    [ -d "$CONDA_RUST/conda-meta" ] || action=create
    micromamba "$action" --yes --quiet --prefix "$CONDA_RUST" --override-channels --channel conda-forge "${missing[@]}" >&2
}
