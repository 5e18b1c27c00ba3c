"""The admin's page of the site's settings, and the files that it leads to."""

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from accounts import games
from tests.support.accounts import account, client_of
from tests.support.admin import Curator
from tests.support.classes import new_class, pupil_client
from tests.support.logos import NAVY, choose, square
from wordgames.core.sizes import MB
from wordgames.models import SiteLogo, SiteSettings
from wordgames.web import branding, site_settings

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return Curator().client


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def test_the_choices_are_stored_and_shown_again(host):
    first, *others = map(str, games.main())
    assert soup(host.get("/admin/")).select("a[href='/admin/site/']")
    page = soup(choose(host, games_on=[first], language="es", family_mode="on", accent="FF0"))
    site = SiteSettings.objects.get()
    assert (site.name, site.games_off, site.language) == ("Oak Hill", others, "es")
    assert (site.family_mode, site.accent) == (True, "#ffff00")
    assert [box["value"] for box in page.select("[name=games_on]")] == [first, *others]
    assert [box["value"] for box in page.select("[name=games_on][checked]")] == [first]
    assert "darkened to #" in page.select_one(".messagelist").text
    assert page.select_one("#site-name").text == "Oak Hill admin"


@pytest.mark.parametrize("path", ["", "ready/", "try-accent/", "try-logo/"])
def test_only_an_admin_may_choose(path):
    for visitor in (Client(), client_of(account("Pat"))):
        assert visitor.post(f"/admin/site/{path}").url.startswith("/admin/login/")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b\u202e "}, "needs a name"),
        ({"name": "x" * 41}, "at most 40 characters"),
        ({"contact": "x" * 201}, "at most 200 characters"),
        ({"games_on": []}, "at least one game"),
        ({"games_on": ["chess"]}, "chess is not one of"),
        ({"language": "fr"}, "fr is not one of"),
        ({"accent": "red;}"}, "six hex digits"),
        ({"logo": b"<svg/>"}, "an SVG drawing"),
        ({"logo": b""}, "file is empty"),
        ({"logo": lambda: bytes(6 * MB)}, "A logo may be 5 MB"),
        ({"logo": square(), "name": ""}, "choose its file again"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_rest(host, fields, cause):
    fields = {name: value() if callable(value) else value for name, value in fields.items()}
    reply = choose(host, welcome="Hello, all", **fields)
    assert reply.status_code == 400
    assert cause in soup(reply).select_one(".errornote").text
    assert soup(reply).select_one("[name=welcome]")["value"] == "Hello, all"
    assert not SiteSettings.objects.exists() and not SiteLogo.objects.exists()


def test_a_name_is_made_one_line(host):
    choose(host, name=" Oak\r\nBcc: \x07\u202eHill\uffff ")
    assert site_settings.current().name == "Oak Bcc: Hill"


@pytest.mark.parametrize("private", [False, True])
def test_a_first_start_ends_with_what_to_do_next(host, settings, private):
    settings.SITE_PRIVATE = private
    assert "Welcome" in soup(host.get("/admin/site/?first")).h1.text
    page = soup(choose(host, "/admin/site/?first"))
    assert page.h1.text == "Oak Hill is ready"
    assert [link["href"] for link in page.select(".next-steps a")] == [
        "/",
        *["/admin/invitations/"] * private,
        "/admin/login-link/",
        "/admin/health/",
    ]


def test_family_mode_is_on_for_players_once_it_is_chosen(host, client):
    choose(host, family_mode="on")
    assert "It is on for everyone" in client.get("/settings/").text
    assert "mode is on." in client.post("/settings/family/", {"family": "off"}, follow=True).text


def test_the_page_says_when_the_environment_forces_family_mode(host, settings):
    settings.FAMILY_MODE = True
    page = soup(choose(host))
    assert page.select("[name=family_mode][checked][disabled]") and "FAMILY_MODE=1" in page.text
    assert not site_settings.current().family_mode


def test_a_site_with_the_defaults_links_no_file_of_its_own(host, client):
    choose(host, name="Wordgames", accent="#3d3380", family_mode="on")
    for path in ("/", "/offline/", "/manifest.webmanifest"):
        assert "/static/site/" not in client.get(path).text


def test_the_files_are_kept_for_good_and_are_the_same_for_everyone(host):
    choose(host, logo=square(), accent="#155fa8")
    brand = branding.current()
    for visitor in (Client(), pupil_client(new_class("Ada").pupils.get())):
        for address in (brand.stylesheet, brand.icons["header"]):
            reply = visitor.get(address)
            assert (reply.status_code, reply.cookies) == (200, {})
            assert reply["Cache-Control"] == "public, max-age=31536000, immutable"
            assert reply.resolver_match.func.is_a_way_in


def test_an_old_address_gives_todays_file(host, client):
    choose(host, logo=square(), accent="#155fa8")
    old = branding.current()
    choose(host, logo=square(NAVY), accent="#b01e2e")
    new = branding.current()
    for was, now in ((old.stylesheet, new.stylesheet), (old.icons["192"], new.icons["192"])):
        assert was != now and client.get(was).content == client.get(now).content
        assert client.get(was)["Cache-Control"] == "no-cache"


def test_a_logo_stays_until_it_is_removed(host, client):
    assert "blurry" not in choose(host, logo=square()).text
    address = branding.current().icons["apple"]
    choose(host)
    assert branding.current().icons["apple"] == address
    choose(host, remove_logo="on")
    assert not SiteLogo.objects.exists()
    assert client.get(address).url == branding.current().icons["apple"] != address


@pytest.mark.parametrize(
    ("contact", "link"),
    [
        ("office@example.org", "mailto:office@example.org"),
        ("a?bcc=b&c@example.org", "mailto:a%3Fbcc%3Db%26c@example.org"),
        ('https://example.org/?a=1&b="2"', 'https://example.org/?a=1&b="2"'),
        ("javascript:alert(1)", None),
        ("https://example.org@example.com/", None),
        ("//example.org", None),
        ("https://[oak", None),
        ("<b>The office</b>, room 12", None),
    ],
)
def test_the_contact_is_linked_only_when_that_is_safe(host, client, contact, link):
    choose(host, contact=contact)
    shown = soup(client.get("/privacy/")).select(".site-contact")
    assert [(one.text, one.get("href")) for one in shown] == [(contact, link)] * 2
