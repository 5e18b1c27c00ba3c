"""The kept release that the other tests back up has no missed word."""

from datetime import date

import pytest

from accounts import missed_words
from accounts.models import MissedWord, Player
from tests.releases.opening import run, running_as

pytestmark = pytest.mark.once


def test_missed_words_survive_a_backup(played, new_site, tmp_path):
    with running_as(played("sqlite")):
        missed_words.miss(Player.objects.first(), "wren", date(2026, 3, 1))
        expected = MissedWord.objects.values().get()
        run("backup", tmp_path / "backup")
    with running_as(new_site("postgres", empty=True)):
        run("restore", tmp_path / "backup")
        assert MissedWord.objects.values().get() == expected
