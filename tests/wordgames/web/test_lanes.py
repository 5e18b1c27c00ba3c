"""Lanes for slow work, the threads that step aside for it, and what a full lane says."""

from queue import SimpleQueue
from threading import BoundedSemaphore, Event

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse, StreamingHttpResponse

from accounts.models import LoginLink, RateCounter
from wordgames.web import lanes
from wordgames.web.errors import Busy
from wordgames.web.pressure import Gauge
from wordgames.web.threads import Pool

LONG = 30  # seconds, after which a test has hung


@pytest.fixture
def pool():
    made = Pool(1, Gauge())
    yield made
    made.shutdown()


@pytest.fixture
def full(db, monkeypatch):
    for lane in (lanes.PAGES, lanes.WORK, lanes.LONG_WORK, lanes.MAIL):
        monkeypatch.setattr(lane, "places", BoundedSemaphore(0))


def turned_away(response):
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    return response.text


def test_slow_work_queues_and_leaves_the_only_thread_free(pool):
    lane, go, begun = lanes.Lane(at_once=1, waiting=2, patience=LONG), Event(), SimpleQueue()

    @lane
    def slow():
        begun.put(True)
        go.wait(LONG)
        return HttpResponse()

    *queued, extra = [pool.submit(slow) for _ in range(4)]
    assert isinstance(extra.exception(LONG), Busy)
    assert pool.submit(str, "move").result(LONG) == "move"
    assert begun.get(timeout=LONG)
    assert begun.empty()
    go.set()
    assert [one.result(LONG).status_code for one in queued] == [200] * 3


def test_a_wait_that_runs_out_and_work_that_fails_both_give_up_their_place():
    lane = lanes.Lane(at_once=1, waiting=1, patience=0)
    for _ in range(3):
        with pytest.raises(Busy), lane.turn(), lane.turn():
            pass
    assert lane(HttpResponse)().status_code == 200


def test_a_stream_keeps_its_turn_until_it_is_closed(pool):
    stream = lanes.Lane(at_once=1, waiting=0, patience=0)(StreamingHttpResponse)
    first = pool.submit(stream).result(LONG)
    assert isinstance(pool.submit(stream).exception(LONG), Busy)
    pool.submit(first.close).result(LONG)
    pool.submit(lambda: stream().close()).result(LONG)


def test_the_solver_keeps_what_was_typed_and_uploaded(client, full):
    form = {"grid_file": SimpleUploadedFile("grid.txt", b"CAT\nXYZ\nDOG"), "words": "zebra"}
    page = turned_away(client.post("/wordsearch/solve/", form))
    assert "The site is busy" in page
    assert "XYZ" in page
    assert "zebra" in page
    assert not RateCounter.objects.exists()


def test_the_maker_keeps_its_form(client, full):
    form = {"title": "Our pets", "file": SimpleUploadedFile("pets.txt", b"ferret\ngerbil\nparrot")}
    page = turned_away(client.post("/wordsearch/make/", form))
    assert "The site is busy" in page
    assert 'value="Our pets"' in page
    assert "gerbil" in page.lower()
    assert not RateCounter.objects.exists()


def test_printing_keeps_its_options(client, full):
    page = turned_away(client.get("/wordsearch/print/pdf/", {"count": 17, "title": "Class 4B"}))
    assert "The site is busy" in page
    assert 'value="17"' in page
    assert 'value="Class 4B"' in page
    assert not RateCounter.objects.exists()


def test_a_login_keeps_its_address_and_uses_up_no_try(client, full):
    page = turned_away(client.post("/auth/login", {"email": "pat@example.org"}))
    assert "The site is busy" in page
    assert 'value="pat@example.org"' in page
    assert not LoginLink.objects.exists()
    assert not RateCounter.objects.exists()


def test_a_page_offers_itself_again_in_its_own_language_and_logs_nothing(client, full, caplog):
    page = turned_away(client.get("/es/cards/?show=missing"))
    assert "El sitio está ocupado" in page
    assert '<a class="button" href="/es/cards/?show=missing">' in page
    assert not caplog.records


def test_htmx_gets_a_sentence(client, full):
    sentence = turned_away(client.get("/cards/", headers={"HX-Request": "true"}))
    assert sentence == "The site is busy just now. Please try again in a few seconds."


def test_a_move_passes_the_pages_that_wait():
    pool = Pool(1, Gauge(), lambda name: name.startswith("move"))
    begun, go, done = Event(), Event(), []
    pool.submit(lambda name: (begun.set(), go.wait(LONG)), "first")
    assert begun.wait(LONG)
    jobs = [pool.submit(done.append, name) for name in ("page 1", "move 1", "page 2", "move 2")]
    go.set()
    for job in jobs:
        job.result(LONG)
    pool.shutdown()
    assert done == ["move 1", "move 2", "page 1", "page 2"]
