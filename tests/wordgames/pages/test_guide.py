import re

import pytest
from django.conf import settings

from wordgames.pages import guide

pytestmark = pytest.mark.usefixtures("db")
GAMES = ("wordfren", "wordsearch", "roll")


def attributes(reply):
    return re.findall(r'data-\w+="(\w+)"', re.search("<html.*>", reply.text)[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_game_links_to_its_rules_whose_pictures_have_text(client, game):
    assert f'href="/how-to-play/{game}/"' in client.get(f"/{game}/").text
    page = client.get(f"/how-to-play/{game}/").text
    described = re.findall(r'class="guide-art" role="img" aria-label="[^"]{20,}"', page)
    assert len(described) == page.count('class="guide-art"') >= 3


def test_every_link_in_the_footer_opens_for_a_guest(client):
    links = re.findall('href="(/[^"]*)"', client.get("/").text.partition("<footer")[2])
    links = [link for link in links if not link.startswith("/static/")]
    assert len(links) == 12
    assert {link: client.get(link).status_code for link in links} == dict.fromkeys(links, 200)


@pytest.mark.parametrize(
    ("game", "word"), [("wordfren", "STONE"), ("wordsearch", "HERON"), ("roll", "COFFEE")]
)
def test_a_blocked_word_takes_its_picture_away(client, monkeypatch, game, word):
    assert word in client.get(f"/how-to-play/{game}/").text
    monkeypatch.setattr(guide, "blocked_now", lambda: {word.lower()})
    assert word not in client.get(f"/how-to-play/{game}/").text


def test_settings_reach_every_page_and_error_pages_too(client):
    assert attributes(client.get("/")) == ["system"] * 3
    client.post("/settings/", {"theme": "dark", "contrast": "high", "motion": "reduced"})
    for path in ("/", "/es/wordsearch/", "/nowhere/"):
        reply = client.get(path)
        assert attributes(reply) == ["dark", "high", "reduced"]
        assert "Cookie" in reply["Vary"]


def test_one_setting_changes_alone_and_the_defaults_need_no_cookie(client):
    client.post("/settings/", {"theme": "dark"})
    client.post("/settings/", {"motion": "full"})
    assert attributes(client.get("/")) == ["dark", "system", "full"]
    reply = client.post("/settings/", {"theme": "system", "motion": "system"})
    assert reply.cookies["display"]["max-age"] == 0


def test_an_unknown_choice_is_refused_by_name_and_changes_nothing(client):
    client.post("/settings/", {"theme": "dark"})
    reply = client.post("/settings/", {"theme": "light", "motion": "wobbly"})
    assert reply.status_code == 400
    assert "The motion must be one of: system, full, reduced." in reply.text
    assert attributes(reply) == ["dark", "system", "system"]


def test_a_form_saves_only_what_was_changed_in_it(client):
    client.post("/settings/", {"theme": "dark"})  # in another tab
    form = {"theme": "system", "theme-was": "system", "motion": "full", "motion-was": "system"}
    assert attributes(client.post("/settings/", form, follow=True)) == ["dark", "system", "full"]


def test_a_damaged_cookie_keeps_what_can_be_read(client):
    client.cookies["display"] = "theme-<b>..contrast-high.motion"
    assert attributes(client.get("/")) == ["system", "high", "system"]


def test_only_the_files_that_follow_the_settings_ask_the_device():
    asking = {
        path.name
        for kind in ("css", "js")
        for path in (settings.ASSETS / "static").rglob(f"*.{kind}")
        if re.search("prefers-(color-scheme|reduced-motion|contrast)", path.read_text())
    }
    assert asking == {"base.css", "display.js", "motion.js"}


def test_no_style_depends_on_a_label_that_is_translated():
    sheets = (settings.ASSETS / "static").rglob("*.css")
    assert [sheet.name for sheet in sheets if "[aria-label=" in sheet.read_text()] == []


def test_the_privacy_page_names_every_cookie_that_a_visit_sets(client):
    client.get("/settings/")
    client.post("/settings/", {"theme": "dark"})
    client.post("/auth/login", {"email": "ada@example.com"})
    assert {"browser", "display", "waiting"} <= set(client.cookies)
    named = re.findall(r"<code[^>]*>(\w+)</code>", client.get("/privacy/").text)
    assert set(client.cookies) <= set(named)
