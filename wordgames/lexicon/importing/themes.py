"""Imports words and their Spanish into themes. It adds and corrects, and never removes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from typing import Any

from django.db.models import QuerySet

from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.importing.lists import WORD
from wordgames.lexicon.importing.plans import (
    BadRow,
    CannotImport,
    Outcome,
    Plan,
    Repeats,
    check_cells,
    check_lengths,
)
from wordgames.lexicon.missing_definitions import warnings_for
from wordgames.lexicon.models import Theme, ThemeGroup, Translation
from wordgames.lexicon.tables import Column, Row, Table
from wordgames.lexicon.theme_checks import check_theme, reserved
from wordgames.lexicon.unwanted import blocked_word_in, unwanted_now

COLUMNS = (
    WORD,
    Column("spanish", ("español", "es", "translation", "spanish word", "traducción")),
    Column("theme", ("theme path",)),
    Column("title", ("theme title",)),
    Column("spanish title"),
)
_SLUG = r"(?=[^/]{1,49}(?:/|$))[a-z0-9]+(?:-[a-z0-9]+)*"
_PATH = re.compile(f"{_SLUG}/{_SLUG}")
_TITLES = {"title": "title", "spanish title": "title_es"}


def tidy_path(text: str) -> str:
    """Spells a typed path as it is stored: `Animals / Small mammals` is `animals/small-mammals`."""
    return "/".join("-".join(part.split()) for part in text.lower().split("/")).strip("/")


def theme_path(text: str) -> str:
    path = tidy_path(text)
    if not _PATH.fullmatch(path):
        raise CannotImport(
            f"“{text[:100]}” isn’t a theme’s path, such as animals/birds: a group and a name, "
            "each of up to 49 letters, digits and hyphens."
        )
    if reason := reserved(*path.split("/")):
        raise CannotImport(reason)
    return path


def plan_themes(table: Table, path: str = "", title: str = "", add_words: bool = True) -> Plan:
    """Plans an import of every row into `path`, or else into the theme that the row names."""
    plan = Plan(notes=list(table.notes))
    named = {tidy_path(row.cells.get("theme", "")) for row in table.rows} - {""}
    if path and sum("/" in each for each in named) > 1:
        raise CannotImport("That list names several themes, so it can’t all go into one.")
    if not path and not named:
        raise CannotImport("Name a theme, or give the list a “theme” column.")
    path = path and theme_path(path)
    by_theme: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        try:
            by_theme[path or theme_path(row.cells["theme"])].append(row)
        except CannotImport as error:
            plan.judge(row, Outcome.REFUSED, str(error))

    unwanted = unwanted_now()
    stored = {theme.path: theme for theme in Theme.objects.all()}
    groups = set(ThemeGroup.objects.values_list("slug", flat=True))
    for each, rows in by_theme.items():
        group, _, name = each.partition("/")
        if each not in stored and not add_words:
            for row in rows:
                plan.judge(row, Outcome.REFUSED, f"There is no theme {each}.")
            continue
        if group not in groups and add_words:
            groups.add(group)
            plan.objects.append(ThemeGroup(slug=group, title=_titled(group)))
            plan.notes.append(f"The group “{_titled(group)}” is new.")
        theme = stored.get(each) or Theme(path=each, title=_titled(name))
        _ThemeImport(plan, theme, unwanted, add_words).run(rows, title)
    plan.verdicts.sort(key=lambda verdict: verdict.row)
    return plan


def _titled(slug: str) -> str:
    return slug.replace("-", " ").title()


class _ThemeImport:
    def __init__(self, plan: Plan, theme: Theme, unwanted: Set[str], add_words: bool) -> None:
        self.plan, self.theme, self.unwanted, self.add_words = plan, theme, unwanted, add_words
        self.words = set(theme.words.split())
        self.translations = {row.word: row for row in theme.translations.all()} if theme.pk else {}
        self.changed: list[Translation] = []
        self.repeats = Repeats()

    def run(self, rows: list[Row], title: str) -> None:
        theme, plan = self.theme, self.plan
        before = (set(self.words), theme.title, theme.title_es)
        for row in rows:
            try:
                plan.judge(row, *self._take(row))
            except BadRow as error:
                plan.judge(row, Outcome.REFUSED, str(error))
        if self.add_words:
            self._retitle(rows, title)
            now = {theme.title, theme.title_es}
            self._check_names(now - set(before[1:]) if theme.pk else {theme.path, *now})
        if not theme.pk:
            plan.notes.append(f"The theme {theme.path}, “{theme.title}”, is new.")
        elif before[1:] != (theme.title, theme.title_es):
            titles = " / ".join(filter(None, (theme.title, theme.title_es)))
            plan.notes.append(f"The title of {theme.path} becomes “{titles}”.")
        edited = not theme.pk or before != (self.words, theme.title, theme.title_es)
        if edited:
            theme.words = "\n".join(sorted(self.words))
            plan.objects.append(theme)
        plan.objects += self.changed
        if edited or self.changed:
            self._check_whole()

    def _take(self, row: Row) -> tuple[Outcome, str]:
        check_cells(row)
        word, spanish = row.cells["word"].lower(), row.cells.get("spanish", "").lower()
        old = self.translations.get(word)
        was, listed = old.spanish if old else "", word in self.words
        if not listed and not self.add_words:
            raise BadRow(f"“{word[:40]}” isn’t in {self.theme.path}.")
        if not listed or spanish not in ("", was):
            for problem in check_theme([word], {word: spanish}, self.unwanted):
                if problem.fatal and problem.word:
                    raise BadRow(problem.message)
            check_lengths(Translation, [("spanish", spanish)])
        if earlier := self.repeats.earlier(word, row, {"spanish": spanish} if spanish else {}):
            return Outcome.UNCHANGED, f"It is in row {earlier} too."
        self.words.add(word)
        if spanish in ("", was):
            return Outcome.UNCHANGED if listed else Outcome.ADDED, ""
        translation = self.translations[word] = old or Translation(theme=self.theme, word=word)
        translation.spanish = spanish
        self.changed.append(translation)
        if listed and (old or self.add_words):
            return Outcome.CHANGED, f"spanish: {was or 'none'} → {spanish}"
        return Outcome.ADDED, f"spanish: {spanish}"

    def _retitle(self, rows: list[Row], title: str) -> None:
        for column, field in _TITLES.items():
            stated = next(filter(None, (row.cells.get(column) for row in rows)), "")
            if stated := (column == "title" and " ".join(title.split())) or stated:
                try:
                    check_lengths(Theme, [(field, stated)])
                    setattr(self.theme, field, stated)
                except BadRow as error:
                    self.plan.faults.append(f"{self.theme.path}: {error}")

    def _check_names(self, names: Set[str]) -> None:
        if names and (word := blocked_word_in(" ".join(names), blocked_now())):
            self.plan.faults.append(
                f"{self.theme.path}: “{word}” is blocked, so it can’t be in a path or a title."
            )

    def _check_whole(self) -> None:
        """Checks the finished theme. An old word's fault, such as a later block, is only noted."""
        path = self.theme.path
        spanish = {word: row.spanish for word, row in self.translations.items()}
        self.plan.notes += [f"{path}: {warning}" for warning in warnings_for(self.words)]
        for problem in check_theme(self.words, spanish, self.unwanted):
            if problem.fatal and not problem.word:
                self.plan.faults.append(f"{path}: {problem.message}")
            elif spanish or "no translation" not in problem.message:
                self.plan.notes.append(f"{path}: {problem.message}")
        if not spanish:
            self.plan.notes.append(f"{path} has no translations, so it stays English.")


def export_themes(themes: QuerySet[Any]) -> Iterator[list[str]]:
    yield [column.name for column in COLUMNS]
    for theme in themes.defer(None).prefetch_related("translations"):
        spanish = {row.word: row.spanish for row in theme.translations.all()}
        for word in theme.words.split():
            yield [word, spanish.get(word, ""), theme.path, theme.title, theme.title_es]


def export_translations(translations: QuerySet[Any]) -> Iterator[list[str]]:
    yield [column.name for column in COLUMNS[:3]]
    yield from map(list, translations.values_list("word", "spanish", "theme__path"))
