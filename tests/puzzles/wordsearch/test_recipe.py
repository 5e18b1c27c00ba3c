import json
import re
from collections import Counter
from string import ascii_lowercase, ascii_uppercase, digits

import pytest

from puzzles.grid import DIRECTIONS, DOWN, DOWN_RIGHT, RIGHT, spell
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine import recipe_size
from puzzles.wordsearch.engine.play import judge
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe, message_cells, notes
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.shapes import Shape, outline
from tests.puzzles.wordsearch.checker import made_faults, sightings
from tests.puzzles.wordsearch.shipped import UNWANTED
from tests.support.sweeps import STEP
from wordgames.core.chance import Chance

pytestmark = pytest.mark.slow

BIRDS = "robin sparrow falcon eagle penguin heron pelican swallow raven parrot wren kayak"


@pytest.fixture(autouse=True, params=RULES, ids="rules {}".format)
def every_version(request, monkeypatch):
    """All that this file asks holds under each version of the rules."""
    monkeypatch.setitem(globals(), "make_from_recipe", RULES[request.param].from_recipe)


def recipe_of(words, directions=DIRECTIONS, **choices):
    return Recipe(tuple(words.split() if isinstance(words, str) else words), directions, **choices)


def sound(recipe, seed="x", unwanted=UNWANTED):
    """The recipe's puzzle under the rules being tested, once the checker has passed it."""
    puzzle = make_from_recipe(recipe, seed, unwanted)
    assert sorted(word for word, _ in puzzle.words) == sorted(set(recipe.words))
    placed = [(grid_letters(word).lower(), cells) for word, cells in puzzle.words]
    message = grid_letters(recipe.message)
    assert made_faults(puzzle.rows, placed, recipe.directions, message, unwanted) == [], recipe
    assert recipe.size in (None, puzzle.size)
    return puzzle


def told(words, **choices):
    return [str(note) for note in notes(recipe_of(words, **choices))]


def letters_of(puzzle):
    return set("".join(puzzle.rows))


def test_the_checker_sees_each_kind_of_fault():
    cat = [("cat", ((0, 0), (0, 1), (0, 2)))]
    assert made_faults(["CAT", "HI ", "XXX"], cat, [RIGHT], "HIX") == []
    assert made_faults(["CAT", "XXA", "XXC"], cat, [RIGHT]) == ["cat can be read astray"]
    assert made_faults(["COT", "XXX", "XXX"], cat, [RIGHT]) == ["cat is missing"]
    assert made_faults(["CAT", "XXX", "XXX"], cat, [DOWN]) == ["cat runs the wrong way"]
    assert made_faults(["CAT", "XXX", "XHI"], cat, [RIGHT], "HI") != []
    assert made_faults(["CAT", "XOX", "XXX"], cat, [RIGHT], "", frozenset({"to"})) != []


def test_a_recipe_survives_json():
    recipe = recipe_of("león dog", size=9, language="es", shape=Shape.HEART, message="¡Hola!")
    assert Recipe.from_json(json.loads(json.dumps(recipe.to_json()))) == recipe


def test_a_seed_gives_one_puzzle_whatever_the_order_of_the_list():
    one = make_from_recipe(recipe_of(BIRDS), "x", UNWANTED)
    assert one == make_from_recipe(recipe_of(BIRDS.split()[::-1], DIRECTIONS[::-1]), "x", UNWANTED)
    assert one != make_from_recipe(recipe_of(BIRDS), "y", UNWANTED)
    assert one.size == 12


def test_every_set_of_directions_is_obeyed():
    for bits in range(1, 256):
        directions = tuple(one for place, one in enumerate(DIRECTIONS) if bits >> place & 1)
        puzzle = sound(recipe_of(BIRDS, directions, size=15))
        used = {(b[0] - a[0], b[1] - a[1]) for _, (a, b, *_) in puzzle.words}
        assert used == set(directions)


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("size", [None, 21, 50])
def test_letters_fill_the_shape_and_nothing_else(shape, size):
    puzzle = sound(recipe_of(BIRDS, shape=shape, size=size, message="Well done, class!"))
    assert tuple(letter != " " for letter in "".join(puzzle.rows)) == outline(shape, puzzle.size)


@pytest.mark.parametrize("shape", Shape)
def test_a_shape_is_symmetrical_and_has_no_empty_row_at_any_size(shape):
    for size in range(shape.smallest, 51):
        cells = outline(shape, size)
        rows = [cells[start : start + size] for start in range(0, size**2, size)]
        assert all(any(row) and row == row[::-1] for row in rows), size


def test_a_small_heart_looks_like_one():
    drawn = "".join("#" if inside else "." for inside in outline(Shape.HEART, 7))
    assert drawn == ".##.##." + "#######" * 3 + ".#####." + "..###.." + "...#..."


