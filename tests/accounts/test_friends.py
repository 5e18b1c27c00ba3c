import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from bs4 import BeautifulSoup
from django.db import IntegrityError, connection
from django.test import Client

from accounts import friends
from accounts.models import Friendship, Refusal, User
from tests.support.accounts import account, client_of
from tests.support.friends import befriend


@pytest.fixture
def pat(db):
    return account("Pat")


@pytest.fixture
def sam(db):
    return account("Sam")


def ask(user, name):
    return client_of(user).post("/friends", {"username": name}, follow=True)


def act(user, link, action):
    return client_of(user).post(f"/friends/{link.pk}/{action}/", follow=True)


def mistake(response):
    page = BeautifulSoup(response.content, "html.parser")
    return page.select_one("#friend-error").text, page.select_one("#friend")["value"]


def test_a_request_in_any_case_is_pending_until_accepted(pat, sam, mailoutbox):
    assert "Request sent to Sam." in ask(pat, " sAM ").text
    assert friends.friend_ids(pat) == friends.friend_ids(sam) == []
    assert "You and Pat are now friends." in act(sam, Friendship.objects.get(), "accept").text
    assert (friends.friend_ids(pat), friends.friend_ids(sam)) == ([sam.pk], [pat.pk])
    assert mailoutbox == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type your friend’s username"),
        ("Sammy", "Nobody is called Sammy"),
        ("Gone", "Nobody is called Gone"),
        ("pAt", "your own name"),
        ("sam", "asked sam already"),
        ("Kim", "friends already"),
        ("sam@example.test", "3 to 20 letters"),
        ('"><b>Sam', "3 to 20 letters"),
        ("S\x01m", "3 to 20 letters"),
        ("a" * 21, "3 to 20 letters"),
    ],
)
def test_each_mistake_has_its_own_error_and_the_name_is_kept(pat, sam, typed, cause):
    account("Gone", is_active=False)
    befriend(account("Kim"), pat)
    friends.ask(pat, "Sam")
    response = ask(pat, typed)
    error, kept = mistake(response)
    assert (response.status_code, cause in error, kept) == (400, True, typed)
    assert Friendship.objects.count() == 2


def test_a_guest_logs_in_first_and_an_unnamed_player_picks_a_name(client, sam):
    unnamed = client_of(account())
    assert client.get("/friends").url == "/auth/login?next=/friends"
    assert client.post("/friends", {"username": "Sam"}).url.startswith("/auth/login")
    assert unnamed.get("/friends").url == "/account/name/?next=/friends"
    assert unnamed.post("/friends", {"username": "Sam"}).url == "/account/name/?next=/friends"
    assert not Friendship.objects.exists()


@pytest.mark.parametrize(
    ("accepted", "action", "allowed"),
    [
        (False, "accept", ["receiver"]),
        (False, "decline", ["receiver"]),
        (False, "refuse", ["receiver"]),
        (False, "cancel", ["sender"]),
        (False, "end", []),
        (False, "other", []),
        (True, "accept", []),
        (True, "decline", []),
        (True, "cancel", []),
        (True, "end", ["sender", "receiver"]),
        (True, "refuse", ["sender", "receiver"]),
    ],
)
def test_only_the_right_player_may_press_each_button(pat, sam, accepted, action, allowed):
    kim = account("Kim")
    befriend(kim, pat)
    befriend(kim, sam)
    users = {"stranger": account("Lee"), "friend": kim, "sender": pat, "receiver": sam}
    clients = {"guest": Client()} | {role: client_of(user) for role, user in users.items()}
    for role, client in clients.items():
        link = befriend(pat, sam) if accepted else friends.ask(pat, "Sam")
        row = Friendship.objects.filter(pk=link.pk)
        before, url = list(row.values()), f"/friends/{link.pk}/{action}/"
        assert client.get(url).status_code == 405
        status = client.post(url).status_code
        assert status == (302 if role in [*allowed, "guest"] else 404), role
        assert (list(row.values()) != before) == (role in allowed), role
        assert row.exists() == (role not in allowed or action == "accept")
        assert Refusal.objects.count() == (role in allowed and action == "refuse")
        row.delete()
        Refusal.objects.all().delete()


