"""My words: the page of a player's found words, and a quiz on them."""

import secrets
from collections import Counter
from typing import Any

from django.core import signing
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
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
STALE = "That quiz is out of date. Start a new one from My words."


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
        "tiers": [(tier.label, counts[tier]) for tier in Tier if counts[tier]],
        "can_quiz": len(finds) >= QUESTIONS,
    }
    return render(request, "words/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def quiz(request: HttpRequest) -> HttpResponse:
    """Shows a quiz or takes an answer. Its questions and answers travel in the form, signed."""
    dictionary = dictionary_now()
    if request.method == "POST":
        context = _step(request, dictionary)
    elif len(questions := _new_quiz(request, dictionary)) == QUESTIONS:
        context = _showing(questions, [], 0, dictionary)
    else:
        context = {}
    return render(request, f"words/{'_' if wants_fragment(request) else ''}quiz.html", context)


def _new_quiz(request: HttpRequest, dictionary: Dictionary) -> list[Question]:
    chance, lists = Chance(secrets.randbits(32)), dictionary.vocabulary
    own = [find.word for find in found_by(current_player(request)) if find.word not in lists.rude]
    # Any of the player's words may come up, but the less familiar come first.
    asked = chance.shuffled(own)[:CANDIDATES]
    asked.sort(key=lambda word: lists.tier(word) == Tier.COMMON)
    common = sorted(lists.common)
    decoys = [chance.pick(common) for _ in range(DECOYS)]
    senses = {
        card.word: Sense(card.pos, card.meaning, frozenset({card.lemma, *card.synonyms} - {""}))
        for card in dictionary.cards({*asked, *decoys})
        if card.meaning and card.kind != "parts"
    }
    asked, decoys = ([word for word in words if word in senses] for words in (asked, decoys))
    return set_quiz(asked, decoys, senses, chance)


def _step(request: HttpRequest, dictionary: Dictionary) -> dict[str, Any]:
    try:
        rows, answers = signing.loads(request.POST.get("quiz", ""), salt=SALT, max_age=24 * 3600)
    except (signing.BadSignature, UnicodeError):
        raise Refused(400, STALE) from None
    questions = [Question(*row) for row in rows]
    at = len(answers)
    if "choice" in request.POST and at < len(questions):
        by_number = {str(place): word for place, word in enumerate(questions[at].choices)}
        if request.POST["choice"] not in by_number:
            raise Refused(400, "Choose one of the four meanings.")
        answers.append(by_number[request.POST["choice"]])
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
        raise Refused(400, STALE)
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
