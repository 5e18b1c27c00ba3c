import pytest
from benchmarks.rush import carries_twice
from benchmarks.rush_trials import Trial


def trials(waits):
    return [Trial(players, [wait], [], 0, 0, 0, 0, []) for players, wait in waits.items()]


@pytest.mark.parametrize(
    ("ours", "released", "met"),
    [
        ({250: 52, 375: 132}, {125: 38, 250: 126}, False),
        ({500: 52}, {125: 38, 250: 126}, True),
        ({500: 52}, {125: 38}, False),
    ],
)
def test_twice_the_crowd_counts_from_one_that_the_release_could_not_carry(ours, released, met):
    assert carries_twice(trials(ours), trials(released)) is met
