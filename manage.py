#!/usr/bin/env python3
"""The `wordgames` command, for a checkout."""

from wordgames.cli import main

if __name__ == "__main__":
    main()
