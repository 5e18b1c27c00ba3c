"""The maker's form: from what was typed or uploaded to an `Order`, and back."""

import secrets
from typing import Any

from django import forms
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from puzzles import grid
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import LONGEST_MESSAGE, LONGEST_TITLE, MAX_SIZE, MIN_SIZE
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.shapes import Shape
from puzzles.wordsearch.maker import Order, level_directions
from puzzles.wordsearch.maker_checks import objections
from puzzles.wordsearch.printing.symbols import unprintable_symbols
from puzzles.wordsearch.reader.word_lists import WordList, as_text, read_list
from puzzles.wordsearch.views import maker_table
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.text import normalise
from wordgames.lexicon.tables.checking import CheckTable
from wordgames.web.phrases import translated

LONGEST_CLUE = 200
OWN_CHOICE = "own"
# In the order of a compass of three rows.
DIRECTIONS = {
    "up-left": (grid.UP_LEFT, _("Up and left")),
    "up": (grid.UP, _("Up")),
    "up-right": (grid.UP_RIGHT, _("Up and right")),
    "left": (grid.LEFT, _("Left")),
    "right": (grid.RIGHT, _("Right")),
    "down-left": (grid.DOWN_LEFT, _("Down and left")),
    "down": (grid.DOWN, _("Down")),
    "down-right": (grid.DOWN_RIGHT, _("Down and right")),
}
LEVELS = {
    Difficulty.EASY.value: _("Across and down"),
    Difficulty.MEDIUM.value: _("Diagonals too"),
    Difficulty.HARD.value: _("Backwards too"),
    OWN_CHOICE: _("My own choice"),
}
SHAPES = {
    Shape.SQUARE.value: _("Square"),
    Shape.CIRCLE.value: _("Circle"),
    Shape.HEART.value: _("Heart"),
    Shape.DIAMOND.value: _("Diamond"),
    Shape.STAR.value: _("Star"),
    Shape.TRIANGLE.value: _("Triangle"),
    Shape.HEXAGON.value: _("Hexagon"),
}
_TUCKED_AWAY = ("size", "shape", "language", "message", "no_clues")
_BAD_SIZE = _("Choose a size from 4 to 50, or leave it empty to fit the words.")


class _LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        if len(text) > 10 * (self.max_length or 0):
            return text  # It will be refused as too long, and is not worth tidying.
        text = " ".join(normalise(text).split())
        return "".join(filter(str.isprintable, text))


class MakerForm(forms.Form):
    nonce = forms.CharField(required=False, widget=forms.HiddenInput)
    words = forms.CharField(required=False, strip=False, widget=forms.Textarea)
    file = forms.FileField(required=False, allow_empty_file=True)
    title = _LineField(required=False, max_length=LONGEST_TITLE)
    level = forms.ChoiceField(required=False, choices=LEVELS.items(), widget=forms.RadioSelect)
    directions = forms.MultipleChoiceField(
        required=False,
        choices=[(name, label) for name, (_step, label) in DIRECTIONS.items()],
        widget=forms.CheckboxSelectMultiple,
    )
    size = forms.IntegerField(
        required=False,
        min_value=MIN_SIZE,
        max_value=MAX_SIZE,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], _BAD_SIZE),
    )
    shape = forms.ChoiceField(required=False, choices=SHAPES.items(), widget=forms.RadioSelect)
    language = forms.ChoiceField(
        required=False,
        choices=[("en", _("English")), ("es", _("Spanish"))],
        widget=forms.RadioSelect,
    )
    message = _LineField(required=False, max_length=LONGEST_MESSAGE)
    no_clues = forms.BooleanField(required=False)

    order: Order  # once it is valid

    def __init__(self, data: Any = None, files: Any = None, order: Order | None = None) -> None:
        super().__init__(data, files, initial=_defaults() | (_filled(order) if order else {}))
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.upload_notes: list[str] = []
        self.table = CheckTable.posted(self.data, maker_table.ROLES)  # It stands in for the box.
        self.table_notes: list[str] = []
        self.step = self.data.get("step", "")  # which button was pressed, if not Make
        self._edited = order
        self.fields["size"].widget.attrs["placeholder"] = gettext("Automatic")
        for name in ("title", "size", "message"):
            self.fields[name].widget.attrs["class"] = "field"

    @property
    def unfolded(self) -> bool:
        """Whether the further options hold a choice or an error, which must not be out of sight."""
        usual = _defaults()
        return any(
            self[name].errors or (self[name].value() or usual.get(name)) != usual.get(name)
            for name in _TUCKED_AWAY
        )

    @property
    def paused(self) -> bool:
        """Whether the valid form is to be shown again, and no puzzle made yet."""
        return self.step in ("check", "suggest", "text")

    def show_reading(self) -> None:
        """Shows the list of the order being edited as it was read."""
        if self._edited:
            self.table = maker_table.table_behind(self._edited)

    def clean_title(self) -> str:
        title: str = self.cleaned_data["title"]
        if symbols := unprintable_symbols(title):
            message = gettext("“%(symbol)s” can’t be printed. Take it out of the title.")
            raise forms.ValidationError(message % {"symbol": symbols[0]})
        return title

    def clean(self) -> None:
        chosen = _defaults() | {name: value for name, value in self.cleaned_data.items() if value}
        directions = self._directions(chosen["level"])
        if not (listed := self._list()):
            return
        if listed.doubtful and not self.paused:
            self.step = "check"
        if self.paused:
            self._take_step(listed, chosen["language"])
            return
        recipe = Recipe(
            words=listed.words,
            directions=directions,
            size=chosen.get("size"),
            language=chosen["language"],
            shape=Shape(chosen["shape"]),
            message=chosen.get("message", ""),
        )
        title, notes = _titled(chosen.get("title", ""), listed)
        notes = maker_table.with_reading(notes + _clue_notes(listed), listed)
        self.order = Order(title, recipe, listed.clues, notes)
        for part, objection in objections(self.order):
            self.add_error(part, translated(objection))
        for word, clue in listed.clues.items():
            if len(clue) > LONGEST_CLUE:
                self.add_error("words", translated(_long_clue(word, clue)))

    def _take_step(self, listed: WordList, language: str) -> None:
        if self.step == "text":
            self.table = None
            self.data["words"] = as_text(listed.words, listed.clues)  # type: ignore[index]
            return
        self._take_title(listed)
        self.table = self.table or maker_table.table_of(listed)
        self.table_notes, self.upload_notes = [translated(note) for note in listed.notes], []
        if self.step != "suggest":
            return
        if language != "en":
            self.table_notes = [gettext("Clues can be suggested only for English words.")]
            return
        self.table, bare = maker_table.with_suggestions(self.table)
        self.table_notes = [gettext("Read each clue: a word may have another meaning in class.")]
        if bare:
            message = gettext("The dictionary has no clue for these: %(words)s.")
            self.table_notes.append(message % {"words": ", ".join(bare)})

    def _directions(self, level: str) -> tuple[grid.Direction, ...]:
        if level != OWN_CHOICE:
            return level_directions()[level]
        ticked = self.cleaned_data.get("directions", [])
        if not ticked:
            self.add_error("directions", gettext("Tick at least one direction."))
        return tuple(step for name, (step, _label) in DIRECTIONS.items() if name in ticked)

    def _list(self) -> WordList | None:
        if self.table:
            try:
                return maker_table.list_in(self.table)
            except Complaint as complaint:
                if self.step == "text":  # A table with no words must not be a dead end.
                    self.table = None
                self.add_error("words", translated(complaint))
                return None
        upload, typed = self.cleaned_data.get("file"), self.cleaned_data.get("words", "")
        if not upload and not typed.strip():
            if "words" not in self.errors:
                self.add_error("words", gettext("Type or paste some words, or choose a file."))
            return None
        with_clues = not self.cleaned_data.get("no_clues")
        try:
            listed = read_list(upload.read() if upload else typed, with_clues=with_clues)
        except Complaint as complaint:
            self.add_error("file" if upload else "words", translated(complaint))
            return None
        if upload:
            if typed.strip():
                listed.notes.append(Phrase("The file took the place of the words in the box."))
            self._put_in_box(listed)
        return listed

    def _put_in_box(self, listed: WordList) -> None:
        """Copies an upload into the text box, since a browser forgets a chosen file."""
        self.upload_notes = [translated(note) for note in listed.notes]
        self.data["words"] = as_text(listed.words, listed.clues)  # type: ignore[index]
        self._take_title(listed)

    def _take_title(self, listed: WordList) -> None:
        if not self.data.get("title"):
            self.data["title"] = _printable(listed.title)[:LONGEST_TITLE]  # type: ignore[index]


