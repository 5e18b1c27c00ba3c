"""Shared links: the day's text, the page and the picture."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.core.cache import cache
from django.test import Client
from PIL import Image, ImageFont

from accounts.models import Result, User
from accounts.share_links import ids_in, link_to
from puzzles.wordfren.models import Round
from puzzles.wordsearch import maker
from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.made import HUNDRED, made
from tests.puzzles.wordsearch.playing import BIRDS, Tab, soup, texts
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today, wind_clock
from wordgames.lexicon.models import BlockedWord
from wordgames.pages.sharing import canvas, views

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 20, 12, tzinfo=UTC), tick=False)
    cache.clear()


def link_on(page):
    return page.select_one("[data-share] textarea").text.splitlines()[-1]


def roll(client, word="pares"):
    with next_word(word):
        return link_on(soup(client.post("/roll/", follow=True)))


def play_wordfren(client):
    rig_today()
    client.post("/wordfren/")
    client.post(f"/wordfren/rounds/{Round.objects.get().pk}/move/", {"number": 1, "word": "stone"})


def seen(link):
    """The page's source and the picture, as a stranger gets them."""
    page, picture = Client().get(link), Client().get(f"{link}preview.png")
    assert (page.status_code, picture.status_code) == (200, 200)
    return page.text, picture.content


def statuses(link):
    return [Client().get(link + rest).status_code for rest in ("", "preview.png")]


def test_home_shares_the_finished_games_in_one_text(client):
    play_wordfren(client)
    tab = Tab(client, "/wordsearch/")
    tab.post(hint=0)
    assert not soup(client.get("/")).select("[data-share]")
    tab.solve()
    roll(client)
    wind_clock(100)
    *lines, link = soup(client.get("/")).select_one("[data-share] textarea").text.splitlines()
    assert lines == [
        "Wordgames #719",
        f"🟧 WordFren: {Round.objects.get().result.facts['points']:,} points, 1 word",
        "🔎 Word Search: 0:00 on medium, 1 hint",
        "🎲 RWGdle: PARES ★★★★★ beats 99.9%",
    ]
    page = soup(Client().get(link))
    assert [button["href"] for button in page.select("main .button")] == [
        "/wordfren/",
        "/wordsearch/?difficulty=medium",
        "/roll/",
    ]
    Result.objects.filter(game="roll").update(hidden=True)
    assert "RWGdle #" not in seen(link)[0]


def test_the_page_is_not_indexed_and_its_tags_name_a_picture_of_the_right_size(client):
    link = roll(client_of(account("Ada")))
    page = soup(client.get(link))
    tags = {tag.get("property") or tag.get("name"): tag.get("content") for tag in page("meta")}
    assert (tags["robots"], tags["twitter:card"]) == ("noindex", "summary_large_image")
    assert (tags["og:title"], tags["og:url"]) == ("Ada played RWGdle", link)
    assert "64,939,905,515,520,000 points" in tags["og:description"]
    picture = Image.open(BytesIO(client.get(tags["og:image"]).content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))


def test_a_round_shows_its_lengths_but_no_word_and_only_once_it_is_over(client):
    play_wordfren(client)
    link = link_to(Result.objects.all(), "/")
    assert statuses(link) == [404, 404]
    wind_clock(100)
    page = soup(Client().get(link))
    assert texts(page, "main .tile") == ["5"]
    assert "stone" not in str(page).lower()
    assert str(Round.objects.get().pk) not in str(page)


def test_a_made_puzzle_gives_away_no_answer_or_clue_and_its_links_go_with_it(client):
    path = made(["otter", "heron"], {"otter": "Sleek swimmer"}, title="<b>Shit</b> 川")
    link = link_on(Tab(client, path).solve())
    assert not re.search("otter\\b|heron|sleek|shit|<b>", seen(link)[0], re.IGNORECASE)
    assert soup(client.get(link)).select_one("main .button")["href"] == path
    maker.remove(WordSearch.objects.filter(name="made/token"))
    assert statuses(link) == [404, 404]


