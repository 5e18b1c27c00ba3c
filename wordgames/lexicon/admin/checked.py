"""The base of every model's admin. It checks the ids and filters that Django would pass on raw."""

import re
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

# Each word of a search is a clause, and SQLite takes only so many.
LONGEST_SEARCH = 2000
MOST_TERMS = 50
_ID = re.compile("[0-9]{1,18}")
_ID_FIELD = re.compile(r"_selected_action|form-\d+-id")
_COUNTS = ("form-TOTAL_FORMS", "form-INITIAL_FORMS")
# What the filters beside a list use. Others, such as a bad regex, fail inside the database.
_COMPARISON = re.compile("(?:__id)?(?:__(?:exact|gte|lt|isnull))?")


class CheckedAdmin(ModelAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if fault := _fault_in(request):
            self.message_user(request, fault, messages.ERROR)
            return HttpResponseRedirect(request.path)
        return super().changelist_view(request, extra_context)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Refuses a bad search or filter by IncorrectLookupParameters, so Django shows all rows."""
        if _search_fault(request) or not all(map(self._is_offered, request.GET)):
            raise IncorrectLookupParameters
        try:
            return super().get_changelist_instance(request)
        except OverflowError as error:  # a number beyond 64 bits, or a time before the year 1
            raise IncorrectLookupParameters from error

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Any:
        """Treats an empty `_to_field` as none, since Django checks it only if it isn't empty."""
        return super().get_object(request, object_id, from_field or None)

    def _is_offered(self, parameter: str) -> bool:
        name = parameter.partition("__")[0]
        filters = [getattr(each, "parameter_name", each) for each in self.list_filter]
        if name in filters:
            return bool(_COMPARISON.fullmatch(parameter.removeprefix(name)))
        return "__" not in parameter and name not in (f.name for f in self.opts.get_fields())


def _fault_in(request: HttpRequest) -> str:
    for name, values in request.POST.lists():
        if _ID_FIELD.fullmatch(name) and not all(map(_ID.fullmatch, values)):
            return "Nothing was changed. A row’s id must be a whole number of up to 18 digits."
    if "_save" in request.POST:  # Django would build a form for each row that these claim.
        rows = sum(name.startswith("form-") and name.endswith("-id") for name in request.POST)
        if any(request.POST.get(name) != str(rows) for name in _COUNTS):
            return "Nothing was changed. The form’s rows don’t match its count of them."
    return _search_fault(request)


def _search_fault(request: HttpRequest) -> str:
    search = request.GET.get("q", "")
    if len(search) > LONGEST_SEARCH or len(search.split()) > MOST_TERMS:
        return f"A search may have {MOST_TERMS} words and {LONGEST_SEARCH:,} characters."
    return ""
