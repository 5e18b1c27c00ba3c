import csv
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from accounts.classes import roster
from accounts.models import Result, SchoolClass
from puzzles.classwork import drill, marks, setting
from puzzles.classwork.models import Attempt, WordList, Work
from puzzles.wordfren.engine.world_boards import winning_order
from puzzles.wordfren.models import Round, WordFrenPuzzle
from puzzles.wordsearch.models import WordSearch
from tests.support.accounts import client_of
from tests.support.classes import new_class, pupil_client
from tests.support.classwork import asked, new_work, post_work
from wordgames.lexicon import editions
from wordgames.web.days import today


@pytest.fixture
def year(db):
    return new_class("=Ada", "Ben")


@pytest.fixture
def ada(year):
    pupil = year.pupils.get(name="=Ada")
    pupil.client = pupil_client(pupil)
    return pupil


def mark_of(work, pupil):
    return marks.marks_of([work], [pupil])[work.pk, pupil.pk]


def do(work, pupil, **fields):
    return pupil.client.post(f"/work/{work.pk}/", fields, follow=True)


def answer(work, pupil, given=None, **fields):
    number, word = asked(work, pupil)
    return word, do(work, pupil, number=number, answer=given or word, **fields)


def find(work, pupil, cells):
    ends = [f"{row},{column}" for row, column in (cells[0], cells[-1])]
    return do(work, pupil, cell=ends)


def test_accents_count_but_not_capitals_or_a_curly_apostrophe():
    assert drill.is_right("café", " CAFE\u0301") and drill.is_right("don't", "don’t")
    assert not drill.is_right("café", "cafe")


def test_spelling_brings_a_missed_word_back_and_counts_a_repeat_once(year, ada):
    work = new_work(year)
    assert "Week 1" in ada.client.get("/").text and mark_of(work, ada).state == "new"
    do(work, ada)
    missed, reply = answer(work, ada, "oter", hinted="1")
    assert "It will come round again" in reply.text
    do(work, ada, number=0, answer="oter")
    assert mark_of(work, ada).state == "begun"
    later = [answer(work, ada) for _ in range(3)]
    assert later[-1][0] == missed and "All done" in later[-1][1].text
    mark = mark_of(work, ada)
    assert (mark.state, mark.right, mark.hinted) == ("done", 2, [missed])
    assert mark.mistakes == [(missed, "oter")]


def test_a_word_is_given_up_after_four_tries(year, ada):
    work = new_work(year, words="otter")
    do(work, ada)
    for _ in range(4):
        answer(work, ada, "oter")
    assert mark_of(work, ada).state == "done"


def test_the_last_pupils_page_answers_nothing_for_the_next(year, ada):
    work = new_work(year)
    do(work, ada)
    fields = {"pupil": year.pupils.get(name="Ben").pk, "number": 0, "answer": "otter"}
    assert ada.client.post(f"/work/{work.pk}/", fields).status_code == 409


def test_meanings_names_a_word_with_no_clue_and_takes_only_a_choice(year, ada):
    reply = post_work(year, "meanings", "otter: It swims\nbadger: It digs\nstoat")
    assert "stoat</b>. It has no clue." in reply.text
    work = Work.objects.get()
    do(work, ada)
    assert answer(work, ada, "stoat")[1].status_code == 400
    answer(work, ada)
    answer(work, ada)
    assert (mark_of(work, ada).state, mark_of(work, ada).right) == ("done", 2)
    refused = post_work(year, "meanings", "otter\nstoat")
    assert refused.status_code == 400 and "otter, stoat: It has no clue." in refused.text


@pytest.mark.parametrize("kind", ["search", "clues"])
def test_a_word_search_is_the_classs_alone(year, ada, kind):
    work = new_work(year, kind)
    page = ada.client.get(f"/work/{work.pk}/").text
    assert ("It swims" in page) == (kind == "clues") and work.search.name not in page
    assert Client().get(f"/wordsearch/{work.search.name}/").status_code == 404
    do(work, ada, hint=0)
    for _word, cells in work.search.words:
        reply = find(work, ada, cells)
    assert "Back to Home" in reply.text and work.search.name not in reply.text
    mark = mark_of(work, ada)
    assert (mark.state, mark.right, mark.hinted) == ("done", 3, ["badger"])


def test_a_teachers_rude_word_is_not_masked(year, ada):
    vocabulary = editions.vocabulary(editions.edition_on(today()))
    word = min(one for one in vocabulary.rude if one in vocabulary.accepted and len(one) == 5)
    work = new_work(year, "search", word)
    assert word in ada.client.get(f"/work/{work.pk}/").text
    find(work, ada, work.search.words[0][1])
    assert mark_of(work, ada).right == 1


