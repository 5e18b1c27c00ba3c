"""Keeps the names of earlier releases working. Nothing in the project uses one.

A module's old path imports the very same module as its new one, so it can be patched by either.
A function that was renamed, or moved by itself, must be patched under its new name.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# Old name to new. A package takes its modules with it, and "" is a package that is now empty.
# `module:name` is one name in a module, and `module:*` is every name that it no longer has.
# A name with a slash is a template's.
MOVED = {
    "accounts.admin_index": "accounts.admin_site",
    "accounts.boards": "accounts.leaderboards",
    "accounts.boards:Board": "accounts.leaderboards:Leaderboard",
    "accounts.boards:top_roll": "rolls.game:top_roll",
    "accounts.browsers": "accounts.guest_cookie",
    "accounts.devices": "accounts.sessions",
    "accounts.handover": "accounts.guest_transfer",
    "accounts.limits": "accounts.rate_limits",
    "accounts.login.asking": "accounts.login.sending",
    "accounts.lookalikes": "accounts.username_filter",
    "accounts.names": "accounts.usernames",
    "accounts.public": "accounts.usernames",
    "accounts.results:take_turn": "accounts.results:lock_player",
    "accounts/_replay_link.html": "puzzles/wordfren/site/_replay_link.html",
    "accounts/_top_roll.html": "rolls/site/_home_panel.html",
    "guide/_cards.html": "rolls/site/_guide_picture.html",
    "guide/_search.html": "puzzles/wordsearch/site/_guide_picture.html",
    "guide/_trace.html": "puzzles/wordfren/site/_guide_picture.html",
    "guide/roll.html": "rolls/site/guide.html",
    "guide/wordfren.html": "puzzles/wordfren/site/guide.html",
    "guide/wordsearch.html": "puzzles/wordsearch/site/guide.html",
    "puzzles.admin": "puzzles.wordsearch.admin",
    "puzzles.engine": "",
    "puzzles.engine.grid": "puzzles.grid",
    "puzzles.engine.wordfren": "puzzles.wordfren.engine",
    "puzzles.engine.wordfren.checks": "puzzles.wordfren.engine.board_checks",
    "puzzles.engine.wordfren.lists": "puzzles.wordfren.engine.word_lists",
    "puzzles.engine.wordfren.moves": "puzzles.wordfren.engine.referee",
    "puzzles.engine.wordfren.spread": "puzzles.wordfren.engine.score_histogram",
    "puzzles.engine.wordsearch": "puzzles.wordsearch.engine",
    "puzzles.engine.wordsearch.attempt": "puzzles.wordsearch.engine.recipe_layout",
    "puzzles.engine.wordsearch.blocking": "puzzles.wordsearch.engine.blocked_words",
    "puzzles.engine.wordsearch.blocking:*": "puzzles.letters",
    "puzzles.engine.wordsearch.board": "puzzles.wordsearch.engine.shaped_grid",
    "puzzles.engine.wordsearch.discovering": "puzzles.wordsearch.engine.dictionary_finder",
    "puzzles.engine.wordsearch.filling": "puzzles.wordsearch.engine.generate",
    "puzzles.engine.wordsearch.finding": "puzzles.wordsearch.engine.word_finder",
    "puzzles.engine.wordsearch.grid_reading": "puzzles.wordsearch.reader.grids",
    "puzzles.engine.wordsearch.grid_rows": "puzzles.wordsearch.reader.grid_rows",
    "puzzles.engine.wordsearch.listing": "puzzles.wordsearch.engine.list_checks",
    "puzzles.engine.wordsearch.picking": "puzzles.wordsearch.engine.word_picks",
    "puzzles.engine.wordsearch.placing": "puzzles.wordsearch.engine.layout",
    "puzzles.engine.wordsearch.reading": "puzzles.wordsearch.engine.line_scanner",
    "puzzles.engine.wordsearch.recipe:cook": "puzzles.wordsearch.engine.recipe:make_from_recipe",
    "puzzles.engine.wordsearch.sizing": "puzzles.wordsearch.engine.recipe_size",
    "puzzles.models.wordfren": "puzzles.wordfren.models",
    "puzzles.models.wordsearch": "puzzles.wordsearch.models",
    "puzzles.printing": "puzzles.wordsearch.printing",
    "puzzles.printing.lettering": "wordgames.web.lettering",
    "puzzles.printing.listing": "puzzles.wordsearch.printing.word_columns",
    "puzzles.printing.sheet:CannotPrint": "wordgames.core.phrases:CannotPrint",
    "puzzles.templatetags": "",
    "puzzles.templatetags.ghosts": "puzzles.wordfren.templatetags.ghosts",
    "puzzles.templatetags.wordfren_lesson": "puzzles.wordfren.templatetags.wordfren_lesson",
    "puzzles.templatetags.wordfren_review": "puzzles.wordfren.templatetags.wordfren_review",
    "puzzles.templatetags.wordsearch_links": "puzzles.wordsearch.templatetags.wordsearch_links",
    "puzzles.templatetags.worlds": "puzzles.wordfren.templatetags.worlds",
    "puzzles.urls": "puzzles.wordfren.urls",
    "puzzles.urls:translated": "puzzles.wordsearch.urls:urlpatterns",
    "puzzles.views": "",
    "puzzles.views.wordfren": "puzzles.wordfren.views",
    "puzzles.views.wordfren.display": "puzzles.wordfren.views.stage",
    "puzzles.views.wordfren.forms": "puzzles.wordfren.views.playing",
    "puzzles.views.wordfren.frames": "puzzles.wordfren.views.replay_frames",
    "puzzles.views.wordfren.pacing": "puzzles.wordfren.views.rate_limits",
    "puzzles.views.wordfren.playing:begun": "puzzles.wordfren.views.playing:start_response",
    "puzzles.views.wordfren.results": "puzzles.wordfren.views.stage",
    "puzzles.views.wordfren.summary": "puzzles.wordfren.views.review_summary",
    "puzzles.views.wordsearch": "puzzles.wordsearch.views",
    "puzzles.views.wordsearch.places": "puzzles.wordsearch.views.breadcrumbs",
    "puzzles.wordfren.branching": "puzzles.wordfren.branches",
    "puzzles.wordfren.engine.share:share_card": "puzzles.wordfren.wording:share_card",
    "puzzles.wordfren.history": "puzzles.wordfren.rounds",
    "puzzles.wordfren.history:by_day": "puzzles.wordfren.rounds:best_by_day",
    "puzzles.wordfren.moving": "puzzles.wordfren.moves",
    "puzzles.wordfren.moving:report": "puzzles.wordfren.moves:update_result",
    "puzzles.wordfren.practising": "puzzles.wordfren.publishing",
    "puzzles.wordfren.reviewing": "puzzles.wordfren.reviews",
    "puzzles.wordfren.reviewing:CROWD": "accounts.crowds:MANY",
    "puzzles.wordfren.reviewing:CROWD_SECONDS": "accounts.crowds:MANY_SECONDS",
    "puzzles.wordfren.watching": "puzzles.wordfren.spoilers",
    "puzzles.wordsearch.answers": "puzzles.wordsearch.solver",
    "puzzles.wordsearch.browsing": "puzzles.wordsearch.catalogue",
    "puzzles.wordsearch.choosing": "puzzles.wordsearch.current_grid",
    "puzzles.wordsearch.handouts": "puzzles.wordsearch.class_sets",
    "puzzles.wordsearch.lists": "puzzles.wordsearch.reader.word_lists",
    "puzzles.wordsearch.making": "puzzles.wordsearch.maker",
    "puzzles.wordsearch.screening": "puzzles.wordsearch.maker_checks",
    "puzzles.wordsearch.solving": "puzzles.wordsearch.moves",
    "rolls.book": "rolls.card_book",
    "rolls.book_views": "rolls.views.card_book",
    "rolls.engine.dictionary": "rolls.engine.relatives",
    "rolls.pacing": "rolls.hand",
    "rolls.views:*": "rolls.views.daily",
    "wordgames.app": "wordgames.pages.app",
    "wordgames.app.urls": "wordgames.pages.app",
    "wordgames.app.views": "wordgames.pages.app",
    "wordgames.backups": "wordgames.server.backups",
    "wordgames.backups.occupancy": "wordgames.server.backups.existing_data",
    "wordgames.core.glosses": "wordgames.lexicon.glosses",
    "wordgames.core.tables": "wordgames.lexicon.tables",
    "wordgames.core.theme_checks": "wordgames.lexicon.theme_checks",
    "wordgames.guide": "wordgames.pages.guide",
    "wordgames.guide.urls": "wordgames.pages.guide",
    "wordgames.guide.views": "wordgames.pages.guide",
    "wordgames.lexicon.admin.changes": "wordgames.lexicon.admin.history",
    "wordgames.lexicon.admin.curated": "wordgames.lexicon.admin.editable_lists",
    "wordgames.lexicon.admin.entries:*": "wordgames.lexicon.admin.origins",
    "wordgames.lexicon.admin.listing": "wordgames.lexicon.admin.pagination",
    "wordgames.lexicon.admin.transfer": "wordgames.lexicon.admin.import_export",
    "wordgames.lexicon.admin.transfer_forms": "wordgames.lexicon.admin.import_form",
    "wordgames.lexicon.editions:reigns": "wordgames.lexicon.editions:periods_in_force",
    "wordgames.lexicon.meanings": "wordgames.lexicon.missing_definitions",
    "wordgames.lexicon.shipped": "wordgames.lexicon.data_files",
    "wordgames.lexicon.wiktionary.scratch": "wordgames.lexicon.wiktionary.importing",
    "wordgames.management.keys": "wordgames.management.setup",
    "wordgames.operations": "wordgames.server",
    "wordgames.operations.pruning": "wordgames.server.housekeeping",
    "wordgames.operations.server": "wordgames.server.gunicorn_app",
    "wordgames.operations.static": "wordgames.server.static_files",
    "wordgames.operations.warming": "wordgames.server.warm_up",
    "wordgames.operations.worker": "wordgames.server.gunicorn_worker",
    "wordgames.pending": "wordgames.pages.pending",
    "wordgames.pending.changes": "wordgames.lexicon.draft_changes",
    "wordgames.pending.previews": "wordgames.pages.pending",
    "wordgames.pending.previews:*": "puzzles.wordsearch.previews",
    "wordgames.pending.urls": "wordgames.pages.pending",
    "wordgames.pending.views": "wordgames.pages.pending",
    "wordgames.pending.views:republish": "puzzles.wordsearch.admin:republish",
    "wordgames.sharing": "wordgames.pages.sharing",
    "wordgames.sharing.day": "wordgames.pages.sharing.summaries",
    "wordgames.sharing.summaries:*": "accounts.summaries",
    "wordgames.sharing.urls": "wordgames.pages.sharing.views",
    "wordgames.sitemaps": "wordgames.pages.sitemaps",
    "wordgames.sitemaps:WordSearchPages": "wordgames.pages.sitemaps:TranslatedPages",
    "wordgames.stats": "wordgames.pages.stats",
    "wordgames.stats.charts": "wordgames.web.charts",
    "wordgames.stats.history": "wordgames.pages.stats.sheets",
    "wordgames.stats.history:LEVELS": "puzzles.wordsearch.game:WordSearchGame.levels",
    "wordgames.stats.urls": "wordgames.pages.stats.views",
    "wordgames.templatetags": "wordgames.pages.templatetags",
    "wordgames.views": "wordgames.pages.home",
    "wordgames.web.bodies": "wordgames.web.body_limits",
    "wordgames.web.dailies": "wordgames.web.days",
    "wordgames.web.gateway": "wordgames.web.request_validation",
    "wordgames.web.legibility": "wordgames.web.request_validation",
    "wordgames.web.legibility:LegibilityMiddleware": "wordgames.web.request_validation:Middleware",
    "wordgames.web.months": "wordgames.web.calendars",
    "wordgames.web.words": "wordgames.web.dictionary",
    "wordgames.words": "wordgames.pages.words",
    "wordgames.words.collection": "wordgames.pages.words.found_words",
    "wordgames.words.featured": "wordgames.pages.words.word_of_the_day",
}


@cache
def _game_choices() -> Any:
    """The enum that the registry replaced."""
    games = import_module("accounts.games").with_modes()
    members = {game.upper(): (str(game), str(game.label)) for game in games}
    choices = resolve_name("django.db.models:TextChoices")(
        "Game", members, module="accounts.models"
    )
    choices.accent = property(lambda game: _game(game).accent)
    return choices


def _game(key: str) -> Any:
    return import_module("accounts.games").get(key)


# Names that nothing has replaced, each with what makes its value.
REMOVED: dict[str, Callable[[], Any]] = {
    "accounts.friends_results:Table.is_wordfren": lambda: property(
        lambda table: table.game.accent == "wordfren"
    ),
    "accounts.games:Game.value": lambda: property(str),
    "accounts.models:Game": _game_choices,
    "accounts.models.results:Game": _game_choices,
    "accounts.models.results:RANKED_GAMES": lambda: tuple(
        game for game in _game_choices() if _game(game).ranked
    ),
    "puzzles.wordfren.races:is_own": lambda: (
        lambda round_, player: import_module("accounts.results").holds(player, round_.result)
    ),
    "rolls.models:Roll.card_names": lambda: property(lambda roll: roll.card_keys),
    "wordgames.web.bodies:allow_large_form": lambda: lambda request: None,  # Django does it.
    "wordgames.sharing.picture:ACCENTS": lambda: {
        game.accent: _game(game).colours for game in _game_choices()
    },
    "wordgames.sharing.summaries:SUMMARISERS": lambda: {
        game.value: _game(game).summary for game in _game_choices()
    },
}


def templates() -> dict[str, str]:
    """The source of each template that has moved."""
    return {old: f'{{% extends "{new}" %}}' for old, new in MOVED.items() if "/" in old}


def current_name(module: str) -> str:
    if module in MOVED:
        return MOVED[module]
    package, _, leaf = module.rpartition(".")
    return f"{current_name(package) or package}.{leaf}" if package else module


def _old_attribute(module: str, name: str) -> Any:
    """What a module answers when it is asked for a name that it lacks."""
    if name == "__all__":  # `import *` asks for it.
        olds = (key.partition(":") for key in (*MOVED, *REMOVED))
        lost = [name for old, _, name in olds if old in _OLD_PATHS[module] and name.isidentifier()]
        return [name for name in (*vars(sys.modules[module]), *lost) if not name.startswith("_")]
    for old in _OLD_PATHS[module]:
        if make := REMOVED.get(f"{old}:{name}"):
            return make()
        if new := MOVED.get(f"{old}:{name}") or MOVED.get(f"{old}.{name}"):
            return resolve_name(new)
        if (new := MOVED.get(f"{old}:*")) and name in vars(import_module(new)):
            return resolve_name(f"{new}:{name}")
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Alias(Loader):
    def exec_module(self, module: ModuleType) -> None:
        if new := current_name(module.__name__):
            sys.modules[module.__name__] = import_module(new)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module).pop("__all__", None)
        vars(module).setdefault("__path__", [])  # A module that was once a package.
        vars(module)["__getattr__"] = partial(_old_attribute, module.__name__)
        for old, make in REMOVED.items():
            holder, _, name = old.partition(":")
            if "." in name and current_name(holder) == module.__name__:
                kind, attribute = name.split(".")
                setattr(getattr(module, kind), attribute, make())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> Any:
        if current_name(name) != name:
            return ModuleSpec(name, _Alias(), is_package=True)
        if name in _OLD_PATHS and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())


# Each module that has lost a name, with the paths that it has had.
_OLD_PATHS: dict[str, set[str]] = {}
for _name in (*MOVED, *REMOVED):
    _holder = _name.partition(":")[0] if ":" in _name else _name.rpartition(".")[0]
    _OLD_PATHS.setdefault(current_name(_holder), set()).add(_holder)
