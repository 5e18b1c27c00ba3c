from dataclasses import replace
from datetime import timedelta

import pypdfium2
import pytest
import zxingcpp
from bs4 import BeautifulSoup
from django.conf import settings
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from accounts.groups import invitations
from accounts.models import Player
from puzzles.wordsearch import feature, maker, my_puzzles
from puzzles.wordsearch.models import MadePuzzle, Solve
from tests.puzzles.wordsearch.printing import pdfs
from tests.support.accounts import account, client_of

pytestmark = pytest.mark.django_db
MINE = "/wordsearch/mine/"


def make(client, words="comet\ngalaxy", nonce="", **more):
    return client.post("/wordsearch/make/", {"words": words, "nonce": nonce, **more})


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def edit(client, page, words):
    nonce = soup(client.get(f"{page}edit/")).select_one("[name=nonce]")["value"]
    return make(client, words, nonce)


def find(client, search, words):
    for _, cells in words:
        ends = [f"{row},{column}" for row, column in (cells[0], cells[-1])]
        reply = client.post(f"/wordsearch/{search.name}/", {"puzzle": search.pk, "cell": ends})
        assert reply.status_code == 302


def opened(client, address):
    return client.get(address, follow=True).context["search"]


def printed(client, search, **options):
    reply = client.get("/wordsearch/print/pdf/", {"puzzle": search.name, **options})
    return b"".join(reply.streaming_content)


def codes_in(content):
    picture = pypdfium2.PdfDocument(content)[0].render(scale=2).to_pil()
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def test_a_guest_finds_their_puzzle_again_and_only_they_can_delete_it(client):
    page, stranger = make(client, title="Sky").url, Client()
    client.post(page)
    made = MadePuzzle.objects.get()
    find(stranger, made.first, made.first.words)
    assert soup(client.get(MINE)).find("a", string="Sky")["href"] == page
    assert "Sky" not in stranger.get(MINE).text
    stranger.post(MINE, {"delete": made.code})
    assert maker.made_puzzles().count() == 2
    client.post(MINE, {"delete": made.code})
    assert not maker.made_puzzles().exists()
    assert stranger.get(f"/join/{made.code}/").status_code == 404


def test_an_edit_keeps_the_page_and_moves_the_link_only_when_asked(client):
    page, busy = make(client).url, Client()
    first = maker.made_puzzles().get()
    find(busy, first, first.words[:1])
    assert edit(client, page, "otter\nstoat").url == page
    made = MadePuzzle.objects.get()
    ways = (f"/wordsearch/{first.name}/", f"/join/{made.code.lower()}/")
    assert [opened(Client(), way) for way in ways] == [first, first]
    assert "otter" in client.get(f"{page}edit/").text

    client.post(page, {"move": soup(client.get(page)).select_one("[name=move]")["value"]})
    assert [opened(Client(), way) for way in ways] == [made.latest, made.latest]
    assert not soup(client.get(page)).select("[name=move]")
    assert maker.made_puzzles().get(pk=first.pk).grid == first.grid
    find(Client(), made.latest, made.latest.words)

    find(busy, first, first.words[1:])
    assert opened(busy, ways[0]) == first
    Solve.objects.update(moved_at=timezone.now() - timedelta(hours=2))
    assert opened(busy, ways[0]) == made.latest


def test_a_wrong_key_edits_nothing(client):
    token = make(client).url.split("/")[3]
    make(Client(), "otter\nstoat", f"{token}.{'a' * 24}.x")
    assert [made.edited for made in MadePuzzle.objects.all()] == [None, None]


def test_the_maker_sees_how_many_others_finished(client):
    page, pupil = make(client).url, Client()
    client.post(page)
    made = MadePuzzle.objects.get()
    for player, grid in ((client, made.first), (pupil, made.first), (pupil, made.latest)):
        find(player, grid, grid.words)
    find(Client(), made.first, made.first.words[:1])
    assert "1 person has solved it" in client.get(page).text
    assert "1 person has solved it" in client.get(MINE).text


