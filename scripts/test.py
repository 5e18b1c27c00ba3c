"""Sets up what is missing, and runs the tests. With --postgres, they run on PostgreSQL.

Other arguments go to pytest.
"""

import os
import subprocess
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    python = set_up("requirements.txt", "tests/requirements.txt")
    os.chdir(ROOT)
    # The spare worker fills the others' waits. Each runs a browser and a server, so more than a
    # few cost more than they save.
    workers = min((os.cpu_count() or 1) + 1, 4)
    parallel = [f"--numprocesses={workers}", "--dist=loadfile", "--no-loadscope-reorder"]
    pytest = [python, "-m", "pytest", *parallel, *(a for a in sys.argv[1:] if a != "--postgres")]
    if "--postgres" not in sys.argv:
        os.execv(python, pytest)

    import postgres

    if not postgres.programs():
        sys.exit(postgres.MISSING)
    with postgres.running(*postgres.FOR_TESTS) as cluster:
        sys.exit(subprocess.call(pytest, env=dict(os.environ, TEST_POSTGRES=cluster.url)))
