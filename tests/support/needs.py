"""Programs that a machine may lack. Their tests are then skipped loudly, and in CI they fail."""

import os

import pytest


def need(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found
