from dataclasses import replace

from puzzles.wordfren.models import Round
from puzzles.wordfren.views import rate_limits
from tests.support.wordfren import wind_clock


def test_every_unranked_start_is_limited_and_a_ranked_one_never(db, client, monkeypatch):
    monkeypatch.setattr(rate_limits, "A_PLAYER", replace(rate_limits.A_PLAYER, most=1))
    first = client.post("/wordfren/2025-01-01/").url
    assert client.post(f"{first}again/").url == first
    wind_clock(100)
    for address in (f"{first}again/", "/wordfren/worlds/meadow/1/", "/wordfren/2025-01-02/"):
        assert client.post(address).status_code == 429
    assert client.post("/wordfren/").status_code == 302


def test_a_ranked_untimed_round_left_open_ends_after_a_day(db, client):
    address = client.post("/wordfren/untimed/").url
    wind_clock(24 * 3600 - 60)
    assert not Round.objects.get().result.finished
    wind_clock(61)
    client.post(f"{address}move/", {"number": 1, "word": "tea"})
    round_ = Round.objects.get()
    assert (round_.result.finished, round_.moves.count()) == (True, 0)
