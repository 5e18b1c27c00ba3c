"""The lists that can be imported and exported."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Model, QuerySet

from wordgames.lexicon.importing import definitions, lists, themes
from wordgames.lexicon.importing.plans import CannotImport, Plan
from wordgames.lexicon.models import Theme, ThemeGroup, Translation
from wordgames.lexicon.tables import BadTable, Column, Limits, Table, read_table

LIMITS = Limits()


@dataclass(frozen=True)
class Kind:
    models: tuple[type[Model], ...]  # its own, then the others that an import may write
    columns: Sequence[Column]
    planner: Callable[[Table, str, str], Plan]  # given a theme's path and title
    export: Callable[[QuerySet[Any]], Iterator[list[str]]]
    effect: str  # when an import reaches players

    def plan(self, source: bytes | str, theme: str = "", title: str = "") -> Plan:
        try:
            return self.planner(read_table(source, self.columns, LIMITS), theme, title)
        except BadTable as error:
            raise CannotImport(str(error)) from None


_AT_ONCE = "It acts at once."
_WITH_AN_EDITION = "Players get it with the next edition."


def _of(listing: type[lists.WordList], effect: str) -> Kind:
    def planner(table: Table, theme: str, title: str) -> Plan:
        return listing(table).plan()

    return Kind((listing.model,), listing.columns, planner, listing.export, effect)


KINDS = {
    "words": _of(lists.Words, _WITH_AN_EDITION),
    "blocked": _of(lists.Blocked, _AT_ONCE),
    "rude": _of(lists.Rude, _WITH_AN_EDITION),
    "grim": _of(lists.Grim, _WITH_AN_EDITION),
    "definitions": _of(definitions.Definitions, _AT_ONCE),
    "themes": Kind(
        (Theme, ThemeGroup, Translation),
        themes.COLUMNS,
        themes.plan_themes,
        themes.export_themes,
        _WITH_AN_EDITION,
    ),
    "translations": Kind(
        (Translation,),
        themes.COLUMNS[:3],
        lambda table, theme, title: themes.plan_themes(table, theme, add_words=False),
        themes.export_translations,
        _WITH_AN_EDITION,
    ),
}
