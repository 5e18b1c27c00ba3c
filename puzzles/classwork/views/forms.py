"""The forms that make a list and set work."""

import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Pupil
from puzzles.classwork import kinds
from puzzles.classwork.models import Kind, WordList, Words
from puzzles.wordsearch.clues import suggest
from puzzles.wordsearch.engine.puzzle import LONGEST_ENTRY, LONGEST_TITLE, MAX_WORDS
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.maker import Order
from puzzles.wordsearch.maker_checks import objections
from puzzles.wordsearch.reader.word_lists import as_text, read_list
from wordgames.core.phrases import Complaint
from wordgames.lexicon.tables.checking import CheckRow, CheckTable
from wordgames.web.days import today
from wordgames.web.phrases import translated

LONGEST_CLUE, MOST_NOTES = 200, 20
_FIELD = {"class": "field"}
_ROLES = {"word": pgettext_lazy("work", "Word"), "clue": pgettext_lazy("work", "Clue")}


def filled_from(source: Words) -> dict[str, Any]:
    text = as_text(source.words, source.clues)
    return {"title": source.title, "language": source.language, "words": text}


class ListForm(forms.Form):
    nonce = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)
    words = forms.CharField(
        required=False, strip=False, widget=forms.Textarea(_FIELD | {"rows": 8})
    )
    file = forms.FileField(required=False, allow_empty_file=True)
    title = forms.CharField(
        required=False, max_length=LONGEST_TITLE, widget=forms.TextInput(_FIELD)
    )
    language = forms.ChoiceField(
        required=False,
        choices=[("en", _("English")), ("es", _("Spanish"))],
        widget=forms.Select(_FIELD),
    )

    read: dict[str, Any]  # the fields of `Words`, once it is valid

    def __init__(self, data: Any = None, files: Any = None, **initial: Any) -> None:
        usual = {"nonce": secrets.token_urlsafe(), "language": get_language()}
        super().__init__(data, files, initial=usual | initial)

    def clean(self) -> None:
        if self.errors or not (read := self._words()):
            return
        self.read = read | {"nonce": self.cleaned_data["nonce"]}
        title = " ".join((self.cleaned_data["title"] or read["title"]).split())
        self.read["title"] = title[:LONGEST_TITLE] or gettext("My words")
        entries = dict(read["entries"])
        if len(entries) > MAX_WORDS:
            fault = gettext("A list holds %(most)s words, and this has %(count)s. Split it.")
            self.add_error("words", fault % {"most": MAX_WORDS, "count": len(entries)})
            return
        for word, clue in entries.items():
            if len(word) > LONGEST_ENTRY or len(clue) > LONGEST_CLUE:
                fault = gettext("Shorten “%(word)s”: a word may have 60 characters, a clue 200.")
                self.add_error("words", fault % {"word": word[:LONGEST_ENTRY]})
        for part, objection in objections(Order(title, Recipe(tuple(entries), ()), entries)):
            self.add_error(part, translated(objection))

    def _words(self) -> dict[str, Any] | None:
        upload, typed = self.cleaned_data["file"], self.cleaned_data["words"]
        if not upload and not typed.strip():
            self.add_error("words", gettext("Type or paste some words, or choose a file."))
            return None
        try:
            listed = read_list(upload.read() if upload else typed)
        except Complaint as complaint:
            self.add_error("file" if upload else "words", translated(complaint))
            return None
        if upload:  # A browser forgets a chosen file, should the form come back.
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["words"] = as_text(listed.words, listed.clues)
        return {
            "title": listed.title,
            "language": self.cleaned_data["language"] or get_language(),
            "entries": [[word, listed.clues.get(word, "")] for word in listed.words],
            "notes": [translated(note)[:500] for note in listed.notes[:MOST_NOTES]],
        }


class EditForm(ListForm):
    """A saved list's rows as a table. Words in the box or a file are added to them."""

    def __init__(self, data: Any, files: Any, saved: WordList) -> None:
        super().__init__(data, files, title=saved.title, language=saved.language)
        self.table = CheckTable.posted(self.data, _ROLES)
        if not self.is_bound:
            self.table = CheckTable([CheckRow(row) for row in saved.entries], list(_ROLES), _ROLES)

    def _words(self) -> dict[str, Any] | None:
        records = self.table.records() if self.table else []
        rows = [[row["word"], row.get("clue", "")] for row in records if row.get("word")]
        language = self.cleaned_data["language"] or get_language()
        read: dict[str, Any] | None = {
            "title": "",
            "language": language,
            "entries": [],
            "notes": [],
        }
        if not rows or self.cleaned_data["file"] or self.cleaned_data["words"].strip():
            read = super()._words()
        if not read:
            return None
        entries = list({row[0].lower(): row for row in rows + read["entries"]}.values())
        if "suggest" in self.data and language == "en" and len(entries) <= MAX_WORDS:
            found = suggest(word for word, clue in entries if not clue)
            fitting = {word: clue for word, clue in found.items() if len(clue) <= LONGEST_CLUE}
            entries = [[word, clue or fitting.get(word, "")] for word, clue in entries]
            read["notes"].append(
                gettext("Read each clue: a word may have another meaning in class.")
            )
        return read | {"entries": entries}


class WorkForm(ListForm):
    saved = forms.TypedChoiceField(required=False, coerce=int, widget=forms.Select(_FIELD))
    kind = forms.ChoiceField(choices=Kind.choices)
    due = forms.DateField(widget=forms.DateInput(_FIELD | {"type": "date"}, "%Y-%m-%d"))
    pupils = forms.TypedMultipleChoiceField(
        required=False, coerce=int, widget=forms.CheckboxSelectMultiple
    )

    def __init__(
        self, data: Any, files: Any, lists: list[WordList], pupils: list[Pupil], **initial: Any
    ) -> None:
        usual = {"kind": Kind.SPELLING.value, "due": today() + timedelta(weeks=1)}
        super().__init__(data, files, **usual | initial)
        self.lists = {one.pk: one for one in lists}
        fields: Any = self.fields
        titles = [(one.pk, one.title) for one in lists]
        fields["saved"].choices = [("", gettext("New words, below")), *titles]
        fields["kind"].choices = [(kind.value, kind.label) for kind in kinds.offered()]
        self.kinds_off = [kind for kind in Kind if kind not in kinds.offered()]
        if self.data.get("kind") in self.kinds_off:
            is_off = gettext("That game is switched off on this site. Choose another.")
            fields["kind"].error_messages["invalid_choice"] = is_off
        fields["pupils"].choices = [(pupil.pk, pupil.name) for pupil in pupils]

    def clean_due(self) -> Any:
        due = self.cleaned_data["due"]
        # The teacher's today may be the site's yesterday.
        if not -1 <= (due - today()).days <= 366:
            raise forms.ValidationError(gettext("Choose a day from today to a year ahead."))
        return due

    def _words(self) -> dict[str, Any] | None:
        if not (saved := self.lists.get(self.cleaned_data["saved"])):
            return super()._words()
        if self.cleaned_data["file"] or self.cleaned_data["words"].strip():
            self.add_error("words", gettext("Choose a list or give new words, but not both."))
            return None
        return {"title": saved.title, "language": saved.language, "entries": saved.entries}
