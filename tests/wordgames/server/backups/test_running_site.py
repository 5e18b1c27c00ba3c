"""The real commands, beside a real `serve`."""

import json

import pytest

from tests.releases.opening import FIRST, small_data

pytestmark = pytest.mark.once


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_running_site_is_backed_up_but_never_replaced(kind, played, tmp_path):
    site = played(kind)
    small = {"DJANGO_SETTINGS_MODULE": "tests.releases.settings", "SMALL_DATA": str(small_data())}
    with site.serving("--workers", "1", **small):
        saved = site.manage("backup", tmp_path / "file", "--json")
        refused = site.manage("restore", FIRST.backup, "--replace")
    assert json.loads(saved.stdout)["rows"] > 10_000, saved.stderr
    assert refused.returncode == 1
    [line] = refused.stderr.splitlines()
    assert "a running site or another program is connected" in line
