"""The first kept release is the site that these tests back up and restore."""

import pytest

from tests.releases.opening import FIRST, run, running_as
from wordgames.management.setup import prepare


@pytest.fixture(autouse=True)
def _unblocked(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def played(new_site):
    """Makes a small site that has every kind of row."""

    def played(kind):
        site = new_site(kind, empty=True)
        with running_as(site):
            if kind == "sqlite":
                FIRST.unpack(site.home)
                prepare(print)
            else:
                run("restore", FIRST.backup)
        return site

    return played