@pytest.mark.parametrize("message", ["Año 2030: ¡sí!", "The wren saw a raven", "Pass the class"])
def test_the_first_spare_letters_spell_the_message_and_no_listed_or_rude_word(message):
    for seed in "abcdefghij":
        puzzle = sound(recipe_of(BIRDS, message=message), seed)
        assert spell(puzzle.rows, message_cells(puzzle, message)) == grid_letters(message)


def test_a_message_can_take_every_spare_cell():
    puzzle = sound(recipe_of("wren lark", (RIGHT,), size=4, message="good work"))
    assert len(message_cells(puzzle, "good work")) == 8


def test_rain_and_rainbow_lie_apart_either_rain_counts_and_the_maker_is_told():
    for seed in "abcdefghij":
        puzzle = sound(recipe_of("rain rainbow", size=7), seed)
        (_, rain), (_, rainbow) = puzzle.words
        assert not set(rain) & set(rainbow)
        assert judge(puzzle, rain[0], rain[-1]).word == "rain"
        assert judge(puzzle, rainbow[0], rainbow[3]).word == "rain"
    assert told("rain rainbow") == [
        "“rain” is also inside “rainbow”. They are hidden apart, and either “rain” counts."
    ]


def test_star_and_rats_each_have_their_own_place():
    puzzle = sound(recipe_of("star rats"))
    assert [judge(puzzle, cells[-1], cells[0]).word for _, cells in puzzle.words] == [
        "rats",
        "star",
    ]
    assert "“rats” is “star” backwards" in told("star rats")[0]
    assert "“rat” can be read backwards inside “stars”" in told("rat stars")[0]


def test_a_palindrome_is_in_the_grid_once():
    puzzle = sound(recipe_of("kayak aa level"))
    assert [len(places) for places in sightings(puzzle.rows, ["kayak", "aa"]).values()] == [1, 1]


@pytest.mark.parametrize(
    ("word", "letters"),
    [
        ("araña", "ARAÑA"),
        ("aran\u0303a", "ARAÑA"),
        ("león", "LEON"),
        ("Straße", "STRASSE"),
        ("STRAẞE", "STRASSE"),
        ("ήλιος", "ΗΛΙΟΣ"),
        ("πρωτεΐνη", "ΠΡΩΤΕΙΝΗ"),
        ("ᾠδή", "ΩΙΔΗ"),
        ("моло\u0301ко", "МОЛОКО"),
        ("R2-D2", "R2D2"),
        ("H₂O", "H2O"),
        ("ＣＡＴ", "CAT"),
        ("İzmir", "IZMIR"),
    ],
)
def test_a_word_keeps_its_spelling_in_the_list_and_any_change_is_noted(word, letters):
    puzzle = sound(recipe_of([word]))
    assert spell(puzzle.rows, puzzle.words[0].cells) == letters
    assert told([word]) == ([] if word == "araña" else [f"“{word}” is hidden as {letters}."])


def test_a_repeat_is_noted():
    assert told("cat dog cat") == ["“cat” is listed twice, and is hidden once."]


def test_the_fill_is_of_the_lists_own_kind():
    assert letters_of(sound(recipe_of("ёжик йод море"))) == set("ЁЖИКЙОДМРЕ")
    assert letters_of(sound(recipe_of("ήλιος νερό"))) == set("ΗΛΙΟΣΝΕΡ")
    assert letters_of(sound(recipe_of("1066 1492"))) == set(digits)
    assert letters_of(sound(recipe_of("r2d2 robot", size=30))) > set(digits + "AEIOU")
    assert letters_of(sound(recipe_of(BIRDS, size=50))) <= set(ascii_uppercase)
    assert "Ñ" in letters_of(sound(recipe_of("gato perro", size=50, language="es")))


def test_a_list_with_too_few_letters_borrows_from_its_own_script():
    assert all("А" <= letter <= "Я" for letter in letters_of(sound(recipe_of("да"))))


def random_words(letters, shortest, longest):
    chance, words = Chance(1), set()
    while len(words) < 100:
        length = shortest + chance.below(longest - shortest + 1)
        words.add("".join(chance.pick(letters) for _ in range(length)))
    return sorted(words)


