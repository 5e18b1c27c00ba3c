"""The process in which housekeeping has the nightly backup made, at a low priority."""

import os
import signal
import sys

import django

NICENESS = 10  # At 19 a busy site would starve it, while it holds its snapshot open.


def main() -> None:
    os.nice(NICENESS)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))  # The draft is removed, and it is still due.
    django.setup()
    from wordgames.server.backups import nightly  # Its models need Django set up.

    sys.exit(0 if nightly.make() else nightly.FAILED)


if __name__ == "__main__":
    main()
