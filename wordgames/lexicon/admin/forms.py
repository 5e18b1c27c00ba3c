"""Tidies and checks what an admin types."""

import re
import unicodedata
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError

from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import LONGEST_WORD
from wordgames.lexicon.unwanted import blocked_word_in

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Any]
else:
    ModelForm = forms.ModelForm

WORD = re.compile(f"[a-z]{{2,{LONGEST_WORD}}}")


def tidy(text: str) -> str:
    """One line with single spaces, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def one_word(text: str) -> str:
    if not WORD.fullmatch(word := tidy(text).lower()):
        raise ValidationError(f"Give one word of 2 to {LONGEST_WORD} letters from A to Z.")
    return word


def unblocked(text: str) -> str:
    if found := blocked_word_in(text, blocked_now()):
        raise ValidationError(f"“{found}” is blocked, so it can’t be shown to players.")
    return tidy(text)


def in_list(form: type[ModelForm]) -> type[ModelForm]:
    """The form as one row of a list page."""

    class Row(form):  # type: ignore[valid-type,misc]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self.empty_permitted = True  # An old fault in an untouched row stops no other.
            for field in self.fields.values():
                field.widget.attrs["aria-label"] = f"{field.label} of {self.instance}"

    return Row