def test_nobody_reads_anothers_requests_friends_or_refusals(pat, sam):
    kim = account("Kim")
    befriend(kim, pat)
    befriend(pat, account("Buddy"))
    friends.ask(sam, "Pat")
    friends.refuse(pat, friends.ask(account("Pest"), "Pat").pk)
    for user in (kim, account("Lee")):
        for path in ("/", "/friends", "/account/", "/account/data.json"):
            text = client_of(user).get(path).text
            assert [
                name for name in (">Sam", '"Sam', "Buddy", "Pest", "pat@") if name in text
            ] == []


def test_a_refusal_stops_requests_until_its_owner_undoes_it(client, pat, sam):
    kim = account("Kim")
    befriend(kim, sam)
    act(sam, friends.ask(pat, "Sam"), "refuse")
    assert mistake(ask(pat, "Sam"))[0] == "Sam isn’t taking requests from you."
    assert "Undo that on your Account page" in mistake(ask(sam, "Pat"))[0]
    url = f"/friends/refusals/{Refusal.objects.get().pk}/undo/"
    assert client.post(url).url.startswith("/auth/login")
    for other in (pat, kim, account("Lee")):
        assert client_of(other).post(url).status_code == 404
    assert url in client_of(sam).get("/account/").text
    assert "Pat can ask again." in client_of(sam).post(url, follow=True).text
    assert "Request sent" in ask(pat, "Sam").text


def test_an_id_too_big_for_the_database_is_not_found(pat):
    for url in (f"/friends/{10**30}/accept/", f"/friends/refusals/{10**30}/undo/"):
        assert client_of(pat).post(url).status_code == 404


def test_requests_that_cross_at_the_same_moment_make_one_friendship(committed_db):
    barrier = Barrier(2)

    def send(user, other):
        barrier.wait()
        try:
            friends.ask(user, other.username)
        finally:
            connection.close()

    for number in range(5):
        pair = [account(f"Pat{number}"), account(f"Sam{number}")]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(send, pair, pair[::-1]))
        assert friends.friend_ids(pair[0]) == [pair[1].pk]
    assert Friendship.objects.count() == 5


def test_the_database_holds_one_row_for_a_pair(pat, sam):
    befriend(pat, sam)
    with pytest.raises(IntegrityError):
        befriend(sam, pat)


def test_the_two_hundredth_friend_is_the_last(pat, sam):
    for number in range(199):
        befriend(pat, User.objects.create(email=f"{number}@friends.test"))
    last, late = friends.ask(sam, "Pat"), friends.ask(account("Kim"), "Pat")
    assert act(pat, last, "accept").status_code == 200
    assert "You have 200 friends" in act(pat, late, "accept").text
    assert "That player has 200 friends" in mistake(ask(account("Lee"), "Pat"))[0]
    assert "You have 200 friends" in mistake(ask(pat, "Lee"))[0]
    assert len(friends.friend_ids(pat)) == 200


def test_unanswered_requests_are_limited_both_ways(pat, sam, monkeypatch):
    monkeypatch.setattr(friends, "MOST_PENDING", 1)
    kim = account("Kim")
    friends.ask(pat, "Sam")
    assert "Cancel one first" in mistake(ask(pat, "Kim"))[0]
    assert "requests to answer" in mistake(ask(kim, "Sam"))[0]


def test_the_thirty_first_try_in_an_hour_must_wait(pat, sam, time_machine):
    time_machine.move_to("2027-01-05 12:00 +0000", tick=False)
    client = client_of(pat)
    assert {client.post("/friends", {"username": "Who"}).status_code for _ in range(30)} == {400}
    response = client.post("/friends", {"username": "Sam"})
    assert (response.status_code, response["Retry-After"]) == (429, "3600")
    assert mistake(response) == (
        "That is a lot of friend requests. Try again in 60 minutes.",
        "Sam",
    )
    time_machine.shift(3600)
    assert client.post("/friends", {"username": "Sam"}).status_code == 302


def test_the_export_names_everyone_and_gives_no_address(pat, sam):
    befriend(sam, pat)
    friends.ask(account("Kim"), "Pat")
    friends.ask(pat, account("Lee").username)
    friends.refuse(pat, friends.ask(account("Pest"), "Pat").pk)
    data = friends.export(pat)
    assert {key: [row["name"] for row in rows] for key, rows in data.items()} == {
        "friends": ["Sam"],
        "requests_received": ["Kim"],
        "requests_sent": ["Lee"],
        "refusals": ["Pest"],
    }
    assert "@" not in json.dumps(data)
