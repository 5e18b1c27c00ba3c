from collections import Counter

from wordgames.core.chance import Chance, Weights


def test_mulberry32_from_seed_1():
    chance = Chance(1)
    assert [chance.next32() for _ in range(3)] == [2693262067, 11749833, 2265367787]


def test_a_text_seeds_with_the_first_four_bytes_of_its_sha256():
    assert Chance.from_text("abc").state == 0xBA7816BF


def test_a_stream_resumes_from_its_state():
    chance = Chance(7)
    chance.next32()
    assert Chance(chance.state).next32() == chance.next32()


def test_weights_are_followed_whatever_their_order():
    def draws(weights):
        chance = Chance(1)
        return [chance.weighted(Weights(weights)) for _ in range(4000)]

    drawn = draws({"a": 3, "b": 1, "c": 0})
    assert drawn == draws({"c": 0, "b": 1, "a": 3})
    assert set(drawn) == {"a", "b"}
    assert 2900 < drawn.count("a") < 3100


def test_every_order_is_shuffled_about_as_often():
    chance = Chance(1)
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