def test_a_long_list_is_cut_short(client, monkeypatch):
    monkeypatch.setattr("accounts.summaries.MOST_TILES", 3)
    link = link_on(Tab(client, made(HUNDRED[:4])).solve())
    assert texts(soup(client.get(link)), "main .tile") == ["", "", "+"]


def test_a_spanish_solve_invites_to_the_spanish_grid(client):
    link = link_on(Tab(client, f"/es{BIRDS}").solve())
    button = soup(Client().get(link)).select_one("main .button")
    assert button["href"] == f"/es{BIRDS}?difficulty=medium"


@pytest.mark.parametrize(
    ("change", "gone"),
    [
        (lambda: BlockedWord.objects.create(text="pares"), "PARES"),
        (lambda: BlockedWord.objects.create(text="moss"), "moss_99"),
        (lambda: User.objects.update(name_hidden=True), "moss_99"),
    ],
)
def test_a_block_or_a_hidden_name_changes_page_and_picture_at_once(change, gone):
    link = roll(client_of(account("moss_99")))
    page, picture = seen(link)
    change()
    new_page, new_picture = seen(link)
    assert (gone in page, gone in new_page) == (True, False)
    assert new_picture != picture


@pytest.mark.parametrize(
    "change",
    [
        lambda: Result.objects.update(hidden=True),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.all().delete(),
    ],
)
def test_a_withdrawn_result_is_gone_at_once_even_for_a_cache(client, change):
    link = roll(client_of(account("Ada")))
    kept = {"If-None-Match": client.get(f"{link}preview.png")["ETag"]}
    reply = client.get(f"{link}preview.png", headers=kept)
    assert (reply.status_code, reply["Cache-Control"]) == (304, "public, no-cache")
    change()
    assert client.get(f"{link}preview.png", headers=kept).status_code == 404
    assert "no longer shared" in client.get(link).text


def test_a_hidden_result_shares_the_games_own_address(client, settings):
    roll(client)
    Result.objects.update(hidden=True)
    assert link_on(soup(client.get("/roll/"))) == f"{settings.SITE_URL}/roll/"


def test_a_rude_word_is_masked_everywhere(client):
    link = roll(client, "shit")
    assert "shit" not in seen(link)[0].lower()
    assert "RWGdle: •••• " in soup(client.get("/")).select_one("[data-share] textarea").text


def test_a_mangled_link_gets_a_404_that_says_so(client):
    token = roll(client).split("/")[-2]
    assert ids_in(token.upper()) == [Result.objects.get().pk]
    for mangled in (token[:-1], f"1{token}", f"1-{token}", f"{token}.", "-", "é-é", "z" * 999):
        assert statuses(f"/shared/{mangled}/") == [404, 404]
        assert "cut short or mistyped" in client.get(f"/shared/{mangled}/").text


def test_only_drawing_counts_towards_the_limit(client, monkeypatch):
    monkeypatch.setattr(views, "DRAWING", replace(views.DRAWING, most=1))
    first, second = roll(Client()), roll(Client(), "moss")
    assert statuses(first) == statuses(first) == [200, 200]
    assert statuses(second) == [200, 429]


def test_a_pillow_that_cannot_read_the_sites_font_uses_dejavu(client, monkeypatch):
    link, truetype = roll(client), ImageFont.truetype
    usual = seen(link)[1]

    def without_brotli(path, size):
        if path == canvas.FREDOKA:
            raise OSError("unimplemented feature")
        return truetype(path, size)

    monkeypatch.setattr(ImageFont, "truetype", without_brotli)
    cache.clear()
    assert seen(link)[1] != usual


def test_yesterdays_link_leads_to_the_board_that_was_shared(client, time_machine):
    play_wordfren(client)
    wind_clock(100)
    link = link_on(soup(client.get("/wordfren/")))

    def leads_to():
        return [one["href"] for one in soup(Client().get(link)).select("main a")]

    assert leads_to() == ["/wordfren/", "/"]
    time_machine.shift(24 * 3600)
    assert leads_to() == ["/wordfren/2026-12-20/", "/"]
