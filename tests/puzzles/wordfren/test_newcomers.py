import pytest

from tests.support.accounts import account
from tests.support.races import example_board, link_to, recorded

pytestmark = pytest.mark.django_db


def test_a_challenge_offers_the_lesson_only_to_someone_who_has_never_played(client):
    challenge = link_to(recorded(example_board(), account("Pat")))
    assert "New to WordFren?" in client.get(challenge).text
    client.post("/wordfren/practice/")
    assert "New to WordFren?" not in client.get(challenge).text
