import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from django.conf import settings
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.wordfren.models import Move, Round, WordFrenPuzzle
from rolls import dealing
from rolls.models import Roll
from tests.rolls.dealt import next_word
from tests.support import processes
from tests.support.accounts import account, log_in_page
from tests.support.chromium import STILL
from tests.support.database import lexicon_restored
from tests.support.wordfren import letters_of, paths_on, wind_clock
from wordgames.core.days import ONE_DAY
from wordgames.lexicon.models import BlockedWord, Word
from wordgames.web.days import today

TRAVELLING = {"DJANGO_SETTINGS_MODULE": "tests.support.travelling_settings"}
WORKERS = 3
BOARD = letters_of(("zorple", "", "", "", "", "", "", "moss"))


def travel(days):
    clock = settings.WORDGAMES_HOME / "days-ahead"
    clock.with_suffix(".new").write_text(str(days))
    clock.with_suffix(".new").replace(clock)


@pytest.fixture
def site(committed_db):
    """A server of this test's own, since it will cache an edition that no other test may see."""
    travel(0)
    home = settings.WORDGAMES_HOME
    with (
        lexicon_restored(),
        processes.serving(home, f"--workers={WORKERS}", **TRAVELLING) as server,
    ):
        yield server.url
        log = server.read_log()
        assert "Traceback" not in log, log


def in_every_worker(page, path):
    """The (status, text) that each worker gives this browser."""
    url = page.evaluate("location.origin") + path
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())

    def fetch(_):
        try:
            reply = urlopen(Request(url, headers={"Cookie": cookies}))
        except HTTPError as error:
            reply = error
        with reply:
            return reply.headers["Worker"], (reply.status, reply.read().decode().lower())

    replies = {}
    with ThreadPoolExecutor(8) as pool:
        for _ in range(200):
            replies.update(pool.map(fetch, range(8)))
            if len(replies) == WORKERS:
                return list(replies.values())
    pytest.fail(f"Only {len(replies)} workers answered {path}.")


def shown(page, path, text):
    """Whether the page has the text. The workers must agree."""
    (answer,) = {text in body for _, body in in_every_worker(page, path)}
    return answer


def start(page, path="/wordfren/"):
    page.goto(path)
    page.get_by_role("button", name=re.compile("Start|Practise")).click()
    expect(page.locator("#wf-board .tile")).to_have_count(64)


def counts(page, word):
    with page.expect_response("**/move/"):
        page.get_by_label("Type a word").fill(word)
        page.keyboard.press("Enter")
    return Move.objects.latest("pk").outcome["refusal"] is None


def counts_alone(page, word):
    """With the combo lapsed, so that its points don't depend on the machine's speed."""
    wind_clock(8)
    return counts(page, word)


def rig(day):
    WordFrenPuzzle.objects.filter(mode="daily", day=day).update(letters=BOARD, weights={"v": 1})


def roll(user, word, days):
    with next_word(word):
        return dealing.deal(user.player, timezone.now() + timedelta(days=days))[0]


def add(admin, table, text, tier=None):
    admin.goto("/admin/")
    admin.get_by_role("link", name=f"Add to {table}").click()
    admin.locator("#id_text").fill(text)
    if tier:
        admin.get_by_label("Tier").select_option(label=tier)
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.locator(".messagelist")).to_contain_text("was added")


def test_a_block_acts_at_once_a_new_word_waits_and_yesterday_stays(open_page, manage, vocabulary):
    yesterday, pat = today() - ONE_DAY, account("Moss_99")
    player, admin = open_page("/auth/login", **STILL), open_page("/auth/login", **STILL)
    log_in_page(player, pat)
    log_in_page(admin, account("Root", is_staff=True, is_superuser=True))
    roll(pat, "moss", days=0)  # Before any worker caches today’s leaderboard.

    # Yesterday: a round on the real board, and a roll.
    travel(-1)
    start(player)
    words = []
    for _ in range(3):
        letters = Round.objects.get().state["board"]["letters"]
        words.append(max(sorted(paths_on(letters, vocabulary.common - {"moss"})), key=len))
        assert counts_alone(player, words[-1])
    played, outcomes = Round.objects.get(), [move.outcome for move in Move.objects.all()]
    rolled = roll(pat, "acorn", days=-1)
    travel(0)

    def yesterdays():
        player.goto(f"/wordfren/rounds/{played.pk}/")
        result = player.request.get(f"/roll/{yesterday}/result/", headers={"HX-Request": "true"})
        return (
            WordFrenPuzzle.objects.values().get(mode="daily", day=yesterday),
            player.locator(".wf-moves").inner_text(),
            Roll.objects.values().get(pk=rolled.pk),
            re.findall('data-say="(.*?)"|<textarea[^>]*>([^<]*)', result.text()),
        )

    before = yesterdays()
    assert f"{rolled.score:,} points" in before[-1][0][0]

    # Today: MOSS is rolled, played, looked up and worn as a name, until it is blocked.
    rig(today())
    start(player)
    assert counts(player, "moss")
    wind_clock(100)

    # Any block renews the leaderboards, which a worker may have cached in an earlier test.
    BlockedWord.objects.create(text="qxzzy")

    def sightings():
        return {
            "card": {status for status, _ in in_every_worker(player, "/words/moss/")} != {404},
            "result": shown(player, "/wordfren/", ">moss<"),
            "share": shown(player, "/roll/", "data-share"),
            "roll board": shown(admin, "/leaderboard?game=roll", ">moss<"),
            "name": shown(admin, "/leaderboard?game=wordfren", "moss_99"),
        }

    assert all((seen := sightings()).values()), seen
    add(admin, "Words", " Zorple", tier="epic")
    add(admin, "Blocked words", "MOSS")
    assert not any((seen := sightings()).values()), seen
    assert shown(admin, "/leaderboard?game=wordfren", "hidden player")
    start(player)
    assert not counts(player, "moss")

    # A short list to score keeps this quick, and changes every multiplier under the old roll.
    Word.objects.filter(text__gte="ad").update(in_enable=False)
    done = manage("precompute")
    assert f"starts at 00:00 UTC on {today() + ONE_DAY}" in done.stdout, done.stderr
    assert not counts(player, "zorple")
    wind_clock(100)

    travel(1)
    rig(today() + ONE_DAY)
    start(player)
    assert (counts(player, "zorple"), counts(player, "moss")) == (True, False)
    wind_clock(100)

    assert yesterdays() == before
    start(player, f"/wordfren/{yesterday}/")
    assert all(counts_alone(player, word) for word in words)
    replayed = [move.outcome["clears"] for move in Move.objects.latest("pk").round.moves.all()]
    assert replayed == [outcome["clears"] for outcome in outcomes]
