"""The site as a Spanish player meets it, by following its links from /es/."""

import re
from functools import cache
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.urls import resolve
from django.utils import translation

from tests.puzzles.wordsearch.playing import Tab
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.friends import befriend, played
from tests.support.spanish import english_in
from tests.support.wordfren import rig_today, wind_clock

pytestmark = [pytest.mark.django_db, pytest.mark.once]



@cache
def route_of(address):
    with translation.override("es"):
        return resolve(urlsplit(address).path).route


def crawl(client):
    """Yields the address and HTML of a page of each route, shared links included."""
    waiting, seen = ["/es/"], set()
    while waiting:
        response = client.get(address := waiting.pop(0), follow=True)
        assert response.status_code == 200, address
        assert all(step.startswith("/es/") for step, _ in response.redirect_chain), address
        if not response["Content-Type"].startswith("text/html"):
            continue
        yield address, response.text
        page = BeautifulSoup(response.text, "html.parser")
        links = [a["href"] for a in page.select("a[href]:not([hreflang=en], [href^=http])")]
        links += re.findall(r"//[^/\s]+((?:/es)?/shared/[\w-]+/)", page.get_text(" "))
        for link in (urljoin(address, link).partition("#")[0] for link in links):
            assert link.startswith("/es/"), f"{address} leads to {link}"
            if route_of(link) not in seen:
                seen.add(route_of(link))
                waiting.append(link)


def play_everything(client):
    rig_today(("true", "", "", "", "", "", "", "null"))
    address = client.post("/es/wordfren/").url
    client.post(f"{address}move/", {"number": 1, "word": "true"})
    wind_clock(100)
    Tab(client, "/es/wordsearch/").solve()
    with next_word("coffee"):
        client.post("/es/roll/")


@pytest.mark.parametrize("logged_in", [False, True])
def test_a_crawl_meets_no_english_but_the_games_own_words(client, vocabulary, logged_in):
    if logged_in:
        pat, sam = account("Pat"), account("Sam")
        befriend(pat, sam)
        played(sam, "roll", 5000)
        play_everything(client_of(pat, client))
    themes = vocabulary.themes.values()
    names = ["Pat Sam coffee kayak apple", *(f"{t.title_es} {t.group_es}" for t in themes)]
    names += [word for theme in themes for word in theme.spanish.values()]
    names = [" ".join(names)]
    found, pages = {}, 0
    for address, page in crawl(client):
        pages += 1
        assert '<html lang="es"' in page and 'class="language"' in page, address
        if english := english_in(page, names):
            found[address] = english
    assert found == {}
    assert pages > 35


def test_english_is_noticed_unless_it_is_marked():
    assert english_in('<body><p>Tus rachas</p><p lang="en">a bird</p></body>') == []
    assert english_in('<p>Tus streaks</p><img alt="A bird">') == ["Tus streaks", "A bird"]


@pytest.mark.parametrize(
    ("path", "accepted", "offered"),
    [("/", "es-MX,en;q=0.5", True), ("/", "en-GB,es;q=0.5", False), ("/es/", "es", False)],
)
def test_home_offers_spanish_to_a_browser_that_prefers_it(client, path, accepted, offered):
    response = client.get(path, headers={"accept-language": accepted})
    assert ("Jugar en español" in response.text) == offered
    assert response["Content-Language"] == (path.strip("/") or "en")


@pytest.mark.parametrize(
    ("path", "other"),
    [("/stats/?game=roll", "/es/stats/?game=roll"), ("/es/words/", "/words/"), ("/es/x/", "/")],
)
def test_the_switch_leads_to_the_same_page(client, path, other):
    page = BeautifulSoup(client.get(path).text, "html.parser")
    assert {link["href"] for link in page.select("a.language")} == {other}


def test_the_offline_page_is_kept_in_both_languages(client):
    worker = client.get("/sw.js").text
    assert "No connection" in worker and "Sin conexi" in worker
