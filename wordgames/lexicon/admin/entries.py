"""The admin of what a word's card says: its definition and pronunciation."""

import re
from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from wordgames.lexicon.admin.editable_lists import Curated
from wordgames.lexicon.admin.forms import ModelForm, one_word, tidy, unblocked
from wordgames.lexicon.admin.import_export import TransferMixin
from wordgames.lexicon.admin.pagination import ByWord
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.models import Definition, Pronunciation, Word
from wordgames.lexicon.models.entries import UNSUITED
from wordgames.lexicon.senses import read_senses, write_senses

ON_CARDS = "A change shows on the word’s card at once."


class EntryForm(ModelForm):
    def clean_word(self) -> str:
        word = one_word(self.cleaned_data["word"])
        if not Word.objects.filter(text=word).exists():
            raise ValidationError(f"“{word}” isn’t in the word list. Add it there first.")
        return word


class Entries(Curated, ByWord):
    search_fields = ["word"]
    timing = ON_CARDS

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *(["word"] if obj else [])]


def _optional_word(text: str) -> str:
    return unblocked(one_word(text)) if text else ""


class DefinitionForm(EntryForm):
    def clean_lemma(self) -> str:
        return _optional_word(self.cleaned_data["lemma"])

    def clean_further(self) -> str:
        lines = map(unblocked, self.cleaned_data["further"].splitlines())
        try:
            return write_senses(read_senses("\n".join(lines)))
        except ValueError as error:
            raise ValidationError(str(error)) from None

    def clean_british(self) -> str:
        return _optional_word(self.cleaned_data["british"])

    def clean_american(self) -> str:
        return _optional_word(self.cleaned_data["american"])

    def clean(self) -> dict[str, Any]:
        super().clean()
        values = self.cleaned_data
        for name in values.keys() & {"pos", "text", "gloss", "example", "synonyms"}:
            try:
                values[name] = unblocked(values[name])
            except ValidationError as error:
                self.add_error(name, error)
        if "pos" in values:
            values["pos"] = values["pos"].lower()
        self._suit_kind_to_text(values)
        if values.get("kind") == Definition.Kind.FORM and values.get("lemma") == "":
            self.add_error("lemma", "A form needs its lemma: “wren” for “wrens”.")
        if values.get("lemma") and values["lemma"] == values.get("word", self.instance.word):
            self.add_error("lemma", "A word can’t be its own lemma.")
        return values

    def _suit_kind_to_text(self, values: dict[str, Any]) -> None:
        """Turns a form into a definition of its own when a meaning is typed over “plural of”."""
        edited = {"kind", "text"}.intersection(self.changed_data)
        if not edited or "text" not in values:
            return
        if Definition.suits(values.get("kind", self.instance.kind), values["text"]):
            return
        if "kind" in edited:
            self.add_error("text", UNSUITED)
            return
        for name, value in {"kind": Definition.Kind.ENTRY.value, "lemma": "", "gloss": ""}.items():
            values[name] = value
            setattr(self.instance, name, value)  # A row of the list has no such field.


class SourceFilter(admin.SimpleListFilter):
    title = parameter_name = "source"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterator[tuple[str, str]]:
        # One hop through the index for each source, where DISTINCT would read all of it.
        sources, source = Definition.objects.order_by("source").values_list("source"), ""
        while found := sources.filter(source__gt=source).first():
            (source,) = found
            yield source, source

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(source=self.value()) if self.value() else queryset


@admin.register(Definition)
class DefinitionAdmin(TransferMixin, Entries):
    form = DefinitionForm
    list_display = ["word", "pos", "text", "lemma", "source"]
    list_editable = ["pos", "text"]
    list_filter = ["kind", SourceFilter, "mature"]
    fields = [
        *("word", "kind", "pos", "text", "example", "synonyms", "mature", "further"),
        *("lemma", "gloss", "british", "american", "source"),
    ]
    readonly_fields = ["source"]

    def write(self, changes: Recorder, row: Any, form: forms.BaseForm) -> None:
        if form.has_changed():
            row.source = "admin"
            changes.save([row])


class PronunciationForm(EntryForm):
    def clean_ipa(self) -> str:
        ipa = tidy(self.cleaned_data["ipa"]).strip("/[] ").replace("'", "ˈ").replace(":", "ː")
        if not re.fullmatch(r"[a-zæçðøŋœθβχᵻᵊ\u00e0-\u00fc\u0250-\u036f .()-]+", ipa):
            raise ValidationError("Give it in IPA, with no capitals or digits: ˈɹɛn.")
        return ipa


@admin.register(Pronunciation)
class PronunciationAdmin(Entries):
    form = PronunciationForm
    list_display = ["word", "ipa"]
    fields = ["word", "ipa"]
    list_editable = ["ipa"]
