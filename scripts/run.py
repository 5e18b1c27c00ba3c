"""Sets up what is missing, and serves the site. Arguments go to `serve`."""

import os
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    lock_files = ["requirements.txt"]
    if os.environ.get("DATABASE_URL", "").strip().startswith(("postgres://", "postgresql://")):
        lock_files.append("scripts/postgres-requirements.txt")
    python = set_up(*lock_files)
    os.execv(python, [python, str(ROOT / "manage.py"), "serve", *sys.argv[1:]])
