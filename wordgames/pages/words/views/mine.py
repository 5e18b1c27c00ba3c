"""My words: the page of a player's found words, and a quiz on them."""

import secrets
from collections import Counter
from typing import Any

from django.core import signing
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import current_player
from wordgames.core.chance import Chance
from wordgames.core.quiz import QUESTIONS, Question, Sense, set_quiz
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.cards import Dictionary
from wordgames.pages.words.found_words import found_by
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

PAGE = 50
CANDIDATES, DECOYS = 40, 150
SALT = "quiz"
STALE = gettext_noop("That quiz is out of date. Start a new one from My words.")


@require_safe
def my_words(request: HttpRequest) -> HttpResponse:
    dictionary = dictionary_now()
    finds = [
        each for each in found_by(current_player(request)) if each.word not in dictionary.blocked
    ]
    tiers = {find.word: dictionary.vocabulary.tier(find.word) or 0 for find in finds}
    order = request.GET.get("order")
    if order == "rarest":
        finds.sort(key=lambda find: -tiers[find.word])
    elif order == "az":
        finds.sort(key=lambda find: find.word)
    page = Paginator(finds, PAGE).get_page(request.GET.get("page"))
    games = {find.word: find.game for find in page}
    counts = Counter(tiers.values())
    context = {
        "page": page,
        "order": order if order in ("rarest", "az") else "",
        "rows": [(card, games[card.word]) for card in dictionary.cards(games)],
        "tiers": [(tier, counts[tier]) for tier in Tier if counts[tier]],
        "can_quiz": len(finds) >= QUESTIONS,
    }
    return render(request, "words/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def quiz(request: HttpRequest) -> HttpResponse:
    """Shows a quiz or takes an answer.

    Its questions and answers travel in the form, signed, and in the address to survive a reload.
    """
    dictionary = dictionary_now()
    sent = request.POST if request.method == "POST" else request.GET
    if request.method == "POST" or "quiz" in sent:
        context = _step(sent, dictionary)
    elif len(questions := _new_quiz(request, dictionary)) == QUESTIONS:
        context = _showing(questions, [], 0, dictionary)
    else:
        raise Refused(404, gettext("This site’s dictionary has too few meanings for a quiz."))
    if not wants_fragment(request):
        return render(request, "words/quiz.html", context)
    response = render(request, "words/_quiz.html", context)
    if "token" in context:
        response["HX-Replace-Url"] = reverse("quiz", query={"quiz": context["token"]})
    return response


def _new_quiz(request: HttpRequest, dictionary: Dictionary) -> list[Question]:
    chance, lists = Chance(secrets.randbits(32)), dictionary.vocabulary
    finds = found_by(current_player(request))
    own = [find.word for find in finds if find.word not in lists.unoffered]
    # Any of the player's words may come up, but the less familiar come first.
    asked = chance.shuffled(own)[:CANDIDATES]
    asked.sort(key=lambda word: lists.tier(word) == Tier.COMMON)
    common = sorted(lists.common)
    decoys = [chance.pick(common) for _ in range(DECOYS)]
    spare = [word for word in chance.shuffled(decoys)[:CANDIDATES] if word not in asked]
    senses = {
        card.word: Sense(card.pos, card.meaning, frozenset({card.lemma, *card.synonyms} - {""}))
        for card in dictionary.cards({*asked, *decoys})
        if card.meaning and card.kind != "parts" and not card.mature
    }
    asked, spare, decoys = ([w for w in words if w in senses] for words in (asked, spare, decoys))
    return set_quiz(asked, decoys, senses, chance, spare)


def _step(sent: QueryDict, dictionary: Dictionary) -> dict[str, Any]:
    try:
        rows, answers = signing.loads(sent.get("quiz", ""), salt=SALT, max_age=24 * 3600)
    except (signing.BadSignature, UnicodeError):
        raise Refused(400, gettext(STALE)) from None
    questions = [Question(*row) for row in rows]
    at = len(answers)
    if "choice" in sent and at < len(questions):
        by_number = {str(place): word for place, word in enumerate(questions[at].choices)}
        if sent["choice"] not in by_number:
            raise Refused(400, gettext("Choose one of the four meanings."))
        answers.append(by_number[sent["choice"]])
    return _showing(questions, answers, at, dictionary)


def _showing(
    questions: list[Question], answers: list[str], at: int, dictionary: Dictionary
) -> dict[str, Any]:
    """Lays out question `at`, marked if it has its answer; or, past the last, the result."""
    marks = [answer == each.word for each, answer in zip(questions, answers, strict=False)]
    over = at == len(questions)
    words = [question.word for question in questions] if over else questions[at].choices
    cards = list(dictionary.cards(words))
    if len(cards) < len(words):  # One has been blocked since.
        raise Refused(400, gettext(STALE))
    if over:
        return {"review": list(zip(cards, marks, strict=True)), "right": sum(marks)}
    return {
        "token": signing.dumps([questions, answers], salt=SALT),
        "number": at + 1,
        "marks": marks + [None] * (len(questions) - len(marks)),
        "word": questions[at].word,
        "choices": cards,
        "answer": answers[at] if at < len(answers) else None,
    }
