import json
import shutil
import zlib
from datetime import date

import pytest

from wordgames.lexicon import data_files, loading
from wordgames.lexicon.drafts import read_draft
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.lexicon.importing.plans import CannotImport
from wordgames.lexicon.importing.themes import theme_path
from wordgames.lexicon.models import BlockedWord, LoadedList, RudeWord, ThemeGroup


def test_an_edition_carries_the_spanish(db):
    birds = vocabulary(edition_on(date.max)).themes["animals/birds"]
    assert (birds.title_es, birds.group_es, birds.spanish["eagle"]) == (
        "Aves",
        "Animales",
        "águila",
    )


def test_a_translation_with_an_unwanted_word_is_left_out(db):
    BlockedWord.objects.create(text="delfin")
    BlockedWord.objects.create(text="crab")
    RudeWord.objects.create(text="estrella")
    sea = next(t for t in read_draft().lists["themes"] if t["path"] == "animals/sea-life")
    assert set(sea["words"]) - sea["spanish"].keys() == {"dolphin", "starfish"}
    assert "crab" not in sea["spanish"]


def test_a_column_that_a_release_adds_is_filled_and_edits_stay(db, settings):
    before = {slug: row[:1] for slug, row in data_files.groups(settings.DATA_DIR).items()}
    rows = zlib.compress(json.dumps(before).encode())
    LoadedList.objects.filter(name="groups").update(digest="", rows=rows)
    ThemeGroup.objects.filter(slug="animals").update(title="Beasts", title_es="")
    loading.load(settings.DATA_DIR)
    group = ThemeGroup.objects.get(slug="animals")
    assert (group.title, group.title_es) == ("Beasts", "Animales")


@pytest.mark.parametrize(("path", "why"), [("made/birds", "is kept"), ("animals/7", "only digits")])
def test_a_reserved_address_is_refused_in_imports_and_files(path, why, settings, tmp_path):
    with pytest.raises(CannotImport, match=why):
        theme_path(path)
    (file := tmp_path / f"themes/{path}.toml").parent.mkdir(parents=True)
    shutil.copy(settings.DATA_DIR / "themes/animals/birds.toml", file)
    with pytest.raises(data_files.BadList, match=why):
        data_files.themes(tmp_path)


def test_a_group_may_be_a_bare_title_but_not_a_number(tmp_path):
    (file := tmp_path / "themes/groups.toml").parent.mkdir()
    file.write_text('pets = "Pets"')
    assert data_files.groups(tmp_path) == {"pets": ["Pets", ""]}
    file.write_text("pets = 7")
    with pytest.raises(data_files.BadList, match="pets needs a title"):
        data_files.groups(tmp_path)
