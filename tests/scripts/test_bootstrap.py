import ast
import runpy
import subprocess
import sys

import pytest

from tests.support.processes import ROOT

AS_PYTHON_3_9 = """
import runpy, sys
sys.version_info, sys.version = (3, 9, 2), "3.9.2 (default)"
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.parametrize("script", ["run.py", "test.py", "bench.py"])
def test_an_old_python_gets_one_line_that_says_what_to_do(script):
    for name in (script, "bootstrap.py"):
        ast.parse((ROOT / "scripts" / name).read_text(), feature_version=(3, 6))
    command = [sys.executable, "-c", AS_PYTHON_3_9, script]
    done = subprocess.run(command, cwd=ROOT / "scripts", capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs Python 3.11 or newer, and this is 3.9.2. Install" in done.stderr


@pytest.mark.parametrize(
    ("url", "driver"),
    [
        ("", False),
        ("sqlite:////srv/a", False),
        ("postgres://db/a", True),
        (" postgresql:///a", True),
    ],
)
def test_run_installs_the_driver_only_for_postgresql(url, driver, monkeypatch):
    installed = []
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.setattr("bootstrap.set_up", lambda *names: installed.extend(names))
    monkeypatch.setattr("os.execv", lambda *args: None)
    runpy.run_path(str(ROOT / "scripts" / "run.py"), run_name="__main__")
    locked = "".join((ROOT / name).read_text() for name in installed)
    assert "\ndjango==" in locked
    assert ("\npsycopg-pool==" in locked) is driver
