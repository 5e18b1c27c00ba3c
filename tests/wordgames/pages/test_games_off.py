"""A site whose admin has switched some of its games off."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.urls import resolve

from accounts import export, games
from accounts.models import Group, Result
from accounts.share_links import link_to
from puzzles.wordfren.models import Round
from tests.support import rooms
from tests.support.accounts import account, client_of
from tests.support.classes import new_class, pupil_client
from tests.support.classwork import new_work, post_work
from tests.support.friends import befriend
from tests.support.groups import founded, page_of, scored, send_settings
from tests.wordgames.pages.test_spanish import play_everything
from wordgames.web import site_settings

pytestmark = pytest.mark.django_db
KEYS = ("wordfren", "wordsearch", "roll")


def crawl(client):
    """Yields a page of each route that can be reached from Home. No link may lead nowhere."""
    waiting, seen = [("", path) for path in ("/", "/sitemap.xml", "/wordsearch/mine/")], set()
    while waiting:
        source, address = waiting.pop(0)
        response = client.get(address, follow=True)
        assert response.status_code == 200, f"{source} leads to {address}"
        if not re.search("html|xml", response["Content-Type"]):
            continue
        yield address, (page := BeautifulSoup(response.text, "html.parser"))
        links = [a["href"] for a in page.select("a[href]:not([hreflang], [href^=http])")]
        links += [urlsplit(loc.text).path for loc in page.select("loc") if "/es/" not in loc.text]
        for link in (urljoin(address, link).partition("#")[0] for link in links):
            kind = resolve(urlsplit(link).path).route, re.search(r"game=\w+|$", link)[0]
            if kind not in seen:
                seen.add(kind)
                waiting.append((address, link))


@pytest.mark.once
@pytest.mark.filterwarnings("ignore::bs4.XMLParsedAsHTMLWarning")
@pytest.mark.parametrize("left_on", KEYS)
def test_no_page_offers_or_names_a_game_that_is_off(left_on):
    client = client_of(user := account("Pat"))
    play_everything(client)
    befriend(user, account("Sam"))
    founded(client=client)
    new_class("Ada", teacher=user)
    client.post("/lists/new/", {"words": "otter"})
    off = [key for key in KEYS if key != left_on]
    site_settings.change(games_off=off)
    names = re.compile("|".join(["other games", *(str(games.get(key).label) for key in off)]))
    pages = dict(crawl(client))
    assert len(pages) > 25
    assert [address for address, page in pages.items() if names.search(page.text)] == []
    for key in off:
        for path in (games.get(key).path, f"/how-to-play/{key}/"):
            reply = client.get(path)
            assert reply.status_code == 404 and "is switched off" in reply.text
        assert client.post(games.get(key).path).status_code == 404
    assert "Done for today" in pages["/"].text
    assert [one["name"] for one in client.get("/manifest.webmanifest").json()["shortcuts"]] == [
        games.get(left_on).label
    ]
    assert {row["game"] for row in export.export(user)["results"]} == set(KEYS)


def test_a_shared_day_offers_only_what_is_on_and_its_picture_follows():
    play_everything(client := client_of(account("Pat")))
    finished = Result.objects.filter(game__in=KEYS, day__isnull=False, finished_at__isnull=False)
    path = urlsplit(link_to(finished, "/")).path.removeprefix("/es")
    before = client.get(path).context["shared"]
    old = (before.invitation, before.version)
    site_settings.change(games_off=["roll", "wordsearch"])
    reply = client.get(path)
    page, shared = BeautifulSoup(reply.text, "html.parser"), reply.context["shared"]
    assert shared.invitation != old[0] and shared.version != old[1]
    assert [a.text.strip() for a in page.select("main a")] == ["Play WordFren", "See today’s game"]


def test_teachers_are_offered_no_work_that_needs_a_game_that_is_off(client):
    assert "As a word search" in client.get("/teachers/").text
    for key in ("wordsearch", "wordfren"):
        site_settings.change(games_off=[key])
        page = client.get("/teachers/").text
        assert "as a spelling test" in page and "As a word search" not in page


def test_a_word_search_that_was_set_links_to_no_closed_page():
    year = new_class("Ada")
    work = new_work(year, "search", "otter\nstone")
    site_settings.change(games_off=["wordsearch"])
    page = pupil_client(year.pupils.get()).get(f"/work/{work.pk}/")
    assert page.status_code == 200 and "/how-to-play/wordsearch/" not in page.text


def test_a_group_keeps_its_points_and_its_choices():
    group, owner = founded()
    scored(owner.player, "roll", 5)
    send_settings(owner, **{"timed-wordsearch": "easy"})
    site_settings.change(games_off=["roll", "wordsearch"])
    table = page_of(owner).context["table"]
    assert table.games == ["wordfren"] and table.standings[owner.player_id].total == 1
    assert send_settings(owner, games=["roll"]).status_code == 400
    assert send_settings(owner, games=["wordfren"]).status_code == 302
    site_settings.change(games_off=[])
    group = Group.objects.get()
    assert (group.shown_games, group.timed) == (list(KEYS), {"wordsearch": "easy"})


def test_a_group_whose_games_are_all_off_still_opens():
    _, owner = founded()
    send_settings(owner, games=["roll"])
    site_settings.change(games_off=["roll"])
    assert page_of(owner).context["table"].games == []


def test_what_was_begun_or_set_plays_on_but_nothing_new_starts(client):
    year = new_class("Ada")
    work = new_work(year, "wordfren", "otter\nstone")
    room, host = rooms.opened()
    page = client.post("/wordfren/").url
    site_settings.change(games_off=["wordfren"])
    client.post(f"{page}move/", {"number": 1, "word": "zzz"})
    assert Round.objects.get().next_number == 2
    assert pupil_client(year.pupils.get()).post(f"/work/{work.pk}/", follow=True).status_code == 200
    assert rooms.get(host).status_code == 200 and room.game == "wordfren"
    assert post_work(year, "timed", "otter\nstone").status_code == 400
    assert client.post("/rooms/new/", {"game": "wordfren", "nickname": "Kim"}).status_code == 400
