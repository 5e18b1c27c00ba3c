"""When a move counts as made. Times are milliseconds since the round began."""

ROUND_MS = 90_000
# Judged on arrival alone, about one combo in twenty would be wrong on a poor connection.
GRACE_MS = 2_000


def believed_time(claimed: int | None, arrival: int) -> int:
    """The client's time, as far as the grace before arrival, and never after it."""
    return arrival if claimed is None else min(max(claimed, arrival - GRACE_MS), arrival)
