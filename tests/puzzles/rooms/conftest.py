from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
import time_machine

_tests = count()


@pytest.fixture
def clock(db):
    """It stands until shifted. Each test has its own seconds, since a worker counts their polls."""
    start = datetime(2027, 1, 5, tzinfo=UTC) + next(_tests) * timedelta(minutes=7)
    with time_machine.travel(start, tick=False) as clock:
        yield clock
