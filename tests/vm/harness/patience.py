"""Tests wait for conditions, never for fixed times."""

import os
import time

# Seconds. Nothing takes this long unless it is broken, however busy the host is.
PATIENCE = int(os.environ.get("PATIENCE", 180))


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value
