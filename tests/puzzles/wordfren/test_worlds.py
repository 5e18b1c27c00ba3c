import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.utils import timezone

from accounts.models import Player, Result
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round, WordFrenPuzzle
from tests.support.accounts import account, client_of
from tests.support.wordfren import wind_clock
from wordgames.core.days import ONE_DAY
from wordgames.lexicon import drafts, editions
from wordgames.lexicon.models import BlockedWord, Edition, World
from wordgames.web.days import today

MAP = "/wordfren/worlds/"
pytestmark = pytest.mark.django_db


def start(client, name):
    return client.post(f"{MAP}{name}/")


def finish(client, name, stars):
    """A finished round with just the points for that many stars."""
    assert start(client, name).status_code == 302
    round_ = Round.objects.latest("result_id")
    points = [0, *round_.puzzle.stars][stars]
    Result.objects.filter(round=round_).update(
        facts=rounds.facts_of(points, 1, 1) | {"reached": points}
    )
    wind_clock(100)
    rounds.end(round_)
    return round_


def pass_world(client, slug):
    return [finish(client, f"{slug}/{n}", stars) for n, stars in enumerate((3, 3, 3, 1), 1)][-1]


def open_worlds(client):
    page = BeautifulSoup(client.get(MAP).text, "html.parser")
    return [land["id"].removeprefix("world-") for land in page.select(".ww-land:has(.ww-stop)")]


def result_of(client, round_):
    page = BeautifulSoup(client.get(f"/wordfren/rounds/{round_.pk}/").text, "html.parser")
    return page.select_one(".ww-result")


def publish_worlds(starts_on=None):
    """An edition with the worlds as edited. It borrows the first's graphs, which are slow."""
    edition = Edition.objects.get(pk=1)
    edition.pk, edition.lists = None, drafts.read_draft().lists
    edition.starts_on = starts_on or today()
    edition.published_at = timezone.now()
    edition.save()


def test_looking_stores_nothing_and_shows_the_targets(client):
    assert open_worlds(client) == ["meadow"]
    page = client.get(f"{MAP}meadow/5/")
    assert all(f"{points:,}" in page.text for points in (3_800, 10_800, 28_100))
    assert "Locked" in client.get(f"{MAP}ocean/1/").text
    assert not Player.objects.exists() and not WordFrenPuzzle.objects.filter(mode="world").exists()


@pytest.mark.parametrize("name", ["meadow/0", "meadow/11", "nowhere/1", "meadow/" + "9" * 30])
def test_there_is_no_such_board(client, name):
    assert client.get(f"{MAP}{name}/").status_code == start(client, name).status_code == 404


def test_a_real_move_counts_towards_the_next_star(client):
    url = start(client, "meadow/1").url
    round_ = Round.objects.get()
    client.post(f"{url}move/", {"number": 1, "word": round_.puzzle.planted[0][0]})
    points = Result.objects.get().facts["points"]
    assert points and not round_.ranked
    short = round_.puzzle.stars[0] - points
    assert f"{short:,} to next star" in client.get(f"{MAP}meadow/1/").text
    assert start(client, "meadow/1").url == url


def test_ten_stars_open_the_next_world_and_only_a_boards_best_counts(client):
    for name, stars in [("1", 3), ("1", 3), ("1", 0), ("2", 3), ("3", 2), ("3", 3)]:
        last = finish(client, f"meadow/{name}", stars)
    shown = result_of(client, last).text
    assert "1 more star to open Coral Sea" in shown and "A new best" in shown and "Board 4" in shown
    assert start(client, "ocean/1").status_code == 403
    result = result_of(client, finish(client, "meadow/10", 1))
    assert "Coral Sea is open" in result.text and len(result.select(".won")) == 1
    assert open_worlds(client) == ["meadow", "ocean"]
    assert [start(client, name).status_code for name in ("ocean/1", "bakery/1")] == [302, 403]
    assert start(Client(), "ocean/1").status_code == 403


def test_a_branch_earns_no_stars(client):
    branch = pass_world(client, "meadow")
    Round.objects.filter(pk=branch.pk).update(schedule=[1000])
    assert open_worlds(client) == ["meadow"]
    assert "A branch earns no stars" in result_of(client, branch).text


