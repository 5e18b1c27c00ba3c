"""The admin of Word Search's groups, themes and translations, and of WordFren's worlds."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from wordgames.lexicon.admin.editable_lists import Curated, Unsafe
from wordgames.lexicon.admin.import_export import TransferMixin
from wordgames.lexicon.admin.theme_forms import GroupForm, ThemeForm, TranslationForm, WorldForm
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.missing_definitions import warnings_for
from wordgames.lexicon.models import Theme, ThemeGroup, Translation, World
from wordgames.lexicon.theme_checks import check_theme
from wordgames.lexicon.unwanted import unwanted_now

MOST_WARNINGS = 4  # They travel in a cookie.


def findings(theme: Theme) -> list[str]:
    """The theme's problems as it is stored, with the missing translations as one."""
    words, spanish = theme.words.split(), dict(theme.translations.values_list("word", "spanish"))
    missing = [word for word in words if word not in spanish]
    problems = check_theme(words, spanish, unwanted_now())
    told = warnings_for(words)
    told += [problem.message for problem in problems if "no translation" not in problem.message]
    if missing:
        more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
        told.append(f"With no translation, these stay English: {', '.join(missing[:8])}{more}.")
    return told


def as_list(told: list[str]) -> str:
    items = format_html_join("", "<li>{}</li>", ((each,) for each in told))
    return format_html('<ul class="findings">{}</ul>', items) if told else "None."


def warn(request: HttpRequest, theme: Theme) -> None:
    told = findings(theme)
    if len(told) > MOST_WARNINGS:
        told[MOST_WARNINGS:] = [f"Its page lists {len(told) - MOST_WARNINGS} more warnings."]
    messages.warning(request, f"{theme}: {' '.join(told)}" if told else "")


class Keyed(Curated):
    """An admin whose `keys` fields are part of an address, and so can't be edited once set."""

    keys = ["slug"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *self.keys] if obj else []


@admin.register(ThemeGroup)
class ThemeGroupAdmin(Keyed):
    form = GroupForm
    list_display = ["slug", "title", "title_es"]
    fields = ["slug", "title", "title_es"]
    search_fields = ["slug", "title", "title_es"]
    list_editable = ["title", "title_es"]
    ordering = ["slug"]

    def remove(self, changes: Recorder, rows: QuerySet[Any]) -> None:
        for group in rows:
            if Theme.objects.filter(path__startswith=f"{group.slug}/").exists():
                raise Unsafe(f"{group} still has themes. Delete them first.")
        super().remove(changes, rows)


class GroupFilter(admin.SimpleListFilter):
    title = parameter_name = "group"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return sorted(ThemeGroup.objects.values_list("slug", "title"))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(path__startswith=f"{self.value()}/") if self.value() else queryset


@admin.register(Theme)
class ThemeAdmin(TransferMixin, Keyed):
    form = ThemeForm
    keys = ordering = ["path"]
    list_display = ["path", "title", "title_es", "size", "translated"]
    list_editable = ["title", "title_es"]
    list_filter = [GroupFilter]
    search_fields = ["path", "title", "title_es", "words"]
    search_help_text = "Part of a path, a title or a word."
    readonly_fields = ["warnings"]
    deletion_note = "A theme’s translations go with it. Puzzles that are published stay."

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["path", "title", "title_es", *(["warnings"] if obj else []), "words", "senses"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = Theme.objects.annotate(in_spanish=Count("translations"))
        return rows.order_by("path")

    @admin.display(description="Words")
    def size(self, theme: Theme) -> int:
        return len(theme.words.split())

    @admin.display(description="In Spanish", ordering="in_spanish")
    def translated(self, theme: Any) -> int:
        return int(theme.in_spanish)

    def warnings(self, theme: Theme) -> str:
        return as_list(findings(Theme.objects.get(pk=theme.pk)))  # The form may change this copy.

    def write(self, changes: Recorder, row: Any, form: ThemeForm) -> None:
        changes.save([row])
        if form.spanish is not None:
            ids = dict(row.translations.values_list("word", "pk"))
            changes.delete(row.translations.exclude(word__in=form.spanish))
            changes.save(
                Translation(pk=ids.get(word), theme=row, word=word, spanish=spanish)
                for word, spanish in form.spanish.items()
            )

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if form.spanish is not None:
            warn(request, obj)

    def guard(self) -> None:
        if not Theme.objects.exists():
            raise Unsafe("The daily word search needs at least one theme.")


@admin.register(Translation)
class TranslationAdmin(TransferMixin, Keyed):
    form = TranslationForm
    keys = ["theme", "word"]
    fields = ["theme", "word", "spanish"]
    list_display = ["word", "spanish", "theme"]
    list_editable = ["spanish"]
    list_filter = ["theme"]
    list_select_related = ["theme"]
    search_fields = ["word", "spanish"]
    search_help_text = "Part of a word, in English or Spanish."
    ordering = ["theme__path", "word"]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        spanish = dict(obj.theme.translations.values_list("word", "spanish"))
        for problem in check_theme(obj.theme.words.split(), spanish, ()):
            if f"“{obj.word}”" in problem.message:
                messages.warning(request, problem.message)


@admin.register(World)
class WorldAdmin(Keyed):
    form = WorldForm
    readonly_fields = ["warnings"]
    list_display = ["slug", "title", "position", "table", "size"]
    list_editable = ["title", "position", "table"]
    list_filter = ["table"]
    search_fields = ["slug", "title", "words"]
    search_help_text = "Part of a title or a word."

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        warnings = ["warnings"] if obj else []
        return ["slug", "title", "blurb", "position", "table", *warnings, "words"]

    def warnings(self, world: World) -> str:
        return as_list(warnings_for(World.objects.get(pk=world.pk).words.split()))

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "words" in form.fields:
            for warning in warnings_for(obj.words.split()):
                messages.warning(request, f"{obj}: {warning}")

    @admin.display(description="Words")
    def size(self, world: World) -> int:
        return len(world.words.split())