def test_a_puzzle_with_no_owner_gets_a_code_and_can_be_added(client):
    page = make(Client(), title="Sky").url
    MadePuzzle.objects.all().delete()
    assert len(soup(client.get(page)).select_one("#mk-code").text) == 7
    client.post(page, {"keep": ""})
    assert "Sky" in client.get(MINE).text


def test_what_is_stored_is_limited(client, monkeypatch):
    monkeypatch.setattr(my_puzzles, "MOST_PUZZLES", 1)
    monkeypatch.setattr(my_puzzles, "MOST_GRIDS", 2)
    page = make(client).url
    refused = make(client, "otter\nstoat")
    assert (refused.status_code, "Delete one first" in refused.text) == (409, True)
    assert [client.post(page).status_code for _ in range(2)] == [302, 409]
    assert maker.made_puzzles().count() == 2


def test_only_wrong_codes_are_counted(client, monkeypatch):
    monkeypatch.setattr(invitations, "WRONG_CODES", replace(invitations.WRONG_CODES, most=1))
    make(client)
    code = MadePuzzle.objects.get().code
    tries = [client.post("/join/", {"code": one}) for one in (code, code, "0000000", code)]
    assert [reply.status_code for reply in tries] == [302, 302, 404, 429]


def test_puzzles_follow_a_login_and_go_with_the_account(client):
    make(client, title="Sky")
    guest, user, puzzles = Player.objects.get(), account("Pat"), feature.MadePuzzles()
    player = Player.objects.get_or_create(user=user)[0]
    puzzles.merge(guest, player)
    assert "Sky" in client_of(user).get(MINE).text
    assert [one["title"] for one in puzzles.export(user)["made_puzzles"]] == ["Sky"]
    puzzles.forget(player)
    assert not maker.made_puzzles().exists()


def test_the_printed_qr_code_opens_the_grid_on_the_sheet(client):
    client.post(make(client).url)
    made = MadePuzzle.objects.get()
    content = printed(client, made.first)
    [link] = codes_in(content)
    assert opened(Client(), link.removeprefix(settings.SITE_URL)) == made.first
    assert made.code in pdfs.text(pdfs.pages(content)[0])
    assert codes_in(printed(client, made.latest)) == []


@pytest.mark.parametrize("size", ["normal", "large"])
def test_lower_case_lines_to_write_on_and_no_list(client, size):
    make(client, "comet\ngalaxy\nÑandú")
    search = maker.made_puzzles().get()

    def page(**options):
        [only] = pdfs.pages(printed(client, search, size=size, **options))
        pdfs.assert_tidy(only)
        return only

    plain, lower, bare = page(), page(case="lower"), page(word_list="no")
    assert pdfs.grid(lower) == [row.lower() for row in search.grid]
    assert "ñandú" in pdfs.text(lower)
    assert "COMET" in pdfs.text(plain)
    assert "COMET" not in pdfs.text(bare)
    assert "Hidden words to find: 3" in pdfs.text(bare)
    for options in ({}, {"word_list": "no"}):
        assert len(page(blanks="yes", **options).lines) == len(plain.lines) + 3


def test_the_command_has_the_same_options(tmp_path):
    (words := tmp_path / "list.txt").write_text("comet\ngalaxy")
    flags = [f"--words={words}", "--lower-case", "--blanks", "--no-list"]
    call_command("wordsearch", *flags, f"--pdf={tmp_path / 'out.pdf'}")
    sheet, key = pdfs.pages((tmp_path / "out.pdf").read_bytes())
    assert "".join(pdfs.grid(sheet)).islower()
    assert ["comet" in pdfs.text(page) for page in (sheet, key)] == [False, True]
    with pytest.raises(CommandError, match="go with --pdf"):
        call_command("wordsearch", *flags)
