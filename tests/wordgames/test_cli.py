import pytest
from django.core.management import get_commands

from tests.support import processes
from wordgames import cli
from wordgames.installation import version


def test_the_overview_lists_exactly_the_sites_commands():
    ours = {name for name, app in get_commands().items() if app == "wordgames"}
    assert {name for group in cli.COMMANDS.values() for name in group} == ours


@pytest.mark.parametrize("args", [[], ["help"], ["--help"], ["-h"]])
def test_help_is_the_sites_own_and_needs_no_settings(args, tmp_path):
    done = processes.manage(tmp_path / "home", *args, SITE_URL="wrong")
    assert done.returncode == 0
    assert "serve the site" in done.stdout and "makemigrations" not in done.stdout
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize("args", [["--version"], ["version"], ["serve", "--version"]])
def test_the_version_is_the_sites_and_not_djangos(args, tmp_path):
    assert processes.manage(tmp_path, *args).stdout == f"Wordgames {version()}\n"
