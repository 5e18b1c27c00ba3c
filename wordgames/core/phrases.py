"""Messages from code that has no Django, kept as template and values for a page to translate."""


class Phrase:
    """An English template with %(name)s places, and their values."""

    def __init__(self, template: str, **values: object) -> None:
        self.template, self.values = template, values

    def __str__(self) -> str:
        return self.template % self.values if self.values else self.template


class Grouped(int):
    """A phrase's number whose thousands are marked, each language in its own way."""

    def __str__(self) -> str:
        return f"{self:,}"


class Complaint(Phrase, ValueError):
    """Input that can't be used. The sentence names the cause."""


class CannotPrint(Complaint):
    """Text that makes no PDF or picture. The sentence says why."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, in English only: 1 hint, 4,812 points."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
