"""A word's card as a page, a dialog or JSON, and the form that reports a word."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guest_cookie import browser_of
from wordgames.core.spelling_suggestions import suggestions
from wordgames.lexicon.cards import Card, Dictionary
from wordgames.lexicon.models import Report, Theme
from wordgames.pages.words import reporting
from wordgames.web.dictionary import dictionary_now, spelling
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of, wants_fragment


class Unknown(Refused):
    """A well-spelled word that the dictionary lacks, with what may have been meant."""

    def __init__(self, word: str, dictionary: Dictionary) -> None:
        super().__init__(404, _("That word isn’t in our dictionary."))
        self.blocked = word in dictionary.blocked
        self.suggestions = suggestions(word, dictionary.vocabulary, dictionary.blocked)


@require_safe
def card(request: HttpRequest, text: str) -> HttpResponse:
    try:
        found = _card_of(text, malformed=404)
    except Unknown as unknown:
        if wants_fragment(request) or unknown.blocked:
            raise
        return _not_found(request, text, unknown)
    if "theme" in request.GET and (
        theme := Theme.objects.filter(path=request.GET["theme"]).first()
    ):
        found = found.leading_with(theme.cues.get(found.word, ""))
    if wants_fragment(request):
        return render(request, "words/_card.html", {"card": found, "in_dialog": True})
    if text != found.word:
        return redirect("word", found.word, permanent=True)
    return render(request, "words/card.html", {"card": found})


@require_safe
def look_up(request: HttpRequest) -> HttpResponse:
    if (typed := request.GET.get("word")) is None:
        return render(request, "words/look_up.html")
    try:
        return redirect("word", _card_of(typed).word)
    except Refused as refusal:
        return _not_found(request, typed, refusal)


def _not_found(request: HttpRequest, typed: str, refusal: Refused) -> HttpResponse:
    meant = refusal.suggestions if isinstance(refusal, Unknown) else []
    context = {"typed": typed, "error": refusal.message, "suggestions": meant}
    return render(request, "words/look_up.html", context, status=refusal.status)


@require_safe
def api(request: HttpRequest) -> HttpResponse:
    if "word" not in request.GET:
        raise Refused(400, _("Name a word, as in ?word=wren."))
    try:
        return JsonResponse(_card_of(request.GET["word"]).to_json())
    except Unknown as unknown:
        reply = {"error": unknown.message, "suggestions": unknown.suggestions}
        return JsonResponse(reply, status=unknown.status)


def _card_of(text: str, malformed: int = 400) -> Card:
    try:
        word = spelling(text)
    except ValueError as error:
        raise Refused(malformed, str(error)) from None
    dictionary = dictionary_now()
    if found := dictionary.card(word):
        return found
    raise Unknown(word, dictionary)


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else request.GET
    typed, kind = sent.get("word", ""), sent.get("kind", Report.Kind.MISSING)
    context: dict[str, object] = {"typed": typed, "kind": kind, "kinds": Report.Kind.choices}
    status = 200
    if request.method == "POST":
        try:
            reporting.REPORTS.spend(address_of(request))
            if kind not in Report.Kind.values:
                raise ValueError(_("Choose what is wrong with the word."))
            word = spelling(typed)
            reporting.report(word, Report.Kind(kind), browser_of(request), dictionary_now())
            context["reported"] = word
        except ValueError as error:
            context["error"], status = str(error), 400
    if not wants_fragment(request):
        return render(request, "words/report.html", context, status=status)
    response = render(request, "words/_report.html", context | {"in_dialog": True}, status=status)
    if status != 200:
        response["Form-Refused"] = "1"
    return response
