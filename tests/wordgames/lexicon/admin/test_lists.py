import pytest
from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.accounts import account, client_of
from tests.support.admin import listed, told
from tests.support.plans import most_rows_read, rows
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.drafts import read_draft
from wordgames.lexicon.models import (
    BlockedWord,
    ChangeSet,
    Definition,
    Edition,
    Origin,
    Pronunciation,
    Report,
    RudeWord,
    Word,
)


def word(text):
    return Word.objects.get(text=text)


def test_the_index_explains_every_table_and_all_their_pages_open(curator):
    index = curator.open("../")
    assert "/admin/pending/" in [link["href"] for link in index.select(".pending-link a")]
    assert len([p for p in index.select(".sections p") if p.text]) == len(admin.site._registry)
    for model in filter(admin.site.is_registered, apps.get_app_config("lexicon").get_models()):
        name = model._meta.model_name
        curator.open(f"{name}/?q=%01*%25.")
        if row := model.objects.only("pk").first():
            curator.open(f"{name}/{row.pk}/change/")
            curator.open(f"{name}/{row.pk}/history/")


@pytest.mark.parametrize(
    "path",
    [
        *("word/", "word/?q=wre", "word/?tier__exact=4", "word/?accepted__exact=0"),
        *("word/?everyday__exact=1", "word/?in_enable__exact=0", "definition/?source=admin"),
        *("definition/?kind__exact=parts", "pronunciation/?q=wre", "origin/?q=wre"),
    ],
)
def test_a_list_page_never_counts_or_sorts_the_whole_table(curator, path):
    with CaptureQueriesContext(connection) as queries:
        curator.open(path)
    ours = [query["sql"] for query in queries if "lexicon_" in query["sql"]]
    assert ours and all("LIMIT" in sql or "COUNT" not in sql for sql in ours)
    for sql in ours:
        if connection.vendor == "sqlite":
            plan = " ".join(row[3] for row in rows(f"EXPLAIN QUERY PLAN {sql}"))
            assert "INDEX" in plan and "TEMP B-TREE" not in plan, (sql, plan)
        else:
            assert most_rows_read(sql) < 20_000, sql  # about an eighth of the table


def test_a_page_of_words_with_a_common_start_reads_none_before_them(curator):
    with CaptureQueriesContext(connection) as queries:
        assert listed(curator.open("word/?q=s"))[0] == "sab"
    [sql] = [query["sql"] for query in queries if query["sql"].endswith("LIMIT 50")]
    if connection.vendor == "postgresql":
        assert most_rows_read(sql) < 10_000


def test_a_count_that_stops_early_says_so_and_moves_on_with_the_page(curator):
    assert "500+ words" in curator.open("word/").select_one(".paginator").text
    assert "2,450+ words" in curator.open("word/?p=40").select_one(".paginator").text


def test_search_finds_starts_whole_words_and_insides(curator):
    assert listed(curator.open("word/?q=+WREN"))[:2] == ["wren", "wrench"]
    assert listed(curator.open("word/?q=wren.,+acorn.")) == ["acorn", "wren"]
    assert "razzmatazz" in listed(curator.open("word/?q=*zzmat"))


def test_a_word_is_tidied_checked_and_never_joins_enable1(curator):
    page = curator.submit("word/add/", text=" Zorple ", tier=Tier.EPIC, in_enable="on")
    assert "has no definition" in told(page)
    assert (word("zorple").accepted, word("zorple").in_enable) == (True, False)
    assert "already exists" in told(curator.submit("word/add/", text="ZORPLE", tier=1))
    for bad in ("two words", "x", "café", "<b>"):
        assert "one word of 2 to 32" in told(curator.submit("word/add/", text=bad, tier=1))


def test_deleting_keeps_enable1_whole_and_can_be_undone(curator):
    rows = [word("acorn"), word("email")]
    assert "acorn, email" in curator.act("word/", "delete_rows", rows).text
    assert not ChangeSet.objects.exists()
    curator.act("word/", "delete_rows", rows, confirmed=1)
    draft = read_draft()
    assert len(draft.enable) == 172_823
    assert draft.accepted.keys().isdisjoint({"acorn", "email"})
    curator.undo()
    assert word("acorn").accepted and word("email").pk == rows[1].pk


def test_select_all_changes_every_match_though_the_count_stopped_early(curator):
    rows = Word.objects.filter(text__startswith="j")
    before = dict(rows.values_list("text", "tier"))
    assert f"{len(before) - 5:,} more" in told(curator.act("word/?q=j", "make_epic", confirmed=1))
    assert len(before) > 1000 and set(rows.values_list("tier", flat=True)) == {Tier.EPIC}
    curator.undo()
    assert dict(rows.values_list("text", "tier")) == before


