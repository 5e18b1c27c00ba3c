"""The admin of the words with their tiers, and of the blocked and rude lists."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from wordgames.core.text import unaccented
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.admin.editable_lists import AT_ONCE, Curated, Unsafe, each_of, setting
from wordgames.lexicon.admin.forms import ModelForm, one_word, tidy
from wordgames.lexicon.admin.import_export import TransferMixin
from wordgames.lexicon.admin.pagination import ByWord
from wordgames.lexicon.common_words import count_common
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.missing_definitions import in_themes_and_worlds
from wordgames.lexicon.models import (
    LONGEST_WORD,
    BlockedWord,
    Definition,
    GrimWord,
    Origin,
    Pronunciation,
    RudeWord,
    Word,
)
from wordgames.lexicon.models.lists import FEWEST_COMMON, TOO_FEW_COMMON

MOST_LISTED = 500  # Every request reads the whole blocked list.


def add_to(
    changes: Recorder, model: type[BlockedWord | GrimWord | RudeWord], words: Iterable[str]
) -> None:
    fresh = set(words).difference(model.objects.values_list("text", flat=True))
    if len(fresh) > MOST_LISTED:
        raise Unsafe(f"At most {MOST_LISTED} {model._meta.verbose_name_plural} are added at once.")
    changes.save(model(text=word) for word in sorted(fresh))


def keep_enough_common() -> None:
    if count_common() < FEWEST_COMMON:
        raise Unsafe(TOO_FEW_COMMON)


class WordForm(ModelForm):
    def clean_text(self) -> str:
        return one_word(self.cleaned_data["text"])

    def clean(self) -> dict[str, Any] | None:
        before, after = self.initial, {**self.initial, **self.cleaned_data}
        was, now = (
            one.get("tier") == Tier.COMMON and one.get("accepted") for one in (before, after)
        )
        if self.instance.pk and was and not now and count_common() <= FEWEST_COMMON:
            raise ValidationError(TOO_FEW_COMMON)
        return super().clean()


def _tier_action(tier: Tier) -> Callable[..., None]:
    action = setting(f"Set the tier to {tier.label}", f"Made {tier.label}", tier=tier.value)
    action.__name__ = f"make_{tier.label}"
    return action


@admin.register(Word)
class WordAdmin(TransferMixin, Curated, ByWord):
    form = WordForm
    list_display = ["text", "tier", "accepted", "everyday", "in_enable", "blocked", "meaning"]
    list_filter = ["tier", "accepted", "everyday", "in_enable"]
    search_fields = ["text"]
    fields = ["text", "tier", "accepted", "everyday", "in_enable", "card"]
    actions: Sequence[Any] = [
        *map(_tier_action, Tier),
        *("accept", "refuse", "make_everyday", "make_not_everyday"),
        *("block", "mark_rude", "mark_grim", "delete_rows"),
    ]
    deletion_note = (
        "A word of ENABLE1 keeps its row and stops being accepted in WordFren, because RWGdle "
        "deals from exactly that list. To take a word out of every game, block it."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        blocks = BlockedWord.objects.filter(text=OuterRef("text"))
        meanings = Definition.objects.filter(word=OuterRef("text"))
        return rows.annotate(  # type: ignore[no-any-return]
            is_blocked=Exists(blocks),
            defined=Subquery(meanings.values("text")),
            lemma=Subquery(meanings.filter(kind=Definition.Kind.FORM).values("lemma")),
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["in_enable", "card", *(["text"] if obj and obj.in_enable else [])]

    def blocked(self, word: Any) -> str:
        return "blocked" if word.is_blocked else ""

    def meaning(self, word: Any) -> str:
        return f"{word.defined or ''} {word.lemma or ''}".strip()

    @admin.display(description="Its card")
    def card(self, word: Word) -> str:
        if not word.pk:
            return "Save the word, then give it a definition."
        links = []
        for model in (Definition, Pronunciation, Origin):
            name = model._meta.model_name
            if row := model.objects.filter(word=word.text).first():
                links.append((reverse(f"admin:lexicon_{name}_change", args=[row.pk]), "Edit", name))
            else:
                url = f"{reverse(f'admin:lexicon_{name}_add')}?word={word.text}"
                links.append((url, "Add", name))
        return format_html_join(" · ", '<a href="{}">{} its {}</a>', links)

    def write(self, changes: Recorder, row: Any, form: Any) -> None:
        changes.save([row])
        if "text" in form.changed_data and (old := form.initial.get("text")):
            _move_card(changes, old, row.text)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.accepted and BlockedWord.objects.filter(text=obj.text).exists():
            messages.warning(request, f"“{obj}” is blocked, so no game will take it.")
        elif not change and not Definition.objects.filter(word=obj.text).exists():
            link = '“{0}” has no definition. <a href="{1}?word={0}">Write one</a>'
            url = reverse("admin:lexicon_definition_add")
            messages.warning(request, format_html(link, obj.text, url))

    def remove(self, changes: Recorder, rows: QuerySet[Any]) -> None:
        changes.delete(each_of(rows.filter(in_enable=False)))
        changes.update(each_of(rows.filter(accepted=True)), accepted=False)

    def guard(self) -> None:
        keep_enough_common()

    accept = setting("Accept in WordFren", "Accepted", accepted=True)
    refuse = setting("Stop accepting in WordFren", "No longer accepted", accepted=False)
    make_everyday = setting("Mark as everyday", "Marked as everyday", everyday=True)
    make_not_everyday = setting("Unmark as everyday", "Unmarked as everyday", everyday=False)

    @admin.action(description="Block, at once", permissions=["change"])
    def block(self, request: HttpRequest, rows: QuerySet[Word]) -> None:
        words = rows.values_list("text", flat=True)
        self.in_bulk(request, rows, "Blocked", lambda changes: add_to(changes, BlockedWord, words))

    @admin.action(description="Mark as rude", permissions=["change"])
    def mark_rude(self, request: HttpRequest, rows: QuerySet[Word]) -> None:
        words = rows.values_list("text", flat=True)
        self.in_bulk(request, rows, "Marked rude", lambda changes: add_to(changes, RudeWord, words))

    @admin.action(description="Mark as grim", permissions=["change"])
    def mark_grim(self, request: HttpRequest, rows: QuerySet[Word]) -> None:
        words = rows.values_list("text", flat=True)
        self.in_bulk(request, rows, "Marked grim", lambda changes: add_to(changes, GrimWord, words))


def _move_card(changes: Recorder, old: str, new: str) -> None:
    """Moves a renamed word's card along, overwriting nothing that the new spelling has."""
    if old == new:
        return
    still_planted = old in in_themes_and_worlds()
    for model in (Definition, Pronunciation, Origin):
        row = model.objects.filter(word=old).first()
        if row and not model.objects.filter(word=new).exists():
            row.word = new
            if still_planted:
                row.pk = None  # A copy, so that both have a card.
            changes.save([row])
    changes.update(Definition.objects.filter(lemma=old).exclude(word=new), lemma=new)


