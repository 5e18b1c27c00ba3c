"""A newer data/ becomes an edition of its own, and an admin's drafts stay drafts."""

import gzip
import shutil

import pytest

from tests.releases.opening import running_as, small_data
from wordgames.core.days import ONE_DAY
from wordgames.core.vocabulary import Tier
from wordgames.lexicon import drafts, editions, history, loading
from wordgames.lexicon.draft_changes import changes
from wordgames.lexicon.models import Definition, Edition, GrimWord, Theme, Word
from wordgames.lexicon.undoing import undo
from wordgames.management.setup import prepare
from wordgames.publishing import load_newer_data
from wordgames.web.days import today


@pytest.fixture
def data(new_site, tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), running_as(new_site(empty=True)):
        prepare(print)
        yield shutil.copytree(small_data(), tmp_path / "data")


def edit(path, old, new):
    packed = path.suffix == ".gz"
    text = gzip.decompress(path.read_bytes()).decode() if packed else path.read_text()
    assert old in text
    content = text.replace(old, new, 1).encode()
    path.write_bytes(gzip.compress(content) if packed else content)


def test_an_upgrade_publishes_its_own_changes_and_no_draft(data):
    first = editions.vocabulary(editions.edition_on(today()))
    Word.objects.create(text="blorf", tier=Tier.RARE)
    Word.objects.filter(text="apple").update(tier=Tier.EPIC)
    GrimWord.objects.create(text="angry")
    Theme.objects.filter(path="animals/birds").update(title="Our birds")
    Theme.objects.create(path="animals/ours", title="Ours", words="eagle\nhorse")
    Definition.objects.filter(word="apple").update(text="ours", source="admin")
    ours = Definition.objects.filter(word="apple").values().get()

    edit(data / "tiers.tsv.gz", "\nglad\tcommon", "\nglamp\trare\t0\nglad\tuncommon")
    edit(data / "grim-words.txt", "\ntorture\n", "\ntorture\neagle\n")
    edit(data / "themes/animals/birds.toml", "words = [", 'words = ["dodo", ')
    edit(data / "definitions.tsv.gz", "\napple\tentry\tnoun", "\napple\tentry\tverb")
    _, edition = load_newer_data(data)

    assert editions.edition_on(today() + ONE_DAY) == edition != editions.edition_on(today())
    new = editions.vocabulary(edition)
    tiers = [new.tier(word) for word in ("glamp", "glad", "blorf", "apple")]
    assert tiers == [Tier.RARE, Tier.UNCOMMON, None, Tier.COMMON]
    assert new.common == first.common - {"glad", "eagle"}
    birds = new.themes["animals/birds"]
    assert (birds.title, "dodo" in birds.words, "eagle" in birds.words) == ("Birds", True, False)
    assert {change.title: change.count for change in changes(new, drafts.read_draft())} == {
        "Marked grim": 1,
        "Words added": 1,
        "Tiers changed": 1,
        "Themes added": 1,
        "Themes edited": 1,
    }
    assert Definition.objects.filter(word="apple").values().get() == ours

    edit(data / "blocked-words.txt", "\n", "\nfern\n")
    assert load_newer_data(data) == (["blocked words"], None)


def test_an_upgrade_that_is_cut_short_leaves_nothing_half_done(data, monkeypatch):
    edit(data / "grim-words.txt", "\ntorture\n", "\ntorture\neagle\n")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(drafts, "publish", lambda *_: 1 / 0)
        load_newer_data(data)
    assert [source.name for source in loading.stale(data)] == ["grim words"]
    _, edition = load_newer_data(data)
    # With no drafts, it is just what `precompute` would publish.
    assert Edition.objects.get(pk=edition).lists == drafts.read_draft().lists


def test_an_edit_from_before_a_column_was_added_can_be_undone(db):
    row = Definition.objects.get(word="bat")
    before = history.values_of(row)
    with history.recording(None, "An edit") as recorder:
        recorder.update([row], text="ours")
    change = recorder.entry.changes.get()
    for values in (change.before, change.after):
        del values["further"]
    change.save()
    undo(recorder.entry, None)
    assert history.values_of(Definition.objects.get(word="bat")) == before
    assert before["further"]
