"""What a discovery card says. Definitions and pronunciations don't wait for an edition."""

from django.db import models

from wordgames.lexicon.models.lists import LONGEST_WORD
from wordgames.lexicon.senses import MOST_FURTHER, Sense, read_senses

UNSUITED = "A form’s text ends in “of”, as “plural of” does, and parts are joined by “+”."


class Definition(models.Model):
    class Kind(models.TextChoices):
        ENTRY = "entry", "its own"
        FORM = "form", "a form of the lemma"
        PARTS = "parts", "from its parts"

    word = models.CharField(max_length=LONGEST_WORD, unique=True)
    kind = models.CharField(max_length=5, choices=Kind, default=Kind.ENTRY)
    pos = models.CharField("part of speech", max_length=16, blank=True)
    text = models.CharField(
        max_length=180, help_text="The meaning; or “plural of”; or the parts, as in “re- + glaze”."
    )
    lemma = models.CharField(max_length=LONGEST_WORD, blank=True, help_text="For a form or parts.")
    example = models.CharField(max_length=300, blank=True)
    synonyms = models.CharField(max_length=300, blank=True, help_text="With commas between.")
    source = models.CharField(max_length=16, default="admin")
    gloss = models.CharField(
        max_length=180, blank=True, help_text="The lemma’s meaning here, if not its usual one."
    )
    mature = models.BooleanField(
        default=False, help_text="The meaning is sexual or graphic, so family mode leaves it out."
    )
    further = models.TextField(
        "further meanings",
        max_length=2600,
        blank=True,
        default="",
        help_text=f"Up to {MOST_FURTHER}, one a line: “verb | to rest | We sat down.” "
        "End a sexual or graphic one with “| mature”.",
    )
    british = models.CharField("British spelling", max_length=LONGEST_WORD, blank=True, default="")
    american = models.CharField(
        "American spelling", max_length=LONGEST_WORD, blank=True, default=""
    )

    class Meta:
        indexes = [
            models.Index(fields=["kind", "word"], name="definition_by_kind"),
            models.Index(fields=["source", "word"], name="definition_by_source"),
        ]

    def __str__(self) -> str:
        return self.word

    def senses_with(self, lemma: "Definition | None") -> list[Sense]:
        """Its meanings, the chief one first. A form has its lemma's of its part of speech."""
        further = read_senses(self.further)
        if self.kind == self.Kind.ENTRY:
            return [Sense(self.pos, self.text, self.example, self.mature), *further]
        if self.gloss or not lemma:
            return [Sense(self.pos, self.gloss, self.example, self.mature), *further]
        lent = lemma.senses_with(None)
        if self.kind == self.Kind.PARTS:
            lent = [lent[0]._replace(example="")]
        else:
            lent = [sense for sense in lent if sense.pos == self.pos] or lent[:1]
        example, mature = self.example or lent[0].example, self.mature or lent[0].mature
        return [Sense(self.pos, lent[0].text, example, mature), *lent[1:], *further]

    @classmethod
    def suits(cls, kind: str, text: str) -> bool:
        """A card puts the lemma after a form's text, and joins parts with a plus."""
        if kind == cls.Kind.FORM:
            return text.lower().endswith((" of", " for"))
        return kind != cls.Kind.PARTS or "+" in text


class Pronunciation(models.Model):
    word = models.CharField(max_length=LONGEST_WORD, unique=True)
    ipa = models.CharField("IPA", max_length=80)

    def __str__(self) -> str:
        return self.word


class Origin(models.Model):
    word = models.CharField(max_length=LONGEST_WORD, unique=True)
    origins = models.CharField(max_length=400, blank=True, help_text="Nearest first, with commas.")
    edited = models.BooleanField(default=False, editable=False)  # by an admin, so imports leave it

    def __str__(self) -> str:
        return self.word


class FeaturedWord(models.Model):
    """A word of the day, stored when it is first shown so that no later edit changes it."""

    day = models.DateField(unique=True)
    word = models.CharField(max_length=LONGEST_WORD)

    def __str__(self) -> str:
        return f"{self.day}: {self.word}"
