import pytest


@pytest.fixture
def go_private(db, settings):
    """Makes the site private, so that a test can first set its scene as anyone."""
    return lambda: setattr(settings, "SITE_PRIVATE", True)


@pytest.fixture
def private(go_private):
    go_private()
