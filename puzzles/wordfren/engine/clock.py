"""A round's length, and the time at which a move counts, in milliseconds since it began."""

ROUND_MS = 90_000
# Judged on arrival alone, about one combo in twenty would be wrong on a poor connection.
GRACE_MS = 2_000


def believed_time(claimed: int | None, arrival: int) -> int:
    """Returns the client's time, kept between the grace before arrival and arrival."""
    return arrival if claimed is None else min(max(claimed, arrival - GRACE_MS), arrival)
