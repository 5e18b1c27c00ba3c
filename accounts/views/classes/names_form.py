"""The part of a form that takes pupils' names, and has a guessed reading checked."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.classes import name_lists
from accounts.classes.name_lists import LIMITS, MOST_COLUMNS, Entry, NameList
from accounts.groups import names
from accounts.models.classes import LONGEST_PUPIL_NAME
from wordgames.core.phrases import Complaint
from wordgames.lexicon.tables import write_csv
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated

SAMPLES = 2  # of a column's cells, by which it is chosen
_COLUMNS = [str(at) for at in range(MOST_COLUMNS)]


class NamesForm:
    """`names` is None while there is more to mend or check. `context` draws the form again."""

    def __init__(self, request: HttpRequest) -> None:
        self.sent, self.file = request.POST, request.FILES.get("file")
        self.context: dict[str, Any] = {"typed": self.sent.get("pupils", "")}
        self.names: list[str] | None = None
        try:
            self._read()
        except Complaint as complaint:
            self.context["names_error"] = translated(complaint)
        except Refused as refusal:
            self.context["names_error"] = refusal.message

    @property
    def status(self) -> int:
        return 400 if "names_error" in self.context else 200

    def _read(self) -> None:
        source = self.file.read(LIMITS.size + 1) if self.file else self.context["typed"]
        asked = (self.sent.get(field, "") for field in ("first", "last"))
        columns = list(dict.fromkeys(int(one) for one in asked if one in _COLUMNS))
        read = name_lists.read_names(source, columns)
        is_checked = "checked" in self.sent and "again" not in self.sent
        entries = self._edited() if is_checked else read.entries
        if entries:  # A file can't be put back in a form, so its cells go in the box.
            self.context |= _table(read, entries, from_file=bool(self.file))
        if not is_checked and entries and (read.is_a_guess or {"check", "again"} & set(self.sent)):
            return
        kept = [entry.name for entry in entries if entry.kept and entry.name.strip()]
        if not kept:
            raise Refused(400, _("Paste your pupils’ names, one to a line."))
        self.names = [_checked(name) for name in kept]

    def _edited(self) -> list[Entry]:
        kept, typed = set(self.sent.getlist("keep")), self.sent.getlist("pupil")
        return [Entry(name, str(place) in kept) for place, name in enumerate(typed)]


def _table(read: NameList, entries: list[Entry], *, from_file: bool) -> dict[str, Any]:
    width = max(map(len, read.cells), default=1)
    samples = [
        ", ".join(row[at][:20] for row in read.cells[:SAMPLES] if at < len(row))
        for at in range(width)
    ]
    first, last, *_more = (*read.columns, None, None)
    table = {
        "entries": entries,
        "samples": samples if width > 1 else [],
        "first": first,
        "last": last,
    }
    return table | ({"typed": write_csv(read.cells).decode("utf-8-sig")} if from_file else {})


def _checked(name: str) -> str:
    """A real name may look like a blocked word, and only its class sees it."""
    try:
        return names.checked(name, LONGEST_PUPIL_NAME, screened=False)
    except Refused as refusal:
        raise Refused(400, f"“{name[:LONGEST_PUPIL_NAME]}”: {refusal.message}") from None