def _defaults() -> dict[str, Any]:
    return {
        "nonce": secrets.token_urlsafe(),
        "level": Difficulty.MEDIUM.value,
        "directions": ["right", "down"],
        "shape": Shape.SQUARE.value,
        "language": "es" if get_language() == "es" else "en",
    }


def _filled(order: Order) -> dict[str, Any]:
    recipe = order.recipe
    presets = (
        one for one, ways in level_directions().items() if set(ways) == set(recipe.directions)
    )
    return {
        "words": as_text(recipe.words, order.clues),
        "title": order.title,
        "level": next(presets, OWN_CHOICE),
        "directions": [name for name, way in DIRECTIONS.items() if way[0] in recipe.directions],
        "size": recipe.size,
        "shape": recipe.shape.value,
        "language": recipe.language,
        "message": recipe.message,
    }


def _titled(typed: str, listed: WordList) -> tuple[str, list[Phrase]]:
    """The title, and the list's notes with what became of its heading."""
    heading = listed.title
    if not heading:
        return typed or gettext("My words"), listed.notes
    notes = [note for note in listed.notes if heading not in str(note.values.get("text", ""))]
    if typed or len(heading) > LONGEST_TITLE:
        note = Phrase("“%(text)s” was read as a heading, and left out.", text=heading[:100])
        return typed or gettext("My words"), [note, *notes]
    title = _printable(heading) or gettext("My words")
    return title, [Phrase("“%(text)s” was taken as the title.", text=title), *notes]


def _printable(heading: str) -> str:
    """A list's heading less its emoji, which its sender didn't choose as a title."""
    unwanted = {*unprintable_symbols(heading), "\ufe0f", "\u200d"}
    return " ".join("".join(one for one in heading if one not in unwanted).split())


def _clue_notes(listed: WordList) -> list[Phrase]:
    bare = ", ".join(word for word in listed.words if word not in listed.clues)
    notes = []
    if listed.clues and bare:
        notes.append(Phrase("These have no clue, so pupils see the word: %(words)s.", words=bare))
    if symbols := unprintable_symbols("".join([*listed.words, *listed.clues.values()])):
        notes.append(
            Phrase("“%(symbol)s” shows on screen, but can’t be printed.", symbol=symbols[0])
        )
    return notes


def _long_clue(word: str, clue: str) -> Phrase:
    return Phrase(
        "The clue for “%(word)s” has %(length)s characters. Shorten it to %(most)s.",
        word=word[:60],
        length=len(clue),
        most=LONGEST_CLUE,
    )