class UnwantedForm(ModelForm):
    class Meta:
        labels = {"text": "Word"}
        help_texts = {"text": "Add its plural and other forms too: each is a word of its own."}

    def clean_text(self) -> str:
        word = unaccented(tidy(self.cleaned_data["text"]))
        if not re.fullmatch("[a-zñ]{2,}", word):
            raise ValidationError(f"Give one word of 2 to {LONGEST_WORD} letters, A to Z or Ñ.")
        return word


class Unwanted(TransferMixin, Curated, ByWord):
    form = UnwantedForm
    search_fields = ["text"]

    def move(
        self, request: HttpRequest, rows: QuerySet[Any], to: type[BlockedWord | GrimWord | RudeWord]
    ) -> None:
        def work(changes: Recorder) -> None:
            add_to(changes, to, rows.values_list("text", flat=True))
            self.remove(changes, rows)

        self.in_bulk(request, rows, f"Moved to the {to._meta.verbose_name_plural}", work)


@admin.register(BlockedWord)
class BlockedWordAdmin(Unwanted):
    actions = ["make_rude", "delete_rows"]
    timing = f"A blocked word is never dealt, accepted, shown or allowed in a name. {AT_ONCE}"
    deletion_note = "WordFren accepts an unblocked word again from the next edition at the latest."

    @admin.action(description="Move to the rude words", permissions=["change"])
    def make_rude(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.move(request, rows, RudeWord)


@admin.register(RudeWord)
class RudeWordAdmin(Unwanted):
    actions = ["block", "delete_rows"]

    @admin.action(description="Move to the blocked words, at once", permissions=["change"])
    def block(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.move(request, rows, BlockedWord)


@admin.register(GrimWord)
class GrimWordAdmin(Unwanted):
    actions = ["delete_rows"]
