"""The admin's forms for themes, translations and worlds, which check each as it is saved."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from wordgames.core.text import normalise
from wordgames.lexicon.admin.forms import ModelForm, one_word, tidy, unblocked
from wordgames.lexicon.importing.themes import tidy_path
from wordgames.lexicon.models import ThemeGroup, Translation, Word
from wordgames.lexicon.tables import unmarked
from wordgames.lexicon.theme_checks import (
    THEME_SIZES,
    Problem,
    check_spanish,
    check_theme,
    check_world,
    reserved,
)
from wordgames.lexicon.unwanted import unwanted_now

MOST_TOLD = 20
LONGEST_LIST = 20_000  # characters


def refuse_fatal(problems: Iterable[Problem]) -> None:
    told = [problem.message for problem in problems if problem.fatal]
    if len(told) > MOST_TOLD:
        told[MOST_TOLD:] = [f"There are {len(told) - MOST_TOLD:,} more faults."]
    if told:
        raise ValidationError(told)


def _items(text: str) -> list[str]:
    if len(text) > LONGEST_LIST:
        raise ValidationError(f"A list may have {LONGEST_LIST:,} characters.")
    items = [item for line in re.split("[\n,;]", normalise(text)) if (item := line.strip())]
    return [item.lower() for item in unmarked(items) if item]


class TitledForm(ModelForm):
    def clean_title(self) -> str:
        return unblocked(self.cleaned_data["title"])

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()


class BilingualForm(TitledForm):
    def clean_title_es(self) -> str:
        return unblocked(self.cleaned_data["title_es"])


class GroupForm(BilingualForm):
    def clean_slug(self) -> str:
        if reason := reserved(slug := super().clean_slug()):
            raise ValidationError(reason)
        return slug


class ThemeForm(BilingualForm):
    """A theme's form. Words and their Spanish share one box, so that they are checked together."""

    spanish: dict[str, str] | None = None  # once the box has been read

    class Meta:
        widgets = {
            "words": forms.Textarea({"rows": 24, "spellcheck": "false"}),
            "senses": forms.Textarea({"rows": 4}),
        }
        help_texts = {
            "path": "group/name, as in animals/birds. It is the theme’s address and its seed.",
            "words": "One a line, with its Spanish if it has one: eagle = águila.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk and "words" in self.fields:
            known = dict(self.instance.translations.values_list("word", "spanish"))
            self.initial["words"] = "\n".join(
                f"{word} = {known[word]}" if word in known else word
                for word in self.instance.words.split()
            )

    def clean_path(self) -> str:
        path = tidy_path(self.cleaned_data["path"])
        if not re.fullmatch("[a-z0-9_-]+/[a-z0-9-]+", path):
            raise ValidationError("Give a group and a name in plain letters: animals/birds.")
        if reason := reserved(*path.split("/")):
            raise ValidationError(reason)
        groups = sorted(ThemeGroup.objects.values_list("slug", flat=True))
        if (group := path.partition("/")[0]) not in groups:
            raise ValidationError(f"There is no group “{group}”. There are: {', '.join(groups)}.")
        return unblocked(path)

    def clean_words(self) -> str:
        split = (
            item.replace("\t", "=", 1).partition("=") for item in _items(self.cleaned_data["words"])
        )
        pairs = [(tidy(word), tidy(spanish).lstrip("= ")) for word, _, spanish in split]
        self.spanish = {word: spanish for word, spanish in pairs if spanish}
        refuse_fatal(check_theme((word for word, _ in pairs), self.spanish, unwanted_now()))
        return "\n".join(sorted(word for word, _ in pairs))

    def clean_senses(self) -> str:
        lines = [tidy(line).lower() for line in self.cleaned_data["senses"].splitlines()]
        for line in filter(None, lines):
            if not re.fullmatch(r"[a-z]{2,32} ?: ?.{1,60}", line):
                raise ValidationError(
                    f"“{line[:40]}” should be a word, a colon and up to 60 characters: crane: bird."
                )
        if len(lines) > THEME_SIZES[-1]:
            raise ValidationError(f"Give at most {THEME_SIZES[-1]} lines.")
        return "\n".join(sorted(filter(None, lines)))


class TranslationForm(ModelForm):
    def clean_word(self) -> str:
        word, theme = one_word(self.cleaned_data["word"]), self.cleaned_data.get("theme")
        if theme and word not in theme.words.split():
            raise ValidationError(f"“{word}” isn’t a word of {theme}.")
        if Translation.objects.filter(theme=theme, word=word).exists():
            raise ValidationError(f"“{word}” has a translation in {theme} already.")
        return word

    def clean_spanish(self) -> str:
        spanish = tidy(self.cleaned_data["spanish"]).lower()
        word = self.cleaned_data.get("word", self.instance.word)
        refuse_fatal(check_spanish(word, spanish, unwanted_now()))
        return spanish


class WorldForm(TitledForm):
    # The model's own limit follows the database, and SQLite's would not move to PostgreSQL.
    position = forms.IntegerField(
        min_value=0, max_value=2**15 - 1, help_text="Worlds open in this order."
    )

    class Meta:
        widgets = {"words": forms.Textarea({"rows": 24, "spellcheck": "false"})}
        help_texts = {"words": "One a line: words of 4 to 8 letters that WordFren accepts."}

    def clean_blurb(self) -> str:
        return unblocked(self.cleaned_data["blurb"])

    def clean_words(self) -> str:
        words = [tidy(item) for item in _items(self.cleaned_data["words"])]
        accepted = Word.objects.filter(text__in=words, accepted=True).values_list("text", flat=True)
        refuse_fatal(check_world(words, set(accepted), unwanted_now()))
        return "\n".join(sorted(words))
