import json
import shutil
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordfren.publishing import preview
from puzzles.wordsearch.models import WordSearch
from rolls.engine import census_file
from rolls.engine.census import take_census
from rolls.scoring import Scorer
from tests.support.database import shorten_lists
from wordgames import publishing
from wordgames.core.days import ONE_DAY
from wordgames.core.origins import by_word
from wordgames.core.vocabulary import Tier
from wordgames.lexicon import data_files, editions
from wordgames.lexicon.models import Edition, Origin, Word
from wordgames.web.days import today

pytestmark = pytest.mark.slow


@pytest.fixture
def precompute(db, capsys):
    shorten_lists()

    def precompute(*options):
        call_command("precompute", "--json", *options)
        printed = capsys.readouterr()
        assert "Scoring: 100%" in printed.err
        return json.loads(printed.out)

    return precompute


def accepted_on(day):
    return editions.vocabulary(editions.edition_on(day)).accepted


def boards():
    return dict(WordFrenPuzzle.objects.filter(mode="daily").values_list("day", "letters"))


def test_an_edition_starts_at_midnight_and_a_second_run_changes_nothing(precompute):
    Word.objects.create(text="zorple", tier=Tier.EPIC)
    tomorrow = today() + ONE_DAY
    assert precompute()["starts_on"] == str(tomorrow)
    assert ("zorple" in accepted_on(today()), "zorple" in accepted_on(tomorrow)) == (False, True)
    assert sorted(boards()) == [today() + timedelta(days=ahead) for ahead in range(8)]
    assert WordSearch.objects.count() == 8 * 3 * 2  # days, difficulties, languages

    before = boards()
    assert precompute()["edition"] is None
    assert (Edition.objects.count(), boards()) == (2, before)


def test_an_edit_replaces_coming_puzzles_and_leaves_published_ones(precompute):
    yesterday, tomorrow = today() - ONE_DAY, today() + ONE_DAY
    before = {day: preview(day) for day in (yesterday, today(), tomorrow)}
    removed = [word for puzzle in before.values() for word, _ in puzzle.planted] + ["acorn"]
    Word.objects.filter(text__in=removed).update(accepted=False)
    precompute("--now")
    assert "acorn" not in accepted_on(today())
    assert preview(yesterday).letters == before[yesterday].letters
    assert boards()[today()] == before[today()].letters
    assert boards()[tomorrow] != before[tomorrow].letters
    assert "acorn" in editions.vocabulary(preview(today()).edition_id).accepted


def test_an_edited_origin_scores_from_the_next_edition(precompute):
    precompute("--now")
    Origin.objects.update_or_create(word="abacus", defaults={"origins": " Old  Norse , Wolof,"})
    assert precompute()["edition"]
    now, later = (Scorer.on(day).score("abacus") for day in (today(), today() + ONE_DAY))
    assert "From Latin" in {card.name for card in now.cards}
    origins = [(card.name, card.note) for card in later.cards if card.name.startswith("From ")]
    assert origins == [("From Norse", "Old Norse")]


@pytest.mark.once
def test_a_first_start_takes_no_census(db, monkeypatch):
    monkeypatch.delattr("rolls.game.take_census")
    publishing.publish_first_edition()
    assert "From Latin" in editions.census_json(Edition.objects.latest("pk").pk)["cards"]


@pytest.mark.once
def test_check_passes_on_the_shipped_data(manage):
    done = manage("precompute", "--check")
    assert (done.returncode, Edition.objects.count()) == (0, 1), done.stderr


def test_check_fails_when_the_histogram_no_longer_follows(settings, tmp_path, monkeypatch):
    data = settings.DATA_DIR = shutil.copytree(settings.DATA_DIR, tmp_path / "data")
    words = [word for word in data_files.enable(data) if word.startswith("mo")]
    monkeypatch.setattr(data_files, "enable", lambda _: words)
    blocked = set(data_files.blocked(data))
    origins = by_word((word, row[0]) for word, row in data_files.origins(data).items())
    census = take_census(words, blocked, origins=origins)
    (data / census_file.NAME).write_text(census_file.render(census, words, blocked, origins))
    call_command("precompute", "--check")

    with (settings.DATA_DIR / "blocked-words.txt").open("a") as file:
        file.write("moss\n")
    with pytest.raises(CommandError, match="no longer follows"):
        call_command("precompute", "--check")
