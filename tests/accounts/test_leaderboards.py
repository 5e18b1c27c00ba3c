from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import friends, leaderboards, results
from accounts.models import Player, Result, User
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today, wind_clock
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

pytestmark = pytest.mark.django_db


def roll(score, user=None, word="wren"):
    player = Player.objects.get_or_create(user=user)[0] if user else Player.objects.create()
    facts = {"word": word, "tier": "Rare", "beats": 90}
    return results.begin(player, "roll", str(today()), day=today(), score=score, facts=facts)[0]


def rows(client, fresh=True, **query):
    if fresh:
        cache.clear()
    page = BeautifulSoup(client.get("/leaderboard", {"game": "roll"} | query).text, "html.parser")
    return [" ".join(row.get_text(" ").split()) for row in page.select(".board tbody tr")]


def befriend(one, other):
    friends.accept(other, friends.ask(one, other.username).pk)


@pytest.mark.parametrize(
    ("last_day", "still_on"),
    [
        ((2027, 1, 10), {"month", "all"}),  # a Sunday
        ((2027, 1, 11), {"week", "month", "all"}),
        ((2027, 3, 31), {"week", "all"}),
        ((2026, 12, 31), {"week", "all"}),
        ((2028, 12, 31), {"all"}),  # a Sunday too
    ],
)
@pytest.mark.parametrize("view", ["everyone", "friends"])
def test_periods_turn_at_midnight_utc(time_machine, last_day, still_on, view):
    time_machine.move_to(datetime(*last_day, 23, 59, 59, tzinfo=UTC), tick=False)
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    client, periods = client_of(sam), {"today", "week", "month", "all"}
    roll(5, pat)
    assert {each for each in periods if rows(client, period=each, view=view)} == periods
    time_machine.shift(1)
    assert {each for each in periods if rows(client, False, period=each, view=view)} == still_on


def test_scores_beyond_64_bits_are_in_order_and_a_tie_goes_to_the_first(client):
    roll(2**63 - 1, account("Below"))
    roll(2**63, account("Early"))
    roll(2**63, account("Late"))
    roll(2**63 + 1)
    assert rows(client) == [
        "1 Anonymous wren 9,223,372,036,854,775,809",
        "2 Early wren 9,223,372,036,854,775,808",
        "3 Late wren 9,223,372,036,854,775,808",
        "4 Below wren 9,223,372,036,854,775,807",
    ]


def test_wordfren_shows_the_ranked_round_alone_and_no_word(client):
    rig_today()
    for words in (["stone"], ["stone", "note"]):
        url = client.post("/wordfren/").url
        for number, word in enumerate(words, 1):
            client.post(f"{url}move/", {"number": number, "word": word})
        wind_clock(90)
    assert rows(client, game="wordfren") == ["1 Anonymous you 250 1"]


def test_a_player_below_the_hundred_sees_their_rank_for_one_more_query(monkeypatch):
    pat = account("Pat")
    client = client_of(pat)
    roll(1, pat)
    rows(client)
    with CaptureQueriesContext(connection) as few:
        rows(client)
    counted = len(few)
    for score in range(2, 105):
        roll(score, account(f"player{score}"))
    roll(1)  # A tie that came later, and three that are on no board.
    roll(500, account("Out", is_active=False))
    roll(500, word=BlockedWord.objects.create(text="moss").text)
    Result.objects.filter(pk=roll(500).pk).update(hidden=True)
    with CaptureQueriesContext(connection) as many:
        shown = rows(client)
    assert shown[99:] == ["100 player5 wren 5", "104 Pat you wren 1"]
    assert len(many) == counted + 1
    monkeypatch.setattr(leaderboards, "TOP", 1)
    for name in ("player7", "player8"):
        befriend(pat, User.objects.get(username=name))
    assert rows(client, view="friends") == ["1 player8 wren 8", "3 Pat you wren 1"]
    monkeypatch.setattr(leaderboards, "DEEPEST", 103)
    assert rows(client)[-1] == "10,000+ Pat you wren 1"


def test_visitors_who_share_drawn_rows_each_see_their_own_marked_at_its_rank(client):
    players = [account(f"player{score}") for score in range(25, 0, -1)]
    for player in players:
        roll(int(player.username[6:]), player)
    everyones = [f"{26 - score} player{score} wren {score}" for score in range(25, 0, -1)]
    for place in (0, 9, 10, 24):
        marked = everyones[place].replace(" wren", " you wren")
        assert rows(client_of(players[place])) == [
            *everyones[:place],
            marked,
            *everyones[place + 1 :],
        ]
        assert rows(client) == everyones
    Result.objects.filter(player__user__in=players[:10]).update(hidden=True)
    assert rows(client)[0] == "1 player15 wren 15"


