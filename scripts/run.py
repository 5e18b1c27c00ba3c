"""Sets up what is missing, and serves the site. Arguments go to `serve`."""

import os
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    python = set_up("requirements.txt")
    os.execv(python, [python, str(ROOT / "manage.py"), "serve", *sys.argv[1:]])
