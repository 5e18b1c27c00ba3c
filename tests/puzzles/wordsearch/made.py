"""A maker's puzzle, stored without the maker's form."""

from itertools import islice, product

from puzzles.grid import DOWN, RIGHT
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe
from puzzles.wordsearch.models import WordSearch
from wordgames.lexicon.editions import edition_on
from wordgames.web.days import today

HUNDRED = ["".join(parts) + "qz" for parts in islice(product("bdkmv", "aeiou", "lnrx"), 100)]


def made(words, clues=None, title="Week 3", token="token", directions=(RIGHT, DOWN), **options):
    """Its address."""
    recipe = Recipe(tuple(words), directions, **options)
    puzzle = make_from_recipe(recipe, token, frozenset())
    WordSearch.objects.create(
        name=f"made/{token}",
        language=recipe.language,
        difficulty="easy",
        title=title,
        grid=puzzle.rows,
        words=puzzle.words,
        clues=clues or {},
        recipe=recipe.to_json(),
        seed=token,
        edition_id=edition_on(today()),
        rules_version=1,
    )
    return f"/wordsearch/made/{token}/"
