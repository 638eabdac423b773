# shellcheck shell=bash
# Functions that install what a script needs. Source this file.

# Where tools that no package manager provides are kept, shared by every checkout.
TILTCART_TOOLS="${TILTCART_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tiltcart}"

# Installs the Debian package $2 unless the program $1 is there.
need() {
    command -v "$1" >/dev/null && return
    if ! command -v apt-get >/dev/null; then
        echo "This needs $1. Install it, and run this again." >&2
        exit 1
    fi
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq "$2"
}

# Installs Rust and a linker unless they are there.
need_rust() {
    need cc gcc
    PATH="$PATH:$HOME/.cargo/bin"
    command -v cargo >/dev/null && return
    need curl curl
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --no-modify-path
}

# Makes a Python environment in the folder $1 unless it is there, and puts it first on the path.
need_venv() {
    local python bin="$PWD/$1/bin"
    case "$OSTYPE" in
        msys* | cygwin*) python=python bin="$PWD/$1/Scripts" ;;
        *) python=python3 && need python3 python3 ;;
    esac
    if ! "$bin/python" -m pip --version >/dev/null 2>&1; then
        # Debian's Python comes without the module that puts pip into an environment.
        "$python" -c 'import ensurepip' 2>/dev/null || need python3-venv python3-venv
        "$python" -m venv --clear "$1"
    fi
    PATH="$bin:$PATH"
}
