import json
import re
from hashlib import sha256
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.checker import faults
from tests.puzzles.wordsearch.playing import Tab
from wordgames.core.days import FIRST_DAY, LAST_DAY
from wordgames.models import RulesStart


def run(*args):
    output = StringIO()
    call_command("wordsearch", *args, stdout=output)
    return output.getvalue()


def puzzles(*args):
    return [json.loads(line) for line in run("--json", *args).splitlines()]


def test_it_shows_the_sites_own_puzzles_and_stores_nothing(client, db, settings):
    settings.PUZZLE_SALT = "pepper"
    [daily] = puzzles("--date", "2025-03-01", "--difficulty", "hard")
    [birds] = puzzles("--theme", "animals/birds")
    assert not WordSearch.objects.exists()
    for shown, name in [(daily, "2025-03-01/?difficulty=hard"), (birds, "animals/birds/")]:
        stored = Tab(client, f"/wordsearch/{name}").search
        assert (shown["theme"], shown["grid"]) == (stored.theme_path, stored.grid)
        assert [[one["word"], one["cells"]] for one in shown["words"]] == stored.words


def test_days_run_on_into_the_future(db):
    shown = puzzles("--date", "2999-12-30", "--days", "2")
    assert [one["date"] for one in shown] == ["2999-12-30", "2999-12-31"]


def test_all_themes_gives_one_puzzle_each(db, vocabulary):
    assert [one["theme"] for one in puzzles("--all-themes")] == list(vocabulary.themes)


def test_a_seed_and_a_size_make_another_sound_puzzle(db):
    [usual] = puzzles("--theme", "animals/birds")
    [other] = puzzles("--theme", "animals/birds", "--seed", "x", "--size", "20")
    placed = [(one["word"], list(map(tuple, one["cells"]))) for one in other["words"]]
    assert len(other["grid"]) == 20
    assert faults(other["grid"], placed, "medium") == []
    assert list(dict(placed)) != [one["word"] for one in usual["words"]]


def test_people_get_a_grid_and_a_key(db):
    lines = run("--theme", "animals/birds", "--difficulty", "easy", "--rules", "1").splitlines()
    assert lines[0] == "Birds (animals/birds), easy"
    assert lines[2] == "  C P E N G U I N W A O V"
    assert lines[15] == "  albatross  → from [6, 1]"


def test_spanish_is_the_sites_own_spanish_puzzle(client, db):
    [shown] = puzzles("--theme", "animals/birds", "--lang", "es")
    stored = Tab(client, "/es/wordsearch/animals/birds/").search
    assert (shown["title"], shown["grid"]) == (stored.title, stored.grid)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_hidden_whole_and_its_changes_are_told(db, tmp_path, capsys, encoding):
    file = tmp_path / "Week 3.txt"
    file.write_bytes("Araña\r\nleón\r\nKayak\r\nice cream\r\n".encode(encoding))
    [shown] = puzzles("--words", str(file), "--lang", "es")
    assert (shown["theme"], shown["title"]) == (None, "Week 3")
    assert {
        one["word"]: "".join(shown["grid"][r][c] for r, c in one["cells"]) for one in shown["words"]
    } == {"araña": "ARAÑA", "león": "LEON", "kayak": "KAYAK", "ice cream": "ICECREAM"}
    assert "ICECREAM" in capsys.readouterr().err


def test_each_word_of_a_list_has_its_clue_or_null(db, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("Owl: It hoots\nWren: A small bird\nRobin\n")
    [shown] = puzzles("--words", str(file))
    clues = {one["word"]: one["clue"] for one in shown["words"]}
    assert clues == {"owl": "It hoots", "wren": "A small bird", "robin": None}


@pytest.mark.parametrize(
    ("args", "version"),
    [
        ("", 2),
        ("--date 2025-03-01", 1),
        ("--theme animals/birds", 2),
        ("--theme animals/birds --seed x", 1),
        ("--seed x", 1),
        ("--words list.txt", 1),
    ],
)
def test_each_source_has_its_usual_rules_and_takes_the_others(
    db, tmp_path, monkeypatch, args, version
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("robin\nheron\nraven\n")
    [usual] = puzzles(*args.split())
    [other] = puzzles(*args.split(), "--rules", str(3 - version))
    assert (usual["rules"], other["rules"]) == (version, 3 - version)
    assert usual["grid"] != other["grid"]
    assert puzzles(*args.split(), "--rules", str(version)) == [usual]


def test_a_theme_published_under_old_rules_is_shown_as_the_site_has_it(client, db):
    RulesStart.objects.update(first_day=LAST_DAY)
    stored = Tab(client).search
    RulesStart.objects.update(first_day=FIRST_DAY)
    [shown] = puzzles("--theme", "animals/birds")
    assert (shown["rules"], shown["grid"]) == (1, stored.grid)


def test_a_pdf_has_each_puzzle_and_its_key(db, tmp_path):
    file = tmp_path / "out.pdf"
    assert len(puzzles("--date", "2025-03-01", "--days", "2", "--pdf", str(file))) == 2
    assert len(re.findall(rb"/Type /Page\b", file.read_bytes())) == 4


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--date 2026-02-30", "not a day of the calendar"),
        ("--date 2999-12-31 --days 2", "Dailies end on 2999-12-31"),
        ("--days 0", "not a number from 1 to 36600"),
        ("--theme birds", "no theme called 'birds'. Did you mean animals/birds?"),
        ("--theme animals/birds --days 2", "--days goes with --date"),
        ("--theme animals/birds --all-themes", "not allowed with"),
        ("--difficulty brutal", "Choose easy, medium or hard"),
        ("--rules 3", "'3' is not a version of the rules. Choose 1 or 2."),
        ("--rules 0", "not a version of the rules"),
        ("--rules new", "not a version of the rules"),
        ("--lang fr", "invalid choice: 'fr'"),
        ("--words no-such-list.txt", "'no-such-list.txt' can't be read"),
        ("--words a.txt --pdf ./a.txt", "names the list itself"),
        ("--pdf no-such-folder/a.pdf", "a folder that exists"),
        ("--days 367 --pdf a.pdf", "up to 366 days"),
        ("--size 51", "not a number from 4 to 50"),
        ("--size 4", "4×4"),
        ("--seed " + "x" * 201, "up to 200 printable characters"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(db, args, cause):
    with pytest.raises(CommandError) as refusal:
        run(*args.split())
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value)


def as_first_released(output):
    """The output less the version, and less the New Year theme's own puzzle."""
    lines = re.sub(r'"rules": ?\d+, ?', "", output).splitlines(keepends=True)
    return "".join(one for one in lines if "seasons/new-year" not in one or '"date"' in one)


# A change here means that installs would disagree: the shipped lists changed, or else the rules
# did and RULES_VERSION must go up.
GOLDEN = {
    "--date 2025-01-01 --days 24 --difficulty hard": "4cac284d10750dae",
    "--all-themes --difficulty easy --rules 1": "4c83bc479329436d",
    "--date 2025-01-01 --days 24 --difficulty hard --rules 2": "e8a0dce72c509a00",
}


@pytest.mark.parametrize("args", GOLDEN)
def test_golden_puzzles_are_the_same_under_another_hash_seed_zone_and_locale(manage, args):
    elsewhere = {"PYTHONHASHSEED": "4242", "TZ": "Pacific/Kiritimati", "LC_ALL": "C"}
    there = manage("wordsearch", "--json", *args.split(), **elsewhere).stdout
    assert there == run("--json", *args.split())
    assert sha256(as_first_released(there).encode()).hexdigest()[:16] == GOLDEN[args]
