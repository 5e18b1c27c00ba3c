"""The registry: a new game appears all over the site, and no shared file names one."""

import json
import re
from http.cookiejar import CookieJar
from urllib.parse import parse_qs, urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from bs4 import BeautifulSoup

from accounts import games
from tests.support.processes import ROOT

WITH_THE_TOY = {"DJANGO_SETTINGS_MODULE": "tests.support.toy_game_settings"}


class Visitor:
    def __init__(self, url):
        self.url, self.jar = url, CookieJar()
        self.opener = build_opener(HTTPCookieProcessor(self.jar))

    def read(self, path, **form):
        if form:
            token = next(cookie.value for cookie in self.jar if cookie.name == "csrftoken")
            form["csrfmiddlewaretoken"] = token
        with self.opener.open(self.url + path, urlencode(form).encode() or None, 60) as reply:
            return reply.read()

    def page(self, path, **form):
        return BeautifulSoup(self.read(path, **form), "html.parser")

    def text(self, path, selector):
        return " ".join(" ".join(one.text for one in self.page(path).select(selector)).split())


def log_in(site, url, name):
    link = site.manage("admin_link", f"{name}@example.test", **WITH_THE_TOY).stdout
    token, visitor = parse_qs(urlsplit(link.strip()).query)["token"][0], Visitor(url)
    visitor.read(f"/auth/verify?token={token}")
    visitor.read("/auth/verify", token=token)
    visitor.read("/account/", username=name)
    return visitor


@pytest.mark.once
def test_a_game_in_a_folder_of_its_own_is_all_over_the_site(new_site):
    site = new_site()
    with site.serving("--workers", "1", **WITH_THE_TOY) as server:
        ann, bob = (log_in(site, server.url, name) for name in ("Ann", "Bob"))
        assert ann.text("/", "h1") == "Four little word games a day"
        assert ann.text("/", ".home-games .game-longest").endswith("the better. Play")
        assert ann.text("/longest/", ".nav-games [aria-current]") == "Longest Word"

        for visitor, word, friend in ((ann, "elephant", "Bob"), (bob, "wren", "Ann")):
            visitor.read("/longest/", word=word)
            visitor.read("/friends", username=friend)

        assert ann.text("/", "h1") == "1 of 4 done today"
        assert "8 points" in ann.text("/", ".home-games .game-longest")
        for view in ("everyone", "friends"):
            rows = ann.text(f"/leaderboard?game=longest&view={view}", "tbody tr > *")
            assert rows == "1 Ann you 8 2 Bob 4"
        assert ann.text("/friends", ".compare .game-longest li > *") == "1 You 8 2 Bob 4"
        assert ann.text("/stats/", ".sheet h2:first-child").startswith("Longest Word")
        assert bob.text("/players/Ann/", ".records dt, .records b") == "Best score 8"
        assert ann.text("/longest/", ".how-good") == (
            "This is your mark to beat. New badge: First step"
        )
        assert ann.text("/badges/", ".earned b") == "First step"

        _, line, link = ann.page("/").select_one(".share textarea").text.splitlines()
        assert line == "Longest Word: 8 points"
        shared = urlsplit(link).path
        assert bob.text(shared, "h1, .shared-figure") == "Ann played Longest Word 8 points"
        assert bob.read(f"{shared}preview.png").startswith(b"\x89PNG")

        exported = json.loads(ann.read("/account/data.json"))
        assert [(row["game"], row["score"]) for row in exported["results"]] == [("longest", "8")]
        assert [row["word"] for row in exported["play"]["toy_game.entry"]] == ["elephant"]

        assert "Longest Word’s rules" in ann.text("/how-to-play/", "h2")
        assert ann.text("/how-to-play/longest/", "h1") == "How to play Longest Word"
        assert b"/longest/</loc>" in ann.read("/sitemap.xml")
        assert b"Longest Word" in ann.read("/manifest.webmanifest")
        assert "score: 8" in ann.text("/admin/accounts/result/?game__exact=longest", "tbody")

        ann.read("/account/delete/", confirm="delete")
        assert site.sql("SELECT word FROM toy_game_entry") == [("wren",)]
        assert "Traceback" not in server.read_log()


def test_a_key_is_taken_once():
    with pytest.raises(ValueError, match="Two games have the key 'roll'"):
        games.register(games.Game("roll"))


def test_no_shared_file_names_a_game():
    """The lexicon describes its lists by the games that use them, and commands are games' own."""
    shared = ("accounts", "wordgames/pages", "wordgames/server", "wordgames/web", "templates")
    paths = [path for folder in shared for path in (ROOT / folder).rglob("*.*")]
    paths += [ROOT / "wordgames" / name for name in ("urls.py", "publishing.py")]
    paths.append(ROOT / "wordgames/management/commands/precompute.py")
    a_name = re.compile(
        r"(?i:wordfren|wordsearch|rwgdle|untimed)|Word.Search|\brolls\.|[\"'/-]roll\b"
    )
    named = [
        f"{path.relative_to(ROOT)}: {found[0]}"
        for path in paths
        if path.suffix in (".py", ".html", ".js", ".txt")
        and not {"migrations", "puzzles", "rolls"} & set(path.relative_to(ROOT).parts)
        and (found := a_name.search(path.read_text()))
    ]
    assert len(paths) > 200
    assert named == []
