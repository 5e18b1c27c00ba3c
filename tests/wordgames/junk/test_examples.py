"""Each kind of junk that has caused a 500, with the answer that it should get."""

import io

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from puzzles.wordsearch.models import WordSearch
from tests.support.admin import Curator, listed, told
from tests.wordgames.junk.sending import FORM, MULTIPART, File, Request, multipart, send
from wordgames.lexicon.models import ChangeSet, Word, World
from wordgames.lexicon.tables import write_xlsx

pytestmark = pytest.mark.django_db

MAKE = Request("/wordsearch/make/", "POST", fields=(("words", "otter, stoat"),))
LOG_IN = Request("/auth/login", "POST", fields=(("email", "pat@example.test"),))
PADDING = ("padding", "x" * 70_000)  # over the usual limit on a body
NUL, TYPE, UNREAD = "has a NUL character", "charset isn’t UTF-8", "could not be read"


def answer(request):
    reply = send(request)
    assert not reply.faults
    return reply


def typed(request, content_type):
    return request.with_headers({"Content-Type": content_type})


REFUSED = {
    "NUL in a path": (Request("/admin/lexicon/word/a\0/"), 400, NUL),
    "NUL in a query": (Request("/words/", query=(("word", "a\0"),)), 400, NUL),
    "NUL in a name": (Request("/words/", query=(("\0", "a"),)), 400, NUL),
    "NUL in a form": (LOG_IN.but(fields=(("email", "a\0"), ("email", "a"))), 400, NUL),
    "NUL in a large form": (MAKE.but(fields=(("title", "\0"), PADDING)), 400, NUL),
    "NUL in Spanish": (Request("/es/wordsearch/a\0/"), 400, "un carácter NUL"),
    "a charset with surrogates": (
        typed(MAKE.but(raw_body=multipart([("title", "+2AA-")])), f"{MULTIPART}; charset=utf-7"),
        400,
        TYPE,
    ),
    "a charset that isn't text": (typed(Request("/words/"), "a/b; charset=hex"), 400, TYPE),
    "a charset with NUL": (typed(LOG_IN, f"{FORM}; charset*=utf-8''%00"), 400, TYPE),
    "a parameter's charset": (typed(LOG_IN, f"{FORM}; a*=none''b"), 400, TYPE),
    "a parameter in pieces": (typed(LOG_IN, f"{FORM}; a*0=b; a*=c"), 400, TYPE),
    "no boundary": (typed(LOG_IN, "multipart/form-data"), 400, UNREAD),
    "a part's parameter in pieces": (
        typed(LOG_IN.but(raw_body=multipart([('a"; b*0=c; b*="d', "e")])), MULTIPART),
        400,
        UNREAD,
    ),
    "chunks": (LOG_IN.with_headers({"Transfer-Encoding": "chunked"}), 411, "a Content-Length"),
    "a length of 5,000 digits": (LOG_IN.with_headers({"Content-Length": "9" * 5000}), 413, "64 KB"),
    "an entry that its row can't hold": (
        MAKE.but(fields=(("words", "otter\na" + "-" * 70 + "b"),)),
        400,
        "Shorten it to 60",
    ),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_cause_is_named(kind):
    request, status, cause = REFUSED[kind]
    reply = answer(request)
    assert (reply.status, cause in reply.text) == (status, True)


def test_a_cookie_with_nul_is_as_good_as_none():
    assert answer(Request("/", cookies={"sessionid": r'"abcdefgh\000"'})).status == 200


@pytest.mark.parametrize("padding", [(), (PADDING,)], ids=["small", "large"])
@pytest.mark.parametrize("content", ["otter\nstoat".encode("utf-16"), write_xlsx([["otter"]])])
def test_a_file_may_hold_nul(content, padding):
    request = MAKE.but(fields=(("file", File(b"list", content)), *padding))
    assert send(typed(request, f"{MULTIPART}; charset=UTF-8"), keep=True).status == 302
    assert "otter" in WordSearch.objects.get(name__startswith="made/").recipe["words"]


@pytest.mark.parametrize(
    "query",
    [
        "word/?text__regex=(",
        f"word/?tier__in={2**63}",
        f"translation/?theme__id__exact={2**63}",
        "changeset/?made_at__gte=0001-01-01T00:00%2B14:00",
        "edition/?lists__0=a",
    ],
)
def test_a_filter_that_the_database_cannot_take_still_leads_to_a_list(query):
    reply = Curator().client.get(f"/admin/lexicon/{query}", follow=True)
    assert reply.status_code == 200 and 'id="changelist"' in reply.text


def test_an_admins_list_names_what_is_wrong_and_changes_nothing():
    curator, wren = Curator(), Word.objects.get(text="wren")
    for junk in ("a", "", "٣", "9" * 19):
        data = {"action": "delete_rows", "_selected_action": [wren.pk, junk], "confirmed": 1}
        assert "whole number of up to 18 digits" in told(curator.post("word/", data))
    for name, cause in (("form-0-id", "18 digits"), ("form-TOTAL_FORMS", "don’t match")):
        assert cause in told(curator.submit("definition/?q=wren.", **{name: "9" * 30}))
    assert "may have 50 words" in told(curator.post("theme/?q=" + "a+" * 51, {}))
    assert listed(curator.open("theme/?q=" + "birds+" * 50))
    assert not ChangeSet.objects.exists()


def test_an_empty_to_field_is_as_good_as_none():
    assert "In force" in Curator().open("edition/1/change/?_to_field=").text


def test_a_worlds_position_has_the_same_limit_on_both_databases():
    world = World.objects.first()
    assert "less than or equal to 32767" in told(Curator().edit(world, position=2**15))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["admin_link", "pat@caf\udce9.test"], "after the @"),
        (["admin_link", "p" * 300 + "@example.test"], "254 characters"),
        (["define", "caf\udce9"], "is not a word"),
        (["score", "\udcff" * 40], "is not a word"),
    ],
    ids=ascii,
)
def test_a_command_refuses_what_a_row_cannot_hold(args, cause):
    with pytest.raises(CommandError, match=cause):
        call_command(*args)
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("a\0b", "row 2 has binary data"), ("a" * 181, "The limit is 180")],
    ids=["NUL", "long"],
)
def test_an_imported_cell_that_a_row_cannot_hold_is_refused(tmp_path, cell, cause):
    (path := tmp_path / "list.csv").write_text(f"word,definition\nwren,{cell}\n")
    with pytest.raises(CommandError, match=cause):
        call_command("import_words", str(path), "--list", "definitions", stdout=io.StringIO())


def test_a_nul_in_a_files_name_is_dropped():
    upload = ("file", File(b"a\0", b"otter\nstoat"))
    assert answer(MAKE.but(fields=(upload, PADDING))).status == 302
