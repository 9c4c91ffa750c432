"""Facts to hold the package to. The searches themselves are tested in the core."""

import time

# OEIS A000170 and A002562, from N = 0.
TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184]
TOTALS += [14772512, 95815104, 666090624, 4968057848]
UNIQUE = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]

METHODS = ["auto", "recursive", "stack"]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


class Stop(Exception):
    pass
