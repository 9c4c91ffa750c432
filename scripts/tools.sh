# Sourced by the other scripts. Moves to the root of the checkout and puts the checkout's own
# tools, which live in .tools, first on PATH.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p .tools
TOOLS=$(cd .tools && pwd -P)
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# The folder of a virtual environment's programs.
case $OSTYPE in
msys* | cygwin*) VENV_BIN=Scripts ;;
*) VENV_BIN=bin ;;
esac
export VIRTUAL_ENV="$TOOLS/venv"
[ -x "$VIRTUAL_ENV/$VENV_BIN/pip" ] || "${PYTHON:-python3}" -m venv "$VIRTUAL_ENV"
export PATH="$VIRTUAL_ENV/$VENV_BIN:$TOOLS/bin:$PATH"

# Installs packages at the versions of scripts/constraints.txt.
need_python_packages() {
    python -m pip install --quiet --disable-pip-version-check --constraint scripts/constraints.txt "$@"
}

# Builds the command, the C libraries and the examples into $CARGO_TARGET_DIR/debug. Cargo picks the
# dependencies' features by the packages and targets that it is asked for, and compiles them again
# for each new set. These arguments give the set of `cargo test --workspace`.
build_workspace() {
    cargo build --workspace --locked --lib --bins --examples "$@"
}

# The oldest Rust that the project supports, with the standard libraries of the other systems.
CROSS_RUST_VERSION=1.94.0
CROSS_RUST="$TOOLS/rust-$CROSS_RUST_VERSION"
need_cross_rust() {
    [ ! -e "$CROSS_RUST/installed" ] || return 0
    micromamba create --quiet --yes --prefix "$CROSS_RUST" --channel conda-forge \
        "rust=$CROSS_RUST_VERSION" gxx_impl_linux-64 sysroot_linux-64=2.28 \
        rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin}="$CROSS_RUST_VERSION" \
        rust-std-{x86_64-pc-windows-msvc,wasm32-unknown-unknown}="$CROSS_RUST_VERSION"
    touch "$CROSS_RUST/installed"
}

# Runs that Rust's cargo. What it builds is kept apart, so that the usual builds need not wait for it.
cross_cargo() {
    need_cross_rust
    PATH="$CROSS_RUST/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/cross" cargo "$@"
}

# skip WHAT WHY: ends a test script that lacks a tool. CI installs every tool, so there it fails.
skip() {
    if [ "${CI:-}" = true ]; then
        echo "error: $1 may not be skipped in CI: $2" >&2
        exit 1
    fi
    echo "SKIPPED $1: $2" | tee -a "${SKIPPED_TESTS:-/dev/null}"
    exit 0
}