def test_select_all_deletes_every_match_with_a_small_form(curator):
    question = curator.act("definition/?q=j", "delete_rows").select_one("#content form")
    data = {field["name"]: field["value"] for field in question.select("[name]")}
    assert len(question.select("input")) < 10
    curator.post("definition/?q=j", data)
    left = Definition.objects.filter(word__in=["ivy", "jam", "juice", "kite"])
    assert sorted(map(str, left)) == ["ivy", "kite"]


def test_a_bulk_change_that_would_stop_the_games_is_refused(curator):
    assert "needs 2,000 common" in told(curator.act("word/?tier__exact=1", "refuse", confirmed=1))
    assert "At most 500 blocked" in told(curator.act("word/?q=j", "block", confirmed=1))
    assert word("stone").accepted and not ChangeSet.objects.exists()


def test_words_move_between_the_blocked_and_rude_lists(curator):
    curator.submit("rudeword/add/", text=" ÑANDÚ")
    curator.act("rudeword/?q=ñandu", "block")
    assert BlockedWord.objects.filter(text="ñandu").exists()
    assert not RudeWord.objects.filter(text="ñandu").exists()


def test_an_edited_definition_is_the_admins_and_holds_no_blocked_word(curator):
    BlockedWord.objects.create(text="moss")
    wren = Definition.objects.get(word="wren")
    for field in ("text", "example", "synonyms", "gloss", "lemma"):
        assert "“moss” is blocked" in told(curator.edit(wren, **{field: "MOSS"}))
    assert "needs its lemma" in told(curator.edit(wren, kind="form"))
    curator.edit(wren)
    assert not ChangeSet.objects.exists()
    curator.edit(wren, text=" a  small mossy bird ")
    wren.refresh_from_db()
    assert (wren.text, wren.source) == ("a small mossy bird", "admin")


def test_rows_edited_in_their_list_are_one_entry(curator):
    edits = {"form-0-text": "a nut", "form-1-text": "a bird"}
    curator.submit("definition/?q=acorn.+stone.+wren.", **edits)
    assert sorted(map(str, Definition.objects.filter(source="admin"))) == ["acorn", "stone"]
    assert ChangeSet.objects.get().size == 2


def test_origins_and_pronunciations_are_tidied_and_checked(curator):
    origin = Origin.objects.get(word="aardvark")
    assert "“Klingon” isn’t an origin" in told(curator.edit(origin, origins="Latin, Klingon"))
    curator.edit(origin, origins=" late latin, proto-germanic ,Imitative, Late Latin")
    origin.refresh_from_db()
    assert (origin.origins, origin.edited) == ("Late Latin,Proto-Germanic,imitative", True)
    Origin.objects.filter(pk=origin.pk).update(origins="Warlpiri")  # as an import may leave it
    curator.edit(origin, origins="mi’kmaq, classical nahuatl, Warlpiri")
    origin.refresh_from_db()
    assert origin.origins == "Mi'kmaq,Nahuatl,Warlpiri"
    wren = Pronunciation.objects.get(word="wren")
    assert "in IPA" in told(curator.edit(wren, ipa="R EH1 N"))
    curator.edit(wren, ipa="/'rɛn/")
    assert Pronunciation.objects.get(word="wren").ipa == "ˈrɛn"
    assert "isn’t in the word list" in told(curator.submit("origin/add/", word="zorple"))


def test_reports_queue_by_times_and_acting_on_one_closes_it(curator):
    rare, often, rude = (
        Report.objects.create(word=text, kind=kind, times=times)
        for text, kind, times in [
            ("zorple", "missing", 1),
            ("florp", "missing", 9),
            ("moss", "offensive", 4),
        ]
    )

    def queue():
        return [cell.text for cell in curator.open("report/").select(".field-reported")]

    assert queue() == ["florp", "moss", "zorple"]
    curator.act("report/", "close", [rare])
    curator.act("report/", "accept", [often])
    curator.act("report/", "block", [rude])
    assert queue() == [] and word("florp").accepted
    assert BlockedWord.objects.filter(text="moss").exists()
    assert "Unblock it first" in told(curator.act("report/?state=closed", "accept", [rude]))
    Report.objects.filter(pk=rude.pk).update(times=5)
    curator.undo()
    assert queue() == ["moss"] and Report.objects.get(pk=rude.pk).times == 5
    assert not BlockedWord.objects.filter(text="moss").exists()


def test_editions_are_read_only_and_only_an_admin_undoes(curator):
    path = f"/admin/lexicon/edition/{Edition.objects.only('pk').get().pk}"
    assert [curator.client.post(f"{path}/{p}/").status_code for p in ("change", "delete")] == [
        403,
        403,
    ]
    curator.submit("blockedword/add/", text="moss")
    undo = f"/admin/lexicon/changeset/{ChangeSet.objects.get().pk}/undo/"
    assert client_of(account("Pat")).post(undo, follow=True).status_code == 403
    assert curator.client.get(undo).status_code == 405
    assert BlockedWord.objects.filter(text="moss").exists()
