"""A site that opens in Spanish."""

from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from django.test import Client

from accounts.models import Result
from accounts.share_links import link_to
from tests.puzzles.wordsearch.playing import BIRDS, Tab
from tests.support.accounts import account, client_of
from tests.support.invitations import invitation
from wordgames.web import site_settings


@pytest.fixture(autouse=True)
def _in_spanish(db):
    site_settings.change(language="es")


def follow(client, path, selector="a.language"):
    link = BeautifulSoup(client.get(path).text, "html.parser").select_one(selector)
    return client.get(link["href"])


def test_a_visitor_gets_spanish_until_they_choose_english_and_can_choose_again(client):
    assert client.get("/stats/?game=roll").url == "/es/stats/?game=roll"
    english = follow(client, "/es/stats/?game=roll")
    assert (english["Content-Language"], english.context["sheet"].game) == ("en", "roll")
    assert client.get("/")["Content-Language"] == "en"
    assert client.get("/es/")["Content-Language"] == "es"
    assert follow(client, "/?lang=en")["Content-Language"] == "es"
    assert client.get("/").url == "/es/"


def test_a_grids_own_switch_is_a_choice_too(client):
    assert follow(client, "/es/wordsearch/", "#ws-language")["Content-Language"] == "en"


def test_a_shared_english_grid_opens_in_english(client):
    client.get("/?lang=en")
    (tab := Tab(client, BIRDS)).solve()
    shared = "/es/shared/" + link_to(Result.objects.all(), "/").partition("/shared/")[2]
    assert follow(Client(), shared, ".shared a.button").context["search"] == tab.search


def test_yesterdays_english_grid_is_carried_on_in_english(client, time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 23, tzinfo=UTC))
    client.get("/?lang=en")
    (tab := Tab(client, "/wordsearch/")).post(hint=0)
    time_machine.move_to(datetime(2027, 1, 1, 1, tzinfo=UTC))
    carried_on = follow(client, "/es/wordsearch/?lang=es", ".ws-notice a")
    assert carried_on.context["search"] == tab.search


def test_the_admins_link_to_an_english_theme_opens_it(client):
    client.get("/?lang=en")
    search = Tab(client, BIRDS).search
    page = render_to_string("puzzles/wordsearch/site/_pending.html", {"outdated": [(search, "")]})
    assert Client().get(BeautifulSoup(page, "html.parser").a["href"]).context["search"] == search


def test_forms_the_admin_and_the_api_are_left_alone(client):
    assert client.post("/roll/").url == "/roll/"
    assert client.get("/api/definition?word=wren").status_code == 200
    assert client.get("/nowhere/").status_code == 404
    assert client_of(account("Root", is_staff=True)).get("/admin/").status_code == 200


def test_a_private_sites_ways_in_are_in_spanish(client, settings):
    settings.SITE_PRIVATE, code = True, invitation().code
    assert client.get("/", follow=True).redirect_chain[-1][0] == "/es/auth/login?next=/es/"
    assert client.get(f"/invitation/{code}/").url == f"/es/invitation/{code}/"
