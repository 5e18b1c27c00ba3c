import json
from io import StringIO
from string import ascii_lowercase

import pytest
from django.core.management import CommandError, call_command

from wordgames.core.vocabulary import Tier
from wordgames.lexicon.importing.kinds import KINDS
from wordgames.lexicon.importing.plans import CannotImport
from wordgames.lexicon.models import (
    BlockedWord,
    ChangeSet,
    Definition,
    RudeWord,
    Theme,
    ThemeGroup,
    Translation,
    Word,
)
from wordgames.lexicon.tables import write_csv, write_xlsx

pytestmark = pytest.mark.django_db

TWENTY = [f"zork{letter}" for letter in ascii_lowercase[:20]]


def imported(kind, text, skip_refused=False, **theme):
    plan = KINDS[kind].plan(text, **theme)
    plan.apply(None, "a test", skip_refused)
    return plan


def outcomes(plan):
    return [(verdict.row, verdict.outcome) for verdict in plan.verdicts]


def test_a_plan_judges_each_row_and_changes_nothing():
    BlockedWord.objects.create(text="zorkb")
    plan = KINDS["words"].plan(
        "Word;Tier\nZORKA;Epic\nstone;legendary\n\ncat;\n"
        "zork c;\nzorkd;huge\nzorkb;\nzorka;\nzorka;rare"
    )
    assert outcomes(plan) == [
        *[(2, "added"), (3, "changed"), (5, "unchanged"), (6, "refused")],
        *[(7, "refused"), (8, "refused"), (9, "unchanged"), (10, "refused")],
    ]
    assert plan.verdicts[1].detail == "tier: common → legendary"
    assert not Word.objects.filter(text="zorka").exists()


def test_one_refused_row_stops_the_import_unless_it_is_left_out():
    with pytest.raises(CannotImport, match="Row 2 is refused"):
        imported("words", "zorka\nz0rk\nzorkb")
    assert not Word.objects.filter(text="zorka").exists()
    imported("words", "zorka\nz0rk\nzorkb", skip_refused=True)
    assert Word.objects.get(text="zorkb").tier == Tier.RARE
    assert ChangeSet.objects.get(reason="a test").size == 2


def test_an_import_that_fails_half_way_leaves_nothing():
    plan = KINDS["rude"].plan(
        "\n".join(f"zork{a}{b}{c}" for a in "ab" for b in ascii_lowercase for c in ascii_lowercase)
    )
    RudeWord.objects.create(text="zorkbzz")
    with pytest.raises(CannotImport, match="Someone changed"):
        plan.apply(None, "a test", False)
    assert RudeWord.objects.filter(text__startswith="zork").count() == 1


def test_an_import_may_not_leave_wordfren_without_common_words():
    common = Word.objects.filter(tier=Tier.COMMON).values_list("text", flat=True)
    with pytest.raises(CannotImport, match="common words"):
        imported("words", "word,tier\n" + "".join(f"{word},rare\n" for word in common))


def test_a_blocked_word_is_stored_as_a_grid_spells_it():
    imported("blocked", "Zórkñ".encode("cp1252"))
    assert BlockedWord.objects.filter(text="zorkñ").exists()


def test_a_new_sense_drops_the_old_senses_details_and_credit():
    imported("definitions", "word,definition,example\nwren,a bird,It sang.")
    imported("definitions", "wren - a small, loud bird")
    wren = Definition.objects.get(word="wren")
    assert (wren.text, wren.example, wren.source) == ("a small, loud bird", "", "admin")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("zorka,a thing", "isn’t in the list of words"),
        ("wren", "no definition"),
        ("wren," + "a" * 181, "The limit is 180"),
        ("wren,a zorkb", "blocked word"),
        ("word,definition,pos\nwren,small, brown,noun", "more cells than the header"),
    ],
)
def test_a_bad_definition_is_refused_with_the_reason(text, why):
    BlockedWord.objects.create(text="zorkb")
    assert why in KINDS["definitions"].plan(text).verdicts[0].detail


