"""The options of a printout. Each has a default, so a bare link gives a PDF."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.wordsearch.class_sets import LARGEST_CLASS
from puzzles.wordsearch.engine.puzzle import LONGEST_TITLE
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.printing import Online, Options, Paper
from puzzles.wordsearch.views.sentences import LEVELS

_BAD_COUNT = _("Choose a whole number of grids from 1 to %(most)s.")


def _radios(label: Any, choices: list[tuple[str, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


class PrintForm(forms.Form):
    title = forms.CharField(
        label=_("Title"),
        max_length=LONGEST_TITLE,
        required=False,
        widget=forms.TextInput({"class": "field"}),
    )
    difficulty = _radios(_("Difficulty"), [(level.value, name) for level, name in LEVELS.items()])
    paper = _radios(_("Paper"), [(Paper.A4.value, "A4"), (Paper.LETTER.value, _("US Letter"))])
    size = _radios(_("Letters"), [("normal", _("Normal")), ("large", _("Large print"))])
    show = _radios(_("The list"), [("words", _("Words")), ("clues", _("Clues"))])
    case = _radios(_("Letter case"), [("upper", _("Capitals")), ("lower", _("Lower case"))])
    word_list = _radios(_("Print the list"), [("yes", _("Yes")), ("no", _("No, for a challenge"))])
    blanks = _radios(_("Lines to write the words on"), [("yes", _("Yes")), ("no", _("No"))])
    name_line = _radios(_("Line for a name"), [("yes", _("Yes")), ("no", _("No"))])
    answers = _radios(_("Answer key"), [("yes", _("Yes")), ("no", _("No"))])
    count = forms.IntegerField(
        label=_("Different grids"),
        min_value=1,
        max_value=LARGEST_CLASS,
        widget=forms.NumberInput(
            {"class": "field", "aria-describedby": "count-help id_count_error"}
        ),
    )

    def __init__(self, asked: dict[str, str], search: WordSearch, teacher: bool) -> None:
        made = search.recipe is not None
        self.defaults = {
            "title": search.title,
            "difficulty": search.difficulty,
            "size": "normal",
            "show": "clues" if made else "words",
            "case": "upper",
            "word_list": "yes",
            "blanks": "no",
            "name_line": "yes",
            "answers": "yes" if teacher else "no",
            "count": "1",
        }
        super().__init__(self.defaults | asked, label_suffix="")
        bad_count = _BAD_COUNT % {"most": LARGEST_CLASS}
        self.fields["count"].error_messages = dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), bad_count
        )
        if not made:
            show = self.fields["show"]
            assert isinstance(show, forms.ChoiceField)
            english, spanish = gettext("In English"), gettext("In Spanish")
            own, other = (spanish, english) if search.language == "es" else (english, spanish)
            show.choices = [("words", own), ("clues", other)]
        offered = {
            "difficulty": not made,
            "show": teacher and bool(search.clues),
            "answers": teacher,
            "count": teacher,
        }
        self.fields = {name: one for name, one in self.fields.items() if offered.get(name, True)}

    def chosen(self, name: str) -> str:
        """A valid form's choice, or the default if it was not offered."""
        return str(self.cleaned_data.get(name) or self.defaults[name])

    def options(self, online: Online | None = None) -> Options:
        return Options(
            paper=Paper(self.chosen("paper")),
            large=self.chosen("size") == "large",
            key=self.chosen("answers") == "yes",
            name_line=self.chosen("name_line") == "yes",
            lower_case=self.chosen("case") == "lower",
            write_in=self.chosen("blanks") == "yes",
            word_list=self.chosen("word_list") == "yes",
            online=online,
        )
