"""The import form. It carries the list from preview to confirmation, so no worker keeps it."""

from base64 import b64decode, b64encode
from hashlib import sha256
from typing import Any

from django import forms

from wordgames.lexicon.importing.kinds import LIMITS, Kind
from wordgames.lexicon.importing.plans import CannotImport
from wordgames.lexicon.tables import BadTable, Table, read_table
from wordgames.lexicon.tables.checking import CheckTable
from wordgames.lexicon.tables.corrections import corrected, to_check

MOST_CHECKED_ROWS = 2000


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Paste a list",
        required=False,
        strip=False,
        widget=forms.Textarea({"class": "vLargeTextField", "spellcheck": "false"}),
    )
    file = forms.FileField(label="Or upload one", required=False, allow_empty_file=True)
    theme = forms.CharField(
        required=False,
        max_length=100,
        widget=forms.TextInput({"list": "theme-paths", "autocapitalize": "none"}),
        help_text="A path, such as animals/birds. Leave it empty if the list has a theme column.",
    )
    title = forms.CharField(
        required=False,
        max_length=60,
        help_text="For a new theme, if not the last part of its path.",
    )
    skip_refused = forms.BooleanField(label="Leave out the refused rows", required=False)
    # A browser can't fill a file field in again, so an upload comes back in these.
    kept_file = forms.CharField(required=False, widget=forms.HiddenInput)
    kept_name = forms.CharField(required=False, widget=forms.HiddenInput)
    # A digest of the list that the table came from. A changed list is read afresh.
    table_of = forms.CharField(required=False, widget=forms.HiddenInput)

    table: CheckTable | None = None
    table_open = False

    def __init__(self, *args: Any, without: tuple[str, ...] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.data = dict(self.data.items())
        for name in without:
            del self.fields[name]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        text, upload = cleaned.get("text", "").replace("\r\n", "\n"), cleaned.get("file")
        if text.strip() and upload is not None:
            raise forms.ValidationError("Paste a list or upload one, but not both.")
        if text.strip():
            self._keep("", b"")
            return cleaned | {"source": text, "name": "a pasted list"}
        if upload is not None:
            self._keep("", b"")
            try:
                LIMITS.check_size(upload.size)
            except BadTable as error:
                raise forms.ValidationError(str(error)) from None
            name, source = upload.name, upload.read()
            self._keep(name, source)
        elif name := cleaned.get("kept_name"):
            try:
                source = b64decode(cleaned.get("kept_file", ""), validate=True)
            except ValueError:
                raise forms.ValidationError("The file was lost. Choose it again.") from None
        elif self.errors:
            return cleaned
        else:
            raise forms.ValidationError("Paste a list, or choose a file.")
        return cleaned | {"source": source, "name": name}

    def read(self, kind: Kind) -> Table:
        """The valid form's list, with any corrections. Sets `table`, or raises `CannotImport`."""
        try:
            return self._corrected(
                read_table(self.cleaned_data["source"], kind.columns, LIMITS), kind
            )
        except BadTable as error:
            raise CannotImport(str(error)) from None

    def keep_table(self, kind: Kind) -> None:
        """Sets `table` to the one that was sent, for a form that goes back unread."""
        self.table = CheckTable.posted(self.data, _choices(kind))

    def _corrected(self, read: Table, kind: Kind) -> Table:
        if len(read.rows) + len(read.left_out) > MOST_CHECKED_ROWS:
            return read
        choices = _choices(kind)
        self.table = to_check(read.rows, read.left_out, read.columns, choices)
        self.table_open = bool(read.phrases)
        digest = sha256(ascii(self.cleaned_data["source"]).encode()).hexdigest()
        sent = CheckTable.posted(self.data, choices)
        self.data = {**self.data, "table_of": digest}
        if not sent or sent == self.table or self.cleaned_data.get("table_of") != digest:
            return read
        self.table, self.table_open = sent, True
        return corrected(sent, kind.columns)

    def _keep(self, name: str, source: bytes) -> None:
        self.data = {**self.data, "kept_name": name, "kept_file": b64encode(source).decode()}


def _choices(kind: Kind) -> dict[str, str]:
    return {column.name: column.name for column in kind.columns}
