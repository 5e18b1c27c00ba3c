import re
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
from django.test import Client

from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.made import made
from tests.puzzles.wordsearch.playing import BIRDS, Tab, soup, texts
from wordgames.lexicon.models import BlockedWord

THEMES, ANIMALS, ARCHIVE = (
    f"/wordsearch/{page}/" for page in ("themes", "themes/animals", "archive")
)


def links(page, selector):
    return [link["href"] for link in page.select(selector)]


def progress(page):
    return {pips.find_parent("a")["href"]: pips["aria-label"] for pips in page.select("a .pips")}


@pytest.mark.parametrize("prefix", ["", "/es"])
def test_the_catalogue_links_every_theme_and_stores_nothing(client, db, vocabulary, prefix):
    page = soup(client.get(prefix + THEMES))
    assert {link["href"]: link.b.text for link in page.select(".offer")} == {
        f"{prefix}/wordsearch/{path}/": theme.title_es if prefix else theme.title
        for path, theme in vocabulary.themes.items()
    }
    assert all(page.select(anchor) for anchor in links(page, ".chips a"))
    assert not WordSearch.objects.exists()


def test_the_catalogue_shows_the_players_own_progress(client, db):
    Tab(client, f"{BIRDS}?difficulty=easy").solve()
    Tab(client, f"{BIRDS}2/").post(hint=0)
    page = soup(client.get(THEMES))
    assert progress(page) == progress(soup(client.get(ANIMALS))) == {BIRDS: "Solved: easy"}
    assert links(page, "#under-way + ul a") == [f"{BIRDS}2/?difficulty=medium"]
    assert progress(soup(Client().get(THEMES))) == {}


def test_a_group_shows_no_blocked_word_among_its_samples(client, db):
    def sample():
        return texts(soup(client.get(ANIMALS)), f"[href='{BIRDS}'] small")[0][:-1].split(", ")

    word = sample()[0]
    BlockedWord.objects.create(text=word)
    assert word not in sample()


@pytest.mark.parametrize("path", [THEMES + "none/", ARCHIVE + "?month=2999-01", f"{BIRDS}101/"])
def test_what_is_not_there_is_a_404(client, db, path):
    assert client.get(path).status_code == 404


def test_the_archive_names_each_days_theme_and_marks_the_players_days(client, db):
    march = f"{ARCHIVE}?month=2025-03"
    titles = texts(soup(client.get(march)), ".offer b")
    solved, begun = (Tab(client, f"/wordsearch/2025-03-0{day}/") for day in (1, 2))
    solved.solve()
    begun.post(hint=0)
    page = soup(client.get(march))
    assert len(titles) == 31
    assert titles[-2:] == [begun.search.title, solved.search.title]
    assert links(page, "a.full") == ["/wordsearch/2025-03-01/"]
    assert links(page, "a.begun") == ["/wordsearch/2025-03-02/"]


def test_a_themes_page_is_the_same_whatever_a_visitor_last_played(client, db):
    def main(visitor):
        html = str(soup(visitor.get(BIRDS)).main)
        return re.sub(r'(csrfmiddlewaretoken[^>]*value=)"\w+"', r"\1", html)

    Tab(client, "/wordsearch/?difficulty=hard").post(hint=0)
    Tab(client, f"{BIRDS}2/?difficulty=easy").solve()
    assert main(client) == main(Client())


@pytest.mark.parametrize("path", [BIRDS, THEMES, ANIMALS, "/wordsearch/"])
@pytest.mark.parametrize("prefix", ["", "/es"])
def test_a_page_names_its_address_in_each_language(client, db, settings, prefix, path):
    page, site = soup(client.get(f"{prefix}{path}?difficulty=hard")), settings.SITE_URL
    assert links(page, "[rel=canonical]") == [site + prefix + path]
    assert {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")} == {
        "en": site + path,
        "es": f"{site}/es{path}",
        "x-default": site + path,
    }
    assert not page.select("[name=robots]")


def test_numbered_and_made_puzzles_are_not_indexed(client, db):
    second = Tab(client, f"{BIRDS}2/")
    WordSearch.objects.filter(pk=second.search.pk).update(name="made/abc", theme_path="", clues={})
    for page in (second.page, soup(client.get("/wordsearch/made/abc/"))):
        assert page.select_one("[name=robots]")["content"] == "noindex"
        assert not page.select("[rel=canonical], link[hreflang]")


def test_breadcrumbs_lead_up_from_a_theme(client, db, settings):
    page = Tab(client).page
    assert texts(page, ".trail [itemprop=name]") == ["Word Search", "Themes", "Animals", "Birds"]
    assert links(page, ".trail [itemprop=item]") == [
        settings.SITE_URL + path for path in ("/wordsearch/", THEMES, ANIMALS, BIRDS)
    ]


@pytest.mark.parametrize(("number", "after"), [("", "2/"), ("2/", "3/"), ("100/", "")])
def test_another_puzzle_keeps_the_difficulty_and_goes_round(client, db, number, after):
    page = Tab(client, f"{BIRDS}{number}?difficulty=hard").page
    assert links(page, "#themes .button") == [f"{BIRDS}{after}?difficulty=hard"]
    assert BIRDS not in links(page, "#themes .offer")


def test_the_sitemap_has_every_theme_twice_and_only_pages_that_open(
    client, db, settings, vocabulary
):
    entries = {
        url.findtext("{*}loc").removeprefix(settings.SITE_URL): url
        for url in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }
    themes = {f"{es}/wordsearch/{path}/" for es in ("", "/es") for path in vocabulary.themes}
    assert themes | {"/", "/wordfren/", "/roll/", "/es" + ANIMALS} <= entries.keys()
    assert {
        link.get("hreflang"): link.get("href") for link in entries[BIRDS].findall("{*}link")
    } == {
        "en": settings.SITE_URL + BIRDS,
        "es": f"{settings.SITE_URL}/es{BIRDS}",
        "x-default": settings.SITE_URL + BIRDS,
    }
    assert [path for path in entries.keys() - themes if client.get(path).status_code != 200] == []


def test_robots_are_pointed_to_the_sitemap(client, db, settings):
    lines = client.get("/robots.txt").text.splitlines()
    assert {f"Sitemap: {settings.SITE_URL}/sitemap.xml", "Disallow: /admin/"} <= set(lines)


def test_another_puzzle_keeps_a_learner_learning(client, db):
    page = Tab(client, f"{BIRDS}?learn=1").page
    assert links(page, "#themes .button") == [f"{BIRDS}2/?difficulty=medium&learn=1"]


@pytest.mark.django_db
def test_a_title_loses_a_word_that_is_blocked_later(client, time_machine):
    # On some days, such as New Year's, the daily's first word is in every page's own text.
    time_machine.move_to(datetime(2026, 12, 29, 12, tzinfo=UTC))
    Tab(client, made(["heron", "moss"], title="Gravy words")).find("moss")
    daily = Tab(client, "/wordsearch/").search.title.split()[0]
    words = {"Gravy", "Birds", "Animals", daily}
    BlockedWord.objects.bulk_create(BlockedWord(text=word.lower()) for word in words)
    for path in (THEMES, ANIMALS, ARCHIVE, BIRDS):
        shown = soup(client.get(path)).get_text(" ")
        assert "•••" in shown and words.isdisjoint(shown.split()), path


@pytest.mark.django_db
def test_only_a_solved_daily_leads_to_the_days_other_games(client):
    assert links(Tab(client, "/wordsearch/").solve(), "#ws-finish p a")[-1] == "/"
    assert "/" not in links(Tab(client).solve(), "#ws-finish a")