def test_progress_follows_a_guest_into_their_account(client):
    user = account("Pat")
    elsewhere = client_of(user)
    for number in (1, 2):
        finish(elsewhere, f"meadow/{number}", 3)
        finish(client, f"meadow/{number + 2}", 2)
    assert open_worlds(elsewhere) == ["meadow"]
    client_of(user, client)
    assert open_worlds(elsewhere) == ["meadow", "ocean"]


def test_a_board_has_no_salt_and_outlasts_edits(client, settings):
    start(client, "meadow/1")
    first = WordFrenPuzzle.objects.values().get(mode="world")
    Result.objects.all().delete()
    WordFrenPuzzle.objects.filter(mode="world").delete()
    settings.PUZZLE_SALT = "another"
    start(client, "meadow/1")
    World.objects.filter(slug="meadow").update(table="harsh", words="wren\ndove\nlark\ncrow")
    publish_worlds()
    other = Client()
    assert other.get(f"{MAP}meadow/1/").context["targets"] == first["stars"]
    start(other, "meadow/1"), start(other, "meadow/5")
    kept, new = WordFrenPuzzle.objects.filter(mode="world").order_by("name").values()
    assert kept | {"id": first["id"]} == first
    assert new["stars"] == [3_700, 10_300, 25_800] and new["weights"]["q"]
    assert {word for word, _ in new["planted"]} <= {"wren", "dove", "lark", "crow"}


def test_edits_wait_for_their_edition_and_take_no_world_away(client):
    pass_world(client, "meadow")
    World.objects.create(slug="new", title="<b>New", position=0, words="wren\ndove")
    World.objects.filter(slug="ocean").update(position=999)
    publish_worlds(today() + ONE_DAY)
    assert open_worlds(client) == ["meadow", "ocean"]
    publish_worlds()
    assert open_worlds(client) == ["new", "meadow", "bakery", "ocean"]
    assert "&lt;b&gt;New" in client.get(MAP).text

    World.objects.filter(slug__in=["meadow", "ocean"]).delete()
    publish_worlds()
    assert open_worlds(client) == ["new", "bakery", "meadow", "ocean"]
    assert "Board 8" in result_of(client, finish(client, "ocean/7", 1)).text
    newcomer = Client()
    start(newcomer, "new/1")
    assert open_worlds(newcomer) == ["new"]
    assert start(newcomer, "meadow/1").status_code == 404


def test_an_edition_with_no_worlds_has_an_empty_map(client):
    lists = Edition.objects.get(pk=1).lists
    lists["worlds"] = []
    Edition.objects.update(lists=lists)
    editions.worlds_of.cache_clear()
    assert "no worlds here yet" in client.get(MAP).text


def test_a_word_blocked_since_the_edition_is_not_planted_or_shown(client, vocabulary):
    blocked = {"sunny", *vocabulary.worlds["meadow"].words[10:]}
    BlockedWord.objects.bulk_create(BlockedWord(text=word) for word in blocked)
    assert "Sunny" not in client.get(MAP).text
    start(client, "meadow/1")
    assert not blocked & {word for word, _ in Round.objects.get().puzzle.planted}


def test_a_stored_boards_title_loses_a_word_that_is_blocked_later(client):
    round_ = finish(client, "meadow/1", 1)
    BlockedWord.objects.create(text="sunny")
    own = f"/wordfren/rounds/{round_.pk}/"
    pages = [client.get(path) for path in (own, f"{own}review/", f"/wordfren/race/{round_.pk}/")]
    for page in [*pages, client.post(f"{own}again/", follow=True)]:
        assert "••••• Meadow 1" in page.text and "Sunny" not in page.text


def test_the_admin_sees_what_is_unpublished():
    World.objects.create(slug="new", title="New", position=0, words="wren")
    World.objects.filter(slug="city").delete()
    words = World.objects.get(slug="ocean").words.replace("whale", "wren")
    World.objects.filter(slug="ocean").update(position=5, table="harsh", words=words)
    admin = client_of(account("Root", is_staff=True, is_superuser=True))
    added, removed, edited, order = admin.get("/admin/pending/").context["changes"]
    assert (added.shown, removed.shown) == (["new"], ["city"])
    assert edited.shown == ["ocean: its letter table is now harsh; adds wren; drops whale"]
    assert order.shown[0].startswith("new → ocean → meadow")
