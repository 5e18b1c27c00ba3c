"""The host's choices reach pages, mail, the phone app, pictures and PDFs, and stay text."""

import re
from io import BytesIO
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from django.test import Client
from PIL import Image

from accounts.login import mail
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.admin import Curator
from tests.support.classes import new_class
from tests.support.logos import RED, choose, square
from tests.support.smtp import smtp_server
from tests.wordgames.junk.targets import routes
from wordgames.lexicon.models import Definition
from wordgames.web import branding, site_settings

pytestmark = pytest.mark.django_db

AWKWARD = """<i>"Zoë's" & %s, {0} %(x)s \\"""


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def share_text(client):
    with next_word("pares"):
        client.post("/roll/")
    return soup(client.get("/")).select_one("[data-share] textarea").text.strip()


def has_colour(picture, colour):
    return colour in {one for _, one in picture.convert("RGB").getcolors(2**24)}


def test_a_renamed_site_says_wordgames_only_in_its_credits():
    player = client_of(account("Pat"))
    player.get("/")  # What a worker has kept must not outlive the change.
    choose(Curator().client, name=AWKWARD)
    paths = [path for _, _, path, parts in routes() if not (parts or path.startswith("/admin"))]
    paths += ["/nowhere/", "/es/", "/words/wren/", urlsplit(share_text(player).split()[-1]).path]
    word = Definition.objects.filter(source="model").first().word
    paths += [f"/words/{word}/", f"/api/definition?word={word}"]
    named = set()
    for path in paths:
        reply = player.get(path)
        if not reply.streaming and ("Wordgames" in reply.text or '<i>"Z' in reply.text):
            named.add(path)
        if not reply.streaming and reply.text.startswith("<!doctype"):
            assert soup(reply).title.text.endswith(f" · {AWKWARD}"), path
    assert len(paths) > 50 and named == {"/credits/"}


def test_the_name_stays_text_in_a_feed_a_manifest_a_share_and_a_download():
    player = client_of(account("Pat"))
    choose(Curator().client, name=AWKWARD, welcome="<b>Hi</b> 100%")
    [feed] = [path for _, name, path, _ in routes() if name == "word-feed"]
    title = ElementTree.fromstring(player.get(feed).content).find("{*}title")
    assert title.text == f"{AWKWARD}: word of the day"
    manifest = player.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["description"]) == (AWKWARD, "<b>Hi</b> 100%")
    assert share_text(player).startswith(f"{AWKWARD} #")
    assert soup(player.get("/")).select_one(".home-greeting").text == "<b>Hi</b> 100%"
    [download] = [path for _, name, path, _ in routes() if name == "download-data"]
    assert "izo%C3%ABs-s-0-xs.json" in player.get(download)["Content-Disposition"]


def test_the_phone_app_has_the_logo_and_stores_it_for_its_offline_page(client):
    before = client.get("/sw.js").text
    choose(Curator().client, logo=square(), accent="#155fa8")
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        picture = Image.open(BytesIO(client.get(icon["src"]).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"] and has_colour(picture, RED)
    brand, worker = branding.current(), client.get("/sw.js").text
    files = re.search(r'"files": \[.*?\]', worker)[0]
    assert worker != before and brand.stylesheet in files and brand.icons["header"] in files
    icons = [link["href"] for link in soup(client.get("/")).select("link[rel$=icon]")]
    assert icons == [brand.icons["favicon"], brand.icons["apple"]]


@pytest.mark.parametrize(
    ("name", "arrives"),
    [
        (AWKWARD, AWKWARD),
        ('Oak, "Hill" <a@b.c> \\', 'Oak, "Hill" <a@b.c> \\'),
        ("Oak\r\nBcc: a@example.test", "Oak Bcc: a@example.test"),
        ("=?utf-8?q?a=0Ab?=", "= ?utf-8?q?a=0Ab?="),
        ("学" * 40, "学" * 40),
    ],
)
def test_mail_comes_from_the_site_by_name(settings, name, arrives):
    site_settings.change(name=name, welcome="Tom & Jo's", contact="a@example.org", accent="#155fa8")
    with smtp_server() as inbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", inbox.port
        mail.send_link("pat@example.test", "http://localhost/?a=1&b=2")
    [message] = inbox.messages
    [sender] = message["From"].addresses
    # Python's reader keeps the space between two encoded words of a name, which the RFC drops.
    assert sender.display_name.replace(" ", "") == arrives.replace(" ", "")
    assert (sender.addr_spec, message["Bcc"]) == (settings.DEFAULT_FROM_EMAIL, None)
    assert message["Subject"].strip() == f"Log in to {arrives}"
    text, html = (message.get_body([kind]).get_content() for kind in ("plain", "html"))
    assert all(part in text for part in (name, "?a=1&b=2", "Tom & Jo's", "a@example.org"))
    assert BeautifulSoup(html, "html.parser").h1.text == f"Log in to {name}"
    assert "#155fa8" in html and "Wordgames" not in text + html


def test_a_shared_picture_changes_its_address_with_the_logo_and_the_accent(client):
    def picture():
        address = soup(Client().get(link)).select_one("[property='og:image']")["content"]
        return address, Image.open(BytesIO(Client().get(address).content))

    link = share_text(client).split()[-1]
    old_address, old = picture()
    choose(Curator().client, logo=square(), accent="#155fa8", name="Oak Hill 🎉")
    address, new = picture()
    assert address != old_address and not has_colour(old, RED)
    assert has_colour(new, RED) and has_colour(new, (0x15, 0x5F, 0xA8))


@pytest.mark.parametrize(
    ("name", "printed"),
    [(AWKWARD, AWKWARD), ("Школа 🎉", "Школа"), ("学校", "oak.example"), ("مدرسة", "oak.example")],
)
def test_printouts_bear_the_logo_and_the_name_or_else_the_address(settings, name, printed):
    year = new_class("Ada")
    choose(Curator().client, logo=square(), name=name)
    teacher, settings.SITE_URL = client_of(year.teacher), "http://oak.example"
    for path in ("/wordsearch/print/pdf/", f"/classes/{year.pk}/cards.pdf"):
        pdf = pypdfium2.PdfDocument(teacher.get(path).getvalue())
        lines = pdf[0].get_textpage().get_text_range().splitlines()
        assert any(printed in line for line in lines), lines
        assert pdf.get_metadata_value("Author") == name
        assert has_colour(pdf[0].render().to_pil(), RED)
