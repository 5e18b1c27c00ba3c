"""Every page that a viewer can reach before their ranked round is searched for today's board."""

import re
from datetime import UTC, datetime
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from puzzles.wordfren.models import Mode, WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from tests.support.accounts import account, client_of
from tests.support.friends import befriend
from tests.support.races import link_to, recorded
from tests.support.wordfren import letters_of
from wordgames.web.days import today

pytestmark = pytest.mark.django_db
# A word to play and a planted word, which no page has any other reason to name.
WORDS = {Mode.DAILY: ("quokka", "zephyr"), Mode.UNTIMED: ("wombat", "fjord")}
SEEDS = {Mode.DAILY: 3_141_592_653, Mode.UNTIMED: 2_718_281_828}
# The dictionary, the other games, the worlds' boards and the calendar's past have no end.
FOLLOWED = re.compile(
    r"/(|friends.*|leaderboard.*|my-words/|account/.*|wordfren/(?!worlds/.|.*20[0-9]{2}-).*)"
)


def rigged(mode):
    played, planted = WORDS[mode]
    cells = [[1, column] for column in range(len(planted))]
    row = WordFrenPuzzle.objects.filter(pk=daily(today(), mode).pk)
    row.update(letters=letters_of((played, planted)), planted=[[planted, cells]], seed=SEEDS[mode])
    return row.get()


def gives_away(response, mode):
    """Without its markup too, since a board is drawn a letter to an element."""
    drawn = re.sub(r"<[^>]*>|[^a-z<]+", "", response.text.lower())
    secrets = [*WORDS[mode], str(SEEDS[mode])]
    return any(secret in response.text.lower() or secret in drawn for secret in secrets)


def walk(client, starts):
    pages, waiting = {}, list(starts)
    while waiting:
        path = waiting.pop()
        if path in pages:
            continue
        pages[path] = response = client.get(path, follow=True)
        assert response.status_code < 500
        for link in BeautifulSoup(response.text, "html.parser").select("a[href]"):
            url = urlsplit(urljoin(path, link["href"]))
            query = "&".join(sorted(url.query.split("&")))  # Or each order would be a page.
            target = f"{url.path}?{query}".removesuffix("?")
            if FOLLOWED.fullmatch(target):
                waiting.append(target)
    return pages


@pytest.mark.parametrize(
    ("name", "has_played"), [(None, None), ("Sam", Mode.DAILY), ("Sam", Mode.UNTIMED)]
)
def test_no_page_gives_away_a_board_that_the_viewer_has_yet_to_play(time_machine, name, has_played):
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC))
    pat, client = account("Pat"), Client()
    boards = {mode: rigged(mode) for mode in WORDS}
    theirs = [recorded(boards[mode], pat, WORDS[mode][:1]) for mode in WORDS]
    assert [round_.state["words"] for round_ in theirs] == [1, 1]
    starts = ["/", "/wordfren/", "/wordfren/2026-12-31/", "/wordfren/untimed/2026-12-31/"]
    starts += ["/leaderboard", "/friends", "/my-words/", reverse("download-data")]
    for round_ in theirs:
        own = f"/wordfren/rounds/{round_.pk}/"
        starts += [link_to(round_), own, f"{own}review/"]
    if name:
        client_of(befriend(pat, account(name)).receiver, client)
        recorded(boards[has_played], client=client, words=())

    pages = walk(client, starts)

    replays = [f"/wordfren/replays/{round_.result_id}/" for round_ in theirs]
    assert {*replays, "/wordfren/archive/", "/wordfren/untimed/"} <= pages.keys()
    for mode, replay in zip(WORDS, replays, strict=True):
        showing = [path for path, response in pages.items() if gives_away(response, mode)]
        if mode == has_played:
            assert replay in showing  # So the search can find a board.
        else:
            assert showing == []
