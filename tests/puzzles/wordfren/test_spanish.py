"""Every page and state of WordFren, under /es/."""

import re
import tomllib

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.test import Client
from django.utils import translation

from accounts import games
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.wording import world_text
from tests.support.accounts import account, client_of
from tests.support.races import example_board, finish, play, recorded
from tests.support.spanish import english_in, english_in_text

pytestmark = [pytest.mark.django_db, pytest.mark.once]

NAMES = ("Pat Ann", "stone stove note tea ton vvv card")
# Parts that every game shares, which their own tests check.
SHARED = ".countdown, .after-play, .months, .streak"


def checked(response):
    page = BeautifulSoup(response.text, "html.parser")
    own = [page.main or page, *page.select("title, meta[name=description], #wf-sentences")]
    for shared in page.select(SHARED):
        shared.extract()
    assert english_in("".join(["<body>", *map(str, own)]), NAMES) == []
    for state in page.select(".wf-state"):
        assert english_in_text(state["data-standing"], NAMES) == []
    paths = [tag.get("href") or tag["action"] for tag in own[0].select("a[href], form[action]")]
    assert [path for path in paths if re.match("/(?!es/)", path)] == []
    return " ".join(own[0].text.split())


def start(client, path, **fields):
    url = client.post(path, fields).url
    assert url.startswith("/es/")
    checked(client.get(url))
    return url, Round.objects.latest("result")


def test_the_pages_before_a_round(client):
    for path in ("", "untimed/", "2026-01-01/", "practice/"):
        assert "están en inglés" in checked(client.get(f"/es/wordfren/{path}"))
    for path in ("lesson/", "archive/", "worlds/meadow/1/", "worlds/space/1/"):
        checked(client.get(f"/es/wordfren/{path}"))
    assert "Pradera Soleada" in checked(client.get("/es/wordfren/worlds/"))
    guide = BeautifulSoup(client.get("/es/how-to-play/wordfren/").text, "html.parser")
    assert "están en inglés" in guide.main.text
    assert english_in("".join(map(str, guide.select("main .panel"))), NAMES) == []
    assert "in English" not in client.get("/wordfren/").text


@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.UNTIMED])
def test_a_race_with_its_result_review_branch_and_replay(mode):
    pat, client = Client(), client_of(account("Ann")) if mode == Mode.DAILY else Client()
    ghost = recorded(example_board(mode), account("Pat"), client=pat)
    replay, invitation = (
        f"/es/wordfren/replays/{ghost.result_id}/",
        f"/es/wordfren/race/{ghost.pk}/",
    )
    checked(client.get(replay))
    assert "Pat te reta" in checked(client.get(invitation))
    assert client.cookies["race"]["path"] == "/es/wordfren/"
    url, round_ = start(client, invitation)
    spoken = []
    for number, move in enumerate(
        [{"word": "vvv"}, {"word": "note"}, {"word": "note", "tiles": "56,57,58,59"}], 1
    ):
        reply = client.post(
            f"{url}move/", {"number": number, **move}, headers={"HX-Request": "true"}
        )
        checked(reply)
        spoken.append(BeautifulSoup(reply.text, "html.parser").div["data-spoken"])
    assert english_in_text(" ".join(spoken), NAMES) == []
    assert "Cascada: tea" in spoken[1]
    assert 'aria-label="V, fila 2, columna 1"' in reply.text
    finish(client, round_)
    assert "Gané la carrera" in checked(client.get(url))
    for page in (f"{url}review/", replay, invitation, f"/es/wordfren/archive/?mode={mode}"):
        checked(client.get(page))
    assert "Perdiste por" in checked(pat.get(f"/es/wordfren/rounds/{ghost.pk}/"))

    branch, branched = start(client, f"{url}branch/", move=1)
    play(client, branched, "stone")
    assert "menos que la original" in checked(client.get(branch))

    game, result = games.get(ghost.result.game), ghost.result
    with translation.override("es"):
        summary = game.summary(result, set())
        texts = [
            summary.sentence,
            summary.tiles_said,
            summary.pitch,
            game.share_line(result, set()),
        ]
        texts += [
            game.label,
            game.description,
            game.aim,
            *game.measure[:2],
            *game.home_links.values(),
        ]
        assert english_in_text(" ".join(map(str, texts))) == []


@pytest.mark.parametrize("path", ["lesson/", "practice/", "worlds/meadow/1/"])
def test_the_other_rounds_and_their_results(client, path):
    url, round_ = start(client, f"/es/wordfren/{path}")
    if path == "lesson/":
        play(client, round_, "play", "fun", "win", "joy")
    finish(client, round_)
    for page in (url, f"{url}review/", f"/es/wordfren/{path}"):
        checked(client.get(page))


def test_every_shipped_world_is_translated():
    worlds = [
        tomllib.loads(path.read_text("utf-8")) for path in settings.ASSETS.glob("data/worlds/*")
    ]
    texts = [world[part] for world in worlds for part in ("title", "blurb")]
    with translation.override("es"):
        assert texts and [text for text in texts if world_text(text) == text] == []
        assert world_text("An admin’s own") == "An admin’s own"