def test_the_shared_board_may_be_30_seconds_old_but_ones_own_row_is_not(client, time_machine):
    time_machine.move_to(datetime(2027, 1, 1, tzinfo=UTC), tick=False)
    assert "Nobody is on this board yet" in client.get("/leaderboard?game=roll").text
    pat = account("Pat")
    roll(5, pat)
    assert (rows(client, False), rows(client_of(pat), False)) == ([], ["1 Pat you wren 5"])
    time_machine.shift(31)
    assert rows(client, False) == ["1 Pat wren 5"]


def test_a_blocked_word_leaves_at_once_and_a_rude_one_is_not_featured(client):
    for score, word in [(9, "moss"), (8, "crap"), (7, "wren")]:
        roll(score, word=word)
    assert "MOSS" in client.get("/").text
    BlockedWord.objects.create(text="moss")
    assert rows(client, False) == ["1 Anonymous •••• 8", "2 Anonymous wren 7"]
    assert "WREN</strong>" in client.get("/").text


def test_a_suspended_account_leaves_the_board(client):
    roll(5, account("Pat"))
    User.objects.update(is_active=False)
    assert rows(client) == []


def test_guests_past_the_limit_of_their_address_play_but_stay_off_the_board(client, settings):
    settings.GUEST_RESULTS_PER_ADDRESS = 2
    guests = [Client() for _ in range(3)]
    for guest in [*guests, Client(REMOTE_ADDR="127.0.0.2")]:
        guest.post("/roll/")
    assert (Result.objects.count(), len(rows(client))) == (4, 3)
    assert rows(guests[2])[-1].startswith("– Anonymous you")
    client_of(account("Pat"), guests[2])
    assert len(rows(client)) == 4


def test_the_friends_view_has_only_the_player_and_accepted_friends(client):
    pat, sam, asked = account("Pat"), account("Sam"), account("Asked")
    befriend(pat, sam)
    friends.ask(pat, "Asked")
    for score, user in enumerate([pat, sam, asked, None], 1):
        roll(score, user)
    assert rows(client_of(pat), view="friends") == ["1 Sam wren 2", "2 Pat you wren 1"]
    assert client.get("/leaderboard?view=friends").url.startswith("/auth/login")
    assert client_of(account()).get("/leaderboard?view=friends").url.startswith("/account/name/")


def test_friends_see_the_points_on_home():
    rig_today()
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    client = client_of(pat)
    client.post(client.post("/wordfren/").url + "move/", {"number": 1, "word": "stone"})
    wind_clock(90)
    assert "<strong>250</strong>" in client_of(sam).get("/").text


def test_a_wrong_choice_names_the_right_ones(client):
    response = client.get("/leaderboard?period=year")
    assert (response.status_code, "today, week, month, all" in response.text) == (400, True)


def test_the_top_roll_is_found_below_any_number_of_rude_ones(client):
    for score in range(2, 10):
        roll(score, word="crap")
    roll(1, account("Pat"))
    top = BeautifulSoup(client.get("/").text, "html.parser").select_one(".home-top.game-roll")
    assert top.text.split()[-4:] == ["WREN", "1", "by", "Pat"]


@pytest.mark.parametrize("period", ["today", "all"])
@pytest.mark.parametrize("view", ["everyone", "friends"])
def test_hidden_suspended_blocked_and_deleted_leave_no_gap_in_the_ranks(period, view):
    pat = account("Pat")
    others = [account(name) for name in ("Hid", "Out", "Moss", "Gone", "Sam")]
    for other in others:
        befriend(pat, other)
        roll(2**63, other, "moss" if other.username == "Moss" else "wren")
    roll(2**63, pat)
    Result.objects.filter(player__user=others[0]).update(hidden=True)
    User.objects.filter(username="Out").update(is_active=False)
    BlockedWord.objects.create(text="moss")
    others[3].delete()
    shown = rows(client_of(pat), period=period, view=view)
    assert shown == [f"1 Sam wren {2**63:,}", f"2 Pat you wren {2**63:,}"]


def test_a_long_history_gives_friends_the_same_hundred_at_no_more_queries(time_machine):
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    client = client_of(pat)
    rows(client, period="all", view="friends")
    with CaptureQueriesContext(connection) as few:
        rows(client, period="all", view="friends")
    counted = len(few)
    for day in range(70):
        time_machine.move_to(datetime.now(UTC) + timedelta(days=1))
        roll(day * 7 % 30, sam)
        roll(day * 11 % 30, pat)
    everyone = rows(client, period="all")
    with CaptureQueriesContext(connection) as many:
        shown = rows(client, period="all", view="friends")
    assert (shown, len(shown), len(many)) == (everyone, 100, counted)


def test_after_logging_out_todays_roll_is_still_ones_own_row():
    pat = account("Pat")
    client = client_of(pat)
    roll(5, pat)
    client.post("/auth/logout")
    assert rows(client, period="all") == ["1 Pat you wren 5"]
