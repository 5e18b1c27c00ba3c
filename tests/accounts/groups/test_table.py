"""A group's page: spoilers, reactions, its cost, and its places on other pages."""

from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Member, Reaction
from accounts.views.groups import table as table_views
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.groups import filled, founded, joined, page_of, post, scored, texts
from tests.support.races import example_board, link_to, play, recorded
from wordgames.web.days import today

pytestmark = pytest.mark.django_db


def roll(member, word):
    with next_word(word):
        member.client.post("/roll/")


def replies(member, result_id):
    """All that a group sends this member."""
    here, client = f"/groups/{member.group_id}/", member.client
    found = [client.get(path) for path in (here, f"{here}?all=1", f"{here}settings/", "/groups/")]
    found += [client.post(f"{here}react/", {"reaction": f"{result_id}:👏"}, HTTP_HX_REQUEST="true")]
    found += [
        client.get(f"/leaderboard?group={member.group_id}&game={game}&period={period}")
        for game in ("wordfren", "roll")
        for period in ("today", "week", "month", "all")
    ]
    assert {one.status_code for one in found} == {200}
    return "".join(one.text for one in found).lower()


def test_words_and_races_show_only_after_ones_own_go():
    group, pat = founded()
    sam, board = joined(group, "Sam", client_of(account("Samuel"))), example_board()
    theirs = recorded(board, words=["stone"], client=sam.client)
    roll(sam, "kayak")
    spoilers = ["stone", "kayak", str(theirs.pk), board.letters[:16]]

    def seen():
        text = replies(pat, theirs.result_id)
        return [one for one in spoilers if one in text]

    assert seen() == []
    board_page = pat.client.get(f"/leaderboard?group={group.pk}").text
    assert "/replays/" not in board_page
    assert f"{theirs.result.facts['points']:,}" in texts(page_of(pat), "#table summary b")
    own = rounds.start(pat.player, board)
    play(pat.client, own, "note")
    assert seen() == []
    rounds.end(Round.objects.get(pk=own.pk))
    assert seen()[:2] == ["stone", str(theirs.pk)]
    page = page_of(pat)
    assert texts(page, ".only-mine li") == ["note"]
    assert link_to(theirs) in page.text and link_to(own) not in page.text
    assert pat.client.get(link_to(theirs)).status_code == 200
    roll(pat, "zebra")
    page = page_of(pat)
    assert sorted(texts(page, "summary .capitals")) == ["kayak", "note", "stone", "zebra"]
    assert not any(word in page.context["share"].lower() for word in ("kayak", "stone", "zebra"))


def test_a_reaction_is_set_changed_and_taken_back():
    group, pat = founded()
    sam = joined(group)
    result = scored(sam.player, "wordfren", 5).pk
    steps = [(pat, "👏", ["👏"]), (pat, "👏", ["👏"]), (sam, "👏", ["👏2"]), (sam, "", ["👏"])]
    for who, emoji, tally in [*steps, (pat, "❤️", ["❤️"])]:
        assert post(who, "react/", reaction=f"{result}:{emoji}").status_code == 302
        assert texts(page_of(pat), ".tally span") == tally
    outside = scored(founded("Elsewhere")[1].player, "wordfren", 5).pk
    for sent, status in [(f"{result}:hello", 400), ("👏", 400), (f"{outside}:👏", 404)]:
        assert post(pat, "react/", reaction=sent).status_code == status
    assert Reaction.objects.count() == 1


def test_an_address_may_react_only_so_often(monkeypatch):
    monkeypatch.setattr(table_views, "REACT", replace(table_views.REACT, most=1))
    _group, pat = founded()
    result = scored(pat.player, "wordfren", 5).pk
    replies = [post(pat, "react/", reaction=f"{result}:{emoji}") for emoji in "👏🔥"]
    assert [reply.status_code for reply in replies] == [302, 429]
    assert Reaction.objects.get().emoji == "👏"


def test_a_long_table_shows_twelve_and_oneself():
    group, pat = founded()
    for member in filled(group, 14):
        scored(member.player, "wordfren", member.pk)
    names = texts(page_of(pat), "#table .who bdi")
    assert len(names) == 13 and names[-1] == "Pat"
    assert len(texts(page_of(pat, "?all=1"), "#table .who bdi")) == 15


def test_queries_do_not_grow_with_members_or_days():
    group, pat = founded()
    here = f"/groups/{group.pk}/"
    paths = (here, f"{here}?all=1", f"{here}settings/", "/", f"/leaderboard?group={group.pk}")

    def queries(members, days):
        for day in days:
            with time_machine.travel(timezone.now() + timedelta(days=day)):
                for member in members:
                    for game in ("wordfren", "wordsearch", "roll"):
                        result = scored(member.player, game, member.pk)
                    Reaction.objects.get_or_create(member=member, result=result, emoji="👏")
        with time_machine.travel(timezone.now() + timedelta(days=days[-1])):
            counts = []
            for path in paths:
                pat.client.get(path)
                with CaptureQueriesContext(connection) as made:
                    assert pat.client.get(path).status_code == 200
                counts.append(len(made))
            return counts

    few = [pat, *filled(group, 1)]
    assert queries(few, [0]) == queries(few + filled(group, 15), [1, 2, 8, 9, 16])


def test_home_and_a_result_say_where_i_stand():
    group, pat = founded()
    sam, _kim = joined(group), joined(group, "Kim")
    founded("Alone", client=pat.client)
    scored(sam.player, "roll", 10**30), scored(sam.player, "wordfren", 1)
    round_ = recorded(example_board(), client=pat.client)
    Member.objects.update(joined_at=timezone.now() - timedelta(hours=1))  # The clock was wound.
    roll(pat, "kayak")
    for path, place in [(f"/wordfren/rounds/{round_.pk}/", 1), ("/roll/", 2)]:
        assert texts(pat.client.get(path), "[data-group-place]") == [
            f"The Otters · number {place} of 2 today",
            "Alone · you are the first today",
        ]
    assert texts(pat.client.get("/"), ".group-list p") == [
        "The Otters Number 1 of 3 this week, with 6 points",
        "Alone Number 1 of 1 this week, with 2 points",
    ]


def test_the_export_has_my_part_and_nobody_elses():
    group, pat = founded()
    sam = joined(group, "Sammy", client_of(account("Samuel")))
    group.winners.create(week=today(), player=sam.player, nickname="Sammy", points=7)
    post(sam, "react/", reaction=f"{scored(pat.player, 'wordfren', 5).pk}:🔥")
    reply = sam.client.get("/account/data.json")
    data = reply.json()
    assert [(one["name"], one["nickname"]) for one in data["groups"]] == [("The Otters", "Sammy")]
    assert (data["seasons_won"][0]["points"], data["reactions"][0]["emoji"]) == (7, "🔥")
    assert "Pat" not in reply.text and group.code not in reply.text


def test_an_admin_finds_closes_and_deletes_a_group():
    group, pat = founded()
    joined(group)
    root, path = client_of(account("Root", is_staff=True, is_superuser=True)), "/admin/accounts"
    assert texts(root.get(f"{path}/group/?q=sam"), ".field-size") == ["2"]
    page = root.get(f"{path}/group/{group.pk}/change/").text
    assert "Pat (owner), Sam" in page and group.code not in page
    root.post(f"{path}/group/{group.pk}/change/", {"name": "Renamed", "admits": "nobody"})
    assert texts(page_of(pat), "h1, #invite") == ["Renamed"]
    root.post(f"{path}/group/{group.pk}/delete/", {"post": "yes"})
    assert page_of(pat).status_code == 404
