"""The `queenside` command, and `python -m queenside`."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the same code as the command that cargo builds, and return its exit status."""
    # The command handles Ctrl-C itself, and Python's handler would add a traceback afterwards.
    # Python installs none where the signal was inherited as ignored, and that must stay.
    # SIGPIPE stays ignored, as in any Rust program: the command watches for a closed pipe.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["queenside", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
