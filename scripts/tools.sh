# Sourced by the other scripts. Moves to the root of the checkout and puts the checkout's own
# tools, which live in .tools, first on PATH.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p .tools
TOOLS=$(cd .tools && pwd -P)
[ -x "$TOOLS/venv/bin/pip" ] || "${PYTHON:-python3}" -m venv "$TOOLS/venv"
export VIRTUAL_ENV="$TOOLS/venv"
export PATH="$VIRTUAL_ENV/bin:$TOOLS/bin:$PATH"

need_python_packages() {
    python -m pip install --quiet --disable-pip-version-check "$@"
}
