import pytest
from load.plans import plans_for

from puzzles.wordfren.publishing import board_from
from wordgames.web.days import today


@pytest.fixture(scope="session")
def plans(vocabulary):
    return plans_for(board_from(vocabulary, today()), vocabulary, count=4, moves=8)
