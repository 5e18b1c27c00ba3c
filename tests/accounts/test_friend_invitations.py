"""The link that makes its opener a friend."""

import re
from datetime import timedelta
from urllib.parse import unquote

import pytest
import time_machine
from django.utils import timezone

from accounts import friends
from accounts.models import Friendship, Refusal, User
from tests.support.accounts import account, client_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def invited():
    pat, sam = account("Pat"), account("Sam")
    page = client_of(pat).get("/friends").text
    assert "/groups/new/" in page
    return pat, sam, re.search(r"/friends/invitation/[\w.-]+/", page)[0]


@pytest.mark.parametrize("asker", [None, 0, 1])
def test_it_asks_first_and_makes_one_friendship(client, invited, asker):
    *pair, link = invited
    if asker is not None:
        friends.ask(pair[asker], pair[1 - asker].username)
    assert "Pat" in client.get(link).text
    assert unquote(client.post(link).url) == f"/auth/login?next={link}"
    assert "Pat" in client_of(pair[1], client).get(link).text
    assert not Friendship.objects.exclude(accepted_at=None).exists()
    assert [client.post(link).url for _ in range(2)] == ["/friends"] * 2
    assert Friendship.objects.get().accepted_at


def test_a_link_that_cannot_be_used_makes_no_friend(invited):
    pat, sam, link = invited
    assert "your own" in client_of(pat).post(link).text
    assert client_of(sam).post(f"{link[:-1]}x/").status_code == 404
    assert client_of(account()).post(link).url.startswith("/account/name/")
    with time_machine.travel(timezone.now() + timedelta(days=8)):
        assert "over a week old" in client_of(sam).post(link).text
    Refusal.objects.create(owner=pat, sender=sam)
    assert client_of(sam).post(link).status_code == 400
    User.objects.filter(pk=pat.pk).update(is_active=False)
    assert client_of(account("Kim")).post(link).status_code == 404
    assert not Friendship.objects.exists()
