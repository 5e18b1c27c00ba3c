"""When a worker holds new rounds, on a clock that the test moves."""

import pytest

from wordgames.web.admission import FEW, LATEST, LONGEST, SOONEST, YOUNG, Rounds
from wordgames.web.pressure import RECENT, Gauge


class Worker:
    def __init__(self):
        self.now = 0.0
        self.gauge = Gauge(lambda: self.now)
        self.rounds = Rounds(self.gauge)

    def serve(self, requests, cost, *, waited=0.0, together=1):
        for _ in range(requests // together):
            marks = [self.gauge.begin(waited) for _ in range(together)]
            self.now += cost * together
            for mark in marks:
                self.gauge.end(mark, like_a_move=True)

    def admit(self, crowd):
        for admitted in range(crowd):
            if self.rounds.seconds_to_hold():
                return admitted
            self.rounds.add(90)
        return crowd


@pytest.fixture
def worker():
    return Worker()


@pytest.mark.parametrize(("cost", "together", "room"), [(0.003, 1, 600), (0.012, 4, 150)])
def test_a_crowd_is_cut_to_what_moves_cost_before_any_is_slow(worker, cost, together, room):
    worker.serve(2000, cost, together=together)
    assert worker.admit(2000) == pytest.approx(room, abs=1)


def test_rounds_that_are_played_keep_their_places_until_they_end(worker):
    worker.serve(2000, 0.012)
    room = worker.admit(2000)
    worker.serve(2000, 0.012)
    assert worker.rounds.seconds_to_hold() == LATEST
    worker.now += 90
    assert worker.admit(2000) == pytest.approx(room, abs=1)


def test_rounds_that_were_left_keep_nobody_out(worker):
    worker.serve(2000, 0.012)
    room = worker.admit(2000)
    worker.now += YOUNG
    assert worker.admit(2000) > 0.9 * room


def test_a_slow_queue_holds_rounds_until_it_has_cleared(worker):
    worker.serve(50, 0.004, waited=1)
    assert worker.admit(100) == FEW
    assert worker.rounds.seconds_to_hold() == SOONEST
    worker.now += RECENT
    assert worker.admit(100) == 100


def test_the_more_are_held_the_later_they_try_again(worker):
    worker.serve(50, 0.004, waited=1)
    worker.admit(100)
    waits = [worker.rounds.seconds_to_hold() for _ in range(2000)]
    assert (waits[0], waits[500], waits[-1]) == (SOONEST, 20, LONGEST)


def test_one_stall_holds_nobody(worker):
    worker.serve(20, 0.004)
    worker.serve(1, 0.5, waited=5)
    assert worker.admit(100) == 100


def test_the_setting_overrides_the_measure(worker, settings):
    settings.ROUNDS_PER_WORKER = 400
    worker.serve(2000, 0.012)
    assert worker.admit(2000) == 400
    worker.now += 85
    assert worker.rounds.seconds_to_hold() == 5
