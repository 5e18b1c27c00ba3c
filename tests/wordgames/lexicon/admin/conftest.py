import pytest

from tests.support.admin import Curator


@pytest.fixture
def curator(db):
    return Curator()
