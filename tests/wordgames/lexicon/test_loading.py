import shutil

import pytest

from wordgames.core.vocabulary import Tier
from wordgames.lexicon import data_files, loading
from wordgames.lexicon.models import BlockedWord, Report, Theme, Translation, Word, World


@pytest.fixture
def data(db, settings, tmp_path):
    return shutil.copytree(settings.DATA_DIR, tmp_path / "data")


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_the_first_start_loads_the_whole_dictionary(vocabulary):
    assert len(vocabulary.enable) == 172_823
    assert [vocabulary.tier(word) for word in ("stone", "aalii")] == [Tier.COMMON, Tier.EPIC]
    for word in ("email", "blog", "emoji", "selfie"):
        assert word in vocabulary.accepted and word not in vocabulary.enable
    assert not any(word in vocabulary.accepted for word in vocabulary.blocked)
    assert vocabulary.common.isdisjoint(vocabulary.unwanted)


def test_loading_the_same_data_again_does_nothing(data):
    Word.objects.filter(text="acorn").delete()
    assert loading.load(data) == []
    assert not Word.objects.filter(text="acorn").exists()


def test_a_newer_list_comes_in_and_admins_edits_stay(data):
    unblocked, withdrawn, *_ = data_files.word_list(data / "blocked-words.txt")
    BlockedWord.objects.filter(text=unblocked).delete()
    BlockedWord.objects.create(text="moss")
    edit(data / "blocked-words.txt", f"\n{withdrawn}\n", "\nfern\n")
    assert loading.load(data) == ["blocked words"]
    held = BlockedWord.objects.filter(text__in=[unblocked, withdrawn, "moss", "fern"])
    assert sorted(each.text for each in held) == ["fern", "moss"]


def test_a_shipped_block_closes_the_words_reports(data):
    for text in ("moss", "fern"):
        Report.objects.create(word=text, kind="offensive")
    with (data / "blocked-words.txt").open("a") as file:
        file.write("fern\n")
    loading.load(data)
    assert Report.objects.get(closed=False).word == "moss"


def test_a_row_is_merged_field_by_field(data):
    Theme.objects.filter(path="animals/birds").update(title="Our birds")
    edit(data / "themes/animals/birds.toml", 'title = "Birds"', 'title = "Fowl"')
    edit(data / "themes/animals/birds.toml", "words = [", 'words = ["dodo", ')
    loading.load(data)
    theme = Theme.objects.get(path="animals/birds")
    assert (theme.title, "dodo" in theme.words.split()) == ("Our birds", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_reads_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "list.txt").write_bytes("Moss \r\n\r\n#fern\r\nÑU # gnu\r\n".encode(encoding))
    assert data_files.word_list(tmp_path / "list.txt") == ["moss", "ñu"]


def test_a_bad_line_is_named_and_nothing_is_lost(data):
    (data / "blocked-words.txt").write_text("moss\ntwo words\n")
    before = BlockedWord.objects.count()
    with pytest.raises(data_files.BadList, match=r"blocked-words\.txt, line 2: 'two words'"):
        loading.load(data)
    assert BlockedWord.objects.count() == before


def test_translations_and_worlds_merge_like_the_rest(data):
    def ship(table, **spanish):
        lines = "\n".join(f'{word} = "{text}"' for word, text in spanish.items())
        (data / "themes/animals/ours.toml").write_text(
            f'title = "Ours"\ntitle_es = "Aves"\nwords = ["dove"]\n[es]\n{lines}', "utf-8"
        )
        (data / "worlds").mkdir(exist_ok=True)
        (data / "worlds/ours.toml").write_text(
            f'title = "Ours"\nposition = 1\ntable = "{table}"\nwords = ["Wren", "dove"]'
        )
        loading.load(data)

    ship("gentle", dove="paloma", eagle="aguila", crow="cuervo", swan="cisne")
    rows = Translation.objects.filter(theme__path="animals/ours", theme__title_es="Aves")
    rows.filter(word="dove").update(spanish="tórtola")
    rows.filter(word="crow").delete()
    World.objects.filter(slug="ours").update(title="Aviary")
    ship("harsh", dove="pichón", eagle="Águila", crow="cuervo", duck="pato")
    held = dict(rows.values_list("word", "spanish"))
    assert held == {"dove": "tórtola", "eagle": "águila", "duck": "pato"}
    world = World.objects.get(slug="ours")
    assert (world.title, world.table, world.words) == ("Aviary", "harsh", "dove\nwren")
    with pytest.raises(data_files.BadList, match=r"ours\.toml needs .* \(gentle, mixed, harsh\)"):
        ship("brutal")