def test_a_new_theme_comes_with_its_group_and_translations():
    imported("themes", "\n".join([*TWENTY, "eagle;Águila"]), theme="Made-Up/odd-things")
    theme = Theme.objects.get(path="made-up/odd-things")
    assert (theme.title, theme.words.split()) == ("Odd Things", ["eagle", *TWENTY])
    assert list(theme.translations.values_list("word", "spanish")) == [("eagle", "águila")]
    assert ThemeGroup.objects.get(slug="made-up").title == "Made Up"


def test_a_theme_that_would_be_too_small_is_not_made_even_with_rows_left_out():
    with pytest.raises(CannotImport, match="has 19"):
        imported("themes", "\n".join([*TWENTY[1:], "ox"]), True, theme="animals/odd")


def test_an_import_adds_to_a_theme_and_removes_nothing():
    before = Theme.objects.get(path="animals/birds").words.split()
    plan = imported("themes", "zorka\ncanary - pajarito\nalbatross", theme="animals/birds")
    assert outcomes(plan) == [(1, "added"), (2, "changed"), (3, "unchanged")]
    assert Theme.objects.get(path="animals/birds").words.split() == [*before, "zorka"]


def test_translations_add_no_words():
    plan = KINDS["translations"].plan("zorka,zorca\ncanary,pajarito", "animals/birds")
    assert plan.verdicts[0].detail == "“zorka” isn’t in animals/birds."


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@pytest.mark.parametrize("name", KINDS)
def test_importing_an_export_changes_nothing(name, write):
    theme = Theme.objects.get(path="animals/birds")
    Translation.objects.get_or_create(theme=theme, word="canary", defaults={"spanish": "canario"})
    Definition.objects.update_or_create(word="true", defaults={"text": '-ish, "so" = so'})
    kind = KINDS[name]
    rows = {
        "words": Word.objects.filter(text__startswith="tru"),
        "definitions": Definition.objects.filter(word__startswith="tru"),
        "themes": Theme.objects.filter(path__startswith="animals/b"),
        "translations": theme.translations.all(),
    }.get(name, kind.models[0].objects.all())
    exported = list(kind.export(rows))
    plan = kind.plan(write(exported))
    assert (plan.counts()["unchanged"], plan.objects) == (len(exported) - 1, [])


def command(tmp_path, text, *args):
    (tmp_path / "list.txt").write_text(text, encoding="utf-16")
    out = StringIO()
    call_command("import_words", str(tmp_path / "list.txt"), *args, stdout=out, stderr=StringIO())
    return out.getvalue()


def test_the_command_imports_only_when_it_is_not_a_dry_run(tmp_path):
    args = "\n".join(TWENTY), "--theme", "animals/odd", "--title", "Oddities"
    first = command(tmp_path, *args, "--dry-run", "--json").splitlines()[0]
    assert json.loads(first) == {"row": 1, "word": "zorka", "outcome": "added", "detail": ""}
    assert not Theme.objects.filter(path="animals/odd").exists()
    command(tmp_path, *args)
    assert Theme.objects.get(path="animals/odd").title == "Oddities"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "Give --theme PATH, or --list"),
        (["--theme", "birds"], "isn’t a theme’s path"),
        (["--theme", "a/b", "--list", "rude"], "doesn't go with"),
        (["--list", "words", "--dry-run"], "Row 2 is refused"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, args, message):
    with pytest.raises(CommandError, match=message):
        command(tmp_path, "zorka\nz0rk", *args)


@pytest.mark.parametrize(
    "named",
    [
        {"theme": "animals/birds", "title": "Moss birds"},
        {"theme": "animals/moss-birds", "title": "More birds"},
    ],
)
def test_a_blocked_word_in_a_new_title_or_path_stops_the_import(named):
    BlockedWord.objects.create(text="moss")
    with pytest.raises(CannotImport, match="“moss” is blocked, so it can’t be in a path"):
        imported("themes", "\n".join(TWENTY), **named)


def test_a_title_that_was_there_before_its_block_stops_no_import():
    BlockedWord.objects.create(text="birds")
    imported("themes", "zorka", theme="animals/birds", title="Birds")
    assert "zorka" in Theme.objects.get(path="animals/birds").words
