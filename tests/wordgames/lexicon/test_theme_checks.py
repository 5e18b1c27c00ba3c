import pytest

from wordgames.lexicon.theme_checks import check_theme

WORDS = [f"{letter}{letter}ay" for letter in "bcdefghijklmnopqrstu"]
SPANISH = {word: f"{word}o" for word in WORDS}


def found(more, unwanted=()):
    problems = check_theme([*WORDS, *more], SPANISH | more, unwanted)
    return [(problem.word, problem.fatal) for problem in problems]


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"starfish": "estrella de mar", "penguin": "pingüino", "spider": "araña"}, []),
        ({"owl": "búho"}, [("owl", True)]),
        ({"hippopotamuses": "hipopótamos"}, [("hippopotamuses", True)]),
        ({"sea lion": "otario"}, [("sea lion", True)]),
        ({"bbay": "bahía"}, [("bbay", True)]),
        ({"moss": "musgo"}, [("moss", True)]),
        ({"lion": "gran león"}, [("lion", True)]),
        ({"rain": "lluvia", "rainbow": "arcoíris"}, [("rain", False)]),
        ({"star": "estrella", "brats": "mocosos"}, [("star", False)]),
        ({"wren": ""}, [("wren", False)]),
        ({"dove": "paloma", "pigeon": "paloma"}, [("pigeon", False)]),
        ({"potato": "papa", "father": "papá"}, [("potato", False)]),
        ({"cane": "caña", "grey": "cana"}, []),
    ],
)
def test_each_fault_names_its_word(more, expected):
    assert found(more, unwanted={"moss", "leon"}) == expected


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (WORDS[:19], "and has 19"),
        ([letter * size for letter in "abc" for size in range(4, 13)], "may run short"),
    ],
)
def test_a_theme_that_could_not_fill_a_puzzle_is_refused(words, reason):
    (fatal,) = (problem for problem in check_theme(words, {}, ()) if problem.fatal)
    assert reason in fatal.message