@pytest.mark.parametrize("size", [None, 50])
@pytest.mark.parametrize(
    "words",
    [
        random_words(ascii_lowercase, 2, 2),
        random_words(ascii_lowercase, 2, 30),
        [str(number) for number in range(10, 100)],
        ["a" * length for length in range(2, 31)],
    ],
)
def test_awkward_lists_are_still_hidden(words, size):
    sound(recipe_of(words, size=size))


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (recipe_of("albatross", size=8), "“albatross” has 9 letters.* size of 9"),
        (recipe_of("albatross", (DOWN_RIGHT,), size=9, shape=Shape.DIAMOND), "“albatross” has 9"),
        (recipe_of(BIRDS, size=7), "no room for “[a-z]+” at 7×7"),
        (recipe_of("ox", size=5, shape=Shape.STAR), "can’t be drawn at 5×5. Use a size of 11"),
        (recipe_of("wren", size=4, message="o" * 13), "has 13 letters.* room for about 12"),
    ],
)
def test_the_size_that_a_refusal_advises_works_with_any_seed(recipe, message):
    with pytest.raises(CannotMake, match=message) as refusal:
        make_from_recipe(recipe, "x", UNWANTED)
    advised = Recipe.from_json(recipe.to_json() | {"size": refusal.value.values["enough"]})
    for seed in "abcdefghij":
        sound(advised, seed)


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (recipe_of(""), "no words"),
        (recipe_of([f"w{number}" for number in range(101)]), "up to 100 words, not 101"),
        (recipe_of("cat ?!"), "“?!” is too short"),
        (recipe_of(["x" * 31]), "has 31 letters. Shorten it to 30"),
        (recipe_of("Cat cat"), "“Cat” and “cat” are the same"),
        (recipe_of("cat", ()), "at least one direction"),
        (recipe_of("cat", size=0), "from 4 to 50, not 0"),
        (recipe_of("cat", size=51), "from 4 to 50, not 51"),
        (recipe_of("cat", message="?"), "no letters or digits"),
        (recipe_of("cat", message="o" * 201), "has 201 letters"),
        (recipe_of("cat", message="Soft Moss!"), "can’t have “Moss”"),
        (recipe_of("cat", message="cat " * 20), "would spell “cat” a second time"),
        (recipe_of(["xy" * 15], (DOWN_RIGHT,), shape=Shape.DIAMOND), "too long for this shape"),
    ],
)
def test_a_recipe_that_makes_no_puzzle_says_why(recipe, message):
    with pytest.raises(CannotMake, match=re.escape(message)):
        make_from_recipe(recipe, "x", frozenset({"moss"}))


@pytest.mark.parametrize("size", [None, 30, 50])
@pytest.mark.parametrize(
    "words", [random_words(ascii_lowercase, 30, 30), random_words("ab", 2, 30)]
)
def test_a_hopeless_list_is_given_up_after_bounded_work(words, size, monkeypatch):
    attempts, real = [], recipe_size.Attempt

    def counted(*arguments, **named):
        attempts.append(real(*arguments, **named))
        return attempts[-1]

    monkeypatch.setattr(recipe_size, "Attempt", counted)
    with pytest.raises(CannotMake, match="of the 100 words fit") as refusal:
        make_from_recipe(recipe_of(words, size=size), "x", UNWANTED)
    assert refusal.value.values["word"] in words
    assert 0 < sum(attempt.work for attempt in attempts) < 2_000_000


def random_recipe(chance):
    letters = chance.pick(["aest", "aeinrst", ascii_lowercase, "aeo12", "αεοστ", "аеёйкот"])

    def some(shortest, longest):
        length = shortest + chance.below(longest - shortest + 1)
        return "".join(chance.pick(letters) for _ in range(length))

    words = [some(2, 7)]
    for _ in range(chance.below(10)):
        half, old = some(1, 4), chance.pick(words)
        long = some(20, 30) if chance.below(12) == 0 else some(8, 12)
        kinds = [
            half + half[::-1],
            half + half[-2::-1],
            old + half,
            old[:3] + half,
            old[::-1],
            long,
        ]
        words.append(chance.pick(kinds)[:30])
    return recipe_of(
        sorted({word for word in words if len(word) > 1}),
        tuple(chance.shuffled(DIRECTIONS)[: 1 + chance.below(8)]),
        size=chance.pick([None, None, None, 12, 15]),
        shape=chance.pick(list(Shape)) if chance.below(4) == 0 else Shape.SQUARE,
        message=chance.pick(["", "", "", "", "well done", "a star"]),
    )


def test_random_lists_keep_every_guarantee():
    chance, outcomes = Chance(2), Counter()
    for number in range(10_000 // STEP):
        recipe = random_recipe(chance)
        try:
            sound(recipe, str(number))
        except CannotMake as refusal:
            outcomes["too small" if "enough" in refusal.values else "hopeless"] += 1
            assert recipe.size or "enough" not in refusal.values
    assert outcomes["too small"] * STEP < 500  # mostly a long word and a chosen size
    assert outcomes["hopeless"] < max(3, 20 // STEP)


def test_a_message_lends_the_fill_nothing():
    puzzle = sound(recipe_of(BIRDS, size=40, message="Room 7, año"))
    counts = Counter("".join(puzzle.rows))
    assert {one: counts[one] for one in counts if one not in ascii_uppercase} == {"7": 1, "Ñ": 1}


@pytest.mark.parametrize(("word", "letter"), [("araña", "Ñ"), ("smørrebrød", "Ø")])
def test_a_borrowed_letter_is_rare_in_the_fill(word, letter):
    puzzle = sound(recipe_of(f"cat dog {word}", size=50))
    assert 2 < "".join(puzzle.rows).count(letter) < 25