@pytest.mark.parametrize("kind", ["wordfren", "timed"])
def test_wordfren_plants_every_word_that_it_does_not_name(year, ada, kind):
    words = ["otter", "badger", "river", "stone", "because"]
    reply = post_work(year, kind, "\n".join([*words, "hippopotamus", "zzyzx"]))
    assert "hippopotamus</b>. A WordFren board" in reply.text and "zzyzx</b>. It isn" in reply.text
    work = Work.objects.get()
    for _board in range(2):
        assert "cw-hunted" in do(work, ada).text and mark_of(work, ada).state == "begun"
        round_ = Round.objects.latest("result")
        assert bool(round_.clock_ms) == (kind == "timed")
        vocabulary = editions.vocabulary(round_.puzzle.edition_id)
        order = winning_order(round_.rules, vocabulary, len(round_.puzzle.planted))
        for number, word in enumerate(order, 1):
            move = {"number": number, "word": word}
            reply = ada.client.post(f"/wordfren/rounds/{round_.pk}/move/", move, follow=True)
        assert reply.redirect_chain[-1][0] == f"/work/{work.pk}/"
    assert (mark_of(work, ada).state, mark_of(work, ada).right) == ("done", 5)
    assert "All done" in do(work, ada).text and Round.objects.count() == 2


def test_a_board_is_done_when_its_clock_runs_out(year, ada):
    work = new_work(year, "timed", "otter")
    do(work, ada)
    Result.objects.update(finished_at=timezone.now())
    assert (mark_of(work, ada).state, mark_of(work, ada).right) == ("done", 0)


def test_work_is_set_once_within_its_limits(year, monkeypatch):
    monkeypatch.setattr(setting, "MOST_WORK", 1)
    assert new_work(year, "search", nonce="n") == new_work(year, "search", nonce="n")
    assert "A class holds 1" in post_work(year, "clues").text
    assert WordSearch.objects.filter(recipe__isnull=False).count() == 1
    assert "Choose a day" in post_work(year, due=today() - timedelta(days=9)).text


def test_the_export_keeps_formulas_as_text_and_the_hardest_words_make_a_list(year, ada):
    work, teacher = new_work(year), client_of(year.teacher)
    do(work, ada)
    missed, _reply = answer(work, ada, "=1+1")
    path = f"/classes/{year.pk}/work/"
    rows = list(csv.reader(StringIO(teacher.get(f"{path}export/").content.decode("utf-8-sig"))))
    assert (rows[1][0], rows[1][-1], rows[2][4]) == ("'=Ada", f"'=1+1 ({missed})", "Not begun")
    sheet = load_workbook(BytesIO(teacher.get(f"{path}export/?format=xlsx").content)).active
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["J2"].data_type) == ("=Ada", "s", "s")
    for _tap in range(2):
        teacher.post(f"{path}hardest/")
    assert WordList.objects.get().clues == {missed: work.clues[missed]}
    exported = teacher.get("/account/data.json").json()
    assert (len(exported["lists"]), exported["work"][0]["title"]) == (1, "Week 1")


def test_the_export_has_numbers_and_dates_that_a_spreadsheet_can_use(year, ada):
    work, teacher = new_work(year), client_of(year.teacher)
    do(work, ada)
    answer(work, ada, "12")
    path, words = f"/classes/{year.pk}/work/export/", len(work.clues)
    text = teacher.get(path).content.decode("utf-8-sig")
    row = list(csv.reader(StringIO(text), quoting=csv.QUOTE_NONNUMERIC))[1]
    assert (row[3], row[5], row[6], row[8]) == (work.due.isoformat(), 0, words, 0)
    row = list(load_workbook(BytesIO(teacher.get(f"{path}?format=xlsx").content)).active.values)[1]
    assert (row[3].date(), row[5], row[6], row[8]) == (work.due, 0, words, 0)


def test_the_table_makes_the_same_queries_for_5_pupils_and_200(year, ada):
    works = [new_work(year, kind) for kind in ("spelling", "search", "wordfren")]
    teacher, counts = client_of(year.teacher), []
    for size in (5, 200):
        roster.add(year, [f"Pupil {n}" for n in range(year.pupils.count(), size)])
        for pupil in year.pupils.order_by("-pk")[: size // 40 + 1]:
            pupil.client = pupil_client(pupil)
            for work in works:
                do(work, pupil, hint=0)
        teacher.get(f"/classes/{year.pk}/")
        with CaptureQueriesContext(connection) as queries:
            assert "Under way" in teacher.get(f"/classes/{year.pk}/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("going", ["work", "class", "teacher"])
def test_deleting_leaves_nothing(year, ada, going):
    teacher = client_of(year.teacher)
    for kind in ("spelling", "search", "wordfren"):
        do(new_work(year, kind), ada, hint=0)
    if going == "work":
        for work in Work.objects.all():
            teacher.post(f"/classes/{year.pk}/work/{work.pk}/delete/")
    elif going == "class":
        roster.delete(SchoolClass.objects.all())
    else:
        year.teacher.delete()
    grids = WordSearch.objects.filter(recipe__isnull=False)
    boards = WordFrenPuzzle.objects.filter(mode="room")
    assert not any(rows.exists() for rows in (Attempt.objects, Result.objects, grids, boards))


def test_work_that_fails_as_it_is_stored_leaves_no_grid(year):
    def fail(execute, statement, *rest):
        if Work.pupils.through._meta.db_table in statement and statement.startswith("INSERT"):
            raise OperationalError
        return execute(statement, *rest)

    work = Work(school_class=year, kind="search", due=today(), language="en", entries=[["ox", ""]])
    with connection.execute_wrapper(fail), pytest.raises(OperationalError):
        setting.set_work(work, list(year.pupils.all()))
    assert not WordSearch.objects.filter(recipe__isnull=False).exists()
