"""The part of the stage that a move changes. As a template, it was a quarter of a move's cost."""

from html import escape
from typing import Any

from django.contrib.staticfiles.storage import staticfiles_storage
from django.utils.safestring import SafeString
from django.utils.translation import npgettext, pgettext

from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.views import markup
from wordgames.web.phrases import translated
from wordgames.web.tags import familiarity, thousands

_ENGLISH = 'lang="en" translate="no"'


def draw(shown: dict[str, Any]) -> SafeString:
    """Draws what `stage.playing` gives."""
    state, round_ = shown["state"], shown["round"]
    flags = " data-over" * shown["over"] + " data-clock-waits" * round_.clock_waits
    gone = "" if shown["gone"] is None else f' data-gone="{shown["gone"]}"'
    points, board = pgettext("WordFren", "points"), escape(pgettext("WordFren", "The board"))
    found = escape(pgettext("WordFren", "Words so far"))
    counts_down = not shown["round_ms"] and shown["words_left"] is not None
    return SafeString(
        f'<div class="wf-state" id="wf-state" data-elapsed="{shown["elapsed"]}" '
        f'data-spoken="{escape(shown["spoken"])}" '
        f'data-last-word="{state.last_word_ms if state.level else ""}" '
        f'data-paused-until="{state.paused_until}" data-reached="{shown["reached"]}" '
        f'data-standing="{escape(shown["standing"])}" '
        f'data-words-left="{escape(shown["words_left_text"])}"{flags}>'
        f"{_words_left(shown['words_left'], shown['part_played']) if counts_down else ''}"
        f'<p class="wf-score"><strong id="wf-total" data-total="{state.total}">'
        f'{thousands(state.total)}</strong> <span class="visually-hidden">{points}</span></p>'
        f"{_combo(state.level, shown['multiplier']) if round_.puzzle.round_ms else ''}"
        f'<p class="wf-verdict" id="wf-verdict">{_verdict(shown["outcome"], shown["paused"])}</p>'
        f'<div class="wf-board" id="wf-board" role="group" aria-label="{board}" '
        f'aria-describedby="wf-help" translate="no"{gone}>{shown["tiles"]}</div>'
        f'<ul class="wf-found plain-list" translate="no" aria-label="{found}">'
        f"{shown['cleared']}</ul></div>"
    )


def _words_left(count: int, part_played: float) -> str:
    left = npgettext(
        "WordFren",
        '<span class="visually-hidden">word </span>left',
        '<span class="visually-hidden">words </span>left',
        count,
    )
    circle = 'cx="20" cy="20" r="18"'
    return (
        '<p class="wf-clock wf-left"><svg viewBox="0 0 40 40" aria-hidden="true">'
        f'<circle {circle}/><circle id="wf-ring" {circle} pathLength="1" '
        f'stroke-dashoffset="{part_played}"/></svg>'
        f'<span><span id="wf-left">{count}</span> <small>{left}</small></span></p>'
    )


def _combo(level: int, multiplier: str) -> str:
    label = pgettext("WordFren", "combo")
    return (
        f'<p class="wf-combo" data-level="{level}"><span>{label}</span> '
        f'<strong id="wf-multiplier">{multiplier}</strong></p>'
    )


def _verdict(outcome: Outcome | None, paused: str) -> str:
    if not outcome:
        return ""
    if outcome.refusal:
        return (
            f'<span class="wf-refused"><span aria-hidden="true">✕</span> <s {_ENGLISH}>'
            f"{escape(outcome.word.upper())}</s> {escape(translated(outcome.refusal.phrase))}"
            f"</span>{paused and f' <small>{escape(paused)}</small>'}"
        )
    icons = staticfiles_storage.url("img/icons.svg")
    check = f'<svg class="icon" aria-hidden="true"><use href="{icons}#check"/></svg>'
    clears = [
        f'<span class="wf-clear" data-word="{escape(clear.word)}" data-points="{clear.points}" '
        f'data-level="{clear.combo}" data-cells="{markup.cells(clear.cells)}">'
        f"{'›' if place else check} {escape(clear.word.upper())}</span> "
        for place, clear in enumerate(outcome.clears)
    ]
    total = f"<strong>+{thousands(outcome.points)}</strong>"
    return f"<span {_ENGLISH}>{''.join(clears)}{total}</span> {_remark(outcome)}"


def _remark(outcome: Outcome) -> str:
    if outcome.bonus:
        text = pgettext("WordFren", "Board cleared!")
        return f'<small data-bonus="{outcome.bonus}">{text}</small>'
    if outcome.so_close:
        text = pgettext("WordFren", "So close:")
        return f"<small>{text} <b {_ENGLISH}>{escape(outcome.so_close.upper())}</b></small>"
    if (tier := outcome.clears[0].tier) > 2:
        text = pgettext("WordFren", "%(tier)s word") % {"tier": familiarity(tier)}
        return f'<small class="badge">{text}</small>'
    return ""
