"""What Word Search gives the pages that span the games."""

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts import games
from accounts.models import Result
from tests.puzzles.wordsearch.playing import Tab, soup
from tests.support.spanish import english_in, english_in_text
from wordgames.web.days import today

pytestmark = [pytest.mark.django_db, pytest.mark.once]


def test_home_leads_to_the_catalogue_the_maker_and_the_solver(client):
    links = {link["href"]: link.text.strip() for link in soup(client.get("/es/")).select("main a")}
    with translation.override("es"):
        paths = [reverse(f"wordsearch-{name}") for name in ("themes", "make", "solve")]
    assert all("letras" in links[path] for path in paths)


def test_its_help_tile_and_results_are_in_spanish(client):
    def tile():
        return soup(client.get("/es/")).select(".home-games .game-wordsearch > p:first-of-type")

    parts = soup(client.get("/es/how-to-play/wordsearch/")).select(".guide-steps, .guide-facts")
    parts += tile()
    tab = Tab(client, "/es/wordsearch/")
    tab.post(hint=0)
    parts += tile()
    tab.solve()
    parts += tile()
    game, result = games.get("wordsearch"), Result.objects.get()
    with translation.override("es"):
        parts.append(render_to_string("puzzles/wordsearch/site/_friend_row.html", {"row": result}))
        summary, play = game.summary(result, set()), game.statistic(result, today(), set())
        said = [summary.unit, summary.detail, summary.tiles_said, summary.pitch, play.detail]
        said += [game.share_line(result, set()), game.records([play])[0].name]
        said += map(str, [game.aim, game.measure.name, game.measure.note])
    assert len(parts) == 6
    assert english_in("".join(map(str, parts))) == []
    assert english_in_text(" ".join(said)) == []
