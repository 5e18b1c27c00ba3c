import pytest
from bs4 import BeautifulSoup
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.playing import Tab
from tests.support.accounts import account, client_of, log_in_page
from tests.support.database import shorten_lists
from wordgames.core.days import ONE_DAY
from wordgames.core.vocabulary import Tier
from wordgames.lexicon import drafts, editions
from wordgames.lexicon.models import BlockedWord, Origin, RudeWord, Theme, Translation, Word
from wordgames.publishing import store_coming_puzzles
from wordgames.web.days import today

pytestmark = pytest.mark.slow

PAGE, REPUBLISH = "/admin/pending/", "/admin/pending/republish/"
BIRDS = "animals/birds"


@pytest.fixture
def admin(db):
    return client_of(account("Root", is_staff=True, is_superuser=True))


def publish(starts_on):
    drafts.publish(drafts.read_draft(), editions.census_json(1), starts_on)


@pytest.fixture
def short_edition(db):
    shorten_lists()
    publish(today())


def drop_from_theme(path, word):
    theme = Theme.objects.get(path=path)
    theme.words = "\n".join(set(theme.words.split()) - {word})
    theme.save()


def test_only_admins_get_in(client, db):
    assert client.get(PAGE, follow=True).redirect_chain[-1][0] == f"/auth/login?next={PAGE}"
    player = client_of(account("Pat"))
    assert player.get(PAGE, follow=True).status_code == 403
    assert player.post(REPUBLISH, {"theme": BIRDS}, follow=True).status_code == 403
    assert not WordSearch.objects.exists()


def test_with_no_edits_nothing_is_pending_and_nothing_is_stored(admin):
    with CaptureQueriesContext(connection) as queries:
        page = admin.get(PAGE)
    assert "Nothing is waiting" in page.text
    assert page.text.count("Not stored yet") == 21
    assert not [query for query in queries if query["sql"].startswith(("INS", "UPD", "DEL"))]


def test_each_edit_is_listed_once_and_as_text(admin):
    Word.objects.create(text="zorple", tier=Tier.EPIC)
    Word.objects.filter(text="acorn").update(accepted=False)
    Word.objects.filter(text="house").update(tier=Tier.RARE)
    Word.objects.filter(text="aah").update(in_enable=False)
    BlockedWord.objects.create(text="zymurgy")
    RudeWord.objects.create(text="drat")
    Origin.objects.create(word="zorple", origins="Norse,Latin")
    Theme.objects.filter(path=BIRDS).update(title="<b>Birds")
    Theme.objects.create(path="animals/few", title="Few", words="wren")
    page = admin.get(PAGE)
    assert {change.title: change.shown for change in page.context["changes"]} == {
        "Blocked (already in force)": ["zymurgy"],
        "Marked rude": ["drat"],
        "Words added": ["zorple (epic)"],
        "Words removed": ["acorn"],
        "Tiers changed": ["house: common → rare"],
        "Removed from RWGdle’s list": ["aah"],
        "Origins changed": ["zorple: none → Norse, Latin"],
        "Themes added": ["animals/few"],
        "Themes edited": ["animals/birds: is now called “<b>Birds”"],
    }
    assert "&lt;b&gt;Birds" in page.text


@pytest.mark.usefixtures("short_edition")
def test_the_previews_are_what_publishing_then_stores(admin):
    tomorrow = today() + ONE_DAY
    store_coming_puzzles()
    planted = WordFrenPuzzle.objects.get(mode="daily", day=tomorrow).planted[0][0]
    Word.objects.filter(text=planted).update(accepted=False)
    search = WordSearch.objects.get(day=tomorrow, difficulty="medium", language="en")
    drop_from_theme(search.theme_path, search.words[0][0])

    page = admin.get(PAGE)
    board, grid, spanish = (one for day, one in page.context["altered"] if day == tomorrow)
    assert planted in board.status.partition("drops")[2]
    assert search.words[0][0] in grid.status.partition("drops")[2]
    assert search.clues[search.words[0][0]] in spanish.status.partition("drops")[2]
    assert page.text.count("Unchanged") >= 6

    publish(tomorrow)
    store_coming_puzzles()
    boards = WordFrenPuzzle.objects.filter(mode="daily", day__gte=tomorrow).order_by("day")
    grids = WordSearch.objects.filter(day__gte=tomorrow, difficulty="medium").order_by("day")
    shown = [one.text.strip() for one in BeautifulSoup(page.text, "html.parser").select(".letters")]
    assert shown[::3] == [board.letters.upper() for board in boards]
    assert shown[1::3] == ["".join(search.grid) for search in grids.filter(language="en")]
    assert shown[2::3] == ["".join(search.grid) for search in grids.filter(language="es")]


@pytest.mark.usefixtures("short_edition")
def test_a_changed_translation_is_told_and_republished_with_the_numbered_puzzles(admin):
    old, second = (Tab(Client(), f"/es/wordsearch/{BIRDS}/{n}").search for n in ("", "2/"))
    spanish, word = next(iter(old.clues.items()))
    Translation.objects.filter(theme__path=BIRDS, word=word).update(spanish="ñandú")
    [change] = admin.get(PAGE).context["changes"]
    assert change.shown == [f"{BIRDS}: translates {word} as ñandú (was {spanish})"]

    publish(today())
    assert f"(Spanish): adds ñandú; drops {spanish}" in admin.get(PAGE).text
    admin.post(REPUBLISH, {"theme": BIRDS})
    assert "ñandú" in Tab(Client(), f"/es/wordsearch/{BIRDS}/").words
    assert Tab(Client(), f"/es/wordsearch/{BIRDS}/2/").search.edition_id > second.edition_id


def test_a_theme_too_short_for_a_puzzle_is_told(admin):
    Theme.objects.update(words="wren")
    assert admin.get(PAGE).text.count("This theme has only 1 words") >= 7


@pytest.mark.usefixtures("short_edition")
def test_republishing_gives_newcomers_a_new_grid_and_keeps_the_old_for_its_players(admin):
    url = f"/wordsearch/{BIRDS}/"
    player = Client()
    player.get(url)
    player.get(f"/wordsearch/{Theme.objects.exclude(path=BIRDS).first().path}/")
    old = WordSearch.objects.get(name=BIRDS, difficulty="medium")
    tab = Tab(player, url)
    tab.find(tab.words[1])
    dropped = old.words[0][0]
    drop_from_theme(BIRDS, dropped)
    publish(today())
    assert [search.name for search, _ in admin.get(PAGE).context["outdated"]] == [BIRDS]

    page = admin.post(REPUBLISH, {"theme": BIRDS}, follow=True)
    assert "Republished animals/birds" in page.text and not page.context["outdated"]
    assert player.get(url).context["search"] == old
    assert dropped not in dict(Client().get(url).context["search"].words)
    assert LogEntry.objects.get().user.username == "Root"

    admin.post(REPUBLISH, {"theme": BIRDS})
    assert WordSearch.objects.filter(name=BIRDS).count() == 6
    assert admin.post(REPUBLISH, {"theme": "no/such"}).status_code == 404


def test_a_browser_is_shown_progress_before_any_word_is_read(admin):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    with CaptureQueriesContext(connection) as queries:
        page = admin.get(PAGE, headers=browser)
    assert "<progress>" in page.text
    assert not [query for query in queries if "lexicon_" in query["sql"]]
    assert "Nothing is waiting" in admin.get(f"{PAGE}?whole", headers=browser).text


@pytest.mark.once
def test_the_changes_take_the_place_of_the_progress_bar(open_page):
    page = open_page("/")
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    page.goto(PAGE)
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
