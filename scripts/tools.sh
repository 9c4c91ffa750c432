# Sourced by the other scripts. Moves to the root of the checkout and puts the checkout's own
# tools, which live in .tools, first on PATH.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p .tools
TOOLS=$(cd .tools && pwd -P)
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export CORES=${NUMBER_OF_PROCESSORS:-$(getconf _NPROCESSORS_ONLN)}

# The folder of a virtual environment's programs.
case $OSTYPE in
msys* | cygwin*) VENV_BIN=Scripts ;;
*) VENV_BIN=bin ;;
esac
export VIRTUAL_ENV="$TOOLS/venv"
[ -x "$VIRTUAL_ENV/$VENV_BIN/pip" ] || "${PYTHON:-python3}" -m venv "$VIRTUAL_ENV"
export PATH="$VIRTUAL_ENV/$VENV_BIN:$TOOLS/bin:$PATH"

# Installs packages at the versions of scripts/constraints.txt. Scripts that run side by side take
# turns by the file that PIP_LOCK names.
need_python_packages() {
    ${PIP_LOCK:+flock "$PIP_LOCK"} python -m pip install --quiet --disable-pip-version-check \
        --constraint scripts/constraints.txt "$@"
}

# need_cargo_tool NAME VERSION [OPTION...]: unoptimised, it builds sooner and still runs in a moment.
need_cargo_tool() {
    [ "$("$1" --version 2>/dev/null)" = "$1 $2" ] || CARGO_PROFILE_DEV_DEBUG=false \
        cargo install --quiet --locked --debug --root "$TOOLS" "$1@$2" "${@:3}"
}

# Cargo picks the dependencies' features by the packages and targets that it is asked for, and
# compiles them and the core again for each new set. These two functions and the wheel get one set.
test_workspace() {
    cargo test --release --workspace --exclude queenside-python --locked "$@"
}

# Builds the command, the C libraries and the examples into $BUILT.
export BUILT=$CARGO_TARGET_DIR/release
build_workspace() {
    cargo build --release --workspace --exclude queenside-python --locked --lib --bins --examples "$@"
}

# The oldest Rust that the project supports, with the standard libraries of the other systems.
CROSS_RUST_VERSION=1.94.0
CROSS_RUST="$TOOLS/rust-$CROSS_RUST_VERSION"
need_cross_rust() {
    [ ! -e "$CROSS_RUST/installed" ] || return 0
    micromamba create --quiet --yes --prefix "$CROSS_RUST" --channel conda-forge \
        "rust=$CROSS_RUST_VERSION" gxx_impl_linux-64 sysroot_linux-64=2.17 \
        rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin}="$CROSS_RUST_VERSION" \
        rust-std-{x86_64-pc-windows-msvc,wasm32-unknown-unknown}="$CROSS_RUST_VERSION" &&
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

# Runs each argument as a command, and tells how long it took. It goes on after a failure, so that
# one run shows them all, and fails at the end.
run_steps() {
    local step start outcome status=0
    for step; do
        start=$SECONDS outcome=passed
        $step || outcome=FAILED status=1
        printf '%5d s  %s  %s\n' $((SECONDS - start)) $outcome "$step" | tee -a "${STEP_TIMES:-/dev/null}"
    done
    return $status
}
