"""The admin of where words come from."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError

from wordgames.core.origins import IMITATIVE, KNOWN_LANGUAGES, known_language, language_of
from wordgames.lexicon.admin.editable_lists import setting
from wordgames.lexicon.admin.entries import Entries, EntryForm
from wordgames.lexicon.admin.forms import tidy
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.models import Origin


class OriginForm(EntryForm):
    def clean_origins(self) -> str:
        typed = (tidy(name) for name in self.cleaned_data["origins"].split(","))
        # An import may have brought a language that we don't know, and that one may stay.
        held = self.instance.origins.split(",")
        return ",".join(dict.fromkeys(_origin(name, held) for name in typed if name))


def _origin(typed: str, held: list[str]) -> str:
    if language_of(name := typed.title()):
        return name
    for spelled in (IMITATIVE, *KNOWN_LANGUAGES, *held):
        if spelled.lower() == typed.lower().replace("’", "'"):
            return spelled
    if known := known_language(name):
        return known
    raise ValidationError(
        f"“{typed}” isn’t an origin that we know. Use {IMITATIVE}, or one of these, with a "
        f"stage such as Old or Late if you like: {', '.join(sorted(KNOWN_LANGUAGES))}."
    )


@admin.register(Origin)
class OriginAdmin(Entries):
    form = OriginForm
    list_display = ["word", "origins", "edited"]
    fields = ["word", "origins", "edited"]
    list_editable = ["origins"]
    list_filter = ["edited"]
    readonly_fields = ["edited"]
    actions = ["clear", "delete_rows"]
    timing = "Origins score in RWGdle, so rolls follow a change from the next edition."
    deletion_note = "An import may bring a deleted origin back. One that you clear stays empty."

    def write(self, changes: Recorder, row: Any, form: forms.BaseForm) -> None:
        if form.has_changed():
            row.edited = True
            changes.save([row])

    clear = setting("Clear: the origin is wrong", "Origins cleared", origins="", edited=True)
