import signal

import pytest


@pytest.fixture(autouse=True, scope="session")
def _default_ctrl_c():
    # A shell starts background jobs with SIGINT ignored, and their children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
